<!-- @component What went wrong, if anything did. -->
<script lang="ts">
  import { explain, Problem } from '../api';
  import { t } from '../words/words.svelte';

  const { problem, retry }: { problem: unknown; retry?: () => void } = $props();
</script>

{#if problem}
  <div class="row">
    <p class="problem" role="alert">{explain(problem)}</p>
    {#if retry && Problem.mayPass(problem)}
      <button type="button" class="button" onclick={retry}>{t('try-again')}</button>
    {/if}
  </div>
{/if}
