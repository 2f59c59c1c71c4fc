import { mount } from 'svelte';
import { loadCatalogue } from './api/catalogue';
import App from './app/App.svelte';
import { install } from './offline/install';
import { startPlayer } from './player/start';
import { settings } from './storage/settings';
import './ui/controls.css';
import { ignoreDoubleTaps } from './ui/double-tap';
import { keepAudioReady } from './ui/sound';
import './ui/theme.css';
import { loadLanguage, preferredLanguage } from './words/words.svelte';

async function start(): Promise<void> {
  const isSite = import.meta.env.MODE === 'site';
  // The catalogue comes ahead of the engine. A screen that needs it asks again if this fails.
  const catalogue = isSite && loadCatalogue().catch(() => undefined);
  await Promise.all([
    loadLanguage(settings.value.language ?? preferredLanguage(navigator.languages)),
    catalogue,
    startPlayer(),
  ]);
  mount(App, { target: document.body });
  keepAudioReady();
  ignoreDoubleTaps();
  if (isSite) void install();
}

// The style sheet has judged the browser.
const tooOld = document.getElementById('too-old');
if (!tooOld?.offsetHeight) {
  tooOld?.remove();
  void start();
}
