<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import { listedGames } from '../history/games';
  import InProgress from '../history/InProgress.svelte';
  import { href, type ScreenProps } from '../navigation/address';
  import { amend, restoreScroll } from '../navigation/router.svelte';
  import { settings } from '../storage/settings';
  import { Answer } from '../ui/answer.svelte';
  import Choice from '../ui/Choice.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import { KINDS, PLAYERS, suiting, type Kind } from './filters';
  import GameCard from './GameCard.svelte';
  import StartHere from './StartHere.svelte';
  import Welcome from './Welcome.svelte';

  const { query }: ScreenProps = $props();

  const KIND_NAMES = Object.keys(KINDS) as Kind[];

  const catalogue = new Answer(() => loadCatalogue);
  const players = $derived(PLAYERS.find((count) => String(count) === query.get('players')) ?? 0);
  const kind = $derived(KIND_NAMES.find((name) => name === query.get('kind')) ?? 'any');
  const shown = $derived(catalogue.value ? suiting(catalogue.value, players, kind) : []);
  const isNewcomer = !settings.value.introduced && listedGames().length === 0;

  /** The shelf is fetched only when it is nearly in sight, which keeps it out of the first load. */
  let isShelfNear = $state(false);
  const shelf = new Answer(() => (isShelfNear ? () => import('./OwnGames.svelte') : () => Promise.resolve(undefined)));

  function watchForShelf(section: Element): () => void {
    const observer = new IntersectionObserver((seen) => (isShelfNear ||= seen.some(({ isIntersecting }) => isIntersecting)), { rootMargin: '800px' });
    observer.observe(section);
    return () => observer.disconnect();
  }

  function filter(players: number, kind: Kind): void {
    amend(href('', '', { players: players || null, kind: kind === 'any' ? null : kind }));
  }
</script>

<div class="screen">
  {#if isNewcomer}<Welcome />{:else}<h1 class="unseen">{t('screen-games')}</h1>{/if}
  <InProgress most={3} />
  <Trouble problem={catalogue.problem} retry={catalogue.retry} />
  {#if catalogue.value}
    <section class="stack" {@attach restoreScroll}>
      <div class="row heading">
        <h2>{t('start-here')}</h2>
        <div class="row links">
          {#if !isNewcomer}<a href={href('learn')}>{t('welcome.learn')}</a>{/if}
          <a href={href('puzzles')}>{t('screen-puzzles')}</a>
        </div>
      </div>
      <StartHere catalogue={catalogue.value} />
    </section>

    <section class="stack manual" aria-labelledby="all-games">
      <div class="row heading">
        <h2 id="all-games">{t('all-games')}</h2>
        <p class="soft" role="status">{t('filter-found', { count: shown.length })}</p>
      </div>
      <div class="row filters">
        <Choice
          legend={t('filter-players')}
          options={PLAYERS}
          value={players}
          label={(count) => t('filter-players.option', { count })}
          onchange={(count) => filter(count, kind)}
        />
        <Choice
          legend={t('filter-kind')}
          options={KIND_NAMES}
          value={kind}
          label={(name) => t(`filter-kind.${name}`)}
          onchange={(name) => filter(players, name)}
        />
      </div>
      <ul class="cards">
        {#each shown as ruleset (ruleset.name)}<GameCard {ruleset} {players} />{/each}
      </ul>
      {#if shown.length === 0}<p>{t('filter-none')} <a href={href('')}>{t('filter-none.clear')}</a></p>{/if}
    </section>

    <section class="stack" aria-labelledby="own-games" {@attach watchForShelf}>
      <h2 id="own-games">{t('own-games')}</h2>
      <p class="soft">{t('own-games.about')}</p>
      <Trouble problem={shelf.problem} retry={shelf.retry} />
      {#if shelf.value}<shelf.value.default {players} />{/if}
    </section>
  {/if}
</div>

<style>
  .links {
    column-gap: 20px;
  }

  .filters {
    gap: 12px 32px;
    margin-bottom: 6px;
  }

  /* Filtering must not pull the filters from under the finger. */
  .manual {
    min-height: 80vh;
  }
</style>
