<!-- @component The link that makes another device this player's. -->
<script lang="ts">
  import { makeCode } from '../api/player';
  import { href } from '../navigation/address';
  import { Resource } from '../ui/resource.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SharedLink from '../ui/SharedLink.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  /** With `table`, the link leads on to that table. */
  const { table, onclose }: { table?: string; onclose: () => void } = $props();
  const code = new Resource(() => () => makeCode('link'));
</script>

<Dialog title={t('device-link')} {onclose}>
  <Trouble problem={code.problem} retry={code.retry} />
  {#if code.value}<SharedLink
      place={href('device', '', { table, code: code.value })}
      label={t('device-link.link')}
      about={t('device-link.about')}
    />{/if}
</Dialog>
