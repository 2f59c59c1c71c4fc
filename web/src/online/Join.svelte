<!-- @component Taking a free seat, with a name and no account. -->
<script lang="ts">
  import { isOpen, seatsWhere } from '../api/sitters';
  import type { Sitting } from '../api/sitting.svelte';
  import type { Outline, Seat, View } from '../api/wire';
  import HouseChanges from '../rules/HouseChanges.svelte';
  import { gameGoal, titleOf } from '../rules/names';
  import { clockWords } from '../start/clock-words';
  import NameField from '../start/NameField.svelte';
  import { ownName } from '../start/people';
  import SeatBadge from '../start/SeatBadge.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { AsyncAction } from '../ui/async-action.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';
  import SeatElsewhere from './SeatElsewhere.svelte';
  import { nameAt } from './sitters';

  const { sitting, view, outline, onclose }: { sitting: Sitting; view: View; outline: Outline; onclose: () => void } =
    $props();
  const joining = new AsyncAction();
  let wanted = $state<Seat>();
  const free = $derived(seatsWhere(view, isOpen));
  const chosen = $derived(wanted && free.includes(wanted) ? wanted : free[0]);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (chosen) void joining.run(() => sitting.join(chosen, ownName.value).then(onclose));
  }
</script>

<Dialog title={t('online-join')} {onclose}>
  <form class="stack" onsubmit={join}>
    <div>
      <b>{titleOf(outline)}</b>
      {#if outline.game}<p>{gameGoal(outline.game)}</p>{/if}
      <p class="soft">{t(`new-pace.${view.pace}-about`)}</p>
      {#if view.clock}<p class="soft">{t('online-clocks', { clock: clockWords(view.clock.control) })}</p>{/if}
      {#if view.chosen_deal}<p class="soft">{t('online-chosen-deal.about')}</p>{/if}
    </div>
    {#if !outline.game}<HouseChanges text={outline.rules} />{/if}
    <NameField />
    <fieldset>
      <legend class="label">{t('online-join.seat')}</legend>
      {#each outline.sides as side, index (index)}
        {const seat = $derived(index + 1)}
        {const partners = $derived(side.team.filter((other) => other !== seat))}
        <label class="tick">
          <input
            type="radio"
            name="seat"
            value={seat}
            checked={seat === chosen}
            disabled={!free.includes(seat)}
            onchange={() => (wanted = seat)}
          />
          <SeatBadge {seat} {side} />
          <bdi>{nameAt(view, seat)}</bdi>
          {#if partners.length > 0}<span class="soft">{t('seat-partners', { seats: partners.join(', ') })}</span>{/if}
        </label>
      {/each}
    </fieldset>
    <Trouble problem={joining.problem} />
    {#if !chosen}<p role="status">{t('online-join.full')}</p>{/if}
    <div class="row">
      <button class="button primary large" disabled={!chosen}>{t('online-join.sit')}</button>
      <button type="button" class="button large" onclick={onclose}>{t('online-join.watch')}</button>
    </div>
    <!-- The first person at a table is its maker, so only a second can be someone who has followed the link before. -->
    {#if seatsWhere(view, ({ person }) => person).length > 1}
      <details><summary>{t('online-elsewhere')}</summary><SeatElsewhere /></details>
    {/if}
  </form>
</Dialog>

<style>
  form {
    gap: 14px;
    overflow-wrap: anywhere;
  }

  .tick {
    align-items: center;
  }

  .row button {
    flex: auto;
    padding-inline: 10px;
  }
</style>
