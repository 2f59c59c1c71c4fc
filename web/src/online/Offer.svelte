<!-- @component A takeback or a stop that waits for answers, and word of one that came to nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isInPerson } from '../api/sitters';
  import type { Sitting } from '../api/sitting.svelte';
  import type { Seat, View } from '../api/wire';
  import { AsyncAction } from '../ui/async-action.svelte';
  import { playSound } from '../ui/sound';
  import Trouble from '../ui/Trouble.svelte';
  import { listed, t } from '../words/words.svelte';
  import Notice from './Notice.svelte';
  import { nameAt, ownSeats } from './sitters';

  const { sitting, view }: { sitting: Sitting; view: View } = $props();
  const action = new AsyncAction();

  const { offer } = $derived(view);
  const hasOffer = $derived(offer !== null);
  const { awaited } = $derived(view);
  const voters = $derived(
    ownSeats(sitting, isInPerson).filter((seat) => awaited.includes(seat) || offer?.agreed.includes(seat)),
  );
  const own = $derived(voters.find((seat) => awaited.includes(seat)) ?? voters[0]);
  const isAsked = $derived(own !== undefined && awaited.includes(own));
  const names = (seats: Seat[]): string => listed(seats.map((seat) => nameAt(view, seat)));
  let hasAgreed = false;
  let takebacks = 0;
  let hasFailed = $state(false);
  let hasWithdrawn = $state(false);

  $effect(() => {
    if (isAsked) untrack(() => playSound('turn'));
  });

  $effect(() => {
    if (offer) [hasAgreed, takebacks, hasWithdrawn] = [own !== undefined && !isAsked, view.takebacks, false];
  });

  $effect(() => {
    hasFailed = !hasOffer && hasAgreed && untrack(() => view.takebacks === takebacks && !view.result);
    const timer = setTimeout(() => ([hasFailed, action.problem] = [false, undefined]), 6000);
    return () => clearTimeout(timer);
  });

  function answer(reply: 'accept' | 'decline'): void {
    hasWithdrawn = reply === 'decline';
    void action.run(() => sitting.act({ do: reply }, own));
  }
</script>

{#if offer && isAsked}
  <Notice urgent text={t(`online-offer.${offer.proposal.kind}`, { name: names(offer.by) })}>
    <button class="button primary" onclick={() => answer('accept')}>{t('online-offer.accept')}</button>
    <button class="button" onclick={() => answer('decline')}>{t('online-offer.decline')}</button>
  </Notice>
{:else if offer}
  <Notice text={t(`online-offer.${offer.proposal.kind}-waiting`, { name: names(awaited) })}>
    {#if own}<button class="button" onclick={() => answer('decline')}>{t('online-offer.withdraw')}</button>{/if}
  </Notice>
{:else if hasFailed}
  <Notice text={t(view.local && !hasWithdrawn ? 'online-offer.refused' : 'online-offer.closed')} />
{/if}
<Trouble problem={action.problem} />
