<!-- @component What to expect of a ruleset, in a few words each. -->
<script lang="ts">
  import type { Profile, RulesetEntry } from '../api/wire';
  import { surveyNotes } from '../patience/figures';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { ruleset }: { ruleset: RulesetEntry } = $props();

  /** The lab counts turns. People are taken to spend this long on each. */
  const SECONDS_A_TURN = 12;

  function findings({ turns, decider }: Profile): [IconName, string][] {
    const minutes = Math.max(5, 5 * Math.round((turns * SECONDS_A_TURN) / 300));
    const length: [IconName, string] = ['clock', t('note-length', { minutes })];
    const icon = decider === 'luck' || decider === 'both' ? 'die' : 'target';
    // Where the lab cannot tell, the rules still say whether anything is left to chance.
    const plain: [IconName, string] = ruleset.secrets ? ['die', t('note-hidden')] : ['eye', t('note-open')];
    return [length, decider === 'unclear' || decider === 'too-hard' ? plain : [icon, t(`note-decider.${decider}`)]];
  }

  const notes: [IconName, string][] = $derived.by(() => {
    const { fewest_seats: fewest, most_seats: most } = ruleset;
    return [
      [most > 1 ? 'people' : 'person', fewest === most ? t('note-players', { count: most }) : t('note-players.range', { fewest, most })],
      ...(ruleset.profile ? findings(ruleset.profile) : []),
      ...surveyNotes(ruleset.name),
    ];
  });
</script>

<ul class="row soft">
  {#each notes as [icon, words] (icon)}<li><Icon name={icon} /> {words}</li>{/each}
</ul>

<style>
  ul {
    gap: 0 12px;
    font-size: 0.8125rem;
  }
</style>
