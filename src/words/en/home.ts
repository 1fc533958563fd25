import type { PresetName } from '../../game/rules.js';

export const home = {
  language: 'Language',
  languageFailed: 'That language could not be loaded. Check the connection, then reload the page.',
  tagline: 'Hide your fleet. Find theirs first.',
  presetHints: {
    standard: 'One shot a turn, and every hit names its ship.',
    classic: 'The board game: five long ships, one shot a turn.',
    'sea-battle': 'Ten ships that never touch. A hit shoots again.',
    salvo: 'Each turn, fire a shot for every ship you have left.',
  } satisfies Record<PresetName, string>,
  wayHints: {
    invite: 'Send a link, or show a QR code.',
    stranger: 'Meet whoever wants the same rules.',
  },
  pressAgain: (cell: string) => `Press again to choose ${cell}, or aim with the arrow keys.`,
  unfit: (why: string) => `Your fleet no longer fits these rules. ${why}`,
  hideRow: 'Hide from this list',
  hiddenRow: 'Hidden',
  turnOf: (name: string) => `${name}’s turn`,
  share: 'Share',
  qrCode: 'QR code to scan',
  scanCode: 'Or let your friend scan this code.',
  friendJoined: 'Your opponent is here',
  notifyMe: 'Notify me when it is my turn',
  notifyBlocked: 'The browser blocks notifications from this site. Allow them in its settings.',
};
