<!-- @component The rule of a house game that ended it. -->
<script lang="ts">
  import { statementOf } from '../rules/statement';

  const { rules, ending }: { rules: string; ending: number } = $props();
  const statement = statementOf(() => rules);
</script>

<p>{statement.value?.results[ending]}</p>
