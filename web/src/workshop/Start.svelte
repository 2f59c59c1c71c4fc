<!-- @component The workshop's first screen: something to start from, or a game saved earlier. -->
<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import Picture from '../board/Picture.svelte';
  import { href } from '../navigation/address';
  import { go } from '../navigation/router.svelte';
  import { UNSAVED } from '../rules/link';
  import { fullTitle, gameGoal, splitName } from '../rules/names';
  import { Answer } from '../ui/answer.svelte';
  import { Errand } from '../ui/errand.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { locale, optional, t } from '../words/words.svelte';
  import { discard, newId, shelf, shelve, type Saved } from './shelf';
  import { EXAMPLES, readFile } from './sources';

  const catalogue = new Answer(() => loadCatalogue);
  const opening = new Errand();
  let game = $state('14');
  let discarded = $state.raw<Saved>();
  const sample = $derived(catalogue.value?.rulesets.find(({ name }) => name === game));
  const titleOf = (saved: Saved): string => saved.title || t('house-game');

  function open(file: File): Promise<void> {
    return opening.run(async () => {
      const saved = { id: newId(), title: file.name.replace(/\.toml$/i, ''), text: await readFile(file), changedAt: Date.now() };
      shelve(saved);
      go(href('workshop', saved.id));
    });
  }

  function remove(saved: Saved): void {
    discard(saved.id);
    discarded = saved;
  }

  function restore(saved: Saved): void {
    shelve(saved);
    discarded = undefined;
  }
</script>

<div class="screen narrow">
  <div class="stack">
    <h1>{t('screen-workshop')}</h1>
    <p>{t('workshop-about')}</p>
  </div>

  <section class="card begin">
    <div>{#if sample}<Picture tiles={sample.board} marks={{ area: sample.area, goals: [{ cells: sample.goal, colour: 'var(--chosen)' }] }} />{/if}</div>
    <div class="stack">
      <label class="stack">
        <span class="label">{t('workshop-start')}</span>
        <select bind:value={game}>
          {#each catalogue.value?.rulesets.map(({ name }) => name) ?? [game] as name (name)}
            <option value={name}>{splitName(name).game}. {fullTitle(name)}</option>
          {/each}
        </select>
      </label>
      <p class="soft">{gameGoal(game)}</p>
      <Trouble problem={catalogue.problem} retry={catalogue.retry} />
      <a class="button primary" href={href('workshop', UNSAVED, { game })}>{t('workshop-start.go')}</a>
    </div>
  </section>

  <section class="stack">
    <h2>{t('workshop-shelf')}</h2>
    {#if shelf.value.length === 0}<p class="soft">{t('workshop-shelf.empty')}</p>{/if}
    <ul class="stack">
      {#each shelf.value as saved (saved.id)}
        <li class="card saved">
          <a href={href('workshop', saved.id)}>{titleOf(saved)}</a>
          <span class="soft">{new Date(saved.changedAt).toLocaleDateString(locale(), { dateStyle: 'medium' })}</span>
          <button class="button quiet" aria-label={t('workshop-remove', { what: titleOf(saved) })} onclick={() => remove(saved)}><Icon name="close" /></button>
        </li>
      {/each}
    </ul>
    <div class="row" role="status">
      {#if discarded}
        {const saved = $derived(discarded)}
        {t('workshop-shelf.removed', { title: titleOf(saved) })}
        <button class="button" onclick={() => restore(saved)}>{t('workshop-shelf.restore')}</button>
      {/if}
    </div>
    <FileButton label={t('workshop-open')} onpick={open} />
    <Trouble problem={opening.problem} />
  </section>

  <section class="stack">
    <h2>{t('workshop-examples')}</h2>
    <ul class="examples">
      {#each EXAMPLES.keys() as example (example)}
        <li>
          <a class="card" href={href('workshop', UNSAVED, { example })}>
            <b>{optional(`workshop-example-${example}`) ?? example}</b>
            <span class="soft">{optional(`workshop-example-${example}.about`)}</span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .begin {
    display: grid;
    grid-template-columns: clamp(84px, 24%, 150px) minmax(0, 1fr);
    align-items: center;
    gap: 16px;
  }

  .begin a {
    justify-self: start;
  }

  .saved {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 2px;
  }

  .saved a {
    flex: 1;
    padding-block: 8px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  [role='status']:empty,
  ul:empty {
    margin-top: -10px;
  }

  .examples {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 10px;
  }

  .examples a {
    display: grid;
    align-content: start;
    height: 100%;
    text-decoration: none;
  }

  .examples a:hover {
    border-color: var(--line-strong);
  }
</style>
