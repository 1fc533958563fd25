import type { game as english } from '../en/game.js';
import { shotCount } from './format.js';

const SHIPS = new Map([
  ['Carrier', 'Portaaviones'],
  ['Battleship', 'Acorazado'],
  ['Cruiser', 'Crucero'],
  ['Destroyer', 'Destructor'],
  ['Submarine', 'Submarino'],
]);

const YOU = 'Tú';
const WITH_ARTICLE = new Map([
  ['Máquina', 'La máquina'],
  ['Rival', 'Tu rival'],
]);

/** A side's name at the start of a sentence. */
export const subject = (name: string): string => WITH_ARTICLE.get(name) ?? name;

export const game: typeof english = {
  ship: (name) => SHIPS.get(name) ?? name.replace(/^Ship (\d+)$/, 'Barco de $1'),
  presets: {
    standard: 'Estándar: diez barcos',
    classic: 'Clásica: cinco barcos',
    'sea-battle': 'Naval: sin tocarse',
    salvo: 'Salva: andanadas',
    custom: 'A medida',
  },
  levels: { random: 'Azar', hunter: 'Cazador', density: 'Táctico', expert: 'Experto', admiral: 'Almirante' },
  levelHints: {
    random: 'Coloca y dispara al azar.',
    hunter: 'Busca en damero y remata lo que toca.',
    density: 'Dispara donde es más fácil que quepa un barco.',
    expert: 'Aprende cómo colocas mientras dispara, y se esconde bien.',
    admiral: 'Piensa más y recuerda dónde escondes y dónde buscas.',
  },
  you: YOU,
  machine: 'Máquina',
  person: 'Persona',
  bot: 'Bot',
  player: (number) => `Jugador\u00a0${number}`,
  opponent: 'Rival',
  yourTurn: 'Te toca',
  aiming: (name) => `${subject(name)} apunta…`,
  awaitingFleets: 'Esperando a la otra flota…',
  marks: {
    miss: 'agua',
    hit: 'tocado',
    sunk: 'hundido',
    empty: 'seguro que es agua',
    called: 'elegida',
    unshot: 'sin disparar',
  },
  advised: (cell, chance) => `Dispara a ${cell}. Probabilidad: ${chance}.`,
  allAdvisedCalled: 'Tu andanada ya tiene todas las casillas aconsejadas.',
  about: (chance) => `aprox. ${chance}`,
  resignSure: '¿Rendirte en esta partida?',
  youWin: '¡Has ganado!',
  wins: (name) => `${subject(name)} gana`,
  resigned: (name) => (name === YOU ? 'Te has rendido.' : `${subject(name)} se ha rendido.`),
  forfeited: (name) => (name === YOU ? 'Pierdes por abandono.' : `${subject(name)} pierde por abandono.`),
  forfeits: {
    time: (name) => (name === YOU ? 'Se te acabó el tiempo.' : `${subject(name)} agotó su tiempo.`),
    absence: (name) => (name === YOU ? 'Dejaste la partida.' : `${subject(name)} dejó la partida.`),
  },
  tally: (shots, share) => `${shotCount(shots)}, acierto ${share}`,
  score: (score) => `Marcador ${score}`,
  switchNames: { touching: 'Separación', turns: 'Turnos', reveal: 'Nombre del barco' },
  switches: {
    touching: { true: 'Pueden tocarse', false: 'Nunca se tocan' },
    turns: { alternate: 'Un disparo por turno', 'again-on-hit': 'Quien acierta repite', salvo: 'Un disparo por barco' },
    reveal: { hit: 'Nombre al tocar', sunk: 'Nombre al hundir' },
  },
  shipSizes: (sizes) => `Barcos ${sizes}`,
  awaitingPlayers: 'Esperando a los jugadores…',
  wellFought: 'Bien luchado.',
};
