const SCREENS = ['game', 'odds', 'machine', 'review', 'puzzle', 'protocol', 'match'];

/** The rooms that each room may import. */
const ROOMS = {
  game: [],
  script: [],
  odds: ['game'],
  puzzle: ['game'],
  protocol: ['game'],
  machine: ['game', 'odds'],
  review: ['game', 'odds'],
  match: ['game', 'protocol'],
  server: ['game', 'protocol'],
  arena: ['game', 'machine'],
  terminal: SCREENS,
  web: SCREENS,
  cli: [...SCREENS, 'script', 'server', 'arena', 'terminal'],
};

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...Object.entries(ROOMS).map(([room, allowed]) => ({
      name: `imports-of-${room}`,
      severity: 'error',
      from: { path: `^src/${room}/` },
      to: { path: '^src/', pathNot: `^src/(${[room, ...allowed].join('|')})/` },
    })),
    {
      name: 'safe-in-a-browser',
      severity: 'error',
      from: { path: `^src/(engine\\.ts|(${SCREENS.join('|')}|web)/)` },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: { doNotFollow: 'node_modules', exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
