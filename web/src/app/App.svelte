<script lang="ts">
  import { t } from '../words/words.svelte';
</script>

<main class="screen"><h1>{t('app-name')}</h1></main>
