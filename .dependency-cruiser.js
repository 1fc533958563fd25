const LOGIC = ['game', 'knowledge', 'machine', 'review', 'puzzle', 'protocol'];
const SCREENS = [...LOGIC, 'storage', 'play', 'words'];

/** The rooms that each room may import. */
export const ROOMS = {
  game: [],
  script: ['storage'],
  knowledge: ['game'],
  puzzle: ['game'],
  protocol: ['game'],
  storage: ['game', 'machine', 'puzzle'],
  machine: ['game', 'knowledge'],
  review: ['game', 'knowledge', 'machine'],
  server: ['game', 'protocol'],
  play: [...LOGIC, 'storage'],
  words: ['game'],
  arena: ['game', 'machine', 'play'],
  library: SCREENS,
  terminal: SCREENS,
  web: SCREENS,
  cli: [...SCREENS, 'script', 'server', 'arena', 'library', 'terminal'],
};

/** The further rooms from which a room may take types, and nothing that runs. */
export const TYPES = { words: [...LOGIC, 'storage', 'play'] };

const NODE_ONLY = '^src/storage/node/';

const inside = (rooms) => `^src/(${rooms.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(ROOMS).flatMap(([room, allowed]) => {
      const from = { path: inside([room]) };
      const typed = TYPES[room] ?? [];
      return [
        forbid(`imports-of-${room}`, from, { path: '^src/', pathNot: inside([room, ...allowed, ...typed]) }),
        forbid(`only-types-in-${room}`, from, {
          path: inside(typed),
          pathNot: inside([room, ...allowed]),
          dependencyTypesNot: ['type-only'],
        }),
      ];
    }),
    forbid(
      'script-only-reads-text',
      { path: '^src/script/' },
      { path: '^src/storage/', pathNot: '^src/storage/node/text' },
    ),
    forbid(
      'safe-in-a-browser',
      { path: ['^src/engine\\.ts', inside([...SCREENS, 'library', 'web'])], pathNot: NODE_ONLY },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'games-know-no-subscriber',
      { path: '^src/server/(games|store)/' },
      { path: '^src/server/(club|tournaments)/' },
    ),
    forbid('files-only-from-commands', { pathNot: [NODE_ONLY, inside(['cli', 'script'])] }, { path: NODE_ONLY }),
  ],
  options: { doNotFollow: 'node_modules', exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
