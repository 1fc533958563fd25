import { signal } from '@preact/signals-core';
import { describe, expect, test, vi } from 'vitest';
import { fleetOf, startedGame } from '../../test/support/games.js';
import { Game } from '../game/game.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { Random } from '../game/random.js';
import { makeRecord } from '../game/record.js';
import { PRESET_NAMES, PRESETS } from '../game/rules.js';
import { Games } from '../storage/games.js';
import { MemoryBackend } from '../storage/memory-backend.js';
import { draftFormat, migratedDraftId, settingsFormat } from '../storage/settings.js';
import { Store } from '../storage/store.js';
import { begunGames, Home } from './home.js';
import { Placing } from './placing.js';
import { RulesForm } from './rules-form.js';

/** A tab that has just loaded the first screen. */
async function load(backend = new MemoryBackend(), seed = '1') {
  const store = new Store(backend);
  await store.load(settingsFormat, draftFormat);
  const tools = { store, random: new Random(seed), now: () => 5 };
  const reload = () => store.settled().then(() => load(backend, `${seed}+`));
  return { home: new Home(tools), tools, drafts: store.of(draftFormat), reload };
}

/** A classic fleet, each ship lying across from the given cell. */
function arrange(home, cells = ['A1', 'A3', 'A5', 'A7', 'A10']) {
  home.form.choose('classic');
  home.placing.reset();
  for (const cell of cells) home.placing.choose(cell);
  return shown(home);
}

const shown = (home) => home.placing.draft.placed;

async function launched(home) {
  const sail = vi.fn();
  await home.placing.launch(sail);
  return sail.mock.calls[0]?.[0];
}

