<script lang="ts" module>
  export type DialogName = 'rules' | 'more' | 'resign' | 'export' | 'keys';
</script>

<script lang="ts">
  import { fullTitle } from '../rules/names';
  import type { Stage } from '../stage/stage.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/words.svelte';
  import Export from './Export.svelte';
  import GameMenu from './GameMenu.svelte';
  import KeyList from './KeyList.svelte';
  import MoveBox from './MoveBox.svelte';
  import MoveList from './MoveList.svelte';
  import RulesText from './RulesText.svelte';
  import Seats from './Seats.svelte';

  let { stage, dialog = $bindable() }: { stage: Stage; dialog: DialogName | undefined } = $props();
  const resigning = $derived(stage.outline.patience ? 'play-give-up' : 'play-resign');
  const onclose = (): void => (dialog = undefined);

  function resign(): void {
    onclose();
    void stage.act({ do: 'resign' });
  }
</script>

{#if dialog === 'rules'}
  <Dialog title={stage.outline.title ?? fullTitle(stage.outline.game)} {onclose}>
    <div><RulesText outline={stage.outline} level={3} /></div>
  </Dialog>
{:else if dialog === 'more'}
  <Dialog title={t('play-more')} {onclose}>
    <GameMenu {stage} open={(name) => (dialog = name)} />
    <div class="card"><MoveList {stage} onjump={onclose} /></div>
    <MoveBox {stage} onsent={onclose} />
    <Seats {stage} wide />
  </Dialog>
{:else if dialog === 'resign'}
  <Dialog title={t(`${resigning}.ask`)} {onclose}>
    <div class="row">
      <button class="button primary" onclick={resign}>{t(resigning)}</button>
      <button class="button" onclick={onclose}>{t('play-play-on')}</button>
    </div>
  </Dialog>
{:else if dialog === 'export'}
  <Dialog title={t('play-export')} {onclose}><Export {stage} /></Dialog>
{:else if dialog === 'keys'}
  <Dialog title={t('play-keys')} {onclose}><KeyList /></Dialog>
{/if}

<style>
  .card {
    display: flex;
    flex-direction: column;
    height: 32dvh;
    padding: 0;
  }
</style>
