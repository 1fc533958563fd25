import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, quote, say, type Wording } from '../wording.js';
import { format } from './format.js';

const NOT_TAKEN = 'The server did not take that.';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `The ${ship} would run off the grid.`,
  overlap: ({ ship, other }) => `The ${ship} would overlap the ${other}.`,
  touching: ({ ship, other }) => `The ${ship} would touch the ${other}, and ships must keep apart.`,
  'wrong-fleet': 'That is not the fleet of these rules.',
  'already-placed': 'The fleet is already placed.',
  'no-room': 'The fleet does not fit on the grid.',
  'too-crowded': 'The grid is too crowded to decide. Use a larger grid or fewer ships.',

  'not-a-cell': ({ text }) => `${quote(text)} is not a cell. Give a column and a row, as in D4.`,
  'not-one-cell': ({ text }) => `${quote(text)} is not one cell. Give a column and a row, as in D4.`,
  'too-many-cells': ({ surplus }) => {
    const cells = surplus.length === 1 ? 'one cell' : `${surplus.length} cells`;
    return `That is ${cells} too many, so ${quote(surplus.join(' '))} was left out and nothing was fired.`;
  },
  'not-latin': ({ text }) => `${quote(text)} is not a cell: columns take Latin letters, A to Z.`,
  'two-readings': ({ text }) =>
    `${quote(text)} can be read in two ways, so none of the line was taken. Write cells as in B7 C8.`,
  'line-too-long': ({ most }) => `A line is at most ${format.number(most)} characters.`,
  'off-grid': ({ cell }) => `${cell} is off the grid.`,
  'already-shot': ({ cell }) => `${cell} was already shot.`,
  'called-twice': ({ cell }) => `${cell} is already in this volley.`,
  'wrong-count': ({ expected }) => `This turn takes ${format.count(expected, { one: 'shot', other: 'shots' })}.`,
  'not-started': 'Both fleets must be placed first.',
  'not-your-turn': 'It is not your turn yet.',
  'game-over': 'The game is over.',
  'not-over': 'The game is not over yet.',

  'no-opponent': 'Nobody has joined yet.',
  'opponent-left': 'Your opponent has left.',
  'cannot-claim': 'The win can be claimed only when your opponent has been gone for a while.',
  'already-asked': 'You have already asked for a rematch.',
  'phrases-only': 'Strangers may use only the set phrases.',
  'chat-full': 'That is all the chat for this game.',
  malformed: 'That can’t be sent. A message is 1 to 200 printable characters.',
  'wrong-token': 'You are only watching.',
  'too-many': 'Too many new games have come from your network. Try again in a minute.',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'That turn was played on another device.',
  disconnected: 'The connection is closed.',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height') return `A side must be ${LIMITS.minSide} to ${LIMITS.maxSide} cells.`;
    if (field === 'fleet') return `A fleet has 1 to ${LIMITS.maxShips} ships.`;
    if (field.endsWith('.size')) return `A ship is 1 to ${LIMITS.maxSide} cells long.`;
    return field ? `The rule "${field}" is missing or not valid.` : 'The rules are missing.';
  },
  'name-has-two-sizes': ({ ship }) => `The name ${ship} is used for ships of two sizes.`,
  'record-too-large': 'A record is at most 1 MiB.',
  'not-json': 'It is not valid JSON: it is another kind of file, or was cut short.',
  'not-a-record': 'It is not a Battleship game record.',
  'newer-version': ({ version }) => `It is a version ${version} record, from a newer Battleship. Update to open it.`,
  'bad-field': ({ field }) => `Its field "${field}" is missing or damaged.`,
  'illegal-fleet': ({ seat, cause }) => `The fleet of seat ${seat} is illegal. ${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `Shot ${shot} is illegal. ${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `Shot ${shot} does not match the fleets.`,
  'wrong-ending': 'Its winner or ending does not match the shots.',
};
