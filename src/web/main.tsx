import { render } from 'preact';
import { App } from './app.js';
import { loadLanguage } from './language.js';

void loadLanguage().then(() => render(<App />, document.body));
