import { render } from 'preact';
import { App } from './app.js';
import { startBackgroundEarly } from './background.js';
import { loadLanguage } from './language.js';
import { keepOffline } from './offline/register.js';
import { UpdateOffer } from './offline/update-offer.js';
import { client } from './online/client.js';
import { openStore } from './store.js';

startBackgroundEarly();
void openStore()
  .then(() => Promise.all([loadLanguage(), client.load()]))
  .then(() => {
    render(
      <>
        <App />
        <UpdateOffer />
      </>,
      document.body,
    );
    // Only now, so that storing the other files does not slow the first screen.
    keepOffline();
  });
