import { dataFolder } from '../storage/node/data-folder.js';
import { FilesBackend } from '../storage/node/files-backend.js';
import { Store } from '../storage/store.js';

export const files = new FilesBackend(dataFolder());

/** What this user keeps in the data folder. */
export const store = new Store(files);
