<!-- @component The link that makes another device this player's. -->
<script lang="ts">
  import { makeLink } from '../api/player';
  import { sync } from '../api/sync.svelte';
  import { href } from '../navigation/address';
  import { Answer } from '../ui/answer.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SharedLink from '../ui/SharedLink.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const code = new Answer(() => () => sync.soon().then(makeLink));
</script>

<Dialog title={t('device-link')} {onclose}>
  <Trouble problem={code.problem} retry={code.retry} />
  {#if code.value}<SharedLink place={href('device', '', { code: code.value })} label={t('device-link.link')} about={t('device-link.about')} />{/if}
</Dialog>
