import type { adviser as english } from '../en/adviser.js';
import { shotCount } from './format.js';

export const adviser: typeof english = {
  adviser: {
    title: 'Conselheiro',
    invitation: 'Jogando no papel? Peça conselhos',
    about: 'Jogue no papel ou no tabuleiro e anote cada resposta. Ele mostra onde pode haver navios e onde atirar.',
    begin: 'Começar',
    begun: 'Suas partidas no papel',
    letterRows: 'Letras nas linhas, como no jogo de tabuleiro',
    thinking: 'Pensando…',
    fireAt: (cells) => `Atire em ${cells}`,
    toReport: (cells) => `Falta anotar: ${cells}`,
    allSunk: (shots) => `A frota inteira afundou, com ${shotCount(shots)}.`,
    noOdds: 'Não há como calcular as chances nesta posição.',
    answerFor: (cell) => `Responda por ${cell} ou toque em outra casa`,
    outcomes: { miss: 'Água', hit: 'Acertou', sunk: 'Afundou' },
    whichShip: (answer) => `${answer}: qual navio?`,
    notTold: 'Não disse',
    noted: (answer) => `Anotado: ${answer}.`,
    volley: 'Tiros na sua salva',
    afloat: (ships) => `No mar: ${ships}`,
    contradicts: (answer, earlier, several) =>
      `“${answer}” contradiz ${several ? 'o conjunto' : 'a resposta'} ${earlier}.`,
    neverTrue: (answer) => `“${answer}” é impossível, sejam quais forem as respostas anteriores.`,
    notNoted: 'A resposta não foi anotada.',
    inConflict: 'em conflito',
    takeBack: (answer) => `Retirar ${answer}`,
    tookBack: (answers) => `Você retirou ${answers}.`,
    afresh: 'Recomeçar',
    afreshSure: 'Esquecer estas respostas e recomeçar?',
  },
};
