<!-- @component The game's record, to save as a file or to copy. -->
<script lang="ts">
  import { backend, explain } from '../api';
  import { href } from '../navigation/address';
  import { pack } from '../rules/link';
  import type { Stage } from '../stage/stage.svelte';
  import { copyFrom } from '../ui/clipboard';
  import { download } from '../ui/download';
  import Icon from '../ui/Icon.svelte';
  import SharedLink from '../ui/SharedLink.svelte';
  import { t } from '../words/words.svelte';

  const { stage }: { stage: Stage } = $props();
  const id = $derived(stage.sitting.id);
  const loading = $derived(backend.record(id));
  let box = $state<HTMLTextAreaElement>();
  let link = $state<string>();
  let copied = $state<'done' | 'by-hand'>();

  function save(record: string): void {
    download(
      `quadradomino-${stage.outline.game ?? 'house'}-${id}.json`,
      new Blob([record], { type: 'application/json' }),
    );
  }

  async function copy(): Promise<void> {
    if (box) copied = (await copyFrom(box)) ? 'done' : 'by-hand';
  }
</script>

{#await loading then record}
  <p class="soft">{t('play-export.about')}</p>
  <textarea bind:this={box} readonly rows="6" aria-label={t('play-export.record')} value={record}></textarea>
  <div class="row">
    <button class="button primary" onclick={() => save(record)}><Icon name="download" />{t('play-export.save')}</button>
    <button class="button" onclick={copy}>{t('play-export.copy')}</button>
    {#if !link}<button class="button" onclick={async () => (link = href('import', '', { record: await pack(record) }))}>
        {t('play-export.link')}
      </button>{/if}
    <span class="soft" role="status">{copied && t(`play-export.${copied}`)}</span>
  </div>
  {#if link}<SharedLink place={link} label={t('play-export.link')} about={t('play-export.link-about')} />{/if}
{:catch error}
  <p role="alert">{explain(error)}</p>
{/await}

<style>
  textarea {
    font: 0.8125rem monospace;
    word-break: break-all;
  }
</style>
