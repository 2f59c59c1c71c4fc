<!-- @component How many play a game, and for how long. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { seats, turns }: { seats: { fewest_seats: number; most_seats: number }; turns: number | undefined } = $props();
  const { fewest_seats: fewest, most_seats: most } = $derived(seats);

  /** The lab counts turns. People are taken to spend this long on each. */
  const SECONDS_A_TURN = 12;
  const minutes = $derived(turns && Math.max(5, 5 * Math.round((turns * SECONDS_A_TURN) / 300)));
</script>

<div class="facts soft">
  <span
    role="img"
    aria-label={fewest === most ? t('note-players', { count: most }) : t('note-players.range', { fewest, most })}
  >
    <Icon name={most > 1 ? 'people' : 'person'} />
    {fewest === most ? most : `${fewest}–${most}`}
  </span>
  {#if minutes}<span><Icon name="clock" /> {t('time-minutes', { count: minutes })}</span>{/if}
</div>

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    font-size: 0.8125rem;
    white-space: nowrap;
  }
</style>
