import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: 'Sala',
    invitation: 'Desafios abertos, partidas em andamento, classificação.',
    standings: 'Classificação',
    challenges: 'Desafios abertos',
    games: 'Partidas em andamento',
    post: 'Lançar um desafio',
    clock: 'Relógio',
    yours: 'Seu desafio',
    gone: 'Já saiu',
    empty: 'Ninguém está esperando uma partida.',
    more: 'Mostrar mais',
    retry: 'Tentar de novo',
    noName: 'Sem nome',
    bot: 'robô',
    provisional: 'provisório',
    rank: 'Posição',
    player: 'Jogador',
    rating: 'Pontos',
    unrated: 'Ainda não há partidas pontuadas. Uma partida da sala vale pontos se os dois têm nome.',
    recent: 'Partidas pontuadas',
    expired: 'Não está mais guardada',
    unknownPlayer: 'Esse jogador não existe.',
  },
};
