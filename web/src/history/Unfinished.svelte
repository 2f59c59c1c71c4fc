<!-- @component A game in progress, as it stands now. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { backend, Problem } from '../api';
  import { isOpen } from '../api/sitters';
  import { seatsHeldAt } from '../api/tickets';
  import type { View } from '../api/wire';
  import Picture from '../board/Picture.svelte';
  import { href } from '../navigation/address';
  import { titleOf } from '../rules/names';
  import { t } from '../words/words.svelte';
  import Forget from './Forget.svelte';
  import { rememberGame } from './games';
  import { summarise, type Summary } from './summary';
  import { circumstances } from './wording';

  const { game }: { game: Summary } = $props();
  const mine = $derived(seatsHeldAt(game.id));
  let view = $state.raw<View>();
  let isGone = $state(false);

  const status = $derived.by(() => {
    if (isGone) return 'gone';
    if (view?.seats.some(isOpen)) return 'gathering';
    return view?.seat && game.online ? (mine.includes(view.seat) ? 'yours' : 'theirs') : 'resume';
  });

  onMount(async () => {
    const { id } = game;
    try {
      const now = (view = await backend.view(id));
      // It may have ended while this device was away.
      if (now.result) rememberGame(summarise(id, now, await backend.outline(id), mine, Date.now()));
    } catch (error) {
      isGone = Problem.isTableGone(error);
    }
  });
</script>

<li class={['card', status]}>
  <Picture tiles={view?.board ?? {}} />
  <div>
    <h3><a href={href('play', game.id)}>{titleOf(game)}</a></h3>
    <p class="soft">{circumstances(game)}</p>
    <p class="status">{t(`in-progress.${status}`)}</p>
  </div>
  <Forget {game} />
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 12px;
    padding: 10px 4px 10px 10px;
    overflow-wrap: anywhere;
  }

  li:hover {
    box-shadow: var(--shadow);
  }

  h3 {
    font: 700 1.0625rem/1.25 var(--serif);
  }

  a {
    text-decoration: none;
  }

  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  .status {
    font-size: 0.9375rem;
  }

  .yours {
    border-color: var(--active);
  }

  :is(.yours, .resume) .status {
    color: var(--active);
    font-weight: 600;
  }
</style>
