import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: 'Salon',
    invitation: 'Défis ouverts, parties en cours, classement.',
    standings: 'Classement',
    challenges: 'Défis ouverts',
    games: 'Parties en cours',
    post: 'Lancer un défi',
    clock: 'Pendule',
    yours: 'Votre défi',
    gone: 'Trop tard',
    empty: 'Personne n’attend de partie.',
    more: 'Afficher plus',
    retry: 'Réessayer',
    noName: 'Sans nom',
    bot: 'robot',
    provisional: 'provisoire',
    rank: 'Rang',
    player: 'Joueur',
    rating: 'Cote',
    unrated: 'Pas encore de partie classée. Une partie du salon compte si les deux joueurs ont un nom.',
    recent: 'Parties classées',
    expired: 'N’est plus conservée',
    unknownPlayer: 'Ce joueur n’existe pas.',
  },
};
