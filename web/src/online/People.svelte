<!-- @component Who is at the table and who is connected, with the way to free a seat, give it to the computer or take it back. -->
<script lang="ts">
  import { isInPerson, isOpen } from '../api/sitters';
  import type { Sitting } from '../api/sitting.svelte';
  import type { Command, Outline, Seat, Sitter, View } from '../api/wire';
  import SeatBadge from '../start/SeatBadge.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { nameAt, presence } from './sitters';

  const { sitting, view, outline }: { sitting: Sitting; view: View; outline: Outline } = $props();
  const action = new AsyncAction();

  function commandFor(
    sitter: Sitter,
    seat: Seat,
  ): Extract<Command, { do: 'reclaim' | 'free' | 'hand-over' }> | undefined {
    const isOwn = sitting.seats.includes(seat);
    if (view.result || sitter.left || sitting.seats.length === 0) return undefined;
    if (isOwn && sitter.bot) return { do: 'reclaim' };
    const isHost = sitting.seats.some((own) => view.seats[own - 1]?.host);
    if (isHost && sitter.may_be_freed && !isOwn) return { do: 'free', seat };
    const isAwaited =
      isInPerson(sitter) &&
      !sitter.invited &&
      !sitter.connected &&
      seat === view.seat &&
      (view.pace === 'live' || view.overdue === seat);
    const isOffered = view.seats.some(isOpen) && view.ply === 0 ? isOpen(sitter) : isOwn || isOpen(sitter) || isAwaited;
    return isOffered ? { do: 'hand-over', seat } : undefined;
  }
</script>

<ol class="stack">
  {#each view.seats as sitter, index (index)}
    {const seat = $derived(index + 1)}
    {const command = $derived(commandFor(sitter, seat))}
    <li>
      <SeatBadge {seat} side={outline.sides[index]} />
      <div>
        <bdi class={{ free: isOpen(sitter) }}>{nameAt(view, seat)}</bdi>
        {#if sitter.person}
          <p class="soft">
            {sitting.seats.includes(seat) ? `${t('online-you')}, ` : ''}{t(`online-presence.${presence(sitter)}`)}
          </p>
        {/if}
      </div>
      {#if command}
        <!-- Once it has acted, another button takes its place, which a double tap must not press. -->
        <button
          class="button"
          onclick={() =>
            action.run(() =>
              sitting.act(command, command.do === 'free' ? view.seats.findIndex(({ host }) => host) + 1 : seat),
            )}
        >
          {t(`online-${command.do}`)}
        </button>
      {/if}
    </li>
  {/each}
</ol>
<Trouble problem={action.problem} />

<style>
  ol {
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 42px;
  }

  div {
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  bdi:not(.free) {
    font-weight: 600;
  }

  button {
    max-width: 42%;
    padding-inline: 10px;
    font-size: 0.8125rem;
  }
</style>
