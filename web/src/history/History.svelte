<script lang="ts">
  import { href } from '../navigation/address';
  import { titleOf } from '../rules/names';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import Figures from './Figures.svelte';
  import Forget from './Forget.svelte';
  import { games } from './games';
  import InProgress from './InProgress.svelte';
  import { statistics } from './statistics';
  import { circumstances } from './wording';

  let mostWaiting = $state(6);
  let mostFinished = $state(30);
  const finished = $derived(games.value.filter(({ outcome }) => outcome !== null));
  const figures = $derived(statistics(games.value));
</script>

<div class="screen narrow">
  <div class="row heading">
    <h1>{t('screen-history')}</h1>
    <a class="button" href={href('import')}><Icon name="upload" />{t('screen-import')}</a>
  </div>
  <InProgress most={mostWaiting} onmore={() => (mostWaiting += 12)} />
  {#if figures.played > 0}<Figures {figures} />{/if}
  <section class="stack" aria-labelledby="finished">
    <h2 id="finished">{t('history-finished')}</h2>
    {#if finished.length === 0}
      <p>{t('history-empty')}</p>
      <div><a class="button primary" href={href('')}>{t('history-empty.choose')}</a></div>
    {/if}
    <ul class="stack">
      {#each finished.slice(0, mostFinished) as game (game.id)}
        <li class="card">
          <a href={href('play', game.id)}>
            <span><b>{titleOf(game)}</b><span class="soft">{circumstances(game)}</span></span>
            <span class="result">
              <span class={['outcome', !game.imported && game.outcome]}>{t(`history-outcome.${game.imported ? 'imported' : game.outcome}`)}</span>
              {#if game.helped}<span class="soft">{t('history-helped')}</span>{/if}
            </span>
          </a>
          <Forget {game} />
        </li>
      {/each}
    </ul>
    {#if finished.length > mostFinished}<div><button class="button" onclick={() => (mostFinished += 100)}>{t('show-more')}</button></div>{/if}
  </section>
</div>

<style>
  li,
  li a {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  li {
    padding: 0 4px 0 0;
  }

  li a {
    flex: 1;
    gap: 8px;
    padding: 10px 4px 10px 14px;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  li a:hover b {
    text-decoration: underline;
  }

  .soft {
    display: block;
  }

  .result {
    flex: none;
    text-align: center;
  }

  .outcome {
    padding: 3px 10px;
    border-radius: 14px;
    background: var(--sunken);
    font-size: 0.875rem;
  }

  .won,
  .solved {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
