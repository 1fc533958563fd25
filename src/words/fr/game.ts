import type { game as english } from '../en/game.js';
import { shotCount } from './format.js';

const SHIPS = new Map([
  ['Carrier', 'Porte-avions'],
  ['Battleship', 'Cuirassé'],
  ['Cruiser', 'Croiseur'],
  ['Destroyer', 'Torpilleur'],
  ['Submarine', 'Sous-marin'],
]);

const YOU = 'Vous';
const WITH_ARTICLE = new Map([
  ['Ordinateur', 'L’ordinateur'],
  ['Adversaire', 'L’adversaire'],
]);

/** A side's name at the start of a sentence. */
export const subject = (name: string): string => WITH_ARTICLE.get(name) ?? name;

/** After "avoir", a participle has no gender. */
export const has = (name: string = YOU): string => (name === YOU ? 'Vous avez' : `${subject(name)} a`);

export const game: typeof english = {
  ship: (name) => SHIPS.get(name) ?? name.replace(/^Ship (\d+)$/, 'Navire de $1'),
  presets: {
    standard: 'Standard\u00a0: 10 navires',
    classic: 'Classique\u00a0: 5 navires',
    'sea-battle': 'Navale\u00a0: sans contact',
    salvo: 'Salve\u00a0: tirs groupés',
    custom: 'Sur mesure',
  },
  levels: { random: 'Hasard', hunter: 'Chasseur', density: 'Tacticien', expert: 'Expert', admiral: 'Amiral' },
  levelHints: {
    random: 'Place et tire au hasard.',
    hunter: 'Cherche en damier et achève ce qu’il touche.',
    density: 'Tire là où un navire tient le plus facilement.',
    expert: 'Devine votre placement en tirant, et se cache bien.',
    admiral: 'Réfléchit plus, et retient vos cachettes et vos tirs.',
  },
  you: YOU,
  machine: 'Ordinateur',
  person: 'Humain',
  bot: 'Robot',
  player: (number) => `Joueur\u00a0${number}`,
  opponent: 'Adversaire',
  yourTurn: 'À vous',
  aiming: (name) => `${subject(name)} vise…`,
  awaitingFleets: 'En attente de l’autre flotte…',
  marks: {
    miss: 'à l’eau',
    hit: 'touché',
    sunk: 'coulé',
    empty: 'forcément vide',
    called: 'choisie',
    unshot: 'pas visée',
  },
  advised: (cell, chance) => `Tirez en ${cell}\u00a0: ${chance} de chances.`,
  allAdvisedCalled: 'Toutes les cases conseillées sont dans votre salve.',
  about: (chance) => `environ ${chance}`,
  resignSure: 'Abandonner cette partie\u00a0?',
  youWin: 'Victoire\u00a0!',
  wins: (name) => `${subject(name)} gagne`,
  resigned: (name) => `${has(name)} abandonné.`,
  forfeited: (name) => `${has(name)} perdu par forfait.`,
  forfeits: { time: (name) => `${has(name)} perdu au temps.`, absence: (name) => `${has(name)} quitté la partie.` },
  tally: (shots, share) => `${shotCount(shots)}, ${share} au but`,
  score: (score) => `Score\u00a0: ${score}`,
  switchNames: { touching: 'Espacement', turns: 'Tours', reveal: 'Nom des navires' },
  switches: {
    touching: { true: 'Contact permis', false: 'Contact interdit' },
    turns: { alternate: 'Un tir par tour', 'again-on-hit': 'Qui touche rejoue', salvo: 'Un tir par navire' },
    reveal: { hit: 'Nommé si touché', sunk: 'Nommé si coulé' },
  },
  shipSizes: (sizes) => `Navires ${sizes}`,
  awaitingPlayers: 'En attente des joueurs…',
  wellFought: 'Beau combat.',
};
