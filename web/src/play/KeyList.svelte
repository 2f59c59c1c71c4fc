<script lang="ts">
  import { entriesOf } from '../ui/lists';
  import { t } from '../words/words.svelte';

  const KEYS = {
    board: ['B'],
    cursor: ['←', '↑', '↓', '→'],
    next: ['N'],
    pick: ['Enter'],
    turn: ['R'],
    cancel: ['Esc'],
    hand: ['1', '…', '9'],
    draw: ['D'],
    keep: ['K'],
    exit: ['X'],
    choose: ['C'],
    pass: ['P'],
    type: ['M'],
    undo: ['U'],
    redo: ['Y'],
    hint: ['H'],
    step: [',', '.'],
    flip: ['F'],
    help: ['?'],
  };
</script>

<dl>
  {#each entriesOf(KEYS) as [name, keys] (name)}
    <dt>
      {#each keys as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{t(`play-keys.${name}`)}</dd>
  {/each}
</dl>
<p class="soft">{t('play-keys.layout')}</p>
<p class="soft">{t('play-keys.notation')}</p>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 5px 14px;
    font-size: 0.9375rem;
  }

  dt {
    display: flex;
    justify-content: end;
    gap: 2px;
  }
</style>
