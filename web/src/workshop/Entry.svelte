<!-- @component A move or an ending: its rule in words, which opens to show the controls that change it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words/words.svelte';

  interface Props {
    title: string;
    told: string | undefined;
    startsOpen: boolean;
    onremove?: () => void;
    children: Snippet;
  }

  const { title, told, startsOpen, onremove, children }: Props = $props();
  let open = $state(untrack(() => startsOpen));
</script>

<details class="card" bind:open>
  <summary>{title}<span>{told}</span></summary>
  {#if open}
    <div class="stack">
      {@render children()}
      {#if onremove}
        <button class="button" aria-label={t('workshop-remove', { what: title })} onclick={onremove}>
          <Icon name="close" />{t('workshop-remove.short')}
        </button>
      {/if}
    </div>
  {/if}
</details>

<style>
  summary {
    padding: 0;
  }

  span {
    display: block;
    font-size: 0.9375rem;
    font-weight: 400;
  }

  .stack {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  button {
    justify-self: end;
  }
</style>
