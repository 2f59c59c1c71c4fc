<!-- @component Where a link with a seat's token leads. It asks first, so that a program that only previews the link takes nothing. -->
<script lang="ts">
  import { backend, explain, Problem } from '../api';
  import { claimSeats, seatsOfToken } from '../api/player';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { fullTitle } from '../rules/names';
  import { Answer } from '../ui/answer.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { listed, t } from '../words/words.svelte';
  import { nameAt } from './sitters';

  const { id, query }: ScreenProps = $props();
  // Whatever a messenger stuck to the link could not go into a header.
  const token = $derived(/[\w-]+/.exec(query.get('token') ?? '')?.[0]);
  const found = new Answer(() => {
    const asked = token;
    return () => Promise.all([backend.view(id), asked && backend.online ? seatsOfToken(id, asked) : [], backend.seatsAt(id)]);
  });
  const moving = new AsyncAction();

  async function move(token: string): Promise<void> {
    await claimSeats(id, token);
    location.replace(href('play', id));
  }
</script>

{#if found.problem}
  <DeadEnd title={t('screen-seat')} text={explain(found.problem)} retry={Problem.mayPass(found.problem) ? found.retry : undefined} />
{:else if found.value}
  {const view = $derived(found.value[0])}
  {const names = $derived(found.value[1].map((seat) => nameAt(view, seat)))}
  <div class="screen narrow">
    <h1>{t('screen-seat')}</h1>
    {#if token && names.length > 0}
      <p>{t('screen-seat.about', { name: listed(names), title: fullTitle(view.game) })}</p>
      <Trouble problem={moving.problem} />
      <div><button class="button primary large" onclick={() => moving.run(() => move(token))}>{t('screen-seat.confirm')}</button></div>
    {:else}
      <p role="alert">{t(found.value[2].length > 0 ? 'screen-seat.yours' : 'screen-seat.spent')}</p>
      <div><a class="button" href={href('play', id)}>{t('screen-seat.open')}</a></div>
    {/if}
  </div>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
