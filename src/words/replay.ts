import type { GameRecord } from '../game/record.js';
import { isReport } from '../game/shot.js';
import type { Call } from '../game/turns.js';
import type { Replay } from '../play/replay.js';
import type { Words } from './en.js';
import {
  type EndingWords,
  type Names,
  wordAnswer,
  wordEnding,
  wordParticipant,
  wordReport,
  wordStatus,
} from './game.js';

/** What an audience calls each seat. `label` makes a name safe on the screen. */
export function wordPlayers(t: Words, { players }: GameRecord, label: (name: string) => string): Names {
  const names = players.map((player, seat) =>
    player.kind === 'person' && !player.name ? t.player(seat + 1) : label(wordParticipant(t, player)),
  );
  return names[0] === names[1] ? names.map((name, seat) => `${name} ${seat + 1}`) : names;
}

/** `Ann: A1 miss, C3 hit Cruiser` */
export function wordCall(t: Words, { by, told }: Call, names: Names): string {
  const answers = told.map((heard) => (isReport(heard) ? wordReport(t, heard) : wordAnswer(t, heard)));
  return `${names[by]}: ${t.format.list(answers)}`;
}

/** Who won, and what more there is to say of how. Nobody beats, or loses to, the target of a shooting-only game. */
export function wordResult(
  t: EndingWords,
  { record, shooters, status }: Replay,
  names: Names,
): [verdict: string, how: string] {
  const verdict = shooters.length === 1 ? t.finished : wordStatus(t, status, names);
  const deeds = names.flatMap((name, seat) => {
    const deed = record.forfeits?.[seat];
    // A deed is in the referee's English, whatever the page's language.
    return deed ? (t.botForfeited?.(name, deed) ?? `${t.forfeited(name)} (${deed})`) : [];
  });
  return [verdict, deeds.join(' ') || wordEnding(t, { ...record, you: null }, names)];
}
