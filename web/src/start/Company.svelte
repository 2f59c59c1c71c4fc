<!-- @component Who plays, and where: at this device or online. -->
<script lang="ts">
  import { backend } from '../api';
  import type { Occupant, Outline } from '../api/wire';
  import Choice from '../ui/Choice.svelte';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import NameField from './NameField.svelte';
  import { localNames } from './people';
  import { fitSeats, type Plan } from './plan';
  import Seats from './Seats.svelte';
  import { computer } from './start';

  const { plan, outline, onchange }: { plan: Plan; outline: Outline; onchange: (change: Partial<Plan>) => void } =
    $props();

  type Mode = 'computer' | 'shared' | 'online';
  const ICONS: Record<Mode, IconName> = { computer: 'computer', shared: 'people', online: 'globe' };
  const MODES = (['computer', 'shared', 'online'] as const).filter((mode) => mode !== 'online' || backend.online);

  const people = $derived(plan.seats.filter((seat) => seat === 'open').length);
  const mode: Mode = $derived(plan.online ? 'online' : people > 1 ? 'shared' : 'computer');
  const counts = $derived(
    Array.from({ length: outline.most_seats - outline.fewest_seats + 1 }, (_, more) => outline.fewest_seats + more),
  );
  const newcomer = (mode: Mode): Occupant => (mode === 'computer' ? computer() : 'open');

  function chooseMode(mode: Mode): void {
    onchange({
      online: mode === 'online',
      seats: fitSeats([], Math.max(plan.seats.length, 2), outline.most_seats, newcomer(mode)),
    });
  }

  function rename(index: number, name: string): void {
    localNames.update((names) =>
      Array.from({ length: outline.most_seats }, (_, at) => (at === index ? name : (names[at] ?? ''))),
    );
  }
</script>

{#snippet person(index: number)}
  <input
    type="text"
    maxlength="40"
    aria-label={t('seat-name', { seat: index + 1 })}
    placeholder={t('seat-name.placeholder')}
    bind:value={() => localNames.value[index] ?? '', (name) => rename(index, name)}
  />
{/snippet}

<Choice
  legend={t('new-mode')}
  options={MODES}
  value={mode}
  label={(mode) => t(`new-mode.${mode}`)}
  onchange={chooseMode}
>
  {#snippet picture(mode)}<Icon name={ICONS[mode]} />{/snippet}
</Choice>
{#if plan.online}<NameField />{/if}
{#if counts.length > 1}
  <Choice
    legend={t('new-count')}
    options={counts}
    value={plan.seats.length}
    label={String}
    onchange={(count) => onchange({ seats: fitSeats(plan.seats, count, count, newcomer(mode)) })}
  />
{/if}
<fieldset>
  <legend class="unseen">{t('new-seats')}</legend>
  <Seats
    seats={plan.seats}
    sides={outline.sides}
    online={plan.online}
    onchange={(seats) => onchange({ seats })}
    person={mode === 'shared' ? person : undefined}
  />
</fieldset>
