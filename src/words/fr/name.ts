import type { name as english } from '../en/name.js';

export const name: typeof english = {
  name: {
    title: 'Votre nom',
    invitation: 'Le nom est facultatif. Avec lui, on vous reconnaît et vous avez une cote.',
    take: 'Prendre ce nom',
    change: 'Changer de nom',
    saved: 'Enregistré.',
    playingAs: (name) => `Vous jouez sous le nom ${name}`,
    remove: 'Supprimer le nom',
    removeSure: 'Supprimer ce nom et ses cotes pour de bon\u00a0?',
    carry: 'Sur un autre appareil',
    show: 'Afficher le code',
    hide: 'Masquer le code',
    warning:
      'Le code est la clé de votre nom\u00a0: qui le détient peut jouer à votre place. Gardez-en une copie et ne le montrez à personne.',
    replace: 'Remplacer le code',
    replaceSure: 'Remplacer le code\u00a0? Vos autres appareils auront besoin du nouveau.',
    enter: 'Code d’un autre appareil',
    use: 'Utiliser le code',
    badCode: 'Ce n’est pas un code de ce serveur. Un code a 28 lettres et chiffres.',
    adopt: (name) => `Jouer sous le nom ${name} sur cet appareil\u00a0?`,
    forgets: (name) => `Il oubliera le nom ${name}. Seul son code permet de le retrouver.`,
    lapsed: (name) => `Le code du nom ${name} a été remplacé, ou ce nom supprimé. Vous pouvez continuer sans nom.`,
    unsaved: (name) => `Le nom ${name} n’a pas pu être enregistré sur cet appareil. Notez son code avant de partir\u00a0:`,
    challenge: 'Un défi ouvert',
    listed: 'Votre défi est dans le salon.',
    ratingChange: (before, after) => `Cote ${before} → ${after}`,
  },
};
