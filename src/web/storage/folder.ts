import { Collection } from './stored-value.js';

/** Servers in two folders of one origin share the storage. This is the folder of the one that served the page. */
export const FOLDER = new URL('.', location.href).pathname;

/** Values that belong to one server. One that names no folder is from the first release, and may be any server's. */
export class ServerCollection<Value extends { readonly folder?: string }> extends Collection<Value> {
  override get(id: string): Value | undefined {
    const value = super.get(id);
    return (value?.folder ?? FOLDER) === FOLDER ? value : undefined;
  }

  override set(id: string, value: Value): void {
    super.set(id, { ...value, folder: FOLDER });
  }
}
