const LOGIC = ['game', 'odds', 'machine', 'review', 'puzzle', 'protocol', 'match'];
const SCREENS = [...LOGIC, 'words'];

/** The rooms that each room may import. */
const ROOMS = {
  game: [],
  script: ['disk'],
  odds: ['game'],
  puzzle: ['game'],
  protocol: ['game'],
  disk: ['game'],
  machine: ['game', 'odds'],
  review: ['game', 'odds', 'machine'],
  server: ['game', 'protocol'],
  match: ['game', 'protocol'],
  words: ['game'],
  arena: ['game', 'machine', 'match'],
  library: SCREENS,
  terminal: SCREENS,
  web: SCREENS,
  cli: [...SCREENS, 'script', 'server', 'arena', 'disk', 'library', 'terminal'],
};

/** The further rooms from which a room may take types, and nothing that runs. */
const TYPES = { match: ['odds', 'review'], words: LOGIC };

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
    forbid('script-only-reads-text', { path: '^src/script/' }, { path: '^src/disk/', pathNot: '^src/disk/text' }),
    forbid(
      'safe-in-a-browser',
      { path: ['^src/engine\\.ts', inside([...SCREENS, 'library', 'web'])] },
      { dependencyTypes: ['core'] },
    ),
  ],
  options: { doNotFollow: 'node_modules', exclude: '\\.test\\.ts$', tsPreCompilationDeps: true },
};
