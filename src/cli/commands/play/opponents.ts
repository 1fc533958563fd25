import type { LevelName } from '../../../machine/level-names.js';
import { Machine } from '../../../machine/machine.js';
import type { Memory } from '../../../machine/memory/format.js';
import type { Opponent } from '../../../play/opponent.js';

/** `pause`, in milliseconds, lets a player see their own shot land before the answer comes. */
export function machineOpponent(level: LevelName, seed: string, pause: number, memory?: Memory): Opponent {
  const machine = new Machine(level, seed, memory);
  return {
    participant: { kind: 'machine', level, seed },
    async move(view) {
      if (pause > 0 && view.phase === 'playing') await new Promise((resolve) => setTimeout(resolve, pause));
      return machine.decide(view);
    },
  };
}
