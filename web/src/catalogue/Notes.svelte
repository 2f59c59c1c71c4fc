<!-- @component What to expect of a ruleset, in a few words each. -->
<script lang="ts">
  import type { RulesetEntry } from '../api/wire';
  import Icon, { type IconName } from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  const { ruleset }: { ruleset: RulesetEntry } = $props();

  const notes: [IconName, string][] = $derived.by(() => {
    const { fewest_seats: fewest, most_seats: most } = ruleset;
    return [
      [most > 1 ? 'people' : 'person', fewest === most ? t('note-players', { count: most }) : t('note-players.range', { fewest, most })],
      ruleset.secrets ? ['die', t('note-luck')] : ['eye', t('note-skill')],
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
