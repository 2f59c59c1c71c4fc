<!-- @component The game's record, to save as a file or to copy. -->
<script lang="ts">
  import { backend, explain } from '../api';
  import type { Stage } from '../stage/stage.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { stage }: { stage: Stage } = $props();
  const id = $derived(stage.sitting.id);
  const loading = $derived(backend.record(id));
  let box = $state<HTMLTextAreaElement>();
  let copied = $state<'done' | 'by-hand'>();

  function save(record: string): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([record], { type: 'application/json' }));
    link.download = `quadradomino-${stage.outline.game ?? 'house'}-${id}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async function copy(record: string): Promise<void> {
    box?.select();
    try {
      await navigator.clipboard.writeText(record);
      copied = 'done';
    } catch {
      // A page served over plain HTTP, as on a home network, has no clipboard.
      copied = 'by-hand';
    }
  }
</script>

{#await loading then record}
  <p class="soft">{t('play-export.about')}</p>
  <textarea bind:this={box} readonly rows="6" aria-label={t('play-export.record')} value={record}></textarea>
  <div class="row">
    <button class="button primary" onclick={() => save(record)}><Icon name="download" />{t('play-export.save')}</button>
    <button class="button" onclick={() => copy(record)}>{t('play-export.copy')}</button>
    <span class="soft" role="status">{copied && t(`play-export.${copied}`)}</span>
  </div>
{:catch error}
  <p role="alert">{explain(error)}</p>
{/await}

<style>
  textarea {
    font: 0.8125rem monospace;
    word-break: break-all;
  }
</style>
