<!-- @component What the author says of the game, and which game it is compared with. -->
<script lang="ts">
  import type { DraftForm } from '../api/wire';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words/words.svelte';
  import type { Bench } from './bench.svelte';
  import TextField from './TextField.svelte';

  const { bench, form, onclose }: { bench: Bench; form: DraftForm; onclose: () => void } = $props();
  const { base } = $derived(form.statement);
</script>

<Dialog title={t('workshop-credits')} {onclose}>
  <TextField {bench} path={['author']} label={t('workshop-author')} maxlength={80} />
  <TextField {bench} path={['description']} label={t('workshop-description')} maxlength={400} rows={3} />
  <TextField {bench} path={['notes']} label={t('workshop-notes')} maxlength={2000} rows={5} />
  {#if base}
    <button class="button" onclick={() => bench.set(['based-on'], null)}>
      {t('workshop-credits.unbase', { base })}
    </button>
  {/if}
  <button class="button primary" onclick={(event) => event.currentTarget.closest('dialog')?.close()}>
    {t('workshop-credits.done')}
  </button>
</Dialog>
