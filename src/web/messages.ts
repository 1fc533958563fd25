import type { Cell } from '../game/cell.js';
import { settings } from './storage/settings.js';

// The one catalogue of the page's text: English first, then Simplified Chinese.

export const language =
  settings.peek().language ??
  navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === 'en' || tag === 'zh') ??
  'en';

function both(english: string, chinese: string): string;
function both<Data extends unknown[]>(
  english: (...data: Data) => string,
  chinese: (...data: NoInfer<Data>) => string,
): (...data: Data) => string;
function both(english: unknown, chinese: unknown): unknown {
  return language === 'zh' ? chinese : english;
}

const CHINESE_SHIPS = new Map(
  Object.entries({
    Carrier: '航空母舰',
    Battleship: '战列舰',
    Cruiser: '巡洋舰',
    Destroyer: '驱逐舰',
    Submarine: '潜艇',
  }),
);

export const t = {
  title: both('Battleship', '海战棋'),
  otherLanguage: both('中文', 'English'),
  switchTheme: both('Switch between light and dark', '切换深浅主题'),
  navigation: both('Main', '主导航'),
  play: both('Play', '对战'),
  history: both('Games', '记录'),
  dismiss: both('Dismiss', '知道了'),
  cancel: both('Cancel', '取消'),
  comma: both(', ', '，'),
  notFound: both('There is no such game here.', '这里没有这局游戏。'),
  workerFailed: both(
    'Part of the page failed to load. Reload to go on; your game is kept.',
    '页面有一部分未能加载。请刷新，对局不会丢失。',
  ),
  storage: {
    full: both(
      'The browser’s storage is full or blocked. You can play on, but a reload will lose the latest moves. Deleting old games makes room.',
      '浏览器存储已满或被禁用。可以继续玩，但刷新会丢失最近的进度。删除旧对局可腾出空间。',
    ),
    damaged: both(
      'Some stored data was damaged and has been set aside. The rest is intact.',
      '部分存储数据已损坏，已另行保留。其余数据完好。',
    ),
    newer: both(
      'Some stored data is from a newer version of this page. It is left untouched.',
      '部分存储数据来自更新的版本，已原样保留。',
    ),
  },

  ship: both(
    (name: string) => name,
    (name) => CHINESE_SHIPS.get(name) ?? name.replace(/^Ship (\d+)$/, '$1 格舰'),
  ),
  presets: {
    standard: both('Standard: ten ships', '标准：十艘舰'),
    classic: both('Classic: five ships', '经典：五艘舰'),
    'sea-battle': both('Sea battle: no touching', '海战：互不相邻'),
    salvo: both('Salvo: volleys', '齐射：每轮多发'),
    custom: both('Custom', '自定义'),
  },
  levels: {
    random: both('Random', '随机'),
    hunter: both('Hunter', '猎手'),
    density: both('Density', '密度'),
    expert: both('Expert', '专家'),
  },
  levelHints: {
    random: both('Places and shoots at random.', '随机布阵，随机开火。'),
    hunter: both('Searches on a checkerboard and finishes what it hits.', '隔格搜索，命中后穷追到底。'),
    density: both('Fires where most placements fit.', '向最可能放得下舰船的位置开火。'),
    expert: both('Learns how you place as it shoots, and hides well.', '边打边揣摩你的布阵习惯，也很会隐藏。'),
  },
  rules: both('Rules', '规则'),
  opponent: both('Opponent', '对手'),
  columns: both('Columns', '列数'),
  rows: both('Rows', '行数'),
  fleetSizes: both('Ship sizes', '舰船长度'),
  turnsLabel: both('Turns', '回合'),
  revealLabel: both('Ship names', '舰名'),
  mayTouch: both('Ships may touch', '舰船可以相邻'),
  neverTouch: both('Ships never touch', '舰船互不相邻'),
  turns: {
    alternate: both('One shot a turn', '每回合一发'),
    'again-on-hit': both('A hit shoots again', '命中后再打一发'),
    salvo: both('A shot for each ship afloat', '每艘存活舰一发'),
  },
  reveal: { hit: both('Named on every hit', '命中即报舰名'), sunk: both('Named when sunk', '击沉才报舰名') },

  newGame: both('New game', '新对局'),
  start: both('Start the battle', '开始战斗'),
  goOn: both('Back to your game', '回到当前对局'),
  overtaken: both('This game went on in another tab', '这局已在另一个标签页继续'),
  goOnHere: both('Go on here', '在这里继续'),
  yourFleet: both('Your fleet', '你的舰队'),
  placeTitle: both('Place your fleet', '布置舰队'),
  placeHow: both('Drag a ship to move it, tap it to turn it.', '拖动舰船可移动，点按可转向。'),
  placeKeys: both(
    'Arrow keys move, Enter picks up and drops, R turns, Escape lets go.',
    '方向键移动，回车拿起或放下，R 转向，Esc 放回。',
  ),
  placeNext: both(
    (ship: string) => `Choose a cell for the ${ship}.`,
    (ship) => `请为${ship}选择位置。`,
  ),
  placeAgain: both(
    (why: string) => `The rules changed, so your fleet was placed again. ${why}`,
    (why) => `规则已更改，舰队已重新布置。${why}`,
  ),
  unplaced: both('Place every ship first.', '请先布置好所有舰船。'),
  water: both('water', '海水'),
  notPlaced: both('not placed', '未布置'),
  lying: { right: both('across', '横向'), down: both('down', '纵向') },
  randomise: both('Randomise', '随机'),
  randomRest: both('Place the rest', '随机放置其余'),
  reset: both('Reset', '清空'),
  turn: both('Turn', '转向'),
  undo: both('Undo', '撤销'),
  lastLayout: both('My last layout', '上次的布局'),

  you: both('You', '你'),
  machine: both('Machine', '电脑'),
  person: both('Person', '真人'),
  bot: both('Bot', '程序'),
  player: both(
    (number: number) => `Player ${number}`,
    (number) => `玩家 ${number}`,
  ),
  enemyWaters: both('Enemy waters', '敌方海域'),
  watersOf: both(
    (name: string) => `${name}’s waters`,
    (name) => `${name}的海域`,
  ),
  afloat: both(
    (count: number) => `${count} afloat`,
    (count) => `存活 ${count} 艘`,
  ),
  yourTurn: both('Your turn', '轮到你了'),
  callVolley: both(
    (called: number, all: number) => `Your volley: ${called} of ${all}`,
    (called, all) => `你的齐射：已选 ${called}/${all}`,
  ),
  aimed: both(
    (cell: Cell) => `Aimed at ${cell}. Tap it again, or press Fire.`,
    (cell) => `已瞄准 ${cell}。再点一次，或按开火。`,
  ),
  volleyFull: both('The volley is full. Fire it, or take a cell out.', '齐射已选满。请开火，或取消一格。'),
  aiming: both(
    (name: string) => `${name} is aiming…`,
    (name) => `${name}正在瞄准…`,
  ),
  awaitingFleets: both('Waiting for the other fleet…', '等待对方布阵…'),
  marks: {
    miss: both('miss', '未中'),
    hit: both('hit', '命中'),
    sunk: both('sunk', '击沉'),
    empty: both('must be empty', '必为空'),
    called: both('chosen', '已选'),
    unshot: both('not shot', '未射击'),
  },
  typeCell: both('Cell', '坐标'),
  notACell: both('Type a column and a row, such as D4.', '请输入列和行，例如 D4。'),
  fire: both('Fire', '开火'),
  hint: both('Hint', '提示'),
  likeliest: both(
    (cell: Cell, chance: string) => `The likeliest cell is ${cell}, at ${chance}.`,
    (cell, chance) => `最可能的位置是 ${cell}，概率 ${chance}。`,
  ),
  about: both(
    (chance: string) => `about ${chance}`,
    (chance) => `约 ${chance}`,
  ),
  markEmpty: both('Mark cells known to be empty', '标出必为空的格子'),
  resign: both('Resign', '认输'),
  resignSure: both('Resign this game?', '确定认输吗？'),
  shotLog: both('Shots', '射击记录'),
  youWin: both('You win!', '你赢了！'),
  wins: both(
    (name: string) => `${name} wins`,
    (name) => `${name}获胜`,
  ),
  wellFought: both('Well fought. The ships that got away are shown.', '打得不错。逃脱的敌舰已显示。'),
  resigned: both(
    (name: string) => `${name} resigned.`,
    (name) => `${name}认输了。`,
  ),
  forfeited: both(
    (name: string) => `${name} forfeited.`,
    (name) => `${name}被判负。`,
  ),
  tally: both(
    (shots: number, share: string) => `${shots} ${shots === 1 ? 'shot' : 'shots'}, ${share} hit`,
    (shots, share) => `${shots} 发，命中率 ${share}`,
  ),
  score: both(
    (score: string) => `Score ${score}`,
    (score) => `比分 ${score}`,
  ),
  rematch: both('Rematch', '再来一局'),

  review: both('Review', '复盘'),
  reviewing: both(
    (done: number, all: number) => `Reviewing: ${done} of ${all} shots`,
    (done, all) => `正在复盘：${done}/${all}`,
  ),
  noShots: both('No shots were fired in this game.', '这局没有开过火。'),
  shotNumber: both(
    (number: number, all: number) => `Shot ${number} of ${all}`,
    (number, all) => `第 ${number} 发，共 ${all} 发`,
  ),
  previous: both('Previous shot', '上一发'),
  next: both('Next shot', '下一发'),
  judged: both(
    (chance: string, best: Cell, bestChance: string) =>
      `Its chance was ${chance}. The best was ${best}, at ${bestChance}.`,
    (chance, best, bestChance) => `命中概率 ${chance}。最佳位置是 ${best}，概率 ${bestChance}。`,
  ),
  faults: {
    'known-empty': both('Ships never touch, so it had to be empty.', '舰船互不相邻，那里必为空。'),
    'no-fit': both('No ship could fit there.', '那里放不下任何舰船。'),
    'left-wounded': both('A wounded ship was waiting to be finished.', '还有一艘受伤的敌舰等着击沉。'),
    'wrong-side': both('The wounded ship more likely ran another way.', '受伤的敌舰更可能朝别的方向延伸。'),
    cramped: both('Few of the remaining layouts put a ship there.', '剩余的布局中，那里很少有舰。'),
  },
  /** The cell is not named, which would spoil Try again. */
  bestHad: both(
    (chance: string) => `The best had ${chance}.`,
    (chance) => `最佳位置的概率是 ${chance}。`,
  ),
  accuracy: both('Accuracy', '命中率'),
  luck: both('Luck', '运气'),
  luckMeans: both('Luck is hits beyond those that the odds promised.', '运气指实际命中数比期望多出多少。'),
  costly: both('Costly shots', '失误'),
  soundPlay: both('No costly shots: sound play.', '没有失误，打得很稳。'),
  estimates: both('Some odds are estimates.', '部分概率为估计值。'),
  hitsChart: both('Hits, shot by shot', '逐发命中数'),
  luckChart: both('Luck, shot by shot', '逐发运气'),
  tryAgain: both('Try again', '再试一次'),
  tryHow: both('This is what was known then. Where would you fire?', '这是当时已知的情况。你会打哪里？'),
  tryGood: both(
    (cell: Cell, chance: string) => `${cell} had ${chance}. A good shot!`,
    (cell, chance) => `${cell} 的概率是 ${chance}，好棋！`,
  ),
  tryPoor: both(
    (cell: Cell, chance: string) => `${cell} had ${chance}. There is better: try again.`,
    (cell, chance) => `${cell} 的概率是 ${chance}。还有更好的，再试试。`,
  ),
  showOdds: both('Show the odds', '显示概率'),
  export: both('Export', '导出'),
  import: both('Import a record', '导入记录'),
  importFailed: both(
    (why: string) => `That file can’t be opened. ${why}`,
    (why) => `无法打开该文件。${why}`,
  ),

  pastGames: both('Your games', '你的对局'),
  noGames: both(
    'No games yet. Each one you play is kept here, in this browser.',
    '还没有对局。你玩过的每一局都会保存在这个浏览器里。',
  ),
  played: both('Played', '局数'),
  won: both('Won', '胜'),
  lost: both('Lost', '负'),
  unfinished: both('Unfinished', '未完成'),
  finished: both('Finished', '已结束'),
  shotsToWin: both('Shots to win', '获胜用弹'),
  resume: both('Resume', '继续'),
  delete: both('Delete', '删除'),
  deleteSure: both('Delete this game for good?', '永久删除这局吗？'),

  playPerson: both('Or play a person', '或与真人对战'),
  invite: both('Invite a friend', '邀请朋友'),
  stranger: both('Random opponent', '随机对手'),
  presetsOnly: both('Strangers meet by preset, not by custom rules.', '随机匹配只支持预设规则。'),
  clock: both('Clock for each move, with a friend', '与朋友对战时每步限时'),
  noClock: both('No clock', '不限时'),
  seconds: both(
    (count: number) => `${count} s`,
    (count) => `${count} 秒`,
  ),
  perMove: both(
    (count: number) => `${count} s a move`,
    (count) => `每步 ${count} 秒`,
  ),
  backToGame: both('Back to the game', '回到对局'),
  goOnOnline: both('Back to your online game', '回到在线对局'),
  invited: both('You are invited to a game', '有人邀请你对战'),
  underWay: both('This game has its players', '这局已经满员'),
  takeSeat: both('Play', '加入'),
  watch: both('Watch', '观战'),
  connecting: both('Connecting…', '正在连接…'),
  awaitingFriend: both('Waiting for your friend…', '等待朋友加入…'),
  awaitingStranger: both('Looking for an opponent…', '正在寻找对手…'),
  machineInstead: both('Play the machine instead', '改与电脑对战'),
  sendLink: both('Send this link. Whoever opens it can play or watch.', '把链接发给对方，打开后可以加入或观战。'),
  link: both('Link', '链接'),
  loopback: both(
    'This link works only on this computer. To reach others, start the server with --host 0.0.0.0 and use the address it prints.',
    '这个链接只在本机有效。要让别的设备打开，请用 --host 0.0.0.0 启动服务器，并使用它显示的地址。',
  ),
  copy: both('Copy', '复制'),
  copied: both('Copied', '已复制'),
  connection: {
    open: both('Connected', '已连接'),
    reconnecting: both('Reconnecting…', '正在重连…'),
    closed: both('Disconnected', '已断开'),
  },
  away: both('Your opponent is away.', '对手已离线。'),
  claimIn: both(
    (count: number) => `You can claim the win in ${count} s.`,
    (count) => `${count} 秒后可判胜。`,
  ),
  claim: both('Claim the win', '判我获胜'),
  forfeits: {
    time: both(
      (name: string) => `${name} ran out of time.`,
      (name) => `${name}超时了。`,
    ),
    absence: both(
      (name: string) => `${name} left the game.`,
      (name) => `${name}离开了对局。`,
    ),
  },
  rematchIs: {
    asked: both('Waiting for your opponent to accept.', '等待对手接受。'),
    offered: both('Your opponent wants a rematch.', '对手想再来一局。'),
  },
  chat: both('Chat', '聊天'),
  mute: both('Mute', '屏蔽'),
  message: both('Message', '消息'),
  send: both('Send', '发送'),
  phrases: {
    hello: both('Hello', '你好'),
    'good-luck': both('Good luck', '祝好运'),
    'nice-shot': both('Nice shot', '打得好'),
    'so-close': both('So close', '好险'),
    thanks: both('Thanks', '谢谢'),
    'good-game': both('Good game', '好局'),
  },
  serverErrors: {
    'unknown-game': both('There is no such game. It may have expired.', '没有这局游戏，可能已过期。'),
    'wrong-token': both('This browser no longer holds a seat in that game.', '这个浏览器在该局中已没有座位。'),
    'seat-taken': both('Someone else has just taken the seat.', '座位刚被别人坐了。'),
    'too-many': both('Too many requests. Wait a moment, then try again.', '请求过于频繁，请稍后再试。'),
    'too-crowded': both('These rules are too crowded for the server.', '这套规则对服务器来说太拥挤。'),
    unreachable: both('The server does not answer. Try again in a moment.', '服务器没有响应，请稍后再试。'),
  },

  puzzle: {
    title: both('Puzzle', '谜题'),
    daily: both('Daily puzzle', '每日谜题'),
    how: both(
      'Find the fleet. Each count is the ship cells in its line, and ships never touch, even at corners.',
      '找出整支舰队。数字是该行或该列中舰船所占的格数；舰船互不相邻，斜角也不行。',
    ),
    keys: both(
      'Arrows move. W is water, S ship, Delete clears, R and C fill the row or column, U undoes, H hints.',
      '方向键移动。W 海水，S 舰船，Delete 清除，R、C 填满行或列，U 撤销，H 提示。',
    ),
    making: both('Getting the puzzle ready…', '正在准备谜题…'),
    badLink: both('This link does not hold a puzzle with one solution.', '这个链接里没有唯一解的谜题。'),
    size: both('Size', '大小'),
    level: both('Level', '难度'),
    levels: {
      easy: both('Easy', '简单'),
      medium: both('Medium', '中等'),
      hard: both('Hard', '困难'),
      expert: both('Expert', '专家'),
    },
    another: both('New puzzle', '新谜题'),
    share: both('Share this puzzle', '分享这道谜题'),
    pen: both('Mark with', '标记为'),
    water: both('Water', '海水'),
    ship: both('Ship', '舰船'),
    apply: both('Mark it', '照此标记'),
    restart: both('Start over', '重来'),
    unknown: both('unknown', '未知'),
    marked: both('ship', '舰船'),
    given: both(
      (piece: string) => `${piece}, given`,
      (piece) => `${piece}，已知`,
    ),
    pieces: {
      '~': both('water', '海水'),
      o: both('one-cell ship', '单格舰'),
      '<': both('left end', '左端'),
      '>': both('right end', '右端'),
      '^': both('top end', '上端'),
      v: both('bottom end', '下端'),
      m: both('middle', '中段'),
    },
    count: both(
      (line: string, found: number, count: number) => `${line}: ${found} of ${count}`,
      (line, found, count) => `${line}：${found}/${count}`,
    ),
    unsettled: both(
      (line: string, lacking: number, open: number) => `Not yet: ${line} needs ${lacking} of its ${open} open cells.`,
      (line, lacking, open) => `${line}的 ${open} 个空格中还有 ${lacking} 格是舰船。`,
    ),
    toFind: both(
      (length: number) => `Length ${length}, to find`,
      (length) => `长 ${length} 格，未找到`,
    ),
    found: both(
      (length: number) => `Length ${length}, found`,
      (length) => `长 ${length} 格，已找到`,
    ),
    notRight: both(
      'Every cell is marked, but something is wrong. A hint will show where.',
      '格子都已标记，但有错误。提示可以指出位置。',
    ),
    solved: both('Solved!', '解开了！'),
    hintsTaken: both(
      (count: number) => (count === 0 ? 'Without a hint.' : `With ${count} ${count === 1 ? 'hint' : 'hints'}.`),
      (count) => (count === 0 ? '没有用提示。' : `用了 ${count} 次提示。`),
    ),
  },
  hints: {
    row: both(
      (number: number) => `row ${number}`,
      (number) => `第 ${number} 行`,
    ),
    column: both(
      (letter: string) => `column ${letter}`,
      (letter) => `${letter} 列`,
    ),
    ship: both(
      (cells: string) => `ship at ${cells}`,
      (cells) => `${cells} 是舰船`,
    ),
    water: both(
      (cells: string) => `water at ${cells}`,
      (cells) => `${cells} 是海水`,
    ),
    step: both(
      (why: string, what: string) => `${why}: ${what}.`,
      (why, what) => `${why}：${what}。`,
    ),
    wrong: both(
      (cell: string) => `${cell} is marked wrongly.`,
      (cell) => `${cell} 标错了。`,
    ),
    reveal: both(
      (what: string) => `Deduction is stuck, so a cell is revealed: ${what}.`,
      (what) => `推理无法继续，直接揭示一格：${what}。`,
    ),
    sieves: {
      lines: both(
        'A ship can’t lie where the water around it would leave a line short of its count. ',
        '先排除周围海水会让某行或某列格数不够的位置。',
      ),
      together: both(
        'A ship can’t lie where it would leave a line short, or no room for the other missing ships. ',
        '先排除会让某行或某列格数不够，或让其他舰船放不下的位置。',
      ),
    },
    rules: {
      piece: both(
        (cell: string) => `The shape of the piece at ${cell} settles its neighbours`,
        (cell) => `${cell} 的形状决定了相邻的格子`,
      ),
      corners: both(
        (cell: string) => `No ship touches the corners of ${cell}`,
        (cell) => `${cell} 的斜角上不能有舰船`,
      ),
      reach: both(
        (cell: string) => `Whichever ship runs through ${cell}`,
        (cell) => `无论哪艘舰经过 ${cell}`,
      ),
      'line-full': both(
        (line: string, count: number) => `There ${count === 0 ? 'is no ship' : 'are enough ship cells'} in ${line}`,
        (line, count) => `${line}${count === 0 ? '没有舰船' : '的舰船格已够数'}`,
      ),
      'line-short': both(
        (line: string, count: number) => `To reach its ${count}, ${line} needs all its open cells`,
        (line, count) => `${line}要凑够 ${count} 格，需要全部空格`,
      ),
      'one-spare': both(
        (line: string, count: number) =>
          `To reach its ${count}, ${line} can spare only one open cell, so no ship may touch two of them`,
        (line, count) => `${line}要凑够 ${count} 格，只能少一个空格，所以不能有舰船同时挨着其中两格`,
      ),
      'only-place': both(
        (length: number) => `There is just enough room for the ships of length ${length}`,
        (length) => `长 ${length} 格的舰船只剩这些位置`,
      ),
      common: both(
        (length: number) => `Wherever the ships of length ${length} lie`,
        (length) => `无论长 ${length} 格的舰船放在哪里`,
      ),
      'no-fit': both('No ship that is left fits there', '剩下的舰船都放不到那里'),
      refuted: both('So it is the other way', '所以假设不成立'),
    },
    suppose: {
      ship: both(
        (cell: string) => `Suppose ${cell} were ship.`,
        (cell) => `假设 ${cell} 是舰船。`,
      ),
      water: both(
        (cell: string) => `Suppose ${cell} were water.`,
        (cell) => `假设 ${cell} 是海水。`,
      ),
      berth: both(
        (first: string, last: string) => `Suppose a whole ship lay from ${first} to ${last}.`,
        (first, last) => `假设从 ${first} 到 ${last} 是一整艘舰。`,
      ),
    },
    but: both(
      (clash: string) => `But then ${clash}.`,
      (clash) => `但这样一来，${clash}。`,
    ),
    clashes: {
      'bad-piece': both(
        (cell: string) => `the piece at ${cell} can’t have its shape`,
        (cell) => `${cell} 的形状就不对了`,
      ),
      touching: both(
        (cell: string) => `two ships touch at ${cell}`,
        (cell) => `两艘舰在 ${cell} 相邻`,
      ),
      stranded: both(
        (cell: string) => `no ship that is left can cover ${cell}`,
        (cell) => `剩下的舰船都盖不住 ${cell}`,
      ),
      'line-over': both(
        (line: string, count: number) => `${line} has more ship cells than its ${count}`,
        (line, count) => `${line}的舰船超过 ${count} 格`,
      ),
      'line-starved': both(
        (line: string, count: number) => `${line} can’t reach its ${count}`,
        (line, count) => `${line}凑不够 ${count} 格`,
      ),
      'too-many': both(
        (length: number) => `there are too many ships of length ${length}`,
        (length) => `长 ${length} 格的舰船太多`,
      ),
      'no-place': both(
        (length: number) => `a ship of length ${length} has no place`,
        (length) => `长 ${length} 格的舰船无处可放`,
      ),
    },
  },

  refusals: {
    'no-opponent': both('Nobody has joined yet.', '还没有人加入。'),
    'opponent-left': both('Your opponent has left.', '对手已经离开。'),
    'cannot-claim': both('The win can’t be claimed yet.', '现在还不能判胜。'),
    'already-asked': both('You have already asked for a rematch.', '你已经发出再战邀请。'),
    'phrases-only': both('Strangers may use only the set phrases.', '与陌生人只能使用预设短语。'),
    'chat-full': both('That is all the chat for this game.', '本局的聊天次数已用完。'),
    malformed: both('That can’t be sent.', '无法发送该内容。'),
    disconnected: both('The connection is closed.', '连接已断开。'),
    shipOffGrid: both(
      (ship: string) => `The ${ship} would run off the grid.`,
      (ship) => `${ship}会超出棋盘。`,
    ),
    overlap: both(
      (ship: string, other: string) => `The ${ship} would overlap the ${other}.`,
      (ship, other) => `${ship}会与${other}重叠。`,
    ),
    touching: both(
      (ship: string, other: string) => `The ${ship} would touch the ${other}.`,
      (ship, other) => `${ship}会与${other}相邻。`,
    ),
    'off-grid': both(
      (cell: Cell) => `${cell} is off the grid.`,
      (cell) => `${cell} 在棋盘之外。`,
    ),
    'already-shot': both(
      (cell: Cell) => `${cell} was already shot.`,
      (cell) => `${cell} 已经打过了。`,
    ),
    'called-twice': both(
      (cell: Cell) => `${cell} is already in this volley.`,
      (cell) => `${cell} 已在本轮齐射中。`,
    ),
    wrongCount: both(
      (count: number) => `Choose ${count} cells first.`,
      (count) => `请先选好 ${count} 个格子。`,
    ),
    'wrong-fleet': both('These rules have other ships.', '这套规则的舰队不同。'),
    'already-placed': both('The fleet is already placed.', '舰队已经布置好了。'),
    'not-started': both('Both fleets must be placed first.', '双方都要先布置好舰队。'),
    'not-your-turn': both('It is not your turn yet.', '还没轮到你。'),
    'game-over': both('The game is over.', '对局已经结束。'),
    'not-over': both('The game is not over yet.', '对局尚未结束。'),
    'no-room': both('The fleet does not fit on the grid.', '棋盘放不下这支舰队。'),
    'too-crowded': both('The grid is too crowded to decide.', '棋盘太拥挤，无法判断。'),
    badSide: both('Columns and rows are 5 to 26 each.', '列数和行数须在 5 到 26 之间。'),
    badFleet: both(
      'Give the sizes of 1 to 20 ships, each 1 to 26, such as 5,4,3,3,2.',
      '请给出 1 到 20 艘舰的长度，每艘 1 到 26 格，例如 5,4,3,3,2。',
    ),
    'not-a-record': both('It is not a Battleship game record.', '它不是海战棋对局记录。'),
    'newer-version': both('It is from a newer version of Battleship.', '它来自更新版本的海战棋。'),
    tooLarge: both('A record is at most 1 MiB.', '记录不能超过 1 MiB。'),
    damagedAt: both(
      (shot: number) => `Shot ${shot} breaks the rules or does not match the fleets.`,
      (shot) => `第 ${shot} 发不合规则或与舰队不符。`,
    ),
    damaged: both('It is damaged, or breaks the rules.', '它已损坏或不合规则。'),
  },
};