describe('the draft', () => {
  test('a fleet is ready at once under any rules, and is the same after a reload', async () => {
    const { home, reload } = await load();
    for (const preset of PRESET_NAMES) {
      home.form.choose(preset);
      expect(OceanGrid.withFleet(PRESETS[preset], shown(home)).ok).toBe(true);
      expect(home.placing.complaint).toBeUndefined();
    }
    expect(await launched((await reload()).home)).toEqual(shown(home));
  });

  test('a fleet that no longer fits stops the start, says why, and is whole again under its own rules', async () => {
    const { home } = await load();
    const fleet = arrange(home);
    home.form.type('height', '9');
    expect(await launched(home)).toBeUndefined();
    expect(home.placing.complaint).toEqual({ code: 'unfit', cause: { code: 'ship-off-grid', ship: 'Destroyer' } });
    expect([shown(home), home.placing.stops.value]).toEqual([fleet.slice(0, 4), 1]);
    home.form.type('height', '10');
    expect(await launched(home)).toEqual(fleet);
  });

  test('only the ships that break a new rule need placing again', async () => {
    const { home } = await load();
    const fleet = arrange(home, ['A1', 'A2', 'A5', 'A7', 'A9']);
    home.form.choose('salvo');
    expect(shown(home)).toEqual(fleet);
    home.form.switch({ touching: false });
    expect(home.placing.complaint.cause).toEqual({ code: 'touching', ship: 'Battleship', other: 'Carrier' });
    home.placing.choose('G10');
    expect(home.placing.complaint).toBeUndefined();
    expect(await launched(home)).toEqual(fleet.with(1, { ...fleet[1], at: 'G10' }));
  });

  test('a fleet that does not touch is kept under Sea battle, though those rules were looked at before', async () => {
    const { home } = await load();
    for (const preset of ['sea-battle', 'standard']) {
      home.form.choose(preset);
      shown(home);
    }
    home.placing.reset();
    for (const cell of ['A2', 'F2', 'A4', 'F4', 'A6', 'F6', 'A8', 'C8', 'E8', 'G8']) home.placing.choose(cell);
    const fleet = shown(home);
    home.form.choose('sea-battle');
    expect([shown(home), home.placing.complaint, fleet.length]).toEqual([fleet, undefined, 10]);
  });

  test('a half-placed fleet outlasts a game with other ships, and a reload', async () => {
    const { home, reload } = await load();
    const begun = arrange(home, ['A1', 'A3']);
    home.form.choose('standard');
    expect(await launched(home)).toHaveLength(10);
    const later = (await reload()).home;
    later.form.choose('classic');
    expect(shown(later)).toEqual(begun);
  });

  test('there is one, which no change of rules lists, and it is gone once it is played', async () => {
    const { home, drafts } = await load();
    for (const preset of PRESET_NAMES) {
      home.form.choose(preset);
      home.placing.randomise();
    }
    expect([home.layouts, drafts.entries().length]).toEqual([[], 1]);
    await launched(home);
    expect(drafts.entries()).toEqual([]);
  });

  test('Undo outlasts a visit to another screen, and a fleet that was played is not shown again', async () => {
    const { home } = await load();
    const fleet = arrange(home);
    home.placing.randomise();
    home.arrive();
    home.placing.undo();
    expect(await launched(home)).toEqual(fleet);
    home.arrive();
    expect(shown(home)).not.toEqual(fleet);
  });

  test('an arranged fleet becomes the first player’s, and not the last layout', async () => {
    const { home, tools, drafts } = await load();
    const fleet = arrange(home);
    home.shareScreen(() => 'game 0');
    expect(new Placing(tools, 'game 0', PRESETS.classic, { shared: true }).draft.ships).toEqual(fleet);
    expect([drafts.get('new'), new Home(tools).placing.lastLayout]).toEqual([undefined, undefined]);
  });

  test('a fleet that was only offered, and that both may have seen, does not', async () => {
    const { home, drafts } = await load();
    home.shareScreen(() => 'game 0');
    expect(drafts.get('game 0')).toBeUndefined();
  });

  test('of the layouts of 1.1, one is the draft, and the others are listed and change places with it', async () => {
    const { home, drafts } = await load();
    const old = 'new [10,10,true,"Carrier5","Battleship4","Cruiser3","Submarine3","Destroyer2"]';
    expect([migratedDraftId(old, PRESETS.salvo), migratedDraftId(old, PRESETS.standard)]).toEqual(['new', old]);
    const ships = fleetOf('Carrier B2');
    await drafts.set(old, { rules: PRESETS.classic, ships, edited: true, played: 1 });
    home.placing.randomise();
    const arranged = shown(home);
    home.openLayout(home.layouts[0].path);
    expect([home.rules, shown(home)]).toEqual([PRESETS.classic, ships]);
    expect(home.layouts).toMatchObject([{ rules: PRESETS.standard, ships: arranged }]);
  });

  test('on a seeded walk through two tabs, both show one fleet, and only that fleet sails', async () => {
    const random = new Random('walk');
    const pick = (items) => items[random.below(items.length)];
    const backend = new MemoryBackend();
    const tabs = [await load(backend, 'a'), await load(backend, 'b')];
    const steps = [
      ({ home }) => home.form.choose(pick(PRESET_NAMES)),
      ({ home }) => home.form.type('height', pick(['8', '10', '12'])),
      ({ home }) => home.placing[pick(['randomise', 'reset', 'placeRest', 'undo'])](),
      ({ home }) => home.placing.choose(pick(['B4', 'C6', 'D8'])),
      async (tab) => Object.assign(tab, await tab.reload()),
      async ({ home }) => {
        const { draft } = home.placing;
        const fleet = await launched(home);
        expect(fleet).toEqual(draft.complete ? draft.ships : undefined);
        if (fleet) expect(OceanGrid.withFleet(home.rules, fleet).ok).toBe(true);
        for (const tab of tabs) Object.assign(tab, await tab.reload());
      },
    ];
    for (let step = 0; step < 100; step++) {
      const tab = pick(tabs);
      await pick(steps)(tab);
      const { arranged, draft } = tab.home.placing;
      await tab.tools.store.settled();
      await new Promise(setImmediate);
      for (const { home } of tabs) {
        expect([home.rules, home.layouts]).toEqual([tab.home.rules, []]);
        if (arranged) expect(shown(home)).toEqual(draft.placed);
      }
    }
  });
});

