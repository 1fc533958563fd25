import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, say, type Wording } from '../wording.js';
import { format, quoted, shotCount } from './format.js';
import { game } from './game.js';

const NOT_TAKEN = 'El servidor no lo ha aceptado.';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)}: se saldría del tablero.`,
  overlap: ({ ship, other }) => `${game.ship(ship)} y ${game.ship(other)} se solaparían.`,
  touching: ({ ship, other }) => `${game.ship(ship)} y ${game.ship(other)} no pueden tocarse.`,
  'wrong-fleet': 'Esa no es la flota de estas reglas.',
  'already-placed': 'La flota ya está colocada.',
  'no-room': 'La flota no cabe en el tablero.',
  'too-crowded': 'El tablero está demasiado lleno para decidirlo. Usa uno mayor o menos barcos.',

  'not-a-cell': ({ text }) => `${quoted(text)} no es una casilla. Indica columna y fila, como D4.`,
  'not-one-cell': ({ text }) => `${quoted(text)} no es una sola casilla. Indica columna y fila, como D4.`,
  'too-many-cells': ({ surplus }) => {
    const cells = format.count(surplus.length, { one: 'casilla', other: 'casillas' });
    return `Hay ${cells} de más: se descartó ${quoted(surplus.join(' '))} y no se disparó.`;
  },
  'not-latin': ({ text }) => `${quoted(text)} no es una casilla: las columnas llevan letras latinas, de la A a la Z.`,
  'two-readings': ({ text }) =>
    `${quoted(text)} admite dos lecturas, así que no se aceptó la línea. Escribe las casillas así: B7 C8.`,
  'line-too-long': ({ most }) => `Una línea tiene como máximo ${format.number(most)} caracteres.`,
  'off-grid': ({ cell }) => `${cell} está fuera del tablero.`,
  'already-shot': ({ cell }) => `Ya se disparó a ${cell}.`,
  'called-twice': ({ cell }) => `${cell} ya está en esta andanada.`,
  'wrong-count': ({ expected }) => `Este turno es de ${shotCount(expected)}.`,
  'not-started': 'Antes hay que colocar las dos flotas.',
  'not-your-turn': 'Aún no te toca.',
  'game-over': 'La partida ha terminado.',
  'not-over': 'La partida aún no ha terminado.',

  'no-opponent': 'Aún no se ha unido nadie.',
  'opponent-left': 'Tu rival se ha ido.',
  'cannot-claim': 'Solo puedes reclamar la victoria si tu rival lleva un rato ausente.',
  'already-asked': 'Ya has pedido la revancha.',
  'phrases-only': 'Con desconocidos solo valen las frases predefinidas.',
  'chat-full': 'Se ha agotado el chat de esta partida.',
  malformed: 'No se puede enviar. Un mensaje tiene de 1 a 200 caracteres imprimibles.',
  'wrong-token': 'Solo estás mirando.',
  'too-many': 'Se han creado demasiadas partidas desde tu red. Reinténtalo en un minuto.',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'Ese turno ya se jugó en otro dispositivo.',
  disconnected: 'La conexión está cerrada.',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height')
      return `Cada lado debe tener de ${LIMITS.minSide} a ${LIMITS.maxSide} casillas.`;
    if (field === 'fleet') return `Una flota tiene de 1 a ${LIMITS.maxShips} barcos.`;
    if (field.endsWith('.size')) return `Un barco mide de 1 a ${LIMITS.maxSide} casillas.`;
    return field ? `La regla «${field}» falta o no es válida.` : 'Faltan las reglas.';
  },
  'name-has-two-sizes': ({ ship }) => `El nombre «${game.ship(ship)}» se usa para barcos de dos tamaños.`,
  'record-too-large': 'Un registro ocupa como máximo 1 MiB.',
  'not-json': 'No es JSON válido: es otro tipo de archivo o está cortado.',
  'not-a-record': 'No es el registro de una partida de Batalla naval.',
  'newer-version': ({ version }) =>
    `Es un registro de la versión ${version}, de un juego más reciente. Actualiza para abrirlo.`,
  'bad-field': ({ field }) => `Su campo «${field}» falta o está dañado.`,
  'illegal-fleet': ({ seat, cause }) => `La flota del puesto ${seat} no es válida. ${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `El disparo ${shot} no es válido. ${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `El disparo ${shot} no cuadra con las flotas.`,
  'wrong-ending': 'El ganador o el final no cuadra con los disparos.',
};
