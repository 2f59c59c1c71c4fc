import { mount } from 'svelte';
import App from './app/App.svelte';
import { install } from './offline/install';
import { startPlayer } from './player/start.svelte';
import { settings } from './storage/settings';
import './ui/controls.css';
import { ignoreDoubleTaps } from './ui/double-tap';
import { keepAudioReady } from './ui/sound';
import './ui/theme.css';
import { loadLanguage, preferredLanguage } from './words/words.svelte';

await Promise.all([loadLanguage(settings.value.language ?? preferredLanguage(navigator.languages)), import.meta.env.MODE === 'site' || startPlayer()]);
mount(App, { target: document.body });
keepAudioReady();
ignoreDoubleTaps();
if (import.meta.env.MODE === 'site') void install();
