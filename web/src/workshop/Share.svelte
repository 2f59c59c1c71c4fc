<script lang="ts">
  import { href } from '../navigation/address';
  import { go } from '../navigation/router.svelte';
  import { printLink } from '../rules/house';
  import { pack, UNSAVED } from '../rules/link';
  import { HOUSE } from '../rules/names';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import SharedLink from '../ui/SharedLink.svelte';
  import { t } from '../words/words.svelte';
  import { saveFile } from './sources';

  const { title, text, isSound, onclose }: { title: string; text: string; isSound: boolean; onclose: () => void } =
    $props();
</script>

<Dialog title={t('workshop-share')} {onclose}>
  {#await pack(text) then rules}
    <SharedLink
      place={isSound ? href('new', HOUSE, { rules }) : href('workshop', UNSAVED, { rules })}
      label={t('workshop-share.link')}
      about={t('workshop-share.about')}
    />
  {/await}
  <p class="soft">{t('workshop-share.file-about')}</p>
  <div class="row">
    <button class="button" onclick={() => saveFile(title, text)}>
      <Icon name="download" />{t('workshop-share.file')}
    </button>
    <button class="button" disabled={!isSound} onclick={() => printLink(text).then(go)}>{t('kit-print-rules')}</button>
  </div>
</Dialog>
