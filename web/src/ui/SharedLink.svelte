<!-- @component A link for another device: as a QR code, to copy, and to send. -->
<script lang="ts">
  import { outwardLink } from '../api/outward';
  import { t } from '../words/words.svelte';
  import { Resource } from './resource.svelte';
  import { copyFrom } from './clipboard';
  import Icon from './Icon.svelte';
  import QrCode from './QrCode.svelte';
  import Trouble from './Trouble.svelte';

  const { place, label, about }: { place: string; label: string; about: string } = $props();
  /** A longer link makes a code too fine to scan. */
  const LONGEST_CODE = 900;
  const link = new Resource(() => () => outwardLink(place));
  let field = $state<HTMLInputElement>();
  let isCopied = $state(false);

  async function copy(): Promise<void> {
    if (field) isCopied = await copyFrom(field);
  }
</script>

<Trouble problem={link.problem} retry={link.retry} />
{#if link.value}
  {const url = $derived(link.value.url)}
  <div class="shared">
    {#if url.length <= LONGEST_CODE}<QrCode text={url} label={t('online-qr', { link: label })} />{/if}
    <p>{about}</p>
    <div class="row">
      <input bind:this={field} type="text" readonly aria-label={label} value={url} onfocus={() => field?.select()} />
      <button class="button primary" aria-live="polite" onclick={copy}>
        <Icon name={isCopied ? 'check' : 'link'} />{t(isCopied ? 'online-copy.done' : 'online-copy')}
      </button>
      {#if 'share' in navigator}
        <button
          class="button"
          aria-label={t('online-send')}
          onclick={() => navigator.share({ url }).catch(() => undefined)}
        >
          <Icon name="upload" />
        </button>
      {/if}
    </div>
  </div>
  {#if !link.value.isReachable}
    <p class="callout">{t('online-loopback')} <code>quadradomino serve --host 0.0.0.0</code></p>
  {/if}
{/if}

<style>
  .shared {
    display: grid;
    grid-template-columns: clamp(140px, 38%, 200px) minmax(0, 1fr);
    align-items: center;
    gap: 10px 14px;
    font-size: 0.9375rem;
  }

  p:first-child,
  .row {
    grid-column: 1 / -1;
  }

  input {
    flex: 1;
    width: 0;
    color: var(--ink-soft);
  }

  .callout {
    font-size: 0.875rem;
  }

  code {
    display: block;
    font-size: 0.8125rem;
  }
</style>
