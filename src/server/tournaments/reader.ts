import type { Tournament } from '../../protocol/tournaments.js';
import type { LiveGames } from '../games/live-games.js';
import { MINUTE } from '../limits.js';
import type { Store } from '../store/store.js';
import type { Entrant, Progress } from './field.js';
import { roundsPlanned } from './pairing.js';
import { type Head, Records } from './records.js';
import { standingsOf, TIE_BREAKS } from './standings.js';

/** Stands for a name that was removed, by its owner or by the host. It is too short to be anyone's. */
const NO_NAME = '—';

/** A tournament at one version, with its players as they are named today. */
export interface Reading {
  readonly head: Head;
  readonly progress: Progress;
  /** Worked out when it is first asked for. */
  view(): Tournament;
}

/** Reads tournaments as the database has them. It asks every time, but reads again only what may have changed. */
export class Reader {
  readonly #store: Store;
  readonly #records: Records;
  readonly #known = new Map<string, { reading: Reading; stamp: string; used: number }>();

  constructor({ store, clock }: LiveGames) {
    this.#store = store;
    this.#records = new Records(store.database, clock);
  }

  async read(id: string): Promise<Reading> {
    const head = await this.#records.head(id);
    const removed = head.acts.flatMap(({ action }) => (action.type === 'remove' ? [action.player] : []));
    const ids = [...head.entrants.map(({ id }) => id), ...removed];
    const memberWith = await this.#store.players.lookUp(ids);
    const stamp = JSON.stringify([head.version, head.terms, ids.map((id) => memberWith(id)?.name)]);
    const known = this.#known.get(id);
    if (known?.stamp === stamp) {
      known.used = Date.now();
      return known.reading;
    }

    const entrants = head.entrants.flatMap(({ id, out }): Entrant[] => {
      const member = memberWith(id);
      if (member) return [{ ...member, ...(out && { out }) }];
      if (head.phase === 'open') return [];
      // Results stand as they were at the end, whoever gives up their name later.
      return [{ id, name: NO_NAME, out: head.phase === 'over' ? out : (out ?? 'withdrew') }];
    });
    // A round that another has followed never changes.
    const closed = known?.reading.progress.rounds.slice(0, -1).slice(0, head.round) ?? [];
    const rounds = [...closed, ...(await this.#records.rounds(id, closed.length + 1, head.round))];
    const progress = { format: head.terms.format, roundsWanted: head.terms.roundsWanted, entrants, rounds };
    let view: Tournament | undefined;
    const nameOf = (player: string): string => memberWith(player)?.name ?? NO_NAME;
    const reading = { head, progress, view: () => (view ??= viewOf(head, progress, nameOf)) };
    this.#known.set(id, { reading, stamp, used: Date.now() });
    return reading;
  }

  forgetIdle(): void {
    for (const [id, { used }] of this.#known) if (Date.now() - used > MINUTE) this.#known.delete(id);
  }
}

function viewOf(
  { id, version, terms, phase, paused, acts }: Head,
  progress: Progress,
  nameOf: (id: string) => string,
): Tournament {
  const { name, format, rules, clock } = terms;
  // A game may end by itself before a ruling reaches it.
  const tookEffect = ({ action, round }: Head['acts'][number]): boolean =>
    action.type !== 'settle' ||
    progress.rounds[round - 1].games.some(({ id, decided }) => id === action.game && decided === 'organiser');
  return {
    id,
    version,
    name,
    format,
    rules,
    clock,
    phase,
    paused,
    roundsPlanned: roundsPlanned(progress),
    tieBreaks: TIE_BREAKS[format],
    rounds: progress.rounds,
    standings: standingsOf(progress),
    acts: acts.filter(tookEffect).map(({ action, round, at }) => {
      return { ...action, round, at, ...(action.type === 'remove' && { name: nameOf(action.player) }) };
    }),
  };
}
