<!-- @component A question to answer before something is done. Closing it means no. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text?: string;
    /** The words on the two buttons. */
    yes: string;
    no: string;
    onconfirm: () => void;
    onclose: () => void;
    children?: Snippet;
  }
  const { title, text, yes, no, onconfirm, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {#if text}<p>{text}</p>{/if}
  {@render children?.()}
  <div class="row">
    <button class="button primary" onclick={() => onconfirm()}>{yes}</button>
    <button class="button" onclick={onclose}>{no}</button>
  </div>
</Dialog>
