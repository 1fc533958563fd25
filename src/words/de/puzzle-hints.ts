import type { puzzleHints as english } from '../en/puzzle-hints.js';

export const puzzleHints: typeof english = {
  hints: {
    row: (number) => `Zeile ${number}`,
    column: (letter) => `Spalte ${letter}`,
    ship: (cells) => `Schiff auf ${cells}`,
    water: (cells) => `Wasser auf ${cells}`,
    step: (why, what) => `${why}: ${what}.`,
    wrong: (cell) => `${cell} ist falsch markiert.`,
    reveal: (what) => `Mit Logik geht es nicht weiter, also wird ein Feld aufgedeckt: ${what}.`,
    look: {
      cell: (cell) => `Sieh dir ${cell} an.`,
      line: (line) => `Sieh dir ${line} an.`,
      length: (length) => `Sieh nach, wo ein Schiff der Länge ${length} passt, ohne eine Zahl zu überschreiten.`,
      over: (cell) => `Sieh nach, welche Schiffe ${cell} abdecken können, ohne eine Zahl zu überschreiten.`,
    },
    why: (why) => `${why}.`,
    so: (what) => `Also: ${what}.`,
    rules: {
      piece: (cell) => `Die Form des Teils auf ${cell} legt die Nachbarfelder fest`,
      corners: (cell) => `Kein Schiff berührt die Ecken von ${cell}`,
      reach: (cell) => `Egal, welches Schiff durch ${cell} läuft, einige Felder bleiben gleich`,
      'line-full': (line, count) => `${line} hat ${count === 0 ? 'kein Schiff' : 'genug Schiffsfelder'}`,
      'line-short': (line, count) => `Um auf ${count} zu kommen, braucht ${line} alle offenen Felder`,
      'one-spare': (line, count) =>
        `Um auf ${count} zu kommen, kann ${line} nur ein offenes Feld entbehren, also darf kein Schiff zwei davon berühren`,
      'only-place': (length) => `Nach den Zahlen reicht der Platz gerade für die Schiffe der Länge ${length}`,
      common: (length) => `Egal, wo die Schiffe der Länge ${length} liegen, einige Felder bleiben gleich`,
      'no-fit': (lengths) =>
        `Keines der übrigen Schiffe (Länge ${lengths}) passt dorthin, ohne eine Zahl zu überschreiten`,
      'all-found': 'Alle Schiffe sind gefunden',
      refuted: 'Also gilt das Gegenteil',
    },
    suppose: {
      ship: (cell) => `Angenommen, auf ${cell} läge ein Schiff.`,
      water: (cell) => `Angenommen, ${cell} wäre Wasser.`,
      single: (cell) => `Angenommen, auf ${cell} läge ein Schiff der Länge 1.`,
      berth: (first, last) => `Angenommen, ein ganzes Schiff läge von ${first} bis ${last}.`,
    },
    // Each clash goes on from "Aber dann", so its verb comes first.
    but: (clash) => `Aber dann ${clash}.`,
    among: (why, places) => `${why} (${places})`,
    rulesOut: (why, place) => `${why} Damit scheidet ${place} aus.`,
    cross: (length, place, clash) =>
      `Ein Schiff der Länge ${length} kann nicht auf ${place} liegen, denn dann ${clash}.`,
    fewPlaces: (length, ships, places) =>
      `${places === 1 ? 'bleibt nur 1 Platz' : `bleiben nur ${places} Plätze`} für ${ships} Schiffe der Länge ${length}`,
    blocked: (lines) => `Die Zahlen lassen in ${lines} zu wenige weitere Schiffsfelder zu.`,
    clashes: {
      'bad-piece': (cell) => `kann das Teil auf ${cell} seine Form nicht haben`,
      touching: (cell) => `berühren sich zwei Schiffe bei ${cell}`,
      stranded: (cell) => `kann keines der übrigen Schiffe ${cell} abdecken, ohne eine Zahl zu überschreiten`,
      'line-over': (line, count) => `hat ${line} mehr Schiffsfelder als ${count}`,
      'line-starved': (line, count) => `kommt ${line} nicht auf ${count}`,
      'too-many': (length) => `gibt es zu viele Schiffe der Länge ${length}`,
      'no-place': (length) => `hat ein Schiff der Länge ${length} keinen Platz`,
    },
  },
};
