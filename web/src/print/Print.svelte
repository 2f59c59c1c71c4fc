<!-- @component Choose, see and download the printable kit. The choices live in the address. -->
<script lang="ts">
  import { backend, explain, Problem } from '../api';
  import { href, type ScreenProps } from '../navigation/address';
  import { amend } from '../navigation/router.svelte';
  import { houseText, rulesToPrint } from '../rules/house';
  import { fullTitle, HOUSE } from '../rules/names';
  import { Resource } from '../ui/resource.svelte';
  import { download } from '../ui/download';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { language, t } from '../words/words.svelte';
  import { kitOptions, readChoices, usualChoices, writeChoices, type Choices, type Sheet } from './choices';
  import KitForm from './KitForm.svelte';
  import Preview from './Preview.svelte';

  /** The faces follow the two pages of instructions, and show the most of what was chosen. */
  const FACES_PAGE = 3;

  const { query }: ScreenProps = $props();
  const game = $derived(query.get('game'));
  const rules = $derived(query.get('rules'));
  const house = new Resource(() => {
    const packed = rules;
    return () => houseText(packed, rulesToPrint);
  });
  const sheet = $derived.by((): Sheet | undefined => {
    if (game === HOUSE) return house.value ? { rules: house.value } : undefined;
    return game ? { game } : undefined;
  });
  const houseTitle = new Resource(() => {
    const input = sheet && 'rules' in sheet ? { rules: sheet.rules, language: language() } : undefined;
    return async () => input && (await backend.job('statement', input)).title;
  });
  const usual = $derived(usualChoices(language(), navigator.language, sheet !== undefined));
  const choices = $derived(readChoices(query, usual));
  const options = $derived(kitOptions(choices, sheet));
  const opensAtFaces = $derived(choices.parts[0] === 'instructions' && choices.parts[1] === 'tiles');
  let page = $derived(opensAtFaces ? FACES_PAGE : 1);
  let problem = $state.raw<unknown>();
  let attempt = $state(0);
  let isMaking = $state(false);
  const mayPass = $derived(Problem.mayPass(problem));

  function change(changed: Partial<Choices>): void {
    amend(href('print', '', { game, rules, ...writeChoices({ ...choices, ...changed }, usual) }));
  }

  async function save(request: object, name?: string): Promise<void> {
    isMaking = true;
    try {
      const file = await backend.kit(request);
      download(name ?? file.name, file);
      attempt += problem ? 1 : 0;
    } catch (error) {
      problem = error;
    }
    isMaking = false;
  }

  const saveKit = (): Promise<void> => save(options);
  const saveCalibration = (): Promise<void> =>
    save(
      { lang: choices.lang, paper: choices.paper, duplex: choices.duplex, parts: ['calibration'] },
      'quadradomino-calibration.pdf',
    );
  const saveSvg = (set: number): Promise<void> =>
    save({ ...kitOptions({ ...choices, parts: [] }), format: 'svg', set }, `quadradomino-set-${set}.svg`);
</script>

<div class="screen">
  <div class="stack">
    <h1>{t('screen-print')}</h1>
    <Trouble problem={house.problem} />
    {#if sheet}
      <p>
        {t('kit-sheet', { title: 'game' in sheet ? fullTitle(sheet.game) : (houseTitle.value ?? t('house-game')) })}
        <a href={href('print')}>{t('kit-sheet.whole')}</a>
      </p>
    {:else}
      <p>{t('kit-intro')}</p>
    {/if}
  </div>
  <div class="columns">
    <div class="preview">
      {#if !house.isPending}<Preview {options} {attempt} bind:page bind:problem />{/if}
    </div>
    <div class="stack controls">
      <KitForm {choices} onchange={change}>
        {#snippet calibration()}
          <button class="button" disabled={isMaking} onclick={saveCalibration}>
            <Icon name="download" />{t('kit-shift.sheet')}
          </button>
        {/snippet}
      </KitForm>
      <details>
        <summary>{t('kit-cutter')}</summary>
        <div class="stack">
          <p class="soft">{t('kit-cutter.text')}</p>
          <div class="row">
            {#each [1, 2] as set (set)}
              <button class="button" disabled={isMaking} onclick={() => saveSvg(set)}>
                <Icon name="download" />{t('kit-cutter.set', { set })}
              </button>
            {/each}
          </div>
        </div>
      </details>
      <div class="stack action">
        {#if problem}
          <p class="problem" role="alert">{explain(problem)}</p>
          {#if mayPass}<button class="button" onclick={() => (attempt += 1)}>{t('try-again')}</button>{/if}
        {/if}
        <button class="button primary" disabled={isMaking || (Boolean(problem) && !mayPass)} onclick={saveKit}>
          <Icon name="download" />{t(isMaking ? 'kit-making' : 'kit-download')}
        </button>
        <p class="soft">{t('kit-actual-size-note')}</p>
      </div>
    </div>
  </div>
</div>

<style>
  .screen {
    gap: 16px;
  }

  .columns {
    --desk-height: clamp(220px, 100svh - 345px, 125vw);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px 36px;
    align-items: start;
  }

  .action {
    position: sticky;
    bottom: 0;
    gap: 6px;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    background: var(--page);
  }

  .action .primary {
    min-height: 46px;
  }

  .action .soft {
    text-align: center;
  }

  /* A field that gets the focus must not hide behind the download button. */
  .controls :global(:is(input, button, summary)) {
    scroll-margin-bottom: 150px;
  }

  @media (min-width: 761px) {
    .columns {
      --desk-height: max(260px, 100svh - 250px);
      grid-template-columns: minmax(300px, 400px) minmax(0, 1fr);
    }

    .preview {
      position: sticky;
      top: 12px;
      order: 1;
    }
  }
</style>
