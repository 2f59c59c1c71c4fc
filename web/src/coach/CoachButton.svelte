<!-- @component Asks for a hint while the game goes on, and for its review afterwards. -->
<script lang="ts">
  import { isPress } from '../stage/keys';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { Coach } from './coach.svelte';

  const { coach }: { coach: Coach } = $props();
  const isOpen = $derived(coach.asked !== undefined);

  function toggle(): void {
    if (isOpen) coach.dismiss();
    else void (coach.offer === 'hint' ? coach.askForHint() : coach.askForReview());
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isPress(event, 'h') && coach.offer === 'hint' && coach.stage.picker) toggle();
  }
</script>

<svelte:window {onkeydown} />

{#if coach.offer}
  <button
    class={['button', { tonal: isOpen }]}
    aria-expanded={isOpen}
    disabled={coach.offer === 'hint' && !coach.stage.picker}
    onclick={toggle}
  >
    <Icon name={coach.offer === 'hint' ? 'bulb' : 'chart'} /><span class="wordy">{t(`coach-${coach.offer}`)}</span>
  </button>
{/if}
