import type { adviser as english } from '../en/adviser.js';
import { shotCount } from './format.js';

export const adviser: typeof english = {
  adviser: {
    title: 'Советник',
    invitation: 'Играете на бумаге? Спросите совета',
    about:
      'Играйте на бумаге или на доске и отмечайте ответы. Советник покажет, где могут быть корабли и куда стрелять.',
    begin: 'Начать',
    begun: 'Ваши партии на бумаге',
    letterRows: 'Буквы у строк, как в настольной игре',
    thinking: 'Думаю…',
    fireAt: (cells) => `Стреляйте в ${cells}`,
    toReport: (cells) => `Ждём ответа: ${cells}`,
    allSunk: (shots) => `Весь флот потоплен за ${shotCount(shots)}.`,
    noOdds: 'Для этой позиции шансы не рассчитать.',
    answerFor: (cell) => `Ответ для ${cell} — или выберите другую клетку`,
    outcomes: { miss: 'Мимо', hit: 'Ранил', sunk: 'Убил' },
    whichShip: (answer) => `${answer}: какой корабль?`,
    notTold: 'Не сказали',
    noted: (answer) => `Записано: ${answer}.`,
    volley: 'Выстрелов в залпе',
    afloat: (ships) => `На плаву: ${ships}`,
    contradicts: (answer, earlier, several) =>
      `«${answer}» противоречит ${several ? 'сочетанию ответов' : 'ответу'} ${earlier}.`,
    neverTrue: (answer) => `Ответ «${answer}» невозможен при любых прежних ответах.`,
    notNoted: 'Ответ не записан.',
    inConflict: 'противоречие',
    takeBack: (answer) => `Отменить: ${answer}`,
    tookBack: (answers) => `Отменено: ${answers}.`,
    afresh: 'Заново',
    afreshSure: 'Забыть эти ответы и начать заново?',
  },
};
