import { render } from 'preact';
import { App } from './app.js';
import { guardControls } from './controls/stray-guard.js';
import { loadLanguage } from './language.js';

guardControls();
void loadLanguage().then(() => render(<App />, document.body));
