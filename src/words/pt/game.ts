import type { game as english } from '../en/game.js';
import { shotCount } from './format.js';

const SHIPS = new Map([
  ['Carrier', 'Porta-aviões'],
  ['Battleship', 'Encouraçado'],
  ['Cruiser', 'Cruzador'],
  ['Destroyer', 'Destróier'],
  ['Submarine', 'Submarino'],
]);

const WITH_ARTICLE = new Map([
  ['Máquina', 'A máquina'],
  ['Adversário', 'O adversário'],
]);

/** A side's name at the start of a sentence. "Você" takes the same verb as any other. */
export const subject = (name: string): string => WITH_ARTICLE.get(name) ?? name;

export const game: typeof english = {
  ship: (name) => SHIPS.get(name) ?? name.replace(/^Ship (\d+)$/, 'Navio de $1'),
  presets: {
    standard: 'Padrão: dez navios',
    classic: 'Clássica: cinco navios',
    'sea-battle': 'Naval: sem encostar',
    salvo: 'Salva: vários tiros',
    custom: 'Personalizada',
  },
  levels: { random: 'Aleatório', hunter: 'Caçador', density: 'Tático', expert: 'Perito', admiral: 'Almirante' },
  levelHints: {
    random: 'Posiciona e atira ao acaso.',
    hunter: 'Procura em xadrez e afunda o que acerta.',
    density: 'Atira onde é mais fácil caber um navio.',
    expert: 'Aprende como você posiciona, e se esconde bem.',
    admiral: 'Pensa mais e lembra onde você esconde e procura.',
  },
  you: 'Você',
  machine: 'Máquina',
  person: 'Pessoa',
  bot: 'Robô',
  player: (number) => `Jogador\u00a0${number}`,
  opponent: 'Adversário',
  yourTurn: 'Sua vez',
  aiming: (name) => `${subject(name)} mira…`,
  awaitingFleets: 'Esperando a outra frota…',
  marks: {
    miss: 'água',
    hit: 'acertou',
    sunk: 'afundou',
    empty: 'água na certa',
    called: 'escolhida',
    unshot: 'sem tiro',
  },
  advised: (cell, chance) => `Atire em ${cell}: chance de ${chance}.`,
  allAdvisedCalled: 'Todas as casas sugeridas já estão na sua salva.',
  about: (chance) => `cerca de ${chance}`,
  resignSure: 'Desistir desta partida?',
  youWin: 'Você venceu!',
  wins: (name) => `${subject(name)} venceu`,
  resigned: (name) => `${subject(name)} desistiu.`,
  forfeited: (name) => `${subject(name)} perdeu por W.O.`,
  forfeits: {
    time: (name) => `${subject(name)} ficou sem tempo.`,
    absence: (name) => `${subject(name)} saiu da partida.`,
  },
  tally: (shots, share) => `${shotCount(shots)}, ${share} de acerto`,
  score: (score) => `Placar ${score}`,
  switchNames: { touching: 'Distância', turns: 'Turnos', reveal: 'Nome do navio' },
  switches: {
    touching: { true: 'Podem se encostar', false: 'Nunca se encostam' },
    turns: { alternate: 'Um tiro por vez', 'again-on-hit': 'Acertou, joga de novo', salvo: 'Um tiro por navio' },
    reveal: { hit: 'Nome ao acertar', sunk: 'Nome ao afundar' },
  },
  shipSizes: (sizes) => `Navios ${sizes}`,
  awaitingPlayers: 'Esperando os jogadores…',
  wellFought: 'Foi uma boa luta.',
};
