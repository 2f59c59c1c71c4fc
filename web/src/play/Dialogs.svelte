<script lang="ts" module>
  export type DialogName = 'rules' | 'more' | 'resign' | 'export' | 'keys';
</script>

<script lang="ts">
  import { titleOf } from '../rules/names';
  import type { Stage } from '../stage/stage.svelte';
  import { resigning } from '../stage/wording';
  import Confirm from '../ui/Confirm.svelte';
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
  const onclose = (): void => (dialog = undefined);

  function resign(): void {
    onclose();
    void stage.act({ do: 'resign' });
  }
</script>

{#if dialog === 'rules'}
  <Dialog title={titleOf(stage.outline)} {onclose}>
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
  <Confirm title={t(`${resigning(stage)}.ask`)} yes={t(resigning(stage))} no={t('play-play-on')} onconfirm={resign} {onclose} />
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
