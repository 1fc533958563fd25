import type { Scene } from './renderer.js';

const MOST_SHOWN = 3;

interface Notice {
  readonly text: string;
  /** The scene that it answers. Chat answers none. */
  readonly about?: Scene;
}

/** The messages since the last entry. Which of them still hold is worked out from the scene. */
export class Notices {
  #notices: Notice[] = [];

  add(text: string, about?: Scene): void {
    this.#notices = [...this.#notices, { text, about }].slice(-MOST_SHOWN);
  }

  clear(): void {
    this.#notices = [];
  }

  shownIn(scene: Scene): string[] {
    return this.#notices.filter(({ about }) => !about || stillHolds(about, scene)).map(({ text }) => text);
  }
}

/** A notice ends with its part of the game, and one given during a wait ends with the wait. */
function stillHolds(then: Scene, now: Scene): boolean {
  if (then.topic !== now.topic) return false;
  return then.prompt !== undefined || then.wait === now.wait;
}
