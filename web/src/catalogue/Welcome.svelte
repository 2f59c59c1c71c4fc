<!-- @component What this is, for someone who has just arrived. -->
<script lang="ts">
  import { drawTilesFor } from '../board/face-context';
  import Tile from '../board/Tile.svelte';
  import { href } from '../navigation/address';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  drawTilesFor(() => ({
    sides: [],
    owned_by_arrows: false,
    digits_matter: true,
    arrows_matter: false,
    colours_matter: false,
  }));
</script>

<section class="welcome">
  <div class="stack">
    <h1>{t('welcome')}</h1>
    <p>{t('welcome.text')}</p>
    <div><a class="button" href={href('learn')}><Icon name="play" />{t('welcome.learn')}</a></div>
  </div>
  <div class="tiles">
    <Tile tile="R1312n" silent />
    <Tile tile="Y1123n" silent />
    <Tile tile="G3231n" silent />
    <Tile tile="B1212n" silent />
  </div>
</section>

<style>
  .welcome {
    display: grid;
    align-items: center;
    gap: 12px 48px;
    padding: clamp(14px, 2.4vw, 28px);
    border-radius: 18px;
    background: radial-gradient(120% 160% at 85% 0, #5d6436, var(--frame) 70%);
    color: #fcf5e1;
    --active: #9ad6ff;
  }

  h1 {
    font-size: clamp(1.3rem, 3.4vw, 2.2rem);
  }

  p {
    max-width: 34em;
  }

  .button,
  .welcome .stack a.button:hover {
    margin-top: 6px;
    border-color: transparent;
    background: #f0c94c;
    color: var(--tile-ink);
    font-weight: 600;
  }

  .button:hover {
    filter: brightness(1.08);
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    order: -1;
    gap: 3px;
    max-width: 170px;
  }

  @media (min-width: 760px) {
    .welcome {
      grid-template-columns: 3fr 2fr;
    }

    .tiles {
      order: 0;
      gap: 5px;
      max-width: none;
      rotate: -4deg;
      filter: drop-shadow(0 10px 12px #0007);
    }
  }
</style>
