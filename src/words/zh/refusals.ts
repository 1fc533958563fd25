import { LIMITS } from '../../game/rules.js';
import { type AnyRefusal, quote, say, type Wording } from '../wording.js';
import { game } from './game.js';

const NOT_TAKEN = '服务器没有接受。';

export const refusals: Wording<AnyRefusal> = {
  'ship-off-grid': ({ ship }) => `${game.ship(ship)}会超出棋盘。`,
  overlap: ({ ship, other }) => `${game.ship(ship)}会与${game.ship(other)}重叠。`,
  touching: ({ ship, other }) => `${game.ship(ship)}会与${game.ship(other)}相邻。`,
  'wrong-fleet': '这套规则的舰队不同。',
  'already-placed': '舰队已经布置好了。',
  'no-room': '棋盘放不下这支舰队。',
  'too-crowded': '棋盘太拥挤，无法判断。',

  'not-a-cell': ({ text }) => `${quote(text)} 不是坐标。请输入列和行，例如 D4。`,
  'not-one-cell': ({ text }) => `${quote(text)} 不是一个坐标。请输入列和行，例如 D4。`,
  'too-many-cells': ({ surplus }) => `多了 ${surplus.length} 格：${quote(surplus.join(' '))} 未计入，也没有开火。`,
  'not-latin': ({ text }) => `${quote(text)} 不是坐标：列要用拉丁字母 A 到 Z。`,
  'two-readings': ({ text }) => `${quote(text)} 有两种读法，整行都未计入。请写成 B7 C8 这样。`,
  'line-too-long': ({ most }) => `一行最多 ${most} 个字符。`,
  'off-grid': ({ cell }) => `${cell} 在棋盘之外。`,
  'already-shot': ({ cell }) => `${cell} 已经打过了。`,
  'called-twice': ({ cell }) => `${cell} 已在本轮齐射中。`,
  'wrong-count': ({ expected }) => `请先选好 ${expected} 个格子。`,
  'not-started': '双方都要先布置好舰队。',
  'not-your-turn': '还没轮到你。',
  'game-over': '对局已经结束。',
  'not-over': '对局尚未结束。',

  'no-opponent': '还没有人加入。',
  'opponent-left': '对手已经离开。',
  'cannot-claim': '现在还不能判胜。',
  'already-asked': '你已经发出再战邀请。',
  'phrases-only': '与陌生人只能使用预设短语。',
  'chat-full': '本局的聊天次数已用完。',
  malformed: '无法发送该内容。',
  'wrong-token': '你只是在观战。',
  'too-many': '你所在的网络新开的对局太多了，请一分钟后再试。',
  'seat-taken': NOT_TAKEN,
  'key-reused': NOT_TAKEN,
  'turn-taken': '这一回合已在另一台设备上完成。',
  disconnected: '连接已断开。',

  'bad-rules': ({ field }) => {
    if (field === 'width' || field === 'height') return `列数和行数须在 ${LIMITS.minSide} 到 ${LIMITS.maxSide} 之间。`;
    if (field === 'fleet') return `舰队须有 1 到 ${LIMITS.maxShips} 艘舰。`;
    if (field.endsWith('.size')) return `每艘舰长 1 到 ${LIMITS.maxSide} 格。`;
    return field ? `规则 "${field}" 缺失或无效。` : '缺少规则。';
  },
  'name-has-two-sizes': ({ ship }) => `${game.ship(ship)}这个名字被用于两种长度的舰船。`,
  'record-too-large': '记录不能超过 1 MiB。',
  'not-json': '它不是有效的 JSON：可能是别的文件，或已被截断。',
  'not-a-record': '它不是海战棋对局记录。',
  'newer-version': ({ version }) => `这是第 ${version} 版的记录，来自更新的海战棋。请先更新再打开。`,
  'bad-field': ({ field }) => `字段 "${field}" 缺失或已损坏。`,
  'illegal-fleet': ({ seat, cause }) => `座位 ${seat} 的舰队不合规则。${say<AnyRefusal>(refusals, cause)}`,
  'illegal-shot': ({ shot, cause }) => `第 ${shot} 发不合规则。${say<AnyRefusal>(refusals, cause)}`,
  'wrong-answer': ({ shot }) => `第 ${shot} 发与舰队不符。`,
  'wrong-ending': '记录的胜负与射击不符。',
};
