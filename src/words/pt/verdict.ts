import type { verdict as english } from '../en/verdict.js';
import { shotCount } from './format.js';
import { subject } from './game.js';

export const verdict: typeof english = {
  faults: {
    'known-empty': 'Navios não se encostam, então ali só podia ser água.',
    'no-fit': 'Nenhum navio restante cabia ali.',
    'left-wounded': 'Havia um navio atingido por afundar.',
    'wrong-side': 'Era mais provável que o navio atingido seguisse em outra direção.',
    bunched: 'O tiro vizinho, na mesma salva, procurava os mesmos navios.',
    cramped: 'Poucas das formações possíveis punham um navio ali.',
  },
  verdicts: {
    needed: (shots, name) => `${subject(name ?? 'Você')} precisou de ${shotCount(shots)}.`,
    unfinished: (shots, more, name) =>
      `${subject(name ?? 'Você')} deu ${shotCount(shots)} e ${more === 1 ? 'faltava' : 'faltavam'} cerca de ${more}.`,
    split: (par, givenAway, luck) => {
      const given = `O par é ${par}; ${givenAway ? `desperdiçou ${givenAway}` : 'não desperdiçou nada'}`;
      if (luck === 0) return `${given}, sem sorte nem azar.`;
      return luck > 0 ? `${given}, e a sorte poupou ${luck}.` : `${given}, e o azar custou ${-luck}.`;
    },
    both: (first, second) => `${first} ${second}`,
    itCost: (shots) => `Custo em tiros: cerca de ${shots}.`,
  },
};
