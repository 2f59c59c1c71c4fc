<!-- @component What a guest should know of a house game before anything else: in full, or as one line. -->
<script lang="ts">
  import { t } from '../words/words.svelte';
  import Differences from './Differences.svelte';
  import { statementOf } from './statement';

  interface Props {
    text: string;
    brief?: boolean;
    level?: 2 | 3;
    /** Called once it has its full height. */
    onsettled?: () => void;
  }

  const { text, brief = false, level = 3, onsettled }: Props = $props();
  const loaded = statementOf(() => text);
  const statement = $derived(loaded.value);

  $effect(() => {
    if (!loaded.isPending) onsettled?.();
  });
</script>

{#if statement?.base && brief && statement.differences.length > 0}
  <span>{t('house-summary', { base: statement.base, count: statement.differences.length })}</span>
{:else if statement && !statement.base && !brief}
  <p>{statement.sections.flatMap(({ paragraphs }) => paragraphs).find(({ key }) => key.startsWith('ends.'))?.text}</p>
{:else if statement && !brief}
  <Differences {statement} {level} />
{/if}
