<!-- @component Everything about an online table that is not the game: invitation, people, stopping, adding a device. -->
<script lang="ts">
  import { isOpen } from '../api/sitters';
  import type { Sitting } from '../api/sitting.svelte';
  import type { Outline, View } from '../api/wire';
  import { href } from '../navigation/address';
  import { clockWords } from '../start/clock-words';
  import Dialog from '../ui/Dialog.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import SharedLink from '../ui/SharedLink.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import DeviceLink from './DeviceLink.svelte';
  import Friends from './Friends.svelte';
  import People from './People.svelte';
  import { ownSeats } from './sitters';

  const { sitting, view, outline, onclose }: { sitting: Sitting; view: View; outline: Outline; onclose: () => void } =
    $props();
  const stopping = new AsyncAction();
  let isMoving = $state(false);

  const isGathering = $derived(!view.result && view.seats.some(isOpen));
  const [own] = $derived(ownSeats(sitting, ({ may_stop }) => may_stop));
  const mayStop = $derived(own && !view.offer);
</script>

{#if isMoving && sitting.seats.length > 0}
  <DeviceLink table={sitting.id} {onclose} />
{:else}
  <Dialog title={t(isGathering ? 'online-invite' : 'online-table')} {onclose}>
    {#if isGathering && sitting.seats.length > 0}<Friends table={sitting.id} />{/if}
    <SharedLink
      place={href('play', sitting.id)}
      label={t('online-invite.link')}
      about={t(isGathering ? 'online-invite.about' : 'online-invite.watch')}
    />
    <People {sitting} {view} {outline} />
    {#if view.clock}<p class="soft">{t('online-clocks', { clock: clockWords(view.clock.control) })}</p>{/if}
    {#if view.chosen_deal}<p class="soft">{t('online-chosen-deal.about')}</p>{/if}
    {#if sitting.seats.length > 0}
      <div class="row">
        {#if mayStop}
          <button class="button" onclick={() => stopping.run(() => sitting.act({ do: 'stop' }, own).then(onclose))}>
            {t('online-stop')}
          </button>
        {/if}
        <button class="button" onclick={() => (isMoving = true)}>{t('online-move')}</button>
      </div>
      <Trouble problem={stopping.problem} />
    {/if}
  </Dialog>
{/if}

<style>
  .row button {
    flex: auto;
  }
</style>
