<!-- @component For someone who sat down in another browser, such as a messenger's: how to bring the seat along. -->
<script lang="ts">
  import { t } from '../words/words.svelte';
</script>

<p>{t('online-elsewhere.about')}</p>
<ol>
  <li>{t('online-elsewhere.open')}</li>
  <li>{t('online-elsewhere.copy', { table: t('online-table'), move: t('online-move') })}</li>
  <li>{t('online-elsewhere.paste')}</li>
</ol>

<style>
  ol {
    display: grid;
    gap: 6px;
    padding-left: 1.4em;
    list-style: decimal;
  }
</style>
