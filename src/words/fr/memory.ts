import type { memory as english } from '../en/memory.js';
import { format } from './format.js';

export const memory: typeof english = {
  memory: {
    title: 'Ce que sait l’amiral',
    see: 'Voir ce qu’il sait',
    games: (games) =>
      `L’amiral se souvient de ${format.count(games, { one: 'partie', other: 'parties' })} contre vous.`,
    stranger: 'L’amiral ne vous connaît pas encore.',
    invitation:
      'Terminez une partie contre lui avec ces règles, et il apprendra où vous vous cachez et où vous cherchez.',
    habits: {
      none: 'Il ne vous a pas encore trouvé d’habitude.',
      same: 'Il a remarqué que vous rejouez la même flotte.',
      favourites: 'Il a remarqué que vous revenez à quelques flottes favorites.',
      moved: 'Il a remarqué que vous gardez votre flotte en déplaçant un ou deux navires.',
      turned: 'Il a remarqué que vous faites pivoter ou inversez une ancienne flotte.',
      liked: 'Il a remarqué que vous préférez toujours les mêmes eaux.',
      'avoids-last': 'Il a remarqué que vous évitez les cases de votre dernière flotte.',
      dodges: 'Il a remarqué que vous vous cachez là où il n’a pas cherché.',
      edge: 'Il a remarqué que vous longez les bords.',
      apart: 'Il a remarqué que vous espacez beaucoup vos navires.',
      huddle: 'Il a remarqué que vous regroupez vos navires.',
      people: 'Il trouve que vous placez vos navires comme la plupart des gens.',
      uniform: 'Il ne distingue pas vos flottes de flottes placées au hasard.',
    },
    sure: (share) => `Il estime à ${share} les chances que cela se reproduise.`,
    hiding: 'Il sait où vous cherchez, et cache désormais sa flotte ailleurs.',
    map: 'Où il attend vos navires',
    mapKey: 'Chaque nombre est la probabilité d’un navire, en pourcentage.',
    fair: 'Il n’apprend que des parties terminées, et ne voit jamais la flotte en jeu.',
    studying: 'L’amiral étudie vos parties…',
    challenge: 'Défier l’amiral',
    forget: 'Oublier',
    forgetSure: 'Faire oublier à l’amiral vos parties avec ces règles\u00a0?',
  },
};
