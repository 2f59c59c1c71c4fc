<!-- @component Puzzles at the player's strength, the puzzle of the day, or the one in a link. -->
<script lang="ts">
  import { backend, explain, Problem } from '../api';
  import type { PuzzleCard } from '../api/wire';
  import { noteDaily, noteTry, PUZZLE_KINDS, strengthAt } from '../history/puzzles';
  import { href, type ScreenProps } from '../navigation/address';
  import DeadEnd from '../navigation/DeadEnd.svelte';
  import { go } from '../navigation/router.svelte';
  import { followOtherDevices } from '../online/following.svelte';
  import { dayOf } from '../patience/daily-results';
  import { unpack } from '../rules/link';
  import { Answer } from '../ui/answer.svelte';
  import { t } from '../words/words.svelte';
  import type { PuzzleEvent } from './attempt.svelte';
  import { unpackRecord } from './links';
  import Puzzle from './Puzzle.svelte';
  import { Sandbox } from './sandbox';
  import { dailyPuzzle, Supply } from './supply';

  const { id, query }: ScreenProps = $props();
  followOtherDevices();
  const kind = $derived(PUZZLE_KINDS.find((known) => known === query.get('kind')) ?? 'win');
  const [rules, record] = $derived([query.get('rules'), query.get('record')]);
  const today = dayOf(new Date());
  const day = $derived(id !== 'daily' ? undefined : /^[1-9]\d{0,5}$/.test(query.get('day') ?? '') ? Number(query.get('day')) : today);
  const isTraining = $derived(id !== 'daily' && id !== 'link');
  let supply: Supply | undefined;
  $effect(() => {
    void [kind, rules];
    return () => {
      supply?.stop();
      supply = undefined;
    };
  });

  const shown = new Answer(() => {
    void [kind, rules, record, day];
    return async () => {
      const card = await fetchCard();
      return { card, isCounted: !isTraining, sandbox: await Sandbox.open({ record: card.record }, 'mover') };
    };
  });

  async function fetchCard(): Promise<PuzzleCard> {
    if (day) return dailyPuzzle(day);
    if (!isTraining) return backend.job('open-puzzle', { kind, record: await unpackRecord(record) });
    if (supply || !rules) return (supply ??= new Supply(kind)).next();
    const text = await unpack(rules);
    const { outline } = await backend.job('preview', { order: { rules: text } });
    return (supply = new Supply(outline.patience ? 'finish' : 'win', text)).next();
  }

  /** Only the first thing that happens in a puzzle moves the player's strength. */
  function report(puzzle: NonNullable<typeof shown.value>, event: PuzzleEvent): void {
    if (day) noteDaily(day, event);
    if (!puzzle.isCounted) noteTry(puzzle.card.kind, event === 'solved');
    puzzle.isCounted = true;
  }

  function next(): void {
    if (!isTraining) go(href('puzzles', '', { kind: shown.value?.card.kind }));
    else if (!shown.isPending) shown.retry();
  }
</script>

{#if shown.problem}
  <DeadEnd title={t('screen-puzzles')} text={explain(shown.problem)} retry={Problem.mayPass(shown.problem) ? shown.retry : undefined} />
{:else if shown.value}
  {#each [shown.value] as puzzle (puzzle)}
    <Puzzle card={puzzle.card} sandbox={puzzle.sandbox} {day} {next} report={(event) => report(puzzle, event)}>
      <nav aria-label={t('screen-puzzles')}>
        {#each PUZZLE_KINDS as other (other)}
          <a href={href('puzzles', '', { kind: other })} aria-current={isTraining && !rules && other === kind ? 'page' : undefined}>{t(`puzzle-kind.${other}`)}</a>
        {/each}
        <a href={href('puzzles', 'daily')} aria-current={day ? 'page' : undefined}>{t('puzzle-kind.daily')}</a>
      </nav>
      {#if isTraining}
        {const { grade, tried, solved } = $derived(strengthAt(puzzle.card.kind))}
        <p class="soft">{t(tried > 0 ? 'puzzle-strength' : 'puzzle-strength.untried', { grade: Math.round(grade * 10) / 10, tried, solved })}</p>
      {/if}
    </Puzzle>
  {/each}
{:else}
  <div class="screen narrow"><h1>{t('screen-puzzles')}</h1><p class="soft" role="status">{t('puzzle-making')}</p></div>
{/if}

<style>
  nav {
    display: flex;
    gap: 4px;
  }

  a {
    flex: auto;
    padding: 0.55em 0.4em;
    border: 1px solid var(--line-strong);
    border-radius: 20px;
    color: inherit;
    text-align: center;
    text-decoration: none;
    white-space: nowrap;
  }

  a[aria-current] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--page);
  }

  p {
    font-size: max(12px, 0.9em);
  }
</style>
