import type { adviser as english } from '../en/adviser.js';
import { format } from './format.js';

export const adviser: typeof english = {
  adviser: {
    title: 'Berater',
    invitation: 'Du spielst auf Papier? Hol dir Rat',
    about:
      'Spiel auf Papier oder am Brett und trag jede Antwort ein. Der Berater zeigt, wo Schiffe liegen können und wohin du schießen solltest.',
    begin: 'Beratung starten',
    begun: 'Deine Spiele auf Papier',
    letterRows: 'Buchstaben für Zeilen, wie im Brettspiel',
    thinking: 'Denkt nach …',
    fireAt: (cells) => `Schieß auf ${cells}`,
    toReport: (cells) => `Noch einzutragen: ${cells}`,
    allSunk: (shots) =>
      `Die ganze Flotte ist versenkt, mit ${format.count(shots, { one: 'Schuss', other: 'Schüssen' })}.`,
    noOdds: 'Für diese Stellung lassen sich keine Chancen berechnen.',
    answerFor: (cell) => `Antwort für ${cell}, oder wähle ein anderes Feld`,
    outcomes: { miss: 'Wasser', hit: 'Treffer', sunk: 'Versenkt' },
    whichShip: (answer) => `${answer}: Welches Schiff?`,
    notTold: 'Nicht genannt',
    noted: (answer) => `Notiert: ${answer}.`,
    volley: 'Schüsse in deiner Salve',
    afloat: (ships) => `Übrig: ${ships}`,
    contradicts: (answer, earlier, several) =>
      `„${answer}“ widerspricht ${several ? 'der Kombination' : 'der Antwort'} ${earlier}.`,
    neverTrue: (answer) => `„${answer}“ kann nicht stimmen, egal was vorher geantwortet wurde.`,
    notNoted: 'Die Antwort wurde nicht notiert.',
    inConflict: 'im Widerspruch',
    takeBack: (answer) => `${answer} zurücknehmen`,
    tookBack: (answers) => `Zurückgenommen: ${answers}.`,
    afresh: 'Von vorn',
    afreshSure: 'Diese Antworten verwerfen und von vorn beginnen?',
  },
};
