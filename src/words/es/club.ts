import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: 'Sala',
    invitation: 'Retos abiertos, partidas en curso, clasificación.',
    standings: 'Clasificación',
    challenges: 'Retos abiertos',
    games: 'Partidas en curso',
    post: 'Lanzar un reto',
    clock: 'Reloj',
    yours: 'Tu reto',
    gone: 'Ya no está',
    empty: 'Nadie espera partida.',
    more: 'Mostrar más',
    retry: 'Reintentar',
    noName: 'Sin nombre',
    bot: 'Bot',
    provisional: 'provisorio',
    rank: 'Puesto',
    player: 'Jugador',
    rating: 'Puntos',
    unrated: 'Aún no hay partidas puntuadas. Una partida de la sala puntúa si ambos tienen nombre.',
    recent: 'Partidas puntuadas',
    expired: 'Ya no se conserva',
    unknownPlayer: 'Ese jugador no existe.',
  },
};
