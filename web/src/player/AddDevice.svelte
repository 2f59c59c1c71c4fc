<!-- @component Where a device link or a recovery link leads. It asks first, so that a program that only previews the link spends nothing. -->
<script lang="ts">
  import { backend, explain, Problem } from '../api';
  import { checkCode, useCode } from '../api/player';
  import { farewell } from '../api/sync.svelte';
  import { gameList } from '../history/list.svelte';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { Resource } from '../ui/resource.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  const { query }: ScreenProps = $props();
  // A messenger may have stuck something to the link.
  const code = $derived(/\w+/.exec(query.get('code') ?? '')?.[0] ?? '');
  const link = new Resource(() => {
    const asked = code;
    return () =>
      backend.online
        ? checkCode(asked)
        : Promise.reject(new Problem({ error: 'there is no server', why: { reason: 'link-spent' } }));
  });
  const table = $derived(/\w+/.exec(query.get('table') ?? '')?.[0]);
  const next = $derived(table ? href('play', table) : href(''));
  const adding = new AsyncAction();

  async function add(): Promise<void> {
    await useCode(code);
    await gameList.changed();
    farewell.forget();
    location.replace(next);
  }
</script>

{#if link.problem}
  <DeadEnd
    title={t('screen-device')}
    text={explain(link.problem)}
    retry={Problem.mayPass(link.problem) ? link.retry : undefined}
  />
{:else if link.value}
  <div class="screen narrow">
    <h1>{t('screen-device')}</h1>
    {#if link.value.own}
      <p>{t('screen-device.own')}</p>
      <div><a class="button primary large" href={next}>{t('screen-device.go')}</a></div>
    {:else}
      <p>{link.value.name ? t('screen-device.about', { name: link.value.name }) : t('screen-device.about-unnamed')}</p>
      <p class="callout">{t('screen-device.warning')}</p>
      <Trouble problem={adding.problem} />
      <div class="row">
        <button class="button primary large" onclick={() => adding.run(add)}>{t('screen-device.confirm')}</button>
        <a class="button large" href={href('')}>{t('screen-device.cancel')}</a>
      </div>
    {/if}
  </div>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
