import type { memory as english } from '../en/memory.js';
import { format } from './format.js';

export const memory: typeof english = {
  memory: {
    title: 'Lo que sabe el almirante',
    see: 'Ver lo que sabe',
    games: (games) => `El almirante recuerda ${format.count(games, { one: 'partida', other: 'partidas' })} contigo.`,
    stranger: 'El almirante aún no te conoce.',
    invitation: 'Termina una partida contra él con estas reglas y empezará a aprender dónde escondes y dónde buscas.',
    habits: {
      none: 'Aún no te ha encontrado ninguna costumbre.',
      same: 'Ha notado que repites la misma flota.',
      favourites: 'Ha notado que vuelves a unas pocas flotas favoritas.',
      moved: 'Ha notado que conservas tu flota y mueves uno o dos barcos.',
      turned: 'Ha notado que giras o reflejas una flota anterior.',
      liked: 'Ha notado que prefieres siempre las mismas aguas.',
      'avoids-last': 'Ha notado que evitas las casillas de tu última flota.',
      dodges: 'Ha notado que te escondes donde antes no buscó.',
      edge: 'Ha notado que te pegas a los bordes.',
      apart: 'Ha notado que separas mucho tus barcos.',
      huddle: 'Ha notado que apiñas tus barcos.',
      people: 'Le parece que colocas los barcos como casi todo el mundo.',
      uniform: 'No distingue tus flotas de las puestas al azar.',
    },
    sure: (share) => `Calcula un ${share} de probabilidad de que se repita.`,
    hiding: 'Sabe dónde buscas, y ahora esconde su flota en otra parte.',
    map: 'Dónde espera tus barcos',
    mapKey: 'Cada cifra es la probabilidad de barco, en porcentaje.',
    fair: 'Solo aprende de partidas terminadas y nunca ve la flota en juego.',
    studying: 'El almirante estudia tus partidas…',
    challenge: 'Retar al almirante',
    forget: 'Olvidar',
    forgetSure: '¿Hacer que el almirante olvide tus partidas con estas reglas?',
  },
};
