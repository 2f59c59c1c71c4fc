<!-- @component A box for typing a move. The referee reads it, so it takes all that the referee does. -->
<script lang="ts">
  import { WORDS } from '../api/moves';
  import type { Stage } from '../stage/stage.svelte';
  import { moveName } from '../stage/wording';
  import { t } from '../words/words.svelte';

  const { stage, onsent }: { stage: Stage; onsent?: () => void } = $props();
  const example = $derived(stage.picker && stage.view.legal[0]);
  let text = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = text;
    if (typed.trim() === '') return;
    const word = WORDS.find((move) => moveName(move) === typed.trim().toLowerCase());
    const playing = stage.play(word ?? typed);
    onsent?.();
    if ((await playing) && text === typed) text = '';
  }
</script>

{#if stage.sitting.seats.length > 0 && stage.view.result === null}
  <form {onsubmit}>
    <input
      id="move-box"
      type="text"
      bind:value={text}
      aria-label={t('play-type')}
      placeholder={example ? t('play-type.example', { example: moveName(example) }) : t('play-type')}
      maxlength="40"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="send"
      onkeydown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
    />
  </form>
{/if}

<style>
  input {
    width: 100%;
  }
</style>
