import { Random } from '../../game/random.js';
import { type GameRecord, goesOnFrom } from '../../game/record.js';
import { saveGame, type StoredGame, storedGames } from './games.js';

/**
 * Adds a record to the history, once, and returns its id there. Of two stages of one game the later is kept.
 * `fileDate` serves a record that has no date of its own.
 */
export function importGame(
  imported: GameRecord,
  fileDate: number,
  { earlierWins = [0, 0], watched }: Partial<Pick<StoredGame, 'earlierWins' | 'watched'>> = {},
): string {
  const { id: givenId, date, seat = likelySeat(imported), ...record } = imported;
  const all = storedGames();
  const twin = all.find(
    (game) => (!givenId || game.id === givenId) && (goesOnFrom(game.record, record) || goesOnFrom(record, game.record)),
  );
  if (twin && goesOnFrom(twin.record, record)) return twin.id;
  // A game that went another way under the same id is a game of its own.
  const free = givenId && !all.some(({ id }) => id === givenId);
  const id = twin?.id ?? (free ? givenId : new Random(JSON.stringify(record)).seed().slice(0, 10));
  if (!twin && all.some((game) => game.id === id)) return id;
  saveGame({
    id,
    record,
    you: seat,
    watched,
    earlierWins: twin?.earlierWins ?? earlierWins,
    played: date ? Date.parse(date) : fileDate,
  });
  return id;
}

/** A record without a seat was still played from seat 0, if a person played a program. */
function likelySeat({ players: [first, second] }: GameRecord): 0 | null {
  return first.kind === 'person' && second.kind !== 'person' ? 0 : null;
}
