<!-- @component The choices of the `kit` command. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../ui/Choice.svelte';
  import { LANGUAGE_NAMES, LANGUAGES, t } from '../words/words.svelte';
  import { DUPLEXES, FACES, PAPERS, PARTS, type Choices, type Part } from './choices';

  interface Props {
    choices: Choices;
    onchange: (change: Partial<Choices>) => void;
    /** The button that gets the calibration sheet. */
    calibration: Snippet;
  }

  const { choices, onchange, calibration }: Props = $props();
  const hasTiles = $derived(choices.parts.includes('tiles'));
  // svelte-ignore state_referenced_locally
  let isShiftOpen = $state(Boolean(choices.right || choices.down));

  function setPart(changed: Part, isWanted: boolean): void {
    onchange({ parts: PARTS.filter((part) => (part === changed ? isWanted : choices.parts.includes(part))) });
  }
</script>

{#snippet length(name: 'tile' | 'right' | 'down', placeholder: string)}
  <label class="stack length">
    <span class="label">{t(`kit-length-${name}`)}</span>
    <!-- A phone's keypad for decimals has no minus. -->
    <input
      type="text"
      inputmode={name === 'tile' ? 'decimal' : 'text'}
      autocomplete="off"
      maxlength="12"
      {placeholder}
      value={choices[name]}
      oninput={(event) => onchange({ [name]: event.currentTarget.value })}
    />
  </label>
{/snippet}

<div class="stack form">
  <Choice
    legend={t('kit-language')}
    options={LANGUAGES}
    value={choices.lang}
    label={(lang) => LANGUAGE_NAMES[lang]}
    onchange={(lang) => onchange({ lang })}
  />
  <div class="stack field">
    <Choice
      legend={t('kit-paper')}
      options={PAPERS}
      value={choices.paper}
      label={(paper) => t(`kit-paper.${paper}`)}
      onchange={(paper) => onchange({ paper })}
    />
    <p class="soft">{t('kit-paper-note', { paper: choices.paper })}</p>
  </div>
  <fieldset>
    <legend class="label">{t('kit-parts')}</legend>
    <div class="parts">
      {#each PARTS as part (part)}
        <label class="tick">
          <input
            type="checkbox"
            checked={choices.parts.includes(part)}
            onchange={(event) => setPart(part, event.currentTarget.checked)}
          />
          {t(`kit-parts.${part}`)}
        </label>
      {/each}
    </div>
  </fieldset>
  {#if hasTiles}
    <div class="stack field">
      <Choice
        legend={t('kit-duplex')}
        options={DUPLEXES}
        value={choices.duplex}
        label={(duplex) => t(`kit-duplex.${duplex}`)}
        onchange={(duplex) => onchange({ duplex })}
      />
      <p class="soft">{t('kit-duplex-note', { duplex: choices.duplex })}</p>
    </div>
    <Choice
      legend={t('setting-face')}
      options={FACES}
      value={choices.face}
      label={(face) => t(`setting-face.${face}`)}
      onchange={(face) => onchange({ face })}
    />
  {/if}
  <label class="tick">
    <input
      type="checkbox"
      checked={choices.inkSaver}
      onchange={(event) => onchange({ inkSaver: event.currentTarget.checked })}
    />
    {t('kit-ink-saver')}
  </label>
  {@render length('tile', '42')}
  {#if hasTiles && choices.duplex !== 'fold'}
    <details bind:open={isShiftOpen}>
      <summary>{t('kit-shift')}</summary>
      <div class="stack">
        <p class="soft">{t('kit-shift.text')}</p>
        <div class="row">{@render calibration()}</div>
        <div class="row">{@render length('right', '0')}{@render length('down', '0')}</div>
      </div>
    </details>
  {/if}
</div>

<style>
  .form {
    gap: 16px;
  }

  .field,
  .length {
    gap: 6px;
  }

  .length input {
    width: 8.5em;
  }

  .parts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: 12px;
  }
</style>
