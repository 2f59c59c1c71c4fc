<!-- @component A seat's name where there is little room. Several computers would all be cut to the same word, so each is an icon and a number. -->
<script lang="ts">
  import { isComputer } from '../api/sitters';
  import type { Seat } from '../api/wire';
  import Icon from '../ui/Icon.svelte';
  import { participantAt, seatName } from './seats';
  import type { Stage } from './stage.svelte';

  const { stage, seat }: { stage: Stage; seat: Seat } = $props();
  const computers = $derived(stage.view.seats.filter((sitter) => isComputer(sitter) && !sitter.name));
  const isShort = $derived(computers.length > 1 && computers.some((sitter) => sitter === stage.view.seats[seat - 1]));
</script>

{#if isShort}<span class="short" aria-hidden="true" data-number={participantAt(stage, seat)}>
    <Icon name="computer" />
  </span>{/if}<span class={{ unseen: isShort }}>{seatName(stage, seat)}</span>

<style>
  .short {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    vertical-align: top;
  }

  .short::after {
    content: attr(data-number);
  }
</style>
