<!-- @component Saving everything to a file, and opening one. -->
<script lang="ts">
  import { backend } from '../api';
  import { farewell } from '../api/sync.svelte';
  import type { LinkOwner } from '../api/wire';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download';
  import { AsyncAction } from '../ui/async-action.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import { readTextFile } from '../ui/text-file';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import {
    LONGEST_FILE,
    openEverything,
    otherOwner,
    readFile,
    saveEverything,
    type Opened,
    type PlayerFile,
  } from './file';

  /** `ondevices` is called when the player's list of devices may have changed. */
  const { ondevices }: { ondevices: () => void } = $props();
  const action = new AsyncAction();
  let opened = $state.raw<Opened & { isOwn: boolean }>();
  let asking = $state.raw<{ file: PlayerFile; owner: LinkOwner }>();

  async function save(): Promise<void> {
    const name = `quadradomino-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, new Blob([await saveEverything()], { type: 'application/json' }));
    ondevices();
  }

  async function pick(picked: File): Promise<void> {
    opened = undefined;
    const file = readFile(await readTextFile(picked, LONGEST_FILE, 'file-too-long'));
    const owner = await otherOwner(file);
    // Whoever made the file gets all that this device has, so its user must say that they made it.
    if (owner) asking = { file, owner };
    else await open(file, false);
  }

  async function open(file: PlayerFile, isOwn: boolean): Promise<void> {
    asking = undefined;
    opened = { ...(await openEverything(file, isOwn)), isOwn };
    farewell.forget();
    ondevices();
  }
</script>

<section class="stack" aria-labelledby="backup">
  <h2 id="backup">{t('player-file')}</h2>
  <p class="soft">{t('player-file.about')} {backend.online ? t('player-file.private') : ''}</p>
  <div class="row">
    <button class={['button', { primary: !backend.online }]} onclick={() => action.run(save)}>
      <Icon name="download" />{t('player-file.save')}
    </button>
    <FileButton label={t('player-file.open')} onpick={(file) => action.run(() => pick(file))} />
  </div>
  <p role="status">
    {#if action.isBusy}
      {t('player-file.working')}
    {:else if opened}
      {const { games, inventions, left, isOwn } = $derived(opened)}
      {#if isOwn}{t('player-file.joined')}{/if}
      {t(games + inventions > 0 ? 'player-file.added' : 'player-file.nothing-new', { games, inventions })}
      {#if left > 0}{t('player-file.left', { left })}{/if}
    {/if}
  </p>
  <Trouble problem={action.problem} />
</section>
{#if asking}
  {const { file, owner } = $derived(asking)}
  <Dialog title={t('player-file-owner')} onclose={() => (asking = undefined)}>
    <p class="owner">{owner.name ? t('screen-device.about', { name: owner.name }) : t('player-file-owner.about')}</p>
    <p class="callout">{t('player-file-owner.warning')}</p>
    <div class="row">
      <button class="button primary" onclick={() => action.run(() => open(file, true))}>
        {t('player-file-owner.yes')}
      </button>
      <button class="button" onclick={() => action.run(() => open(file, false))}>{t('player-file-owner.no')}</button>
    </div>
  </Dialog>
{/if}

<style>
  .owner {
    overflow-wrap: anywhere;
  }
</style>
