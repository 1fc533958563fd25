import type { Cell } from '../game/cell.js';
import type { RatingChange } from '../protocol/club.js';
import type { Malformation } from '../puzzle/formats/reading.js';
import { words } from './en.js';
import { quote, type TerminalRefusal, type Wording } from './wording.js';

const { format } = words;

const refusals: Wording<TerminalRefusal> = {
  ...words.refusals,
  'not-a-place': ({ text }) =>
    `${quote(text)} is not a place. Give a cell and right or down, as in B2 down, or both ends.`,
  'not-in-line': ({ from, to, diagonal }) =>
    `${from} and ${to} are not in one ${diagonal ? 'row, column or diagonal' : 'row or column'}.`,
  'needs-cells': ({ ship, size }) => `The ${ship} is not straight. Give all its ${size} cells, or its top left corner.`,
  'wrong-length': ({ from, to, span, size }) => `${from} to ${to} is ${span} long, but this ship is ${size}.`,
  'not-a-shot': ({ text }) =>
    `${quote(text)} is not a shot. Write them with commas between, as in: E5 miss, F6 hit, F7 sunk Destroyer`,
  'not-a-report': ({ text }) =>
    `${quote(text)} is not a volley’s report. Give its cells, its hits and any ships, as in: A1 C3 E5: 2 hits, sunk Cruiser`,
  'several-shots': ({ text }) => `${quote(text)} is more than one shot. Put commas between them.`,
  'needs-name': ({ text, names }) => `${quote(text)} needs the ship’s name: ${format.list(names)}.`,
  'no-such-ship': ({ text, names }) => `These rules have no ${quote(text)}. Their ships are: ${format.list(names)}.`,
  'no-hints': 'There are no hints against a person. The review comes after the game.',
};

const count = (number: number, noun: string): string => format.count(number, { one: noun, other: `${noun}s` });

const FORMATS =
  'The formats are the project’s own (the lines fleet, rows and columns), CSPLib’s Prolog facts, puzz.link addresses and Bimaru course files.';

const malformations: Wording<Malformation> = {
  'no-puzzle': `there is no puzzle. ${FORMATS}`,
  'unknown-line': ({ text }) =>
    `${quote(text)} is neither fleet, rows, columns or id, nor a row of the grid. ${FORMATS}`,
  'bad-fact': 'expected problem(Id, [Size:Count,…], [Rows], [Columns], [Hints]).',
  'bad-bimaru': 'expected a ROW line, a COLUMN line, the number of hints, then lines of HINT row column letter',
  'hint-count': ({ found, expected }) => `this line promises ${count(expected, 'hint')}, but the puzzle has ${found}`,
  'bad-address': 'this puzz.link address is cut short or damaged; expected ?battleship/WIDTH/HEIGHT/CLUES/FLEET',
  'other-genre': ({ text }) => `this address is of the genre ${quote(text)}, not battleship. ${FORMATS}`,
  variant: 'this address is marked as a variant, whose extra rules it does not hold',
  'bent-ships': 'this puzzle has ships that are not straight, such as tetrominoes or pentominoes',
  'bad-fleet': ({ most, longest }) => `a fleet has 1 to ${most} ships, each 1 to ${longest} long`,
  'bad-number': ({ text }) => `${quote(text)} is not a count`,
  'bad-sign': ({ text }) => `${quote(text)} is not one of the signs . ~ o < > ^ v m *`,
  'bad-hint': ({ text }) => `the hint ${quote(text)} is off the grid, unknown, or at odds with another`,
  missing: ({ part }) => `this puzzle has no ${part} line. ${FORMATS}`,
  'bad-side': ({ part, most }) => `a puzzle has 1 to ${most} ${part}`,
  'row-length': ({ found, expected }) => `this row has ${count(found, 'cell')}, but there are ${expected} columns`,
  'row-count': ({ found, expected }) => `the grid has ${count(found, 'row')}, but there are ${expected} row counts`,
};

