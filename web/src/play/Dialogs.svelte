<script lang="ts" module>
  export type DialogName = 'rules' | 'more' | 'resign' | 'stop' | 'export' | 'keys';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { titleOf } from '../rules/names';
  import { resigner, stopper } from '../stage/abilities';
  import { seatName } from '../stage/seats';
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
  import ScoreSheet from './ScoreSheet.svelte';
  import Seats from './Seats.svelte';

  let { stage, dialog = $bindable() }: { stage: Stage; dialog: DialogName | undefined } = $props();
  const onclose = (): void => (dialog = undefined);

  const isShared = $derived(stage.sitting.seats.length > 1);
  /** The seat that the question names, even if the turn passes while it is open. */
  const seat = $derived(dialog && untrack(() => (dialog === 'stop' ? stopper(stage) : resigner(stage))));

  function confirm(deed: 'resign' | 'stop'): void {
    void stage.act({ do: deed }, seat);
    onclose();
  }
</script>

{#if dialog === 'rules'}
  <Dialog title={titleOf(stage.outline)} {onclose}>
    <div><RulesText outline={stage.outline} level={3} /></div>
  </Dialog>
{:else if dialog === 'more'}
  <Dialog title={t('play-more')} {onclose}>
    <GameMenu {stage} open={(name) => (dialog = name)} />
    <ScoreSheet {stage} />
    <div class="card"><MoveList {stage} onjump={onclose} /></div>
    <MoveBox {stage} onsent={onclose} />
    <Seats {stage} wide />
  </Dialog>
{:else if dialog === 'resign'}
  {const title = $derived(
    isShared && seat
      ? t(stage.view.match ? 'play-resign-match.named' : 'play-resign-named', { name: seatName(stage, seat) })
      : t(`${resigning(stage)}.ask`),
  )}
  <Confirm {title} yes={t(resigning(stage))} no={t('play-play-on')} onconfirm={() => confirm('resign')} {onclose} />
{:else if dialog === 'stop'}
  {const who = $derived(isShared ? 'people' : 'computer')}
  <Confirm
    title={t('play-stop')}
    text={t(`play-stop.${who}`)}
    yes={t(`play-stop.${who}-yes`)}
    no={t('play-play-on')}
    onconfirm={() => confirm('stop')}
    {onclose}
  />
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
