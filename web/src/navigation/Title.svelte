<!-- @component Sets a part of the tab's title for as long as it is mounted. -->
<script lang="ts">
  import { title } from './title-parts.svelte';

  const { text, part = 'name' }: { text: string; part?: keyof typeof title } = $props();

  $effect(() => {
    title[part] = text;
    return () => (title[part] = '');
  });
</script>
