import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: 'Rätsel eingeben',
    how: 'Tippe die Zahlen ein und lass fehlende leer. Wähle dann ein Teil und tippe auf sein Feld.',
    count: (line) => `Zahl für ${line}`,
    flagged: (piece) => `${piece}, fraglich`,
    checking: 'Wird geprüft …',
    one: 'Genau eine Lösung.',
    several: (cell) => `Mehrere Lösungen: ${cell} kann Schiff oder Wasser sein. Fehlt eine Zahl oder ein Teil?`,
    undecided: 'Die Suche wurde abgebrochen, die Zahl der Lösungen ist unbekannt.',
    none: 'Keine Lösung. Prüfe Zahlen, Teile und Flotte.',
    suspects: (cells) => `Keine Lösung. Ohne eines dieser Teile gäbe es eine: ${cells}.`,
    clash: (clash) => `Keine Lösung: Mit diesen Vorgaben ${clash}.`,
    sums: {
      rows: (total, fleet) => `Keine Lösung: Die Zeilen ergeben ${total}, die Flotte aber ${fleet}.`,
      columns: (total, fleet) => `Keine Lösung: Die Spalten ergeben ${total}, die Flotte aber ${fleet}.`,
    },
    play: 'Spielen',
    clearQuestion: 'Alle Eingaben löschen?',
    paste: 'Rätsel einfügen',
    formats: 'Eine puzz.link-Adresse oder eine Bimaru-, CSPLib- oder Battleship-Datei',
    tooLong: (most) => `Der Text ist zu lang. Erlaubt sind ${most} Zeichen.`,
    badFleet: (ships, length) => `Eine Flotte besteht aus 1 bis ${ships} Längen von 1 bis ${length}.`,
    badSize: (columns, rows) => `Das Spielfeld darf bis zu ${columns}×${rows} groß sein.`,
    atLine: (line, fault) => `Zeile ${line}: ${fault}`,
    faults: {
      format: 'Das ist keines dieser Formate.',
      number: 'Eine Zahl ist nicht lesbar.',
      missing: 'Die Zeile fleet, rows oder columns fehlt.',
      pieces: 'Die Vorgaben sind unbekannt oder passen nicht ins Gitter.',
      address: 'Die Adresse ist unvollständig oder beschädigt.',
      rules: 'Nur gerade Schiffe und die üblichen Regeln werden unterstützt.',
    },
  },
};
