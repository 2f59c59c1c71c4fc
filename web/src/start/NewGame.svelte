<script lang="ts">
  import { backend, explain, Problem } from '../api';
  import { loadCatalogue } from '../api/catalogue';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { amend, go } from '../navigation/router.svelte';
  import Title from '../navigation/Title.svelte';
  import Daily from '../patience/Daily.svelte';
  import GameRules from '../rules/GameRules.svelte';
  import { rulesToPlay } from '../rules/house';
  import HouseChanges from '../rules/HouseChanges.svelte';
  import { UNSAVED } from '../rules/link';
  import { gameGoal, gameTitle, HOUSE, joinName, splitName } from '../rules/names';
  import { Answer } from '../ui/answer.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import Caveat from './Caveat.svelte';
  import Company from './Company.svelte';
  import Dealing from './Dealing.svelte';
  import DealPicture from './DealPicture.svelte';
  import Length from './Length.svelte';
  import Notes from './Notes.svelte';
  import { parseSeed, planLink, readPlan, type Plan } from './plan';
  import { fitPlan, rulesOf, startGame } from './start';
  import Variants from './Variants.svelte';

  const { id, query }: ScreenProps = $props();

  const asked = $derived(readPlan(id, query));
  const seed = $derived(asked.dealing === 'seed' ? parseSeed(asked.seed) : undefined);
  const catalogue = new Answer(() => loadCatalogue);
  const packed = $derived(asked.rules);
  const sample = new Answer(() => {
    const [source, chosen] = [{ name: id, rules: packed }, seed];
    return async () => backend.job('preview', { order: { ...(await rulesOf(source)), seed: chosen } });
  });
  const starting = new AsyncAction();

  const outline = $derived(sample.value?.outline);
  const plan = $derived(outline && fitPlan(asked, outline));
  const title = $derived(outline?.title ?? gameTitle(outline?.game));
  const game = $derived(catalogue.value?.games.find(({ game }) => game === splitName(outline?.game ?? '').game));
  const ruleset = $derived(catalogue.value?.rulesets.find(({ name }) => name === outline?.game));

  function change(changed: Partial<Plan>): void {
    amend(planLink('new', { ...asked, ...changed }));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (plan?.dealing === 'arranged') go(planLink('arrange', plan));
    else if (plan) void starting.run(() => startGame(plan));
  }
</script>

{#if id === HOUSE && !packed && !rulesToPlay.value}
  <DeadEnd title={t('house-game')} text={t('new-no-house')} />
{:else if sample.problem}
  <DeadEnd title={t('screen-new')} text={explain(sample.problem)} retry={Problem.mayPass(sample.problem) ? sample.retry : undefined} />
{:else if sample.value && outline && plan && !catalogue.isPending}
  <!-- Variants that came later would move the button under a finger. -->
  <Title text={title} />
  <div class="screen">
    <div class="about">
      <div class="picture">
        <DealPicture
          tiles={sample.value.view.board}
          area={outline.sides[0]?.area}
          goal={outline.sides[0]?.goal}
          stocks={sample.value.view.stocks.length}
          label={t(seed === undefined ? 'new-sample' : 'new-sample.seeded')}
        />
      </div>
      <div class="stack">
        <p class="soft">{game ? t('game-number', { number: game.game }) : t('screen-new')}</p>
        <h1>{title}</h1>
        {#if outline.game}<p>{gameGoal(outline.game)}</p>{/if}
        {#if ruleset}<Notes {ruleset} />{/if}
        {#if ruleset?.most_seats === 1}<Daily {ruleset} />{/if}
      </div>
      {#if !outline.game}<div class="changes"><HouseChanges text={outline.rules} level={2} /></div>{/if}
    </div>

    <form class="card stack" aria-label={t('screen-new')} onsubmit={submit}>
      {#if outline.most_seats > 1}<Company {plan} {outline} onchange={change} />{/if}
      {#if game && game.variants.length > 0}
        <Variants
          {game}
          chosen={splitName(sample.isPending ? id : (outline.game ?? '')).variants}
          onchange={(variants) => change({ name: joinName(game.game, variants) })}
        />
      {/if}
      {#if ruleset?.profile}<Caveat profile={ruleset.profile} evenDeals={ruleset.even_deals} plan={{ ...plan, name: ruleset.name }} />{/if}
      <Length {plan} {outline} onchange={change} />
      <Dealing {plan} {outline} onchange={change} />
      <div class="stack finish">
        <Trouble problem={starting.problem} />
        <button class="button primary large" disabled={sample.isPending || (plan.dealing === 'seed' && seed === undefined)}>
          {t(plan.dealing === 'arranged' ? 'new-start.arrange' : plan.online ? 'new-start.online' : 'new-start')}
        </button>
      </div>
    </form>

    <section class="rules" aria-label={t('new-rules')}>
      <GameRules {outline} level={2} />
      {#if outline.game}<p class="soft"><a href={href('workshop', UNSAVED, { game: outline.game })}>{t('house-change')}</a></p>{/if}
    </section>
  </div>
{/if}

<style>
  .about {
    display: grid;
    grid-template-columns: clamp(96px, 26%, 170px) minmax(0, 1fr);
    align-items: center;
    gap: clamp(14px, 2.5vw, 24px);
  }

  .changes {
    grid-column: 1 / 3;
  }

  /* They are shown once, at the top. */
  .rules :global(.differences) {
    display: none;
  }

  .about .stack {
    gap: 6px;
  }

  h1 {
    overflow-wrap: anywhere;
  }

  .picture {
    border-radius: 6px;
    box-shadow: var(--shadow);
  }

  form {
    gap: 18px;
    padding: 16px clamp(12px, 2vw, 20px) 0;
  }

  form :global(:is(input, select)) {
    scroll-margin-bottom: 100px;
  }

  /* The button stays in sight while the choices scroll. */
  .finish {
    position: sticky;
    bottom: 0;
    margin-top: -8px;
    padding: 8px 0 14px;
    background: var(--card);
  }

  @media (min-width: 860px) {
    .screen {
      grid-template: auto 1fr / minmax(0, 1fr) 460px;
      align-items: start;
      column-gap: 48px;
    }

    form {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