/** The English catalogue, with what only the terminal says. The terminal speaks English alone. */
export const t = {
  ...words,

  // The game
  refusals,
  theMachine: 'The machine',
  yourOpponent: 'Your opponent',
  rivals: { bot: 'your bot', friend: 'a friend', stranger: 'a stranger' },
  banner: 'BATTLESHIP',
  against: (rival: string) => `against ${rival}`,
  watching: 'watching',
  round: (round: number, score: string) => ` · game ${round} · score ${score}`,
  /** `ships 5-4-3 may touch`: with one subject, a salvo's rules fit one line. */
  fleetAndSpacing: (fleet: string, spacing: string) => spacing.replace('ships', fleet),
  movedOn: 'The game moved on while you typed, so that was not entered.',
  endlessLine: (mebibytes: number) => `A line of the input is over the limit of ${mebibytes} MiB.`,
  enlargeWindow: 'Enlarge the window to see it all.',
  smallWindow: 'The window is too small for both grids, so play is by typed lines, without arrows.',
  pageFoot: 'Enter goes back',
  scrollFoot: (first: number, last: number, all: number) =>
    `${first}–${last} of ${all} · ↑↓ scroll · PgUp PgDn Home End · Enter goes back`,
  whichOpponent: 'Who do you want to play?',
  opponentHints: { ...words.levelHints, person: 'A second player at this keyboard.' },
  whichPlacing: 'How is your fleet placed?',
  placings: { random: 'drawn for you, again until you like it', manual: 'ship by ship' },
  typeChoice: (first: string) => `Type a name or a number, or Enter for ${first}: `,
  twoAtOnce: 'for two players',
  coverPrompt: (next: string) => `Press Enter to cover the screen for ${next}:`,
  uncoverPrompt: (name: string) => `${name}, press Enter when only you can see:`,
  uncoverHow: (number: number) => `Wait a moment and press Enter, or type ${number}.`,
  nameHow: 'During the game, "name Ann" names whoever is on turn. A name has up to 24 characters.',
  passingGuide: 'Enter goes on · name Ann · log · help · quit',
  turnIsOver: 'Your turn is over. Press Enter, then pass the keyboard.',
  noCover: 'This output can’t be wiped between turns, so neither fleet is drawn. What you type stays in view.',
  addressed: (name: string, prompt: string) => `${name} · ${prompt}`,
  letterRowsFlag: 'label rows with letters and columns with numbers, as the boxed game does',
  yourOcean: 'Your ocean',
  theOcean: 'The ocean',
  toPlace: 'To place',
  fleet: 'Fleet',
  sail: 'Sail with this fleet?',
  sailGuide: 'Enter starts · again · manual · undo · help · quit',
  sailHow: 'Press Enter to start, or type again for another fleet.',
  letGoOfEnter: 'Let go of Enter for a moment, then press it again.',
  placeShip: (name: string, size: number) => `Place the ${name} (${size}):`,
  placeGuide: (keys: boolean) =>
    `${keys ? 'Arrows move · Space turns · Enter drops · or B2 down' : 'Type B2 right or B2 down'} · undo · random · help`,
  placeShapeGuide: (keys: boolean) =>
    `${keys ? 'Arrows move · Space turns · / mirrors · Enter drops · or its cells' : 'Type all its cells · turn · mirror · undo'} · random`,
  placeDiagonalGuide: (keys: boolean) =>
    `${keys ? 'Arrows move · Space turns · Enter drops · or both ends' : 'Type both ends, or B2 down'} · undo · random · help`,
  nothingToUndo: 'There is nothing to undo.',
  noRoomForRest: 'No room was found for the rest. Undo a ship, or type again.',
  yourShots: 'Your shots',
  shotsOf: (name: string) => `${name}’s shots`,
  inHand: 'In hand',
  maybeAfloatList: 'May be afloat:',
  afloatList: 'Afloat:',
  none: 'none',
  damagedShip: (name: string, hits: number, size: number) => `${name} (${hits}/${size} hit)`,
  unpinnedHits: (hits: number, name?: string) =>
    `+${format.count(hits, { one: 'hit', other: 'hits' })}${name ? ` on ${name}s` : ''}`,
  yourHits: 'Your hits:',
  hitsOf: (name: string) => `${name}’s hits:`,
  namedAt: (name: string, cells: readonly Cell[]) => `${name} at ${cells.join(' ')}`,
  emptyLog: 'No shot has been fired yet.',
  yourShot: 'Your shot',
  shotOf: (shot: number, all: number) => `Shot ${shot} of ${all}`,
  shotsToGo: (left: number) => `Your shot, ${left} left`,
  hitsByVolley: 'Hits by volley:',
  pickHow: (keys: boolean) => (keys ? 'Space lights a volley' : 'volley 1'),
  pickRange: (volleys: number) =>
    volleys === 0 ? 'You have fired no volley yet.' : `Give the number of one of your volleys, 1 to ${volleys}.`,
  volleyReady: 'Enter fires this volley; undo takes a cell out:',
  aimHow: (keys: boolean) => (keys ? 'Arrows aim, Enter fires · or type D4' : 'Type a cell, such as D4'),
  leftOut: (text: string) => `The volley is full; ${quote(text)} was left out.`,
  aimFirst: 'Aim with the arrows, or let go of Enter for a moment.',
  pendingShot: (cells: string) => `${cells} pending…`,
  firedForGood: 'A shot that was fired can’t be taken back.',
  inPerCent: 'Chances in per cent.',
  yesOrNo: (question: string) => `${question} (yes/no)`,
  botForfeited: (name: string, deed: string) => `${name} forfeited: it ${deed}.`,
  survivors: 'Still afloat:',
  gameOver: 'The game is over.',
  playAgain: 'Play again?',
  playAgainGuide: 'yes · no · review: see how well you shot',
  playAgainHow: 'Type yes for a rematch, no to leave, or review.',
  admiralGuide: 'yes · no · review · memory: see what the admiral knows · forget',
  admiralHow: 'Type yes for a rematch, no to leave, review, memory or forget.',
  forgetGuide: 'yes forgets · anything else keeps the memory',
  morePage: 'Enter shows more.',
  memoryForgotten: 'The admiral has forgotten your games under these rules.',
  overGuide: 'review: see how well the shots were chosen · quit',
  sendThisLink: (link: string, rules: string) => `A game of ${rules}. Send this link to a friend: ${link}`,
  invitedTo: (rules: string) => `${words.invited} of ${rules}.`,
  goOnTo: (link: string) => `Type next to go on to ${link}`,
  pendingChat: (remarks: readonly string[]) => `Chat pending: ${remarks.map(quote).join(', ')}`,
  comeBack: (command: string) => `To come back: ${command}`,
  toWatch: (command: string) => `To watch: ${command}`,
  holdSeat: 'You hold a seat in this game.',
  heldSeats: { host: 'go back to the seat that made the link', guest: 'take the other seat' },
  roles: { play: 'take the free seat', watch: 'see the shots' },
  strangerWait: (rules: string) =>
    `Waiting for a stranger who wants ${rules}. Type machine to play the machine instead.`,
  orMachine: 'Type machine to play the machine instead.',
  pairing: (one: string, other: string) => `${one} against ${other}`,
  friendWait: (link: string) => `Waiting for a friend at ${link}`,
  loopbackLink: 'That link works only on this computer; see --host in battleship serve --help.',
  waitingGuide: 'machine: play the machine instead · help · quit',
  watchingGuide: 'Watching · log · quit',
  claimNow: 'Type claim to take the win.',
  claimAt: (time: string) => `You can claim the win at ${time}.`,
  timeLeft: (seconds: number) => `${seconds} s left for this move.`,
  dueAt: (time: string) => `This move is due at ${time}.`,
  said: (name: string, text: string) => `${name} said: ${text}`,
  muted: (muted: boolean) => (muted ? 'The chat is muted.' : 'The chat is on.'),
  help: {
    aim: 'Sink every enemy ship first.',
    axes: (letterRows: boolean) =>
      letterRows ? 'The letter is the row, the number the column.' : 'The letter is the column, the number the row.',
    placing: [
      'Placing',
      'B2 right, B2 down   put the ship’s top-left end there',
      'B2 B5               or give both its ends',
      'undo · random       take back a ship · place the rest at random',
      'again · manual      draw a whole new fleet · start over by hand',
    ],
    firing: (hints: boolean) => [
      'Firing',
      'D4, d 4, 4D         fire there; a salvo’s cells may share a line',
      'undo                take back the last cell of a volley not yet fired',
      ...(hints ? ['hint                show the chance of a ship in each cell'] : []),
      'log · resign        list the shots so far · give up this game',
    ],
    shaped: 'B2 B3 C3 · mirror   give all its cells · flip it, as / does (Space turns it)',
    diagonal: 'B2 E5 · turn        give a diagonal’s ends · turn it by an eighth',
    picking: 'volley 3, or 3      light that volley’s cells, and tell its report again',
    numbers: [
      '3 fired in volley 3   X3 a proven hit   .3 a proven miss',
      '~ fired, answer not known   + must be a ship',
    ],
    alone: ['At any time', 'quit                leave; battleship --resume brings the game back'],
    online: [
      'At any time',
      'quit                leave; battleship online LINK brings the game back',
      'say TEXT · mute     chat with your opponent · hide what they say (unmute)',
      'claim               take the win, once your opponent has been gone a while',
    ],
    grids: (signs: Record<'water' | 'miss' | 'hit' | 'empty' | 'ship' | 'wreck', string>) => [
      'The grids',
      `${signs.water} water  ${signs.miss} miss  ${signs.hit} hit  ${signs.empty} must be empty  [ ] last shots`,
      `${signs.ship} a ship  ${signs.wreck} sunk, outlined once the shots leave it one place`,
      '> < your aim   ? called for this volley   @ the ship in hand, ! if refused',
    ],
  },
  cursorAt: (prompt: string, cell: Cell | undefined) => (cell ? `${prompt} [${cell}]:` : `${prompt}:`),

  // Saved games and the admiral’s memory
  rulesSaved: (file: string, command: string) => `The rules are saved. To play by them: ${command} --rules ${file}`,
  rulesFileExists: (file: string) => `${file} exists already, and is left as it is. Give another name.`,
  keptAside: (file: string, copy: string) => `What ${file} held is kept as ${copy}.`,
  inUse: (file: string, beside: string) => `Another game is saving to ${file}, so this one is saved as ${beside}.`,
  notSaving: (why: string) => `Warning: this game is not being saved (${why}).`,
  notSaved: (why: string) => `The game was not saved (${why}).`,
  saved: (command: string) => `Saved. To go on: ${command}`,
  cannotOpen: (file: string, why: string) => `${file} can’t be opened. ${why}`,
  memoryDamaged: (aside: string) =>
    `The admiral’s memory was damaged, so it starts afresh. It is set aside as ${aside}.`,
  memoryNewer: (file: string) => `${file} is from a newer version, and is left untouched`,
  memoryFailed: (why: string) => `Warning: the admiral can’t use its memory (${why}).`,
  otherMemories: (presets: string) => `Add --rules to see what it remembers under ${presets}.`,
  recordsMemory: {
    damaged: 'The memory saved with this game was damaged, so the admiral plays on without it.',
    newer: 'The memory saved with this game is from a newer version, so the admiral plays on without it.',
  },
  noSavedGames: 'No saved games yet.',
  gamesAreIn: '--resume and review take these names. The files are in',
  listedSizes: (sizes: string) => `ships ${sizes}`,
  gameColumns: ['Played', 'Rules', 'Opponent', 'Shots', 'State', 'File'],

  // Odds, advice, reviews and puzzles
  oddsKey: (advised: boolean) =>
    `Chance of a ship, in per cent: * ${advised ? 'advised' : 'likeliest'}, !! certain, . impossible.`,
  likeliest: (cell: Cell, chance: string) => `The likeliest cell is ${cell}, at ${chance}.`,
  nothingToFind: 'No ship is left to find.',
  roughly: (figure: string) => `About ${figure}`,
  layoutsFit: (layouts: string, exact: boolean) =>
    `${layouts} ${layouts === '1' ? 'layout fits' : 'layouts fit'}; the odds are ${exact ? 'exact' : 'estimated'}.`,
  untrue: (shot: number, answer: string, why: string) => `Shot ${shot}, "${answer}", can’t be true: ${why}.`,
  untrueReport: (volley: number, report: string, why: string) =>
    `Volley ${volley}, "${report}", can’t be true: ${why}.`,
  noneAfloat: (ship: string) => `no ${ship} is still afloat`,
  tooFewHits: (ship: string, size: number, hits: number) => `a ${ship} takes ${size} hits, and has had ${hits} at most`,
  noLayout: (first: boolean) => `no layout of the fleet gives it${first ? '' : ' with the answers before it'}`,
  oddsRefusals: {
    'too-large': 'This position is too large to count exactly. Leave out --exact for an estimate.',
    'too-crowded': 'This position is too crowded to decide.',
  },
  assistHow: [
    'Report each answer: "miss", "hit" or "sunk Cruiser" for the advised cell, or',
    '"D4 hit" for another. Add the ship’s name to a hit if you were told it.',
    'The advice plans ahead, so it is not always the likeliest cell.',
    'Other entries: undo, list, help, quit; in a salvo, volley N.',
  ],
  assistHowTotals: [
    'Report each volley: "2 hits, sunk Cruiser" or "no hits" for the advised cells,',
    'or "A1 C3 E5: 2 hits" for others. Name the ships struck if you were told them:',
    '"2 hits (Carrier, Cruiser)". Other entries: undo, list, volley N, help, quit.',
  ],
  assistHowSilent: [
    'Report each answer: "miss" or "hit" for the advised cell, or "D4 hit" for',
    'another. The advice plans ahead, so it is not always the likeliest cell.',
    'Other entries: undo, list, help, quit; in a salvo, volley N.',
  ],
  assistMore: ['"undo D4" takes back the answer for that cell, and "new" starts afresh.'],
  answerFor: (cells: string) => (cells ? `Answer for ${cells}: ` : 'undo or quit: '),
  undoWhich: (text: string) => `${quote(text)} is not a cell. Name the answer to take back, as in: undo D4`,
  noAnswerAt: (cell: Cell) => `There is no answer for ${cell} to take back.`,
  noVolleys: 'These rules have one shot at a time.',
  volleyRange: (most: number) => `A volley is 1 to ${most} shots.`,
  notRecorded: 'It was not recorded. Check it, or undo an earlier answer.',
  conflictKey: (cell: Cell | undefined) =>
    `? is the refused answer, [ ] what it contradicts.${cell ? ` To take one back: undo ${cell}` : ''}`,
  resumedNotes: (answers: number) => `Going on from ${count(answers, 'answer')}. Type new to start afresh.`,
  notesStand: 'The answers stand.',
  notesNotKept: (why: string) => `Your answers are not being saved: ${why}.`,
  notesInUse: 'another assist is running with these rules',
  notesNewer: (path: string) => `${path} is from a newer Battleship, and is left untouched`,
  notesDamaged: (path: string) => `The saved answers were damaged, and have been set aside as ${path}.`,
  reviewHead: `   #  ${'By'.padEnd(12)}${'Shot'.padEnd(22)} Chance  Likeliest  Cost`,
  reviewStopped: (shot: number, all: number) =>
    `The review stopped at shot ${shot} of ${all}, which is too crowded to decide.`,
  thePlayer: 'Player',
  skillOf: (skill: number) => `Skill ${skill} of 100.`,
  hitsIn: (hits: number, shots: number, share: string) =>
    `${count(hits, 'hit')} in ${count(shots, 'shot')}, accuracy ${share}.`,
  theWorst: (costly: number) => `${count(costly, 'costly shot')}. The worst:`,
  wasBetter: (cell: Cell, chance: string) => `${cell}, at ${chance}, was better.`,
  games: (games: number) => count(games, 'game'),
  malformations,
  noPuzzleLayout: 'no layout of the fleet meets the counts and the given cells together',
  wrongTotal: (part: string, total: number, fleet: number) =>
    `the ${part} add up to ${total} ship cells, but the fleet has ${fleet}`,
  byTheCounts: (clash: string) => `by the counts and the given cells, ${clash}`,
  puzzleIs: (id: string, verdict: string) => `Puzzle ${id}: ${verdict}`,
  searchStopped: (found: number) => `the search stopped, having found ${count(found, 'solution')} so far.`,
  solutionsFound: ['no solution.', 'exactly one solution.'],
  severalSolutions: (counted: number | undefined) => `${counted ?? 'at least 2'} solutions. One of them:`,
  ghostKey:
    'Below, # is ship and ~ water. What is only supposed is s and w, in capitals when new. ! is the contradiction.',
  cannotExplain: (id: string) => `Puzzle ${id} has more than one solution, so none can be reasoned out.`,
  unproved: (id: string) =>
    `the search for puzzle ${id} stopped at its limit, so nothing is proved. --limit raises it.`,
  unsolvable: (id: string, why: string) => `puzzle ${id} has no solution: ${why}`,

  // Online play
  challengePosted: (link: string, rules: string) => `Your challenge to ${rules} is in the lobby: ${link}`,
  missedGame: (result: string, rules: string, rival: string) => `${result}: a game of ${rules}, against ${rival}.`,
  challengeTaken: 'Someone else has accepted this challenge, so you are watching.',
  playsNameless: (why: string) => `You play without a name. ${why}`,
  queued: (link: string, rules: string) => `Waiting for a stranger who wants ${rules}: ${link}`,
  noSeat: 'This game has no free seat, and this bot holds none in it.',
  takingUp: 'Going on with the game. The bot is told the results of its shots so far.',
  retrying: (why: string, seconds: number) => `${why.replace(/\.$/, '')}. Trying again in ${seconds} s.`,
  botFailed: (reason: string, resigned: boolean) => `The bot ${reason}${resigned ? ', so it resigns' : ''}.`,
  opponentLeft: 'The opponent has left, so there is no further game.',
  unnamed: 'an unnamed player',
  endings: {
    sunk: 'fleet sunk',
    draw: 'both fleets sunk',
    resigned: 'resigned',
    forfeit: 'forfeit',
    time: 'out of time',
    absence: 'absent',
  },
  /** The name comes last, so that nothing in it can pass for the result. */
  gameLine: (number: number, outcome: string, ending: string, rating: string, rival: string) =>
    `Game ${number}: ${outcome} (${ending}), ${rating}, against ${rival}`,
  unrated: 'unrated',
  ratingChange({ before, after }: RatingChange): string {
    const [from, to] = [Math.round(before), Math.round(after)];
    return `rating ${to} (${to < from ? '' : '+'}${to - from})`;
  },

  // Names, the lobby and standings
  lostSecret: (name: string, command: string) =>
    `The code kept here for ${name} no longer works: it was replaced, or the name was removed. ` +
    `Enter the new code with "${command} --use", or go on without the name after "${command} --forget".`,
  namesFile: {
    damaged: (path: string) =>
      `${path} should hold your names, but is damaged. It was left as it is: mend it or move it away.`,
    newer: (path: string) => `${path} was written by a newer Battleship. Update this one to use the names in it.`,
  },
  nameNotKept: (name: string, code: string, cause: string) =>
    `The name ${name} could not be saved here (${cause}). Write its code down, or it is lost: ${code}`,
  gameNotKept: (cause: string) => `Warning: the finished game could not be saved (${cause}).`,
  botRunning: (name: string) =>
    `The bot ${name} is already playing on that server from this computer. Stop it, or give another --name.`,
  seatNotKept: (cause: string) => `Warning: your seat can’t be kept, so you can’t come back to it (${cause}).`,
  nameOn: (name: string, server: string) => `${name}, on ${server}`,
  nameless: (server: string, command: string) =>
    `You have no name on ${server}. Take one with "${command} NAME", or bring yours with "${command} --use".`,
  noSuchBot: (name: string, command: string) =>
    `No bot called ${name} is held here for that server. Take the name with "${command}".`,
  whichBot: 'Say which bot, as in --bot NAME.',
  badName: (shortest: number, longest: number) => `A name has ${shortest} to ${longest} printable characters.`,
  oneThing: 'Give a name or one of --code, --use, --replace-code, --remove and --forget, not both.',
  botNamed: (name: string) => `The bot plays as ${name}.`,
  botsHere: (names: string) => `Bots held here: ${names}`,
  keepCode: (command: string) => `"${command} --code" shows the code that carries the name to another device.`,
  codeFor: (name: string, code: string) => `The code for ${name}: ${code}`,
  openOrType: (command: string) => `On the other device, open this link or give it to "${command}":`,
  replaced: 'The old code no longer works, on any device.',
  askCode: 'Code or link: ',
  deadCode: 'The server knows no such code. It may have been replaced, or belong to another server.',
  otherServer: (linked: string) => `That link is for ${linked}. Leave out --server, or give the code alone.`,
  useServer: (server: string) => `The name belongs to ${server}: give that address as --server.`,
  notABot: (name: string) => `That code is for ${name}, who is not a bot. Leave out --bot.`,
  forgetSure: (name: string) => `Forget ${name} on this computer? Only that name’s code brings it back.`,
  answers: { no: 'change nothing', yes: 'go ahead' },
  needsYes: (question: string) => `${question} Add --yes to go ahead.`,
  unchanged: 'Nothing was changed.',
  removed: (name: string) => `${name} was removed.`,
  forgotten: (name: string) => `This computer has forgotten ${name}.`,
  ratingColumns: ['Rules', 'Rating', 'Games', 'Won'],
  unfinishedGames: 'Unfinished games',
  noneUnfinished: 'No unfinished games.',
  states: { waiting: 'Waiting for an opponent', placing: 'Placing fleets' },
  againstWhom: (name: string) => `against ${name}`,
  standingsOf: (preset: string) => `Standings, ${preset}`,
  unlisted: (shown: number) => `These are the first ${shown}. A higher --limit shows more.`,
  recordHint: (command: string) => `A player’s record: ${command} --player NAME`,
  removedPlayer: 'a removed player',
  ownUnmarked: (why: string) => `Warning: your own challenges are not marked. ${why}`,
  accept: (command: string) => `Accept: ${command}`,
  watchWith: (command: string) => `Watch: ${command}`,
  offerMachine: (command: string) => `Play the machine: ${command}`,
  offerChallenge: (command: string) => `Post a challenge: ${command}`,
  whichRules: 'Which rules?',
  noneRunning: 'No game is being played.',
  orElse: 'Or',
  playMachine: 'Play the machine',
  moreInList: 'There are more: --list shows them.',
  choiceGone: 'The one you had chosen is gone.',
  lobbyGuide: '↑↓ choose · Enter goes there · q leaves',
  whichDatabase: 'Give a file or a postgres:// address.',
  unreadable: (database: string, cause: string) =>
    `${database} can’t be read as a Battleship server’s database: ${cause}`,
  olderDatabase: (database: string) => `${database} is from before there were names. "battleship serve" upgrades it.`,
  newerDatabase: (database: string) => `${database} is from a newer Battleship.`,
  whichPlayer: 'Say which player, by name or id.',
  noPlayerCalled: (text: string) => `No player has the name or id ${text}.`,
  noPlayers: 'No players were found.',
  nameInUse: (name: string) => `Another player has the name ${name}.`,
  handOver: 'Give it to that player alone. They enter it on the page at #/name, or with "battleship name --use".',
  renamed: (before: string, after: string) => `${before} is now ${after}.`,
};
