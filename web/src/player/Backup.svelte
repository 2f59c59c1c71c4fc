<!-- @component Saving everything to a file, and opening one. -->
<script lang="ts">
  import { backend } from '../api';
  import { download } from '../ui/download';
  import { AsyncAction } from '../ui/async-action.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import { readTextFile } from '../ui/text-file';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { LONGEST_FILE, openEverything, saveEverything, type Opened } from './file';

  const action = new AsyncAction();
  let opened = $state.raw<Opened>();

  async function save(): Promise<void> {
    const name = `quadradomino-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, new Blob([await saveEverything()], { type: 'application/json' }));
  }

  async function open(file: File): Promise<void> {
    opened = undefined;
    opened = await openEverything(await readTextFile(file, LONGEST_FILE, 'file-too-long'));
  }
</script>

<section class="stack" aria-labelledby="backup">
  <h2 id="backup">{t('player-file')}</h2>
  <p class="soft">{t('player-file.about')} {backend.online ? t('player-file.private') : ''}</p>
  <div class="row">
    <button class={['button', { primary: !backend.online }]} onclick={() => action.run(save)}><Icon name="download" />{t('player-file.save')}</button>
    <FileButton label={t('player-file.open')} onpick={(file) => action.run(() => open(file))} />
  </div>
  <p role="status">
    {#if action.isBusy}
      {t('player-file.working')}
    {:else if opened}
      {t(opened.games + opened.inventions > 0 ? 'player-file.added' : 'player-file.nothing-new', { ...opened })}
      {#if opened.left > 0}{t('player-file.left', { ...opened })}{/if}
    {/if}
  </p>
  <Trouble problem={action.problem} />
</section>
