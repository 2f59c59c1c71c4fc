<!-- @component The rules beside the board, after a picture of what all the games rest on. -->
<script lang="ts">
  import type { Outline } from '../api/wire';
  import Tile from '../board/Tile.svelte';
  import GameRules from '../rules/GameRules.svelte';
  import { t } from '../words/words.svelte';
  import { MARK_NAMES } from './mark-kinds';
  import MarkLine from './MarkLine.svelte';

  const { outline, level }: { outline: Outline; level: 2 | 3 } = $props();
  let isKeyOpen = $state(false);
</script>

{#if outline.digits_matter}
  <div class="key">
    <figure>
      <div><Tile tile="R3213n" matches={['e']} silent /><Tile tile="Y2211s" matches={['w']} silent /></div>
      <figcaption class="soft">{t('play-key.match')}</figcaption>
    </figure>
    <figure>
      <div><Tile tile="R3213n" clashes={['e']} silent /><Tile tile="Y2231n" clashes={['w']} silent /></div>
      <figcaption class="soft">{t('play-key.clash')}</figcaption>
    </figure>
  </div>
{/if}
<GameRules {outline} {level} />
<details bind:open={isKeyOpen}>
  <summary>{t('board-marks')}</summary>
  {#if isKeyOpen}<ul class="stack">
      {#each MARK_NAMES as name (name)}<MarkLine {name} />{/each}
    </ul>{/if}
</details>

<style>
  .key {
    display: flex;
    gap: 24px;
    margin: 2px 2px 14px;
  }

  figure {
    margin: 0;
  }

  figure div {
    display: grid;
    grid-template-columns: 46px 46px;
    gap: 3px;
    margin-bottom: 4px;
  }
</style>
