import type { RecordRefusal } from '../game/record.js';
import { countKinds, LIMITS, presetOf, type Rules, type ShipKind } from '../game/rules.js';
import type { Answer, SeatNumber } from '../game/shot.js';
import type { SeatRefusal } from '../match/seat.js';
import { plural, printable } from './text.js';

/** How the screen speaks of whoever sits opposite. */
export interface Rival {
  /** To begin a sentence with: "The machine". */
  readonly subject: string;
  /** For a heading: "hunter". */
  readonly name: string;
}

export function wordSide(seat: SeatNumber, you: SeatNumber | null, rival: Rival): string {
  return you === null ? `Player ${seat + 1}` : seat === you ? 'You' : rival.subject;
}

/** Follows the word "forfeited". */
export function wordForfeit(reason: string | undefined): string {
  if (reason === 'time' || reason === 'absence') return reason === 'time' ? ' on time.' : ' by leaving.';
  return reason ? `: it ${printable(reason)}.` : '.';
}

export function wordRules(rules: Rules): string[] {
  const turns = { alternate: 'one shot a turn', 'again-on-hit': 'a hit shoots again', salvo: 'a shot per ship afloat' };
  return [
    `${presetOf(rules) ?? 'custom'} ${rules.width}×${rules.height}:`,
    rules.touching ? 'ships may touch,' : 'ships never touch,',
    `${turns[rules.turns]},`,
    rules.reveal === 'hit' ? 'hits are named' : 'named when sunk',
  ];
}

export function wordFleet(fleet: readonly ShipKind[]): string[] {
  return countKinds(fleet).map(({ name, size, count }) => `${count > 1 ? `${count}× ` : ''}${name} (${size})`);
}

export function wordAnswer({ cell, outcome, ship }: Answer): string {
  return `${cell} ${outcome}${ship ? ` ${ship}` : ''}`;
}

export function wordRefusal(refusal: SeatRefusal | RecordRefusal): string {
  switch (refusal.code) {
    case 'ship-off-grid':
      return `The ${refusal.ship} would run off the grid.`;
    case 'overlap':
      return `The ${refusal.ship} would overlap the ${refusal.other}.`;
    case 'touching':
      return `The ${refusal.ship} would touch the ${refusal.other}, and ships must keep apart.`;
    case 'wrong-fleet':
      return 'That is not the fleet of these rules.';
    case 'off-grid':
      return `${refusal.cell} is off the grid.`;
    case 'already-shot':
      return `${refusal.cell} was already shot.`;
    case 'called-twice':
      return `${refusal.cell} is already in this volley.`;
    case 'wrong-count':
      return `This turn takes ${plural(refusal.expected, 'shot')}.`;
    case 'already-placed':
      return 'The fleet is already placed.';
    case 'not-started':
      return 'Both fleets must be placed first.';
    case 'not-your-turn':
      return 'It is the other side’s turn.';
    case 'game-over':
      return 'The game is over.';
    case 'not-over':
      return 'The game is not over yet.';
    case 'no-opponent':
      return 'Nobody has joined yet.';
    case 'opponent-left':
      return 'Your opponent has left.';
    case 'cannot-claim':
      return 'The win can be claimed only when your opponent has been gone for a while.';
    case 'already-asked':
      return 'You have already asked for a rematch.';
    case 'phrases-only':
      return 'Strangers may use only the set phrases:';
    case 'chat-full':
      return 'That is all the chat for this game.';
    case 'malformed':
      return 'That can’t be sent. A message is 1 to 200 printable characters.';
    case 'wrong-token':
      return 'You are only watching.';
    case 'seat-taken':
    case 'key-reused':
    case 'disconnected':
      return 'The server did not take that.';
    case 'no-room':
      return 'The fleet does not fit on the grid.';
    case 'too-crowded':
      return 'The grid is too crowded to decide whether the fleet fits. Use a larger grid or fewer ships.';
    case 'bad-rules':
      return wordBadRules(refusal.field);
    case 'name-has-two-sizes':
      return `The name ${refusal.ship} is used for ships of two sizes.`;
    case 'not-json':
      return 'It is not valid JSON: it is another kind of file, or was cut short.';
    case 'not-a-record':
      return 'It is not a Battleship game record.';
    case 'newer-version':
      return `It is a version ${refusal.version} record, from a newer Battleship. Update to open it.`;
    case 'bad-field':
      return `Its field "${refusal.field}" is missing or damaged.`;
    case 'illegal-fleet':
      return `The fleet of seat ${refusal.seat} is illegal. ${wordRefusal(refusal.cause)}`;
    case 'illegal-shot':
      return `Shot ${refusal.shot} is illegal. ${wordRefusal(refusal.cause)}`;
    case 'wrong-answer':
      return `Shot ${refusal.shot} does not match the fleets.`;
    case 'wrong-ending':
      return 'Its winner or ending does not match the shots.';
  }
}

function wordBadRules(field: string): string {
  if (field === 'width' || field === 'height') return `A side must be ${LIMITS.minSide} to ${LIMITS.maxSide} cells.`;
  if (field === 'fleet') return `A fleet has 1 to ${LIMITS.maxShips} ships.`;
  if (field.endsWith('.size')) return `A ship is 1 to ${LIMITS.maxSide} cells long.`;
  return field ? `The rule "${field}" is missing or not valid.` : 'The rules are missing.';
}
