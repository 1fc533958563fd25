import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, say, type Wording } from '../wording.js';
import { format, quoted } from './format.js';
import { game } from './game.js';

const NOT_TAKEN = 'サーバーに受け付けられませんでした。';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)}が盤からはみ出します。`,
  overlap: ({ ship, other }) => `${game.ship(ship)}が${game.ship(other)}と重なります。`,
  touching: ({ ship, other }) => `${game.ship(ship)}が${game.ship(other)}に接します。艦は離して置いてください。`,
  'wrong-fleet': 'このルールの艦隊ではありません。',
  'already-placed': '艦隊は配置済みです。',
  'no-room': '艦隊が盤に収まりません。',
  'too-crowded': '盤面が混みすぎて判定できません。盤を広げるか、艦を減らしてください。',

  'not-a-cell': ({ text }) => `${quoted(text)}はマスではありません。D4のように列と行を入力してください。`,
  'not-one-cell': ({ text }) => `${quoted(text)}は1つのマスではありません。D4のように列と行を入力してください。`,
  'too-many-cells': ({ surplus }) =>
    `${surplus.length}マス多いため、${quoted(surplus.join(' '))}を除きました。まだ発射していません。`,
  'not-latin': ({ text }) => `${quoted(text)}はマスではありません。列はAからZの英字です。`,
  'two-readings': ({ text }) =>
    `${quoted(text)}は2通りに読めるため、この行は受け付けませんでした。B7 C8のように入力してください。`,
  'line-too-long': ({ most }) => `1行は${format.number(most)}文字までです。`,
  'off-grid': ({ cell }) => `${cell}は盤の外です。`,
  'already-shot': ({ cell }) => `${cell}は砲撃済みです。`,
  'called-twice': ({ cell }) => `${cell}はすでにこの斉射に入っています。`,
  'wrong-count': ({ expected }) => `このターンは${expected}発です。`,
  'not-started': '先に両方の艦隊を配置してください。',
  'not-your-turn': 'まだあなたの番ではありません。',
  'game-over': '対戦は終了しました。',
  'not-over': '対戦はまだ終わっていません。',

  'no-opponent': 'まだだれも参加していません。',
  'opponent-left': '相手が退出しました。',
  'cannot-claim': '勝ちを確定できるのは、相手がしばらく戻らないときだけです。',
  'already-asked': '再戦は申し込み済みです。',
  'phrases-only': '知らない相手には定型文だけ送れます。',
  'chat-full': 'この対戦のチャットは上限に達しました。',
  malformed: '送信できません。メッセージは表示できる文字で1～200文字です。',
  'wrong-token': 'あなたは観戦中です。',
  'too-many': 'このネットワークから作られた対戦が多すぎます。1分後にお試しください。',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': 'この手番は別の端末で済んでいます。',
  disconnected: '接続が切れています。',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height') return `1辺は${LIMITS.minSide}～${LIMITS.maxSide}マスです。`;
    if (field === 'fleet') return `艦隊は1～${LIMITS.maxShips}隻です。`;
    if (field.endsWith('.size')) return `艦の長さは1～${LIMITS.maxSide}マスです。`;
    return field ? `ルール「${field}」がないか、正しくありません。` : 'ルールがありません。';
  },
  'name-has-two-sizes': ({ ship }) => `「${game.ship(ship)}」という名前が、長さの違う艦に使われています。`,
  'record-too-large': '記録は1 MiBまでです。',
  'not-json': '正しいJSONではありません。別の種類のファイルか、途中で切れています。',
  'not-a-record': '海戦ゲームの対戦記録ではありません。',
  'newer-version': ({ version }) => `新しい版（バージョン${version}）の記録です。開くには更新してください。`,
  'bad-field': ({ field }) => `項目「${field}」がないか、壊れています。`,
  'illegal-fleet': ({ seat, cause }) => `席${seat}の艦隊がルール違反です。${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `${shot}発目がルール違反です。${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `${shot}発目が艦隊の配置と合いません。`,
  'wrong-ending': '勝者や結末が砲撃の記録と合いません。',
};
