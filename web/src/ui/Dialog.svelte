<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { closeOnBack } from '../navigation/router.svelte';
  import { t } from '../words/words.svelte';
  import Icon from './Icon.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => closeOnBack(() => dialog.close()));

  /** A control that goes away, or is disabled, would leave the focus on the page behind. */
  function open(element: HTMLDialogElement): () => void {
    element.showModal();
    const observer = new MutationObserver(() => {
      if (element.open && document.activeElement?.matches('body, :disabled')) element.focus();
    });
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => observer.disconnect();
  }
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  tabindex="-1"
  {onclose}
  onclick={(event) => event.target === dialog && dialog.close()}
  {@attach open}
>
  <div class="stack">
    <div class="top">
      <h2 {id}>{title}</h2>
      <button class="button quiet" aria-label={t('close')} onclick={() => dialog.close()}><Icon name="close" /></button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(560px, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--card);
    color: var(--ink);
    font-size: 1rem;
    line-height: 1.45;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: #14140f99;
  }

  .stack {
    gap: 14px;
    padding: 12px 18px 20px;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -8px;
  }

  /* A title or a text may hold a name, which may be one long word. */
  h2,
  dialog :global(p) {
    overflow-wrap: anywhere;
  }

  .top .button {
    flex: none;
  }
</style>
