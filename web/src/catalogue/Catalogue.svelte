<script lang="ts">
  import { t } from '../words/words.svelte';
</script>

<div class="screen"><h1>{t('screen-games')}</h1></div>
