import { mount } from 'svelte';
import App from './app/App.svelte';
import { settings } from './app/settings';
import { install } from './offline/install';
import './ui/theme.css';
import './ui/controls.css';
import { loadLanguage, preferredLanguage } from './words/words.svelte';

await loadLanguage(settings.value.language ?? preferredLanguage(navigator.languages));
mount(App, { target: document.body });
if (import.meta.env.MODE === 'site') void install();
