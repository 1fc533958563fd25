import type { Begun } from '../../play/home.js';

/** Something begun, in words. */
export interface Row extends Begun {
  readonly title: string;
  readonly detail: string;
  readonly state: string;
  /** Opens a thing that has no address. */
  readonly onOpen?: () => void;
}
