<!-- @component The name by which friends know this device's owner at an online table. -->
<script lang="ts">
  import { t } from '../words/words.svelte';
  import { ownName } from './people';
</script>

<label class="stack">
  <span class="label">{t('your-name')}</span>
  <input
    type="text"
    required
    pattern=".*\S.*"
    maxlength="40"
    autocomplete="nickname"
    bind:value={() => ownName.value, (name) => ownName.update(() => name)}
  />
</label>

<style>
  label {
    gap: 6px;
  }
</style>
