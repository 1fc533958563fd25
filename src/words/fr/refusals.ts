import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, say, type Wording } from '../wording.js';
import { format, quoted, shotCount } from './format.js';
import { game } from './game.js';

const NOT_TAKEN = 'Le serveur ne l’a pas accepté.';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)}\u00a0: ce navire sortirait de la grille.`,
  overlap: ({ ship, other }) => `${game.ship(ship)} et ${game.ship(other)} se chevaucheraient.`,
  touching: ({ ship, other }) => `${game.ship(ship)} et ${game.ship(other)} ne doivent pas se toucher.`,
  'wrong-fleet': 'Ce n’est pas la flotte de ces règles.',
  'already-placed': 'La flotte est déjà placée.',
  'no-room': 'La flotte ne tient pas dans la grille.',
  'too-crowded': 'La grille est trop chargée pour trancher. Agrandissez-la ou retirez des navires.',

  'not-a-cell': ({ text }) => `${quoted(text)} n’est pas une case. Donnez une colonne et une ligne, comme D4.`,
  'not-one-cell': ({ text }) => `${quoted(text)} n’est pas une seule case. Donnez une colonne et une ligne, comme D4.`,
  'too-many-cells': ({ surplus }) => {
    const cells = format.count(surplus.length, { one: 'case', other: 'cases' });
    return `Il y a ${cells} de trop\u00a0: ${quoted(surplus.join(' '))} ne compte pas, et rien n’a été tiré.`;
  },
  'not-latin': ({ text }) =>
    `${quoted(text)} n’est pas une case\u00a0: les colonnes sont en lettres latines, de A à Z.`,
  'two-readings': ({ text }) =>
    `${quoted(text)} se lit de deux façons, la ligne est donc refusée. Écrivez les cases ainsi\u00a0: B7 C8.`,
  'line-too-long': ({ most }) => `Une ligne compte au plus ${format.number(most)} caractères.`,
  'off-grid': ({ cell }) => `${cell} est hors de la grille.`,
  'already-shot': ({ cell }) => `La case ${cell} a déjà été visée.`,
  'called-twice': ({ cell }) => `${cell} est déjà dans cette salve.`,
  'wrong-count': ({ expected }) => `Ce tour compte ${shotCount(expected)}.`,
  'not-started': 'Il faut d’abord placer les deux flottes.',
  'not-your-turn': 'Ce n’est pas encore à vous.',
  'game-over': 'La partie est terminée.',
  'not-over': 'La partie n’est pas encore terminée.',

  'no-opponent': 'Personne n’a encore rejoint la partie.',
  'opponent-left': 'Votre adversaire a quitté la partie.',
  'cannot-claim': 'La victoire ne se réclame qu’après une absence prolongée de l’adversaire.',
  'already-asked': 'Vous avez déjà demandé une revanche.',
  'phrases-only': 'Entre inconnus, seules les phrases toutes faites sont permises.',
  'chat-full': 'La discussion de cette partie est pleine.',
  malformed: 'Envoi impossible. Un message compte de 1 à 200 caractères imprimables.',
  'wrong-token': 'Vous ne faites que regarder.',
  'too-many': 'Trop de parties ont été créées depuis votre réseau. Réessayez dans une minute.',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'Ce tour a été joué sur un autre appareil.',
  disconnected: 'La connexion est fermée.',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height')
      return `Un côté doit faire de ${LIMITS.minSide} à ${LIMITS.maxSide} cases.`;
    if (field === 'fleet') return `Une flotte compte de 1 à ${LIMITS.maxShips} navires.`;
    if (field.endsWith('.size')) return `Un navire mesure de 1 à ${LIMITS.maxSide} cases.`;
    return field ? `La règle «\u00a0${field}\u00a0» est absente ou invalide.` : 'Les règles sont absentes.';
  },
  'name-has-two-sizes': ({ ship }) => `Le nom «\u00a0${game.ship(ship)}\u00a0» désigne des navires de deux tailles.`,
  'record-too-large': 'Un enregistrement fait au plus 1 Mio.',
  'not-json': 'Ce n’est pas du JSON valide\u00a0: le fichier est d’un autre type, ou tronqué.',
  'not-a-record': 'Ce n’est pas une partie de bataille navale.',
  'newer-version': ({ version }) =>
    `Il est en version ${version}, plus récente que ce jeu. Faites la mise à jour pour l’ouvrir.`,
  'bad-field': ({ field }) => `Son champ «\u00a0${field}\u00a0» est absent ou abîmé.`,
  'illegal-fleet': ({ seat, cause }) =>
    `La flotte de la place ${seat} enfreint les règles. ${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `Le tir ${shot} enfreint les règles. ${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `Le tir ${shot} ne correspond pas aux flottes.`,
  'wrong-ending': 'Le vainqueur ou l’issue ne correspond pas aux tirs.',
};
