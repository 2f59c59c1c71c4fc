import { mount } from 'svelte';
import App from './app/App.svelte';
import { install } from './offline/install';
import { settings } from './storage/settings';
import './ui/controls.css';
import { keepAudioReady } from './ui/sound';
import './ui/theme.css';
import { loadLanguage, preferredLanguage } from './words/words.svelte';

await loadLanguage(settings.value.language ?? preferredLanguage(navigator.languages));
mount(App, { target: document.body });
keepAudioReady();
if (import.meta.env.MODE === 'site') void install();
