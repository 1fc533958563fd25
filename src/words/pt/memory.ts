import type { memory as english } from '../en/memory.js';
import { format } from './format.js';

export const memory: typeof english = {
  memory: {
    title: 'O que o almirante sabe',
    see: 'Ver o que ele sabe',
    games: (games) =>
      `O almirante se lembra de ${format.count(games, { one: 'partida', other: 'partidas' })} com você.`,
    stranger: 'O almirante ainda não conhece você.',
    invitation:
      'Termine uma partida contra ele com estas regras, e ele começa a aprender onde você esconde e onde procura.',
    habits: {
      none: 'Ele ainda não achou nenhum hábito seu.',
      same: 'Ele notou que você repete a mesma frota.',
      favourites: 'Ele notou que você volta a algumas frotas favoritas.',
      moved: 'Ele notou que você mantém a frota e move um ou dois navios.',
      turned: 'Ele notou que você gira ou espelha uma frota anterior.',
      liked: 'Ele notou que você prefere sempre as mesmas águas.',
      'avoids-last': 'Ele notou que você evita as casas da sua última frota.',
      dodges: 'Ele notou que você se esconde onde ele não procurou antes.',
      edge: 'Ele notou que você fica junto às bordas.',
      apart: 'Ele notou que você deixa os navios bem afastados.',
      huddle: 'Ele notou que você amontoa os navios.',
      people: 'Ele acha que você posiciona os navios como a maioria das pessoas.',
      uniform: 'Ele não distingue suas frotas das aleatórias.',
    },
    sure: (share) => `Ele estima em ${share} a chance de isso se repetir.`,
    hiding: 'Ele sabe onde você procura, e agora esconde a frota em outro lugar.',
    map: 'Onde ele espera seus navios',
    mapKey: 'Cada número é a chance de haver navio, em porcentagem.',
    fair: 'Ele só aprende com partidas terminadas e nunca vê a frota em jogo.',
    studying: 'O almirante está estudando suas partidas…',
    challenge: 'Desafiar o almirante',
    forget: 'Esquecer',
    forgetSure: 'Fazer o almirante esquecer suas partidas com estas regras?',
  },
};
