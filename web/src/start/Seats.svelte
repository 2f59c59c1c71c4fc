<!-- @component Who plays each seat: a person, or the computer at some level. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Occupant, Side } from '../api/wire';
  import { changeSettings, OPTIONS } from '../storage/settings';
  import { replaced } from '../ui/lists';
  import { t } from '../words/words.svelte';
  import SeatBadge from './SeatBadge.svelte';

  interface Props {
    seats: Occupant[];
    sides: readonly Side[];
    online?: boolean;
    onchange: (seats: Occupant[]) => void;
    /** Stands beside a person's seat, given its index. */
    person?: Snippet<[number]>;
  }

  const { seats, sides, online = false, onchange, person }: Props = $props();
  const people = $derived(seats.filter((seat) => seat === 'open').length);

  function personAt(index: number): string {
    const isAfterOne = seats.slice(0, index).includes('open');
    if (online) return t(isAfterOne ? 'seat-friend' : 'seat-you');
    return t(people === (seats[index] === 'open' ? 1 : 0) ? 'seat-you' : 'seat-person');
  }

  function choose(index: number, occupant: Occupant): void {
    const level = OPTIONS.level.find((known) => `bot:${known}` === occupant);
    if (level) changeSettings({ level });
    onchange(replaced(seats, index, occupant));
  }
</script>

<ol class="stack">
  {#each seats as occupant, index (index)}
    {const partners = $derived(sides[index]?.team.filter((seat) => seat !== index + 1) ?? [])}
    <li>
      <SeatBadge seat={index + 1} side={sides[index]} />
      <select
        aria-label={t('seat-number', { seat: index + 1 })}
        value={occupant}
        onchange={(event) => choose(index, event.currentTarget.value as Occupant)}
      >
        <option value="open">{personAt(index)}</option>
        {#each OPTIONS.level as level (level)}
          <option value="bot:{level}">{t('seat-computer-level', { level })}</option>
        {/each}
      </select>
      {#if occupant === 'open'}{@render person?.(index)}{/if}
      {#if partners.length > 0}<span class="soft">{t('seat-partners', { seats: partners.join(', ') })}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  select,
  li > :global(input) {
    flex: 1;
    width: 0;
  }

  .soft {
    white-space: nowrap;
  }
</style>
