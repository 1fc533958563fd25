import type { game as english } from '../en/game.js';
import { shotCount } from './format.js';

const SHIPS = new Map([
  ['Carrier', 'Flugzeugträger'],
  ['Battleship', 'Schlachtschiff'],
  ['Cruiser', 'Kreuzer'],
  ['Destroyer', 'Zerstörer'],
  ['Submarine', 'U-Boot'],
]);

const YOU = 'Du';

const has = (name: string): string => (name === YOU ? 'Du hast' : `${name} hat`);

// A name stands without an article, so it needs neither gender nor case.
export const game: typeof english = {
  ship: (name) => SHIPS.get(name) ?? name.replace(/^Ship (\d+)$/, '$1er-Schiff'),
  presets: {
    standard: 'Standard: zehn Schiffe',
    classic: 'Klassisch: fünf Schiffe',
    'sea-battle': 'Seekrieg: mit Abstand',
    salvo: 'Salvo: in Salven',
    custom: 'Eigene',
  },
  levels: { random: 'Zufall', hunter: 'Jäger', density: 'Taktiker', expert: 'Experte', admiral: 'Admiral' },
  levelHints: {
    random: 'Setzt und schießt zufällig.',
    hunter: 'Sucht im Schachbrettmuster und setzt nach Treffern nach.',
    density: 'Schießt dorthin, wo am ehesten ein Schiff passt.',
    expert: 'Durchschaut deine Aufstellung und versteckt sich gut.',
    admiral: 'Denkt länger und merkt sich, wo du versteckst und suchst.',
  },
  you: YOU,
  machine: 'Computer',
  person: 'Mensch',
  bot: 'Bot',
  player: (number) => `Spieler\u00a0${number}`,
  opponent: 'Gegner',
  yourTurn: 'Du bist dran',
  aiming: (name) => `${name} zielt …`,
  awaitingFleets: 'Warten auf die andere Flotte …',
  marks: {
    miss: 'Wasser',
    hit: 'Treffer',
    sunk: 'versenkt',
    empty: 'sicher leer',
    called: 'gewählt',
    unshot: 'nicht beschossen',
  },
  advised: (cell, chance) => `Schieß auf ${cell}: Chance ${chance}.`,
  allAdvisedCalled: 'Alle empfohlenen Felder sind in deiner Salve.',
  about: (chance) => `etwa ${chance}`,
  resignSure: 'Dieses Spiel aufgeben?',
  youWin: 'Gewonnen!',
  wins: (name) => `${name} gewinnt`,
  resigned: (name) => `${has(name)} aufgegeben.`,
  forfeited: (name) => `${has(name)} kampflos verloren.`,
  forfeits: {
    time: (name) => `${has(name)} die Zeit überschritten.`,
    absence: (name) => `${has(name)} das Spiel verlassen.`,
  },
  tally: (shots, share) => `${shotCount(shots)}, ${share} Treffer`,
  score: (score) => `Stand ${score}`,
  switchNames: { touching: 'Abstand', turns: 'Züge', reveal: 'Schiffsnamen' },
  switches: {
    touching: { true: 'Berühren erlaubt', false: 'Berühren verboten' },
    turns: { alternate: 'Ein Schuss pro Zug', 'again-on-hit': 'Nach Treffer nochmal', salvo: 'Ein Schuss pro Schiff' },
    reveal: { hit: 'Name bei Treffer', sunk: 'Name beim Versenken' },
  },
  shipSizes: (sizes) => `Schiffe ${sizes}`,
  awaitingPlayers: 'Warten auf die Spieler …',
  wellFought: 'Gut gekämpft.',
};
