<script lang="ts">
  import type { ScreenProps } from '../navigation/address';
  import { Resource } from '../ui/resource.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import Graduation from './Graduation.svelte';
  import { LESSONS } from './lessons';
  import { preview } from './practice.svelte';
  import Step from './Step.svelte';

  const { id }: ScreenProps = $props();
  const lesson = $derived(id === 'done' ? undefined : (LESSONS[Number(id) - 1] ?? LESSONS[0]));
  const start = new Resource(() => async () => lesson && preview(lesson));
</script>

{#if !lesson}
  <Graduation />
{:else if start.value}
  <Step {lesson} start={start.value} />
{:else}
  <div class="screen narrow"><Trouble problem={start.problem} retry={start.retry} /></div>
{/if}
