<script lang="ts">
  import { backend } from '../api';
  import { href } from '../navigation/address';
  import { titleOf } from '../rules/names';
  import { Resource } from '../ui/resource.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Icon from '../ui/Icon.svelte';
  import Removed from '../ui/Removed.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import Figures from './Figures.svelte';
  import Forget from './Forget.svelte';
  import InProgress from './InProgress.svelte';
  import { fetchGames, gameList } from './list.svelte';
  import { circumstances, outcomeWords } from './wording';

  let mostWaiting = $state(6);
  let mostFinished = $state(30);
  const restoring = new AsyncAction();
  const past = new Resource(() => {
    void gameList.revision;
    const most = mostFinished + 1;
    // The first answer brings the list up to date, which the others then need not do.
    return async () => {
      const finished = await fetchGames('finished', most);
      const [figures, removed] = await Promise.all([backend.statistics(), fetchGames('removed')]);
      return { finished, figures, removed };
    };
  });
  const finished = $derived(past.value?.finished ?? []);
  const removed = $derived(
    past.value?.removed.map((game) => ({ id: game.id, title: titleOf(game), about: circumstances(game) })) ?? [],
  );
</script>

<div class="screen narrow">
  <div class="row heading">
    <h1>{t('screen-history')}</h1>
    <div class="row">
      <a class="button" href={href('player')}>
        <Icon name="person" />{t(backend.online ? 'screen-player' : 'screen-player.offline')}
      </a>
      <a class="button" href={href('import')}><Icon name="upload" />{t('screen-import')}</a>
    </div>
  </div>
  <InProgress most={mostWaiting} onmore={() => (mostWaiting += 12)} />
  <Trouble problem={past.problem} retry={past.retry} />
  {#if past.value?.figures.byRuleset.length}<Figures figures={past.value.figures} />{/if}
  <section class="stack" aria-labelledby="finished">
    <h2 id="finished">{t('history-finished')}</h2>
    {#if past.value?.finished.length === 0}
      <p>{t('history-empty')}</p>
      <div><a class="button primary" href={href('')}>{t('history-empty.choose')}</a></div>
    {/if}
    <ul class="stack">
      {#each finished.slice(0, mostFinished) as game (game.id)}
        <li class="card">
          <a href={game.isGone ? undefined : href('play', game.id)}>
            <span>
              <b>{titleOf(game)}</b><span class="soft">{circumstances(game)}</span>{#if game.isGone}<span class="soft">
                  {t('history-gone')}
                </span>{/if}
            </span>
            <span class="result">
              <span class={['outcome', !game.imported && !game.uncounted && game.outcome]}>{outcomeWords(game)}</span>
              {#if game.uncounted === 'arranged'}<span class="soft">
                  {t('history-arranged')}
                </span>{:else if game.helped}<span class="soft">{t('history-helped')}</span>{/if}
            </span>
          </a>
          <Forget {game} />
        </li>
      {/each}
    </ul>
    {#if finished.length > mostFinished}<div>
        <button class="button" onclick={() => (mostFinished += 100)}>{t('show-more')}</button>
      </div>{/if}
  </section>
  <Removed things={removed} onrestore={(id) => restoring.run(() => gameList.setRemoved(id, false))} />
  <Trouble problem={restoring.problem} />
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

  li a[href]:hover b {
    text-decoration: underline;
  }

  .soft {
    display: block;
  }

  .result {
    flex: none;
    max-width: 45%;
    text-align: center;
  }

  .outcome {
    display: inline-block;
    padding: 3px 10px;
    border-radius: 14px;
    background: var(--sunken);
    font-size: 0.875rem;
  }

  .won,
  .shared,
  .solved {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
