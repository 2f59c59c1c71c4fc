<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    forward: 'M9 5l7 7-7 7',
    first: 'M18 5l-7 7 7 7M6 5v14',
    last: 'M6 5l7 7-7 7M18 5v14',
    check: 'M4 12.5l5.5 5.5L20 6.5',
    close: 'M6 6l12 12M18 6L6 18',
    menu: 'M4 6h16M4 12h16M4 18h16',
    rotate: 'M19.5 12a7.5 7.5 0 1 1-2.6-5.7L20 9M20 4v5h-5',
    undo: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
    redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
    bulb: 'M9 16c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zM10 20h4',
    stop: 'M6 6h12v12H6z',
    calendar: 'M4 6h16v14H4zM4 11h16M8 3.5v4M16 3.5v4',
    'eye-shut': 'M2.5 10c4.5 7.5 14.5 7.5 19 0M12 16v3M6.5 14.5l-2 2.5M17.5 14.5l2 2.5',
    chart: 'M4 4v16h16M7 15l4-5 3 3 5-7',
    flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
    plus: 'M12 5v14M5 12h14',
    swap: 'M8 20V4L4 8M16 4v16l4-4',
    book: 'M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5v14',
    sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
    download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
    target: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
    person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c1-6.5 14-6.5 15 0',
    clock: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2',
    die: 'M5 5h14v14H5zM9 9h.01M15 15h.01M12 12h.01',
    more: 'M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1',
    keyboard: 'M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
    computer: 'M4 5h16v11H4zM9 20h6M12 16v4',
    people:
      'M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 19.5c1-6 12-6 13 0M16 5.5a3.4 3.4 0 0 1 0 6M18 15c1.8.7 3.1 2.2 3.5 4.5',
    globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z',
    eye: 'M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
    play: 'M7 5v14l11.5-7z',
    upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
    link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  } as const;

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.22em;
  }
</style>
