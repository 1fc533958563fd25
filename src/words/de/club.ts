import type { club as english } from '../en/club.js';

export const club: typeof english = {
  club: {
    lobby: 'Treffpunkt',
    invitation: 'Herausforderungen, laufende Partien, Rangliste.',
    standings: 'Rangliste',
    challenges: 'Offene Herausforderungen',
    games: 'Laufende Partien',
    post: 'Herausfordern',
    clock: 'Bedenkzeit',
    yours: 'Deine Herausforderung',
    gone: 'Vorbei',
    empty: 'Niemand wartet auf eine Partie.',
    more: 'Mehr zeigen',
    retry: 'Erneut versuchen',
    noName: 'Ohne Namen',
    bot: 'Bot',
    provisional: 'vorläufig',
    rank: 'Platz',
    player: 'Name',
    rating: 'Wertung',
    unrated: 'Noch keine gewerteten Partien. Eine Partie vom Treffpunkt zählt, wenn beide einen Namen haben.',
    recent: 'Gewertete Partien',
    expired: 'Nicht mehr gespeichert',
    unknownPlayer: 'Diese Person gibt es hier nicht.',
  },
};
