<!-- @component The clocks of an online table: none, a usual pair, or any. -->
<script lang="ts">
  import type { Pace, TimeControl } from '../api/wire';
  import Choice from '../ui/Choice.svelte';
  import { t } from '../words/words.svelte';
  import { clockWords } from './clock-words';
  import { DAY } from './plan';

  const {
    pace,
    clock,
    onchange,
  }: { pace: Pace; clock: TimeControl | null; onchange: (clock: TimeControl | null) => void } = $props();

  /** The usual clocks, where one's own starts, and the units and bounds in which that is typed. */
  const KINDS = {
    live: {
      usual: [
        [300, 3],
        [900, 10],
      ],
      own: [600, 5],
      units: [60, 1],
      least: 0.01,
      most: 1439,
    },
    slow: {
      usual: [
        [3 * DAY, DAY],
        [7 * DAY, 2 * DAY],
      ],
      own: [14 * DAY, 3 * DAY],
      units: [DAY, DAY],
      least: 1,
      most: 90,
    },
  } as const;
  const kind = $derived(KINDS[pace]);
  const control = ([seconds, increment]: readonly [number, number]): TimeControl => ({ seconds, increment });
  const offered = $derived([null, ...kind.usual.map(control)]);
  let wantsOwn = $state(false);
  const usual = $derived(
    offered.find((known) => known?.seconds === clock?.seconds && known?.increment === clock?.increment),
  );
  const chosen = $derived(wantsOwn || usual === undefined ? 'own' : usual);

  function choose(option: TimeControl | null | 'own'): void {
    wantsOwn = option === 'own';
    onchange(option === 'own' ? control(kind.own) : option);
  }

  function type(field: HTMLInputElement, part: keyof TimeControl, unit: number): void {
    if (clock && field.checkValidity()) onchange({ ...clock, [part]: Math.round(field.valueAsNumber * unit) });
  }
</script>

<div class="stack">
  <Choice
    legend={t('new-clock')}
    options={[...offered, 'own' as const]}
    value={chosen}
    label={(option) => (option === 'own' ? t('new-clock.own') : option ? clockWords(option) : t('new-clock.none'))}
    onchange={choose}
  />
  {#if clock && chosen === 'own'}
    <div class="row">
      <label class="row">
        <input
          type="number"
          required
          min={kind.least}
          step="any"
          max={kind.most}
          value={clock.seconds / kind.units[0]}
          oninput={(event) => type(event.currentTarget, 'seconds', kind.units[0])}
        />
        {t(`new-clock.${pace}-time`)}
      </label>
      <label class="row">
        <input
          type="number"
          required
          min="0"
          step="any"
          max={(30 * DAY) / kind.units[1]}
          value={clock.increment / kind.units[1]}
          oninput={(event) => type(event.currentTarget, 'increment', kind.units[1])}
        />
        {t(`new-clock.${pace}-increment`)}
      </label>
    </div>
  {/if}
  {#if clock}<p class="soft">{t('new-clock.about')}</p>{/if}
</div>

<style>
  input {
    width: 6em;
  }
</style>
