<!-- @component A house game's rules, generated from its file. -->
<script lang="ts">
  import { href } from '../navigation/address';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { pack, UNSAVED } from './link';
  import { statementOf } from './statement';
  import Told from './Told.svelte';

  const { text, level }: { text: string; level: 2 | 3 } = $props();
  const statement = statementOf(() => text);
</script>

<Trouble problem={statement.problem} retry={statement.retry} />
{#if statement.value}<Told statement={statement.value} {level} />{/if}
{#await pack(text) then rules}
  <p class="soft"><a href={href('workshop', UNSAVED, { rules })}>{t('house-open')}</a></p>
{/await}
