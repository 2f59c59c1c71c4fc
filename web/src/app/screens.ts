import type { Component } from 'svelte';
import Catalogue from '../catalogue/Catalogue.svelte';

/** What a screen is told of its address: `#/play/abc?x=1` gives the id `abc` and the query `x=1`. */
export interface ScreenProps {
  id: string;
  query: URLSearchParams;
}

type Loaded = { default: Component<ScreenProps> | Component<Record<string, never>> };

export interface Screen {
  /** The message that names it in the tab's title, unless it renders a `Title`, and in the menu. */
  title: string;
  menu?: true;
  load: () => Loaded | Promise<Loaded>;
}

/** Every screen, by the first part of its address, in the order of the menu. */
export const SCREENS: Record<string, Screen> = {
  '': { title: 'screen-games', menu: true, load: () => ({ default: Catalogue }) },
};
