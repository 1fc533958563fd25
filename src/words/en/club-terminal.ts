/** What only the terminal says about names, the lobby and standings. */
export const c = {
  lostSecret: (name: string, command: string) =>
    `The code kept here for ${name} no longer works: it was replaced, or the name was removed. ` +
    `Enter the new code with "${command} --use", or go on without the name after "${command} --forget".`,
  namesFile: {
    damaged: (path: string) => `${path} should hold your names, but is damaged. It was left as it is: mend it or move it away.`,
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
  unfinished: 'Unfinished games',
  noneUnfinished: 'No unfinished games.',
  states: { waiting: 'Waiting for an opponent', placing: 'Placing fleets' },
  againstWhom: (name: string) => `against ${name}`,
  standingsOf: (preset: string) => `Standings, ${preset}`,
  unlisted: (shown: number) => `These are the first ${shown}. A higher --limit shows more.`,
  recordHint: (command: string) => `A player’s record: ${command} --player NAME`,
  removedPlayer: 'a removed player',

  ownUnmarked: (why: string) => `Warning: your own challenges are not marked. ${why}`,
  accept: (command: string) => `Accept: ${command}`,
  watch: (command: string) => `Watch: ${command}`,
  offerMachine: (command: string) => `Play the machine: ${command}`,
  offerChallenge: (command: string) => `Post a challenge: ${command}`,
  whichRules: 'Which rules?',
  noGames: 'No game is being played.',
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
