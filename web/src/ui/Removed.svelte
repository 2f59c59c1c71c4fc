<!-- @component Things removed lately, folded away, each with the way to bring it back. -->
<script lang="ts">
  import { t } from '../words/words.svelte';

  const {
    things,
    onrestore,
  }: { things: { id: string; title: string; about: string }[]; onrestore: (id: string) => void } = $props();
</script>

{#if things.length > 0}
  <details>
    <summary>{t('removed', { count: things.length })}</summary>
    <p class="soft">{t('removed.about')}</p>
    <ul>
      {#each things as { id, title, about } (id)}
        <li class="row">
          <div>
            <b>{title}</b>
            <p class="soft">{about}</p>
          </div>
          <!-- The next row moves up under the second tap of a double one. -->
          <button class="button" aria-label={t('removed.restore-label', { title })} onclick={() => onrestore(id)}>
            {t('removed.restore')}
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  li {
    flex-wrap: nowrap;
    padding-block: 6px;
    border-bottom: 1px solid var(--line);
  }

  div {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
