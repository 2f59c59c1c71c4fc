<!-- @component How the player did at a day's puzzle, in words that give nothing away, to copy or send. -->
<script lang="ts">
  import { outwardLink } from '../api/outward';
  import { dailyPuzzleOn } from '../history/puzzles';
  import { href } from '../navigation/address';
  import { dateInWords } from '../patience/today';
  import { Resource } from '../ui/resource.svelte';
  import { copyFrom } from '../ui/clipboard';
  import { t } from '../words/words.svelte';

  const { day }: { day: number } = $props();
  const result = $derived(dailyPuzzleOn(day));
  const date = $derived(dateInWords(day));
  const link = new Resource(() => () => outwardLink(href('puzzles', 'daily', { day })));
  let box = $state<HTMLTextAreaElement>();
  let isCopied = $state(false);
</script>

{#if result.solved && link.value}
  <textarea
    bind:this={box}
    readonly
    rows="4"
    aria-label={t('puzzle-result.label')}
    value="{t('puzzle-result', { date, mistakes: result.mistakes })} {link.value.url}"></textarea>
  <button class="button primary" aria-live="polite" onclick={async () => box && (isCopied = await copyFrom(box))}>
    {t(isCopied ? 'online-copy.done' : 'puzzle-result.copy')}
  </button>
{/if}
