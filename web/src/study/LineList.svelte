<!-- @component The main line, and each side line from where it branches off. -->
<script lang="ts">
  import { moveName } from '../stage/wording';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';
  import { branching, without, type Lines } from './lines';

  const { lines, show }: { lines: Lines; show: (lines: Lines) => void } = $props();
  let list: HTMLElement;

  $effect(() => {
    void lines;
    list.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  });
</script>

<ul bind:this={list} class="card" aria-label={t('analysis-lines')}>
  {#each lines.all as moves, line (line)}
    {const from = $derived(branching(lines, line))}
    <li class={{ side: line > 0 }}>
      <div>
        {#each moves.slice(from) as move, index (index)}
          {const ply = $derived(from + index + 1)}
          <button
            aria-current={line === lines.line && ply === lines.ply ? 'step' : undefined}
            onclick={() => show({ ...lines, line, ply })}
          >
            <span class="soft">{ply}.</span>
            {moveName(move)}
          </button>
        {:else}
          <p class="soft">{t('analysis-lines.none')}</p>
        {/each}
      </div>
      {#if line > 0}<button
          class="button quiet"
          aria-label={t('analysis-lines.remove')}
          onclick={() => show(without(lines, line))}
        >
          <Icon name="close" />
        </button>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 30dvh;
    padding: 6px;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
  }

  .side {
    margin-top: 4px;
    padding: 4px 0 0 14px;
    border-top: 1px solid var(--line);
  }

  div {
    flex: 1;
  }

  div button {
    padding: 5px;
    border: 0;
    border-radius: 5px;
    background: none;
    color: inherit;
    font: inherit;
    white-space: nowrap;
    cursor: pointer;
  }

  div [aria-current] {
    background: var(--sunken);
    font-weight: 700;
  }

  /* Under the board each line is one row, so that the computer's moves are in sight too. */
  @media (orientation: portrait) {
    ul {
      max-height: 12dvh;
      padding: 2px 6px;
    }

    .side {
      margin-top: 0;
      padding-top: 0;
    }

    div {
      display: flex;
      overflow-x: auto;
    }
  }
</style>
