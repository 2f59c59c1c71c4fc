<!-- @component The rules of a game in plain words, with its variants and rulings. -->
<script lang="ts">
  import type { Outline } from '../api/wire';
  import { href } from '../navigation/address';
  import { address } from '../navigation/router.svelte';
  import { optional, paragraphs, t } from '../words/words.svelte';
  import DyeNote from './DyeNote.svelte';
  import { printLink } from './house';
  import HouseRules from './HouseRules.svelte';
  import { splitName, variantKeys } from './names';
  import { originOf } from './remedy';
  import Rulings from './Rulings.svelte';

  /** `level` is that of its headings. A built-in game's goal is left out, since it is always in sight already. */
  const { outline, level }: { outline: Outline; level: 2 | 3 } = $props();

  const origin = originOf(() => outline);
  const { name, remedy } = $derived({ ...origin() });
  const game = $derived(`game-${splitName(name ?? '').game}` as const);
  const variants = $derived(variantKeys(name ?? '').filter((key) => optional(key)));
  /** Lessons that interrupt a game or a puzzle lead back to it. */
  const from = $derived(['play', 'puzzles'].includes(address().screen) ? location.hash.slice(2) : undefined);
</script>

{#snippet part(heading: string, lines: string[], kind = '')}
  <div class="part {kind}">
    <svelte:element this={`h${level}`} class="label">{heading}</svelte:element>
    {#each lines as line, index (index)}<p>{line}</p>{/each}
  </div>
{/snippet}

{#snippet links()}
  <p class="soft"><a href={href('basics')}>{t('rules-basics-link')}</a></p>
  <p class="soft">
    {#await outline.game ? href('print', '', { game: outline.game }) : printLink(outline.rules) then link}
      <a href={link}>{t('kit-print-rules')}</a>
    {/await}
  </p>
{/snippet}

<div class="stack rules">
  {#if name === null}
    <HouseRules text={outline.rules} {level} />
    <DyeNote {outline} />
    <details>
      <summary>{t('rules-house-file')}</summary>
      <pre lang="en">{outline.rules}</pre>
    </details>
    {@render links()}
  {:else if name}
    {@render part(t('rules-turn'), paragraphs(`${game}.turn`))}
    {#each variants as key (key)}
      {const lines = $derived([...paragraphs(`${key}.summary`), ...paragraphs(`${key}.details`)])}
      {@render part(t('rules-variant', { title: t(key) }), lines, 'variant')}
    {/each}
    {#if remedy}{@render part(t('rules-our-variant', { title: t(remedy) }), [t(`${remedy}.summary`)], 'variant')}{/if}
    <DyeNote {outline} />
    {@render part(t('rules-end'), paragraphs(`${game}.end`))}
    <p class="soft"><a href={href('lessons', splitName(name).game, { from })}>{t('rules-lessons-link')}</a></p>
    <details>
      <summary>{t('rules-more')}</summary>
      <div class="stack more">
        {@render part(t('rules-setup'), paragraphs(`${game}.setup`))}
        <Rulings messages={[game, ...variants]} />
        {@render links()}
      </div>
    </details>
  {/if}
</div>

<style>
  .rules,
  .more {
    gap: 16px;
  }

  .part {
    display: grid;
    gap: 5px;
  }

  .variant {
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--sunken);
  }

  pre {
    margin: 0;
    padding: 10px;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 0.8125rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
