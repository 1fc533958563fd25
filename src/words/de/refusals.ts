import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, say, type Wording } from '../wording.js';
import { format, quoted, shotCount } from './format.js';
import { game } from './game.js';

const NOT_TAKEN = 'Der Server hat das nicht angenommen.';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)} würde über den Rand ragen.`,
  overlap: ({ ship, other }) => `${game.ship(ship)} und ${game.ship(other)} würden sich überlappen.`,
  touching: ({ ship, other }) => `${game.ship(ship)} und ${game.ship(other)} dürfen sich nicht berühren.`,
  'wrong-fleet': 'Das ist nicht die Flotte dieser Regeln.',
  'already-placed': 'Die Flotte ist schon aufgestellt.',
  'no-room': 'Die Flotte passt nicht aufs Spielfeld.',
  'too-crowded': 'Das Spielfeld ist zu voll für eine Entscheidung. Nimm ein größeres oder weniger Schiffe.',

  'not-a-cell': ({ text }) => `${quoted(text)} ist kein Feld. Gib Spalte und Zeile an, etwa D4.`,
  'not-one-cell': ({ text }) => `${quoted(text)} ist kein einzelnes Feld. Gib Spalte und Zeile an, etwa D4.`,
  'too-many-cells': ({ surplus }) => {
    const cells = format.count(surplus.length, { one: 'Feld', other: 'Felder' });
    return `${cells} zu viel: ${quoted(surplus.join(' '))} wurde weggelassen, und es fiel kein Schuss.`;
  },
  'not-latin': ({ text }) => `${quoted(text)} ist kein Feld: Spalten haben lateinische Buchstaben, A bis Z.`,
  'two-readings': ({ text }) =>
    `${quoted(text)} ist zweideutig, daher wurde nichts übernommen. Schreib Felder so: B7 C8.`,
  'line-too-long': ({ most }) => `Eine Zeile hat höchstens ${format.number(most)} Zeichen.`,
  'off-grid': ({ cell }) => `${cell} liegt außerhalb des Spielfelds.`,
  'already-shot': ({ cell }) => `Auf ${cell} wurde schon geschossen.`,
  'called-twice': ({ cell }) => `${cell} ist schon in dieser Salve.`,
  'wrong-count': ({ expected }) => `Dieser Zug hat ${shotCount(expected)}.`,
  'not-started': 'Zuerst müssen beide Flotten aufgestellt sein.',
  'not-your-turn': 'Du bist noch nicht dran.',
  'game-over': 'Das Spiel ist vorbei.',
  'not-over': 'Das Spiel ist noch nicht vorbei.',

  'no-opponent': 'Noch ist niemand beigetreten.',
  'opponent-left': 'Dein Gegner ist gegangen.',
  'cannot-claim': 'Den Sieg kannst du erst beanspruchen, wenn dein Gegner eine Weile weg ist.',
  'already-asked': 'Du hast schon eine Revanche angeboten.',
  'phrases-only': 'Mit Fremden sind nur die vorgegebenen Sätze erlaubt.',
  'chat-full': 'Der Chat dieses Spiels ist voll.',
  malformed: 'Das lässt sich nicht senden. Eine Nachricht hat 1 bis 200 druckbare Zeichen.',
  'wrong-token': 'Du schaust nur zu.',
  'too-many': 'Aus deinem Netz kamen zu viele neue Spiele. Versuch es in einer Minute wieder.',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'Dieser Zug wurde auf einem anderen Gerät gespielt.',
  disconnected: 'Die Verbindung ist geschlossen.',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height')
      return `Eine Seite muss ${LIMITS.minSide} bis ${LIMITS.maxSide} Felder lang sein.`;
    if (field === 'fleet') return `Eine Flotte hat 1 bis ${LIMITS.maxShips} Schiffe.`;
    if (field.endsWith('.size')) return `Ein Schiff ist 1 bis ${LIMITS.maxSide} Felder lang.`;
    return field ? `Die Regel „${field}“ fehlt oder ist ungültig.` : 'Die Regeln fehlen.';
  },
  'name-has-two-sizes': ({ ship }) => `Der Name „${game.ship(ship)}“ steht für Schiffe zweier Längen.`,
  'record-too-large': 'Eine Aufzeichnung hat höchstens 1 MiB.',
  'not-json': 'Sie ist kein gültiges JSON: ein anderer Dateityp oder abgeschnitten.',
  'not-a-record': 'Sie enthält keine Partie Schiffe versenken.',
  'newer-version': ({ version }) =>
    `Sie hat Version ${version} und stammt aus einer neueren Ausgabe. Aktualisiere, um sie zu öffnen.`,
  'bad-field': ({ field }) => `Der Eintrag „${field}“ fehlt oder ist beschädigt.`,
  'illegal-fleet': ({ seat, cause }) =>
    `Die Flotte von Platz ${seat} ist regelwidrig. ${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `Schuss ${shot} ist regelwidrig. ${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `Schuss ${shot} passt nicht zu den Flotten.`,
  'wrong-ending': 'Sieger oder Ausgang passen nicht zu den Schüssen.',
};
