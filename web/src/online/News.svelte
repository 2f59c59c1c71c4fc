<!-- @component What has happened at the table that the board does not show. Each piece stays until it is dismissed. -->
<script lang="ts">
  import { seatName } from '../stage/seats';
  import type { Stage } from '../stage/stage.svelte';
  import Icon from '../ui/Icon.svelte';
  import { entriesOf } from '../ui/lists';
  import { t } from '../words/words.svelte';
  import Notice from './Notice.svelte';

  const { stage }: { stage: Stage } = $props();
  const { view, sitting } = $derived(stage);
  let dismissed = $state.raw<string[]>([]);

  const departures = $derived(
    view.seats.flatMap(({ left }, index) => {
      const who = sitting.seats.length === 1 && sitting.seats[0] === index + 1 ? 'you' : 'other';
      return left && !view.result
        ? { key: `${index}`, text: t(`online-left.${left}`, { who, name: seatName(stage, index + 1) }) }
        : [];
    }),
  );
  const notes = $derived({
    'online-restored': sitting.restores > 0,
    'play-redealt': view.redeals > 0 && view.ply === 0 && (view.match?.deal ?? 1) === 1 && sitting.seats.length > 0,
    'play-copy': stage.isNewCopy && view.version === 0,
    'overlooked-ending': view.overlooked_ending !== undefined,
  });
  const news = $derived([
    ...entriesOf(notes).flatMap(([key, applies]) =>
      applies ? { key, text: t(key, { move: view.overlooked_ending ?? 0 }) } : [],
    ),
    ...departures,
  ]);
</script>

{#each news.filter(({ key }) => !dismissed.includes(key)) as { key, text } (key)}
  <Notice urgent {text}>
    <button class="button quiet" aria-label={t('online-dismiss')} onclick={() => (dismissed = [...dismissed, key])}>
      <Icon name="close" />
    </button>
  </Notice>
{/each}
