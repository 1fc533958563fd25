/**
 * Chosen by reasoning, then adjusted on other seeds than the published ones until the habits in `arena/match-habits.ts` were
 * caught soon enough. `bench/tune-memory.ts` shows what halving or doubling each one does.
 */
export const MEMORY_TUNING = {
  /** Before any evidence, in games' worth: how a player's next fleet comes about. */
  reuse: { fresh: 0.7, same: 0.12, favourites: 0.06, moved: 0.05, loose: 0.03, turned: 0.04 },
  /** What a game's evidence on that is still worth a game later. */
  fading: 0.9,
  /** The first chance of each style that is read from memory. `expert`'s styles share the rest. */
  styles: { liked: 0.06, region: 0.1, used: 0.02, 'avoids-last': 0.04, dodges: 0.02, 'dodges-always': 0.02 },
  /** The chance that a player takes up another style between two games. */
  restyling: 0.03,
  /** The odds that a ship of a loosely kept fleet stays where it was. */
  stayOdds: 1.2,
  /** In games' worth of fleets placed at random: how slowly a liking for cells is believed. */
  likingDoubt: 0.7,
  /** How much likelier a berth is inside a favoured half or corner. */
  regionLiking: 7,
  /** The weights of cells, against 1: never used; used last time; fired at first; and what being fired at last adds. */
  unusedCell: 0.25,
  avoidedCell: 0.02,
  huntedCell: 0.15,
  lateCell: 0.5,
  /** In shots, as a share of the board: how much later than its end a hunt is taken to reach the cells that it never did. */
  unreached: 0.1,
  /** Each ship takes one of this share of its berths: those that were reached latest. */
  hidingChoice: 0.012,
  /** How much of the hiding's gain a new game replaces. */
  hidingNews: 0.25,
};
