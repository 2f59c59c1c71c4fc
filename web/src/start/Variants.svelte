<!-- @component A game's variants, each in a sentence. Those that exclude each other cannot be picked together. -->
<script lang="ts">
  import type { GameEntry } from '../api/wire';
  import { t } from '../words/words.svelte';
  import { excludedBy, toggled } from './variants';

  interface Props {
    game: GameEntry;
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }

  const { game, chosen, onchange }: Props = $props();
  const key = (name: string): string => `variant-${game.game}-${name}`;
</script>

<fieldset>
  <legend class="label">{t('new-variants')}</legend>
  {#each game.variants as variant (variant.name)}
    {const isChosen = $derived(chosen.includes(variant.name))}
    {const rival = $derived(isChosen ? undefined : excludedBy(game.variants, chosen, variant))}
    <label class={['tick', { barred: rival }]}>
      <input
        type="checkbox"
        value={variant.name}
        checked={isChosen}
        disabled={rival !== undefined}
        onchange={() => onchange(toggled(game.variants, chosen, variant))}
      />
      <span>
        <b>{t(key(variant.name))}</b>
        <span class="soft">{rival ? t('new-variants.excluded', { other: t(key(rival)) }) : t(`${key(variant.name)}.summary`)}</span>
      </span>
    </label>
  {/each}
</fieldset>

<style>
  .soft {
    display: block;
  }

  .barred {
    color: var(--ink-soft);
    cursor: default;
  }
</style>
