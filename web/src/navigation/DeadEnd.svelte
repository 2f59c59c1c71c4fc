<!-- @component A screen that cannot be shown: why, and the way out. -->
<script lang="ts">
  import { t } from '../words/words.svelte';
  import { href } from './address';

  const { title, text, retry }: { title: string; text: string; retry?: () => void } = $props();
</script>

<div class="screen narrow">
  <div class="stack">
    <h1>{title}</h1>
    <p role="alert">{text}</p>
  </div>
  <div class="row">
    {#if retry}<button class="button primary" onclick={retry}>{t('try-again')}</button>{/if}
    <a class="button" href={href('')}>{t('all-games')}</a>
  </div>
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
