import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, say, type Wording } from '../wording.js';
import { format, quoted, shotCount } from './format.js';
import { game } from './game.js';

const NOT_TAKEN = 'O servidor não aceitou isso.';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)}: sairia do tabuleiro.`,
  overlap: ({ ship, other }) => `${game.ship(ship)} e ${game.ship(other)} não podem se sobrepor.`,
  touching: ({ ship, other }) => `${game.ship(ship)} e ${game.ship(other)} não podem se encostar.`,
  'wrong-fleet': 'Essa não é a frota destas regras.',
  'already-placed': 'A frota já está posicionada.',
  'no-room': 'A frota não cabe no tabuleiro.',
  'too-crowded': 'O tabuleiro está cheio demais para decidir. Use um maior ou menos navios.',

  'not-a-cell': ({ text }) => `${quoted(text)} não é uma casa. Informe coluna e linha, como D4.`,
  'not-one-cell': ({ text }) => `${quoted(text)} não é uma casa só. Informe coluna e linha, como D4.`,
  'too-many-cells': ({ surplus }) => {
    const cells = format.count(surplus.length, { one: 'casa', other: 'casas' });
    return `Há ${cells} a mais: ${quoted(surplus.join(' '))} ficou de fora e nada foi disparado.`;
  },
  'not-latin': ({ text }) => `${quoted(text)} não é uma casa: as colunas usam letras latinas, de A a Z.`,
  'two-readings': ({ text }) =>
    `${quoted(text)} tem duas leituras, então a linha não foi aceita. Escreva as casas assim: B7 C8.`,
  'line-too-long': ({ most }) => `Uma linha tem no máximo ${format.number(most)} caracteres.`,
  'off-grid': ({ cell }) => `${cell} fica fora do tabuleiro.`,
  'already-shot': ({ cell }) => `${cell} já levou um tiro.`,
  'called-twice': ({ cell }) => `${cell} já está nesta salva.`,
  'wrong-count': ({ expected }) => `Este turno é de ${shotCount(expected)}.`,
  'not-started': 'Antes é preciso posicionar as duas frotas.',
  'not-your-turn': 'Ainda não é a sua vez.',
  'game-over': 'A partida acabou.',
  'not-over': 'A partida ainda não acabou.',

  'no-opponent': 'Ninguém entrou ainda.',
  'opponent-left': 'Seu adversário saiu.',
  'cannot-claim': 'Só é possível reivindicar a vitória quando o adversário some por um tempo.',
  'already-asked': 'Você já pediu revanche.',
  'phrases-only': 'Com desconhecidos só valem as frases prontas.',
  'chat-full': 'O chat desta partida chegou ao limite.',
  malformed: 'Não é possível enviar. Uma mensagem tem de 1 a 200 caracteres imprimíveis.',
  'wrong-token': 'Você está só assistindo.',
  'too-many': 'Sua rede criou partidas demais. Tente de novo em um minuto.',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'Essa jogada já foi feita em outro dispositivo.',
  disconnected: 'A conexão está fechada.',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height')
      return `Cada lado deve ter de ${LIMITS.minSide} a ${LIMITS.maxSide} casas.`;
    if (field === 'fleet') return `Uma frota tem de 1 a ${LIMITS.maxShips} navios.`;
    if (field.endsWith('.size')) return `Um navio mede de 1 a ${LIMITS.maxSide} casas.`;
    return field ? `A regra “${field}” está ausente ou é inválida.` : 'Faltam as regras.';
  },
  'name-has-two-sizes': ({ ship }) => `O nome “${game.ship(ship)}” é usado para navios de dois tamanhos.`,
  'record-too-large': 'Um registro tem no máximo 1 MiB.',
  'not-json': 'Não é JSON válido: é outro tipo de arquivo ou está cortado.',
  'not-a-record': 'Não é o registro de uma partida de Batalha naval.',
  'newer-version': ({ version }) => `É um registro da versão ${version}, de um jogo mais novo. Atualize para abri-lo.`,
  'bad-field': ({ field }) => `O campo “${field}” está ausente ou danificado.`,
  'illegal-fleet': ({ seat, cause }) => `A frota do lugar ${seat} é inválida. ${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `O tiro ${shot} é inválido. ${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `O tiro ${shot} não bate com as frotas.`,
  'wrong-ending': 'O vencedor ou o desfecho não bate com os tiros.',
};
