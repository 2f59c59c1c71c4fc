<!-- @component One lesson: what to know, what to do, and a board to do it on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Preview } from '../api/wire';
  import Board from '../board/Board.svelte';
  import { drawTilesFor } from '../board/face-context';
  import { roomForBoard } from '../board/room';
  import { href } from '../navigation/address';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import CloseUp from './CloseUp.svelte';
  import { LESSONS, type Lesson } from './lessons';
  import { Practice } from './practice.svelte';

  const { lesson, start }: { lesson: Lesson; start: Preview } = $props();
  const practice = untrack(() => new Practice(lesson, start));
  drawTilesFor(() => start.outline);
  const number = $derived(LESSONS.indexOf(lesson) + 1);
  const key = $derived(`lesson-${lesson.name}` as const);
</script>

<div class="step">
  <div class="teaching">
    <div class="row heading">
      <h1>{t(key)}</h1>
      <div class="pips" role="img" aria-label={t('learn-progress', { number, count: LESSONS.length })}>
        {#each LESSONS as { name }, index (name)}<i class={{ reached: index < number }}></i>{/each}
      </div>
    </div>
    <p>{t(`${key}.text`)}</p>
  </div>
  <div class="table">
    <div {@attach roomForBoard}>
      {#if lesson.handling === 'slide'}
        <Board
          tiles={practice.tiles}
          marks={practice.marks}
          onpick={(cell) => practice.pick(cell)}
          canDrag={(cell) => practice.canDrag(cell)}
          ondrag={(cell) => practice.select(cell)}
          ondrop={(_, cell) => cell && practice.pick(cell)}
        />
      {:else}
        <CloseUp tiles={practice.tiles} marks={practice.marks} onpick={(cell) => practice.pick(cell)} />
      {/if}
    </div>
  </div>
  <div class="stack task">
    <p class={['card', { met: practice.success, missed: practice.remark }]} role="status">
      {#if practice.success}<Icon name="check" /> {t(`${key}.met`)}{:else}{practice.remark ?? t(`${key}.task`)}{/if}
    </p>
    <div class="row">
      {#if practice.success}
        <a
          class="button primary"
          href={href('learn', number < LESSONS.length ? String(number + 1) : 'done')}
          {@attach (link) => link.focus()}
        >
          {t('learn-next')}<Icon name="forward" />
        </a>
      {:else}
        {#if lesson.handling === 'lay'}
          <button class="button" data-repeat onclick={() => practice.turn()}>
            <Icon name="rotate" />{t('learn-turn')}
          </button>
          <button class="button primary" onclick={() => practice.lay()}>{t('learn-lay')}</button>
        {/if}
        <button class="button quiet underlined" onclick={() => practice.help()}>{t('learn-show')}</button>
      {/if}
    </div>
  </div>
</div>

<style>
  .step {
    display: grid;
    grid-template: auto minmax(200px, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    max-width: 1040px;
    min-height: calc(100dvh - var(--header));
    margin: 0 auto;
    padding: 8px 12px;
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  h1 {
    font-size: 1.25rem;
  }

  .teaching {
    display: grid;
    gap: 4px;
  }

  .pips {
    display: flex;
    gap: 4px;
  }

  i {
    width: 14px;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
  }

  .reached {
    background: var(--accent);
  }

  .table {
    position: relative;
  }

  .table > div {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
  }

  .task {
    gap: 8px;
  }

  .card {
    min-height: calc(2.7em + 18px);
    padding: 7px 12px;
    border: 2px solid var(--active);
    font-weight: 600;
  }

  .met {
    border-color: var(--match);
  }

  .missed {
    border-color: var(--danger);
    font-weight: 400;
  }

  .task .row {
    flex-wrap: nowrap;
    gap: 6px;
  }

  .primary {
    flex: 1;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .step {
      grid-template: 1fr 1fr / minmax(0, 4fr) minmax(0, 5fr);
      gap: 3vh 4vw;
      padding: 3vh 24px;
      font-size: clamp(0.9375rem, 2.3vh, 1.125rem);
      line-height: 1.45;
    }

    h1 {
      font-size: 1.7em;
    }

    .teaching {
      align-self: end;
      gap: 1.5vh;
    }

    .table {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
