<script lang="ts">
  import Tile from '../board/Tile.svelte';
  import { href } from '../navigation/address';
  import { paragraphs, t } from '../words/words.svelte';
  import Rulings from './Rulings.svelte';

  const PARTS = [
    'tiles',
    'board',
    'matching',
    'capturing',
    'moves',
    'turns',
    'patience',
    'stalling',
    'rulings',
  ] as const;
  const MOVES = ['lay', 'transfer', 'turn', 'slide', 'step', 'jump'] as const;
  const SAMPLES = ['R1312', 'Y2231', 'G3122', 'B2113', '?R', '?Y', '?G', '?B'] as const;
</script>

<div class="screen narrow">
  <div class="stack">
    <h1>{t('screen-basics')}</h1>
    <p><a href={href('learn')}>{t('welcome.learn')}</a></p>
  </div>
  {#each PARTS as part (part)}
    <section class="stack">
      <h2>{t(`basics-${part}`)}</h2>
      {#each paragraphs(`basics-${part}.text`) as line (line)}<p>{line}</p>{/each}
      {#if part === 'tiles'}
        <div class="tiles four">
          {#each SAMPLES as tile (tile)}<Tile {tile} />{/each}
        </div>
      {:else if part === 'matching'}
        <div class="row pairs">
          <figure>
            <div class="tiles"><Tile tile="R1212" matches={['e']} /><Tile tile="Y3132" matches={['w']} /></div>
            <figcaption class="soft">{t('screen-basics.match')}</figcaption>
          </figure>
          <figure>
            <div class="tiles"><Tile tile="R1312" clashes={['e']} /><Tile tile="Y3132" clashes={['w']} /></div>
            <figcaption class="soft">{t('screen-basics.clash')}</figcaption>
          </figure>
        </div>
      {:else if part === 'moves'}
        <dl class="stack">
          {#each MOVES as move (move)}
            <div>
              <dt>{t(`basics-move-${move}`)}</dt>
              <dd>{t(`basics-move-${move}.text`)}</dd>
            </div>
          {/each}
        </dl>
      {/if}
      <Rulings messages={[`basics-${part}`]} />
    </section>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(2, 64px);
    gap: 4px;
    margin: 4px 0;
  }

  .four {
    grid-template-columns: repeat(4, 64px);
    gap: 8px;
  }

  .pairs {
    align-items: start;
    gap: 8px 32px;
  }

  figure {
    width: 132px;
    margin: 0;
  }

  dt {
    font-weight: 700;
  }
</style>
