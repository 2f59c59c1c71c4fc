<!-- @component The way to puzzles made from these rules. -->
<script lang="ts">
  import { href } from '../navigation/address';
  import { go } from '../navigation/router.svelte';
  import { pack } from '../rules/link';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { text }: { text: string } = $props();
  const open = async (): Promise<void> => go(href('puzzles', '', { rules: await pack(text) }));
</script>

<div><button class="button" onclick={open}><Icon name="target" />{t('workshop-puzzles')}</button></div>
