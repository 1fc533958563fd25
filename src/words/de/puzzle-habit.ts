import type { puzzleHabit as english } from '../en/puzzle-habit.js';
import { format } from './format.js';

export const puzzleHabit: typeof english = {
  habit: {
    showTimer: 'Uhr zeigen',
    hideTimer: 'Uhr ausblenden',
    newBest: 'Deine Bestzeit!',
    bestTimes: 'Bestzeiten',
    bestRule: 'Es zählt nur das erste Lösen ohne Tipp.',
    streak: (days) => `Serie: ${format.count(days, { one: 'Tag', other: 'Tage' })}`,
    streakRule: 'Zur Serie zählen Rätsel, die an ihrem Tag gelöst wurden.',
    earlier: 'Voriger Monat',
    later: 'Nächster Monat',
    print: 'Drucken',
    sheet: 'Blatt für eine Klasse',
    sheetNote: 'Die Lösungen stehen auf eigenen Seiten. Die Adresse dieser Seite ergibt wieder dasselbe Blatt.',
    number: 'Anzahl',
    others: 'Andere Rätsel',
    solutions: 'Lösungen',
    badSheet: (most, smallest, largest) => `Ein Blatt hat 1 bis ${most} Rätsel, von ${smallest} bis ${largest}.`,
    tooWide: (most) => `Die Seite zeigt Rätsel mit bis zu ${most} Spalten.`,
    unopened: {
      none: 'Das Rätsel in diesem Link hat keine Lösung.',
      several: 'Das Rätsel in diesem Link hat mehr als eine Lösung.',
      unproved: 'Das Rätsel in diesem Link zu prüfen, dauert zu lange.',
      day: 'Für diesen Tag gibt es noch kein Rätsel.',
    },
    lesson: 'So geht’s',
    offer: 'Neu hier? Lern es in einer Minute',
    stray: 'Dort noch nicht.',
    steps: {
      count:
        'Drei Schiffe sind versteckt. Jede große Zahl nennt die Schiffsfelder ihrer Reihe. Zeile 2 hat keine: Tippe auf ihre 0, um sie mit Wasser zu füllen.',
      piece:
        'Das Teil auf A3 ist das linke Ende eines Schiffs, es geht also rechts weiter. Tippe zweimal auf B3: erst Wasser, dann Schiff.',
      apart:
        'Zeile 3 hat ihre 2, das Schiff ist komplett. Schiffe berühren sich nie, auch nicht über Eck: Markiere ringsum Wasser.',
      fill: 'Zeile 4 braucht ein Schiffsfeld, und nur D4 ist frei. Tippe auf die 1 der Zeile.',
      alone: 'Jetzt du: Das Schiff der Länge 3 fehlt noch. Die Zahlen verraten, wo es liegt.',
      done: 'Du hast die Flotte gefunden! Steckst du fest, erklärt ein Tipp den nächsten Schritt.',
    },
  },
};
