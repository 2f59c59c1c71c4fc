<!-- @component The link that a player keeps, to come back by when their devices are lost. -->
<script lang="ts">
  import { makeCode } from '../api/player';
  import { href } from '../navigation/address';
  import { changeSettings } from '../storage/settings';
  import { Resource } from '../ui/resource.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SharedLink from '../ui/SharedLink.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const code = new Resource(() => async () => {
    const made = await makeCode('recovery');
    changeSettings({ warnedOfLoss: true });
    return made;
  });
</script>

<Dialog title={t('recovery-link')} {onclose}>
  <Trouble problem={code.problem} retry={code.retry} />
  {#if code.value}<SharedLink
      place={href('device', '', { code: code.value })}
      label={t('device-link.link')}
      about={t('recovery-link.about')}
    />{/if}
</Dialog>
