import type { puzzleHabit as english } from '../en/puzzle-habit.js';
import { format } from './format.js';

export const puzzleHabit: typeof english = {
  habit: {
    showTimer: 'Mostrar o relógio',
    hideTimer: 'Ocultar o relógio',
    newBest: 'Seu melhor tempo!',
    bestTimes: 'Melhores tempos',
    bestRule: 'Só vale a primeira vez, e sem dicas.',
    streak: (days) => `Sequência: ${format.count(days, { one: 'dia', other: 'dias' })}`,
    streakRule: 'A sequência conta os enigmas resolvidos no próprio dia.',
    earlier: 'Mês anterior',
    later: 'Próximo mês',
    print: 'Imprimir',
    sheet: 'Folha para uma turma',
    sheetNote: 'As soluções ficam em páginas à parte. O endereço desta página refaz a mesma folha.',
    number: 'Enigmas',
    others: 'Outros enigmas',
    solutions: 'Soluções',
    badSheet: (most, smallest, largest) => `Uma folha tem de 1 a ${most} enigmas, de ${smallest} a ${largest}.`,
    tooWide: (most) => `A página mostra enigmas de até ${most} colunas.`,
    unopened: {
      none: 'O enigma deste link não tem solução.',
      several: 'O enigma deste link tem mais de uma solução.',
      unproved: 'O enigma deste link demora demais para ser verificado.',
      day: 'Ainda não há enigma para esse dia.',
    },
    lesson: 'Como jogar',
    offer: 'Primeira vez? Aprenda em um minuto',
    stray: 'Aí ainda não.',
    steps: {
      count:
        'Há três navios escondidos. Cada número grande conta as casas de navio da sua fileira. A linha 2 não tem nenhuma: toque no 0 para enchê-la de água.',
      piece:
        'A peça em A3 é a ponta esquerda de um navio, que segue para a direita. Toque duas vezes em B3: uma para água, outra para navio.',
      apart:
        'A linha 3 já tem suas 2: o navio está inteiro. Navios não se encostam, nem na diagonal: marque água em volta dele.',
      fill: 'A linha 4 precisa de uma casa de navio, e só resta D4. Toque no 1 da linha para preenchê-la.',
      alone: 'Sua vez: falta o navio de 3. Os números dizem onde ele está.',
      done: 'Você achou a frota! Se travar, uma dica explica o próximo passo.',
    },
  },
};
