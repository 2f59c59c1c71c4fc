<!-- @component People played with before, whom one tap invites to a table. -->
<script lang="ts">
  import { invite, listFriends } from '../api/player';
  import { Resource } from '../ui/resource.svelte';
  import Icon from '../ui/Icon.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { t } from '../words/words.svelte';

  const { table }: { table: string } = $props();
  const friends = new Resource(() => listFriends);
  let invited = $state.raw<string[]>([]);
  let problem = $state.raw<unknown>();

  async function ask(friend: string): Promise<void> {
    try {
      await invite(table, friend);
      [invited, problem] = [[...invited, friend], undefined];
    } catch (error) {
      [invited, problem] = [invited.filter((other) => other !== friend), error];
    }
  }
</script>

{#if friends.value?.length}
  <fieldset>
    <legend class="label">{t('online-friends')}</legend>
    <div class="row">
      {#each friends.value as { id, name } (id)}
        {const isInvited = $derived(invited.includes(id))}
        <button class={['button', { tonal: isInvited }]} aria-pressed={isInvited} onclick={() => ask(id)}>
          <Icon name={isInvited ? 'check' : 'plus'} /><bdi>{name || t('online-friends.unnamed')}</bdi>
        </button>
      {/each}
    </div>
    <p class="soft" role="status">{invited.length > 0 && !problem ? t('online-friends.invited') : ''}</p>
    <Trouble {problem} />
  </fieldset>
{/if}

<style>
  .row {
    max-height: 150px;
    overflow-y: auto;
  }

  p:not(:empty) {
    margin-top: 6px;
  }

  button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
</style>
