<!-- @component What fills one slot of a phrase, if that is no phrase itself: a number, a word or a name. -->
<script lang="ts">
  import type { DraftForm } from '../api/wire';
  import { moveTitle, wordChoice, wordLabel, wordsFor } from './choices';
  import Count from './Count.svelte';
  import { isSameName, movesIn, namingMoves, numberIn, withNumber } from './phrase';
  import Select from './Select.svelte';
  import Ticks from './Ticks.svelte';

  /** The number with which a choice such as "Exactly N" starts. */
  const FIRST_NUMBER = 2;

  interface Props {
    form: DraftForm;
    /** Such as `{tiles}`. */
    hole: string;
    label: string;
    /** The label of a number in it. */
    numberLabel: string;
    text: string;
    onchange: (rewrite: (text: string) => string) => Promise<void>;
  }

  const { form, hole, label, numberLabel, text, onchange }: Props = $props();
  const moves = $derived(form.moves.map(({ name }) => name));
  const names = $derived({ '{move}': moves, '{counter}': form.counters }[hole]);
  const number = $derived(names || hole === '{moves}' ? undefined : numberIn(text));
  const value = $derived(names?.find((name) => isSameName(name, text)) ?? withNumber(text, '{n}'));

  function nameOf(word: string): string {
    if (names) return (hole === '{move}' && moveTitle(form, word)) || word;
    if (hole.startsWith('{way') && word.includes(',')) {
      const ways = word.replace(/^in | lines$/g, '').split(', ');
      return ways.map((way) => wordLabel(form, 'moves.directions', way) ?? way).join(' + ');
    }
    const area = word.replace(/^on /, '').replace(/\b[a-h]\d/g, (cell) => cell.toUpperCase());
    return wordChoice(form, hole, word)?.label ?? area;
  }

  function tick(name: string, isTicked: boolean): Promise<void> {
    const isKept = (old: string) => (move: string) => (move === name ? isTicked : movesIn(old, moves).includes(move));
    return onchange((old) => namingMoves(moves.filter(isKept(old)), moves) || old);
  }
</script>

{#if hole === '{moves}'}
  {#if moves.length > 1}
    <div class="wide">
      <Ticks
        legend={label}
        bare
        options={moves}
        ticked={movesIn(text, moves)}
        name={(name) => moveTitle(form, name)}
        onchange={tick}
      />
    </div>
  {/if}
{:else if hole !== '{n}'}
  <div class="word">
    <Select
      {label}
      bare
      {value}
      options={names ?? wordsFor(form, hole)}
      name={nameOf}
      group={(word) => wordChoice(form, hole, word)?.group}
      onchange={(word) => onchange(() => word.replace('{n}', String(number ?? FIRST_NUMBER)))}
    />
  </div>
{/if}
{#if number !== undefined}
  <Count label={numberLabel} value={number} onchange={(value) => onchange((old) => withNumber(old, String(value)))} />
{/if}

<style>
  .word {
    flex: 1 1 auto;
    min-width: 0;
  }

  .wide {
    flex: 1 1 100%;
  }
</style>
