<!-- @component What is done now and then: a new game, turning the board, export, the list of keys. -->
<script lang="ts">
  import { href } from '../navigation/address';
  import { go } from '../navigation/router.svelte';
  import { canAnalyse, canResign, stopper } from '../stage/abilities';
  import type { Stage } from '../stage/stage.svelte';
  import { resigning } from '../stage/wording';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import type { DialogName } from './Dialogs.svelte';

  interface Props {
    stage: Stage;
    /** Opens a dialog, or closes the one that this menu is in. */
    open: (dialog: DialogName | undefined) => void;
    iconsOnly?: boolean;
  }

  const { stage, open, iconsOnly = false }: Props = $props();
  const { game } = $derived(stage.outline);

  function turnBoard(): void {
    stage.turnBoard();
    open(undefined);
  }
</script>

{#snippet item(icon: IconName, words: string, onclick: () => void)}
  <button class={['button', { quiet: iconsOnly }]} aria-label={words} title={iconsOnly ? words : undefined} {onclick}>
    <Icon name={icon} />{#if !iconsOnly}{words}{/if}
  </button>
{/snippet}

<div class={{ iconsOnly }}>
  <a class={['button', { quiet: iconsOnly }]} href={game ? href('new', game) : href('')}>
    <Icon name="plus" />{t('play-new-game')}
  </a>
  {#if !iconsOnly && canResign(stage)}
    {@render item('flag', t(resigning(stage)), () => open('resign'))}
  {/if}
  {#if stopper(stage)}{@render item('stop', t('online-stop'), () => open('stop'))}{/if}
  {#if canAnalyse(stage)}{@render item('chart', t('screen-analysis'), () =>
      go(href('analysis', '', { table: stage.sitting.id, ply: stage.scene.ply })),
    )}{/if}
  {@render item('swap', t('play-turn-board'), turnBoard)}
  {@render item('download', t('play-export'), () => open('export'))}
  {@render item('keyboard', t('play-keys'), () => open('keys'))}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    font-size: 0.9375rem;
  }

  .button {
    justify-content: start;
    text-align: left;
  }

  .iconsOnly {
    display: flex;
    margin-top: -4px;
  }

  .iconsOnly a {
    margin-right: auto;
  }
</style>
