<!-- @component The clocks of an online table: none, a usual pair, or any. -->
<script lang="ts">
  import type { TimeControl } from '../api/wire';
  import Choice from '../ui/Choice.svelte';
  import { t } from '../words/words.svelte';
  import { clockWords } from './clock-words';

  const { clock, onchange }: { clock: TimeControl | null; onchange: (clock: TimeControl | null) => void } = $props();

  const DAY = 86_400;
  const USUAL = [null, { seconds: 300, increment: 3 }, { seconds: 900, increment: 10 }, { seconds: 3 * DAY, increment: DAY }];
  let wantsOwn = $state(false);
  const usual = $derived(USUAL.find((known) => known?.seconds === clock?.seconds && known?.increment === clock?.increment));
  const chosen = $derived(wantsOwn || usual === undefined ? 'own' : usual);

  function choose(option: TimeControl | null | 'own'): void {
    wantsOwn = option === 'own';
    onchange(option === 'own' ? { seconds: 600, increment: 5 } : option);
  }

  function type(field: HTMLInputElement, part: keyof TimeControl, unit: number): void {
    if (clock && field.checkValidity()) onchange({ ...clock, [part]: Math.round(field.valueAsNumber * unit) });
  }
</script>

<div class="stack">
  <Choice
    legend={t('new-clock')}
    options={[...USUAL, 'own' as const]}
    value={chosen}
    label={(option) => (option === 'own' ? t('new-clock.own') : option ? clockWords(option) : t('new-clock.none'))}
    onchange={choose}
  />
  {#if clock && chosen === 'own'}
    <div class="row">
      <label class="row">
        <input type="number" required min="0.01" step="any" max="129600" value={clock.seconds / 60} oninput={(event) => type(event.currentTarget, 'seconds', 60)} />
        {t('new-clock.minutes')}
      </label>
      <label class="row">
        <input type="number" required min="0" max={7 * DAY} value={clock.increment} oninput={(event) => type(event.currentTarget, 'increment', 1)} />
        {t('new-clock.increment')}
      </label>
    </div>
  {/if}
  <p class="soft">{t(clock ? 'new-clock.about' : 'new-clock.about-none')}</p>
</div>

<style>
  input {
    width: 6em;
  }
</style>
