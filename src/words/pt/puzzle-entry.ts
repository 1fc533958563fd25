import type { puzzleEntry as english } from '../en/puzzle-entry.js';

export const puzzleEntry: typeof english = {
  entry: {
    title: 'Inserir um enigma',
    how: 'Digite os números e deixe em branco os que faltam. Depois escolha uma peça e toque na casa dela.',
    count: (line) => `Número da ${line}`,
    flagged: (piece) => `${piece}, em dúvida`,
    checking: 'Verificando…',
    one: 'Solução única.',
    several: (cell) => `Várias soluções: ${cell} pode ser navio ou água. Falta um número ou uma peça?`,
    undecided: 'A busca parou: não se sabe quantas soluções há.',
    none: 'Sem solução. Confira os números, as peças e a frota.',
    suspects: (cells) => `Sem solução. Haveria uma sem uma destas peças: ${cells}.`,
    clash: (clash) => `Sem solução: com estes dados, ${clash}.`,
    sums: {
      rows: (total, fleet) => `Sem solução: as linhas somam ${total}, mas a frota, ${fleet}.`,
      columns: (total, fleet) => `Sem solução: as colunas somam ${total}, mas a frota, ${fleet}.`,
    },
    play: 'Jogar',
    clearQuestion: 'Apagar tudo o que você inseriu?',
    paste: 'Colar um enigma',
    formats: 'Um endereço do puzz.link ou um arquivo Bimaru, CSPLib ou Battleship',
    tooLong: (most) => `O texto é longo demais. O limite é de ${most} caracteres.`,
    badFleet: (ships, length) => `Uma frota tem de 1 a ${ships} navios, de tamanho 1 a ${length}.`,
    badSize: (columns, rows) => `O tabuleiro pode ter até ${columns}×${rows}.`,
    atLine: (line, fault) => `Linha ${line}: ${fault}`,
    faults: {
      format: 'Não é nenhum destes formatos.',
      number: 'Não foi possível ler um número.',
      missing: 'Falta a linha fleet, rows ou columns.',
      pieces: 'As peças dadas são desconhecidas ou não cabem na grade.',
      address: 'O endereço está incompleto ou danificado.',
      rules: 'Só são aceitos navios retos e as regras usuais.',
    },
  },
};
