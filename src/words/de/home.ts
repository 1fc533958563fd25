import type { home as english } from '../en/home.js';

export const home: typeof english = {
  language: 'Sprache',
  languageFailed: 'Die Sprache ließ sich nicht laden. Prüf die Verbindung und lade die Seite neu.',
  tagline: 'Versteck deine Flotte. Finde die andere zuerst.',
  presetHints: {
    standard: 'Ein Schuss pro Zug, jeder Treffer nennt das Schiff.',
    classic: 'Das Brettspiel: fünf lange Schiffe, ein Schuss pro Zug.',
    'sea-battle': 'Zehn Schiffe mit Abstand. Wer trifft, darf nochmal.',
    salvo: 'Pro Zug ein Schuss für jedes Schiff, das du noch hast.',
  },
  wayHints: {
    invite: 'Schick einen Link oder zeig einen QR-Code.',
    stranger: 'Triff jemanden, der dieselben Regeln will.',
  },
  pressAgain: (cell) => `Drücke noch einmal, um ${cell} zu wählen, oder ziele mit den Pfeiltasten.`,
  unfit: (why) => `Deine Flotte passt nicht mehr zu diesen Regeln. ${why}`,
  hideRow: 'Aus dieser Liste ausblenden',
  hiddenRow: 'Ausgeblendet',
  turnOf: (name) => `${name} ist dran`,
  share: 'Teilen',
  qrCode: 'QR-Code zum Scannen',
  scanCode: 'Oder lass diesen Code scannen.',
  friendJoined: 'Dein Gegner ist da',
  notifyMe: 'Benachrichtigen, wenn ich dran bin',
  notifyBlocked: 'Der Browser blockiert Benachrichtigungen dieser Seite. Erlaube sie in seinen Einstellungen.',
};
