<!-- @component Asks for a hint while the game goes on, and for its review afterwards. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Coach } from './coach.svelte';

  const { coach }: { coach: Coach } = $props();
  const isOpen = $derived(coach.asked !== undefined);

  function toggle(): void {
    if (isOpen) coach.dismiss();
    else void (coach.offer === 'hint' ? coach.askForHint() : coach.askForReview());
  }
</script>

{#if coach.offer}
  <button class={['button', { tonal: isOpen }]} aria-expanded={isOpen} disabled={coach.offer === 'hint' && !coach.stage.picker} onclick={toggle}>
    <Icon name={coach.offer === 'hint' ? 'bulb' : 'chart'} /><span class="wordy">{t(`coach-${coach.offer}`)}</span>
  </button>
{/if}
