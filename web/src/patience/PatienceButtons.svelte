<!-- @component Redo and Hint, for the toolbar, with their keys. -->
<script lang="ts">
  import { isPress } from '../stage/keys';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Patience } from './patience.svelte';

  const { patience }: { patience: Patience } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (isPress(event, 'y')) patience.redo();
    if (isPress(event, 'h')) patience.hint();
  }
</script>

<svelte:window {onkeydown} />

<button class="button" data-repeat disabled={!patience.canRedo} onclick={() => patience.redo()}>
  <Icon name="redo" /><span class="wordy">{t('patience-redo')}</span>
</button>
<button class="button" disabled={!patience.canAsk} title={t('patience-hint.about')} onclick={() => patience.hint()}>
  <Icon name="bulb" /><span class="wordy">{t('patience-hint')}</span>
</button>
