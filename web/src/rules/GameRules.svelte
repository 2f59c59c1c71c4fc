<!-- @component The rules of a game in plain words, with its variants and rulings. -->
<script lang="ts">
  import { href } from '../navigation/address';
  import { optional, paragraphs, t } from '../words/words.svelte';
  import { rulesToPrint } from './house';
  import HouseRules from './HouseRules.svelte';
  import { gameGoal, HOUSE, splitName, variantKeys } from './names';
  import Rulings from './Rulings.svelte';

  interface Props {
    /** A built-in ruleset such as `14+king`, or the one that a house game is based on. */
    name: string | null | undefined;
    /** A house game's file, from which its rules are told in place of those of `name`. */
    text?: string | null;
    /** Leaves out the goal, where it is already in sight. */
    withoutGoal?: boolean;
    /** The level of its headings. */
    level?: 2 | 3;
  }

  const { name, text, withoutGoal = false, level = 2 }: Props = $props();
  const game = $derived(`game-${splitName(name ?? '').game}`);
  const known = $derived(optional(game) !== undefined);
  const variants = $derived(variantKeys(name ?? '').filter((key) => optional(key)));
</script>

{#snippet part(heading: string, lines: string[], style = '')}
  <div class="part {style}">
    <svelte:element this={`h${level}`} class="label">{heading}</svelte:element>
    {#each lines as line, index (index)}<p>{line}</p>{/each}
  </div>
{/snippet}

<div class="stack rules">
  {#if text}
    <HouseRules {text} {level} />
    <details>
      <summary>{t('rules-house-file')}</summary>
      <pre lang="en">{text}</pre>
    </details>
  {:else if name && known}
    {#if !withoutGoal}{@render part(t('rules-goal'), [gameGoal(name) ?? ''], 'goal')}{/if}
    {@render part(t('rules-turn'), paragraphs(`${game}.turn`))}
    {#each variants as key (key)}
      {const lines = $derived([...paragraphs(`${key}.summary`), ...paragraphs(`${key}.details`)])}
      {@render part(t('rules-variant', { title: t(key) }), lines, 'variant')}
    {/each}
    {@render part(t('rules-end'), paragraphs(`${game}.end`))}
    {@render part(t('rules-setup'), paragraphs(`${game}.setup`))}
    <Rulings messages={[game, ...variants]} />
  {/if}
  <p class="soft"><a href={href('basics')}>{t('rules-basics-link')}</a></p>
  {#if text || known}
    <p class="soft">
      <a href={href('print', '', { game: text ? HOUSE : name })} onclick={() => text && rulesToPrint.update(() => text)}>
        {t('kit-print-rules')}
      </a>
    </p>
  {/if}
</div>

<style>
  .rules {
    gap: 16px;
  }

  .part {
    display: grid;
    gap: 5px;
  }

  .goal p {
    font-weight: 600;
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
