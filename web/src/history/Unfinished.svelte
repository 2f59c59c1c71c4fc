<!-- @component A game in progress, as it stands now. -->
<script lang="ts">
  import { backend } from '../api';
  import type { Entry } from '../api/wire';
  import Picture from '../board/Picture.svelte';
  import { tokensOf } from '../board/tokens';
  import { href } from '../navigation/address';
  import { titleOf } from '../rules/names';
  import { Resource } from '../ui/resource.svelte';
  import { t } from '../words/words.svelte';
  import Forget from './Forget.svelte';
  import { circumstances, isAwaited } from './wording';

  const { game }: { game: Entry } = $props();
  const status = $derived(game.isGone ? 'gone' : (game.status ?? 'resume'));
  const id = $derived(game.isGone ? undefined : game.id);
  const playedAt = $derived(game.at);
  const view = new Resource(() => {
    void playedAt;
    const table = id;
    return async () => (table ? backend.view(table) : undefined);
  });
  // It only suits the picture's tiles to the game, so a failure is not worth a complaint.
  const outline = new Resource(() => {
    const table = id;
    return async () => (table ? backend.outline(table) : undefined);
  });
</script>

<li class={['card', status, { awaited: isAwaited(game) }]}>
  <Picture
    tiles={view.value?.board ?? {}}
    rules={outline.value}
    marks={{ tokens: view.value && outline.value && tokensOf(view.value, outline.value) }}
  />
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

  .awaited {
    border-color: var(--active);
  }

  :is(.awaited, .resume) .status {
    color: var(--active);
    font-weight: 600;
  }
</style>