describe('the rules form', () => {
  test('rules count as they are typed, so that pressing Start changes nothing', async () => {
    const { home } = await load();
    home.placing.randomise();
    const fleet = shown(home);
    for (const text of ['', '1', '１2']) home.form.type('width', text);
    expect([home.rules.width, home.form.textOf('width'), shown(home), home.layouts]).toEqual([12, '１2', fleet, []]);
  });

  test.each([
    ['width', '30', { code: 'bad-rules', field: 'width' }],
    ['fleet', '11', { code: 'no-room' }],
    ['fleet', '4,x', { code: 'bad-rules', field: 'fleet.1.size' }],
  ])('%s %s holds up every start, with the reason', async (field, text, refusal) => {
    const { home } = await load();
    const begin = vi.fn();
    home.form.type(field, text);
    home.shareScreen(begin);
    expect([await launched(home), begin.mock.calls, home.rules]).toEqual([undefined, [], PRESETS.standard]);
    expect(home.placing.complaint).toEqual(refusal);
    home.form.choose('standard');
    expect(home.placing.complaint).toBeUndefined();
  });

  test('it stands alone, takes a change in two steps, and gives way to a choice made elsewhere', () => {
    const chosen = signal(PRESETS.classic);
    const form = new RulesForm(chosen);
    expect(form.preset).toBe('classic');
    form.choose('custom');
    expect([form.preset, form.textOf('fleet')]).toEqual(['custom', '5,4,3,3,2']);
    form.type('fleet', '12 2');
    expect([form.refusal, chosen.value]).toEqual([{ code: 'no-room' }, PRESETS.classic]);
    form.type('width', '12');
    expect(chosen.value).toMatchObject({ width: 12, fleet: [{ size: 12 }, { size: 2 }] });
    chosen.value = PRESETS.salvo;
    expect([form.preset, form.textOf('width')]).toEqual(['salvo', '10']);
  });
});

describe('the list of begun things', () => {
  const rows = [
    { path: 'play/old', played: 1 },
    { path: 'g/waiting', played: 2, urgent: true },
    { path: 'puzzle/new', played: 3 },
  ];
  const paths = (home, begun = rows) => home.list(begun).map(({ path }) => path);

  test('what others wait for comes first, then the newest', async () => {
    expect(paths((await load()).home)).toEqual(['g/waiting', 'puzzle/new', 'play/old']);
  });

  test('a game counts the player’s own shots, and a rematch is listed with its score before a ship is touched', async () => {
    const games = new Games((await load()).tools.store);
    const [person, machine] = [{ kind: 'person' }, { kind: 'machine', level: 'hunter', seed: '1' }];
    const fleet = fleetOf('Carrier A1', 'Battleship A3', 'Cruiser A5', 'Submarine A7', 'Destroyer A9');
    const battle = startedGame(PRESETS.classic, [fleet, fleet]);
    for (let row = 1; row <= 8; row++)
      for (const seat of [0, 1]) battle.act(seat, { type: 'fire', cells: [`J${row}`] });
    const save = (id, played, you, game, rival, earlierWins) =>
      games.save({ id, played, you, earlierWins, record: makeRecord(game, [person, rival]) });
    await save('battle', 3, 0, battle, machine, [0, 0]);
    await save('rematch', 2, 0, new Game(PRESETS.classic), machine, [1, 0]);
    battle.act(0, { type: 'fire', cells: ['J9'] });
    await save('two', 1, null, battle, { kind: 'person', name: 'Ana' }, [0, 0]);
    expect(begunGames(games)).toMatchObject([
      { path: 'play/battle', rival: 'hunter', shots: 8, task: 'fire', score: undefined },
      { path: 'play/rematch', shots: 0, task: 'place', score: [1, 0] },
      { path: 'play/two', rival: 'person', seat: 1, name: 'Ana', shots: 8 },
    ]);
  });

  test('a dismissed row keeps its place for the visit, can be had back, and returns when it is played', async () => {
    const { home, reload } = await load();
    for (const row of [rows[0], rows[1], rows[0]]) home.toggle(row);
    expect([paths(home).length, rows.map((row) => home.isDismissed(row))]).toEqual([3, [false, true, false]]);
    const later = (await reload()).home;
    expect(paths(later)).toEqual(['puzzle/new', 'play/old']);
    expect(paths(later, [{ ...rows[1], played: 9 }])).toEqual(['g/waiting']);
  });
});
