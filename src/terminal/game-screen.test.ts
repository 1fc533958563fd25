import { expect, onTestFinished, test, vi } from 'vitest';
import { fleetOf, rulesWith } from '../../test/support/games.js';
import { machineSettings } from '../../test/support/local-games.js';
import { PRESETS } from '../game/rules.js';
import { shotsBy } from '../game/shot.js';
import { MachineGame } from '../play/machine-game.js';
import { TwoPlayerGame } from '../play/two-player-game.js';
import { GameScreen } from './game-screen.js';
import { Panels } from './render/panels.js';
import { choosePalette } from './render/palette.js';

const AT_KEYS = { interactive: true, steerable: true };
const arrows = (count, columns, rows) => Array(count).fill({ type: 'arrow', columns, rows });
const point = (cell) => ({ type: 'point', cell });
const click = (cell) => ({ type: 'click', cell });

/** Plays until the entries run out. One that is a function is called, with the scene on the screen, between two others. */
async function play(rules, entries, { steerable = false, thinker, ...more } = {}) {
  const settings = machineSettings(thinker && { thinker });
  const seat =
    more.twoPlayers ?? new MachineGame(await MachineGame.begin({ rules, rival: 'random' }, settings), settings);
  const told = [];
  const left = [...entries];
  let scene;
  async function read() {
    while (typeof left[0] === 'function') await left.shift()(scene);
    const entry = left.shift() ?? { type: 'end' };
    return typeof entry === 'string' ? { type: 'line', text: entry } : entry;
  }
  const renderer = {
    steerable,
    read,
    show: (shown) => (scene = shown),
    tell: (news) => void told.push(news),
    close() {},
  };
  const names = ['Player 1', 'Player 2'];
  const palette = choosePalette({ color: false });
  await new GameScreen({
    seat,
    renderer,
    palette,
    names,
    interactive: false,
    placing: 'random',
    seed: '1',
    ...more,
  }).run();
  const { record } = seat.snapshot;
  return { scene, record, told: told.join('\n'), fired: shotsBy(0, record.shots).map(({ cell }) => cell) };
}

test.each([true, false])('a built-in opponent’s fault is an error, not a win (arrow keys: %s)', async (steerable) => {
  const decide = (_level, _seed, { phase }) =>
    phase === 'placing'
      ? { type: 'place', ships: fleetOf('Submarine E5') }
      : Promise.reject(new TypeError('our fault'));
  const entries = ['start', 'A1', () => new Promise(() => {})];
  const playing = play(rulesWith([1]), entries, { interactive: true, steerable, thinker: { decide } });
  await expect(playing).rejects.toThrow('our fault');
});

test('a random fleet is drawn again until the player likes it', async () => {
  const offered = [];
  const look = ({ draft }) => offered.push(draft.ships);
  const { record } = await play(PRESETS.classic, [look, 'again', look, ''], AT_KEYS);
  expect(offered[1]).not.toEqual(offered[0]);
  expect(record.fleets[0]).toEqual(offered[1]);
});

test.each([
  ['manual', false, ['start'], true],
  ['manual', true, ['start'], true],
  ['random', false, ['start'], true],
  ['manual', false, [{ type: 'turn' }, ''], false],
  ['random', false, ['again', 'last', ''], true],
  ['random', true, ['start'], false],
  ['random', true, ['last', ''], true],
])('a rematch after %s placing (seeded: %s) and %j keeps the fleet: %s', async (placing, seeded, entries, kept) => {
  let first;
  const look = ({ draft }) => (first = draft.ships);
  const game = ['random', look, 'start', 'resign', 'yes', 'yes'];
  const { record } = await play(PRESETS.classic, [...game, ...entries], { ...AT_KEYS, placing, seeded });
  expect([record.first, record.fleets[0].length]).toEqual([1, 5]);
  (kept ? expect(record.fleets[0]) : expect(record.fleets[0]).not).toEqual(first);
});

test('placing by hand gives a reason for each refusal, and has undo and random for the rest', async () => {
  const entries = ['H1 right', 'b2 down', 'A3 r', 'C7 r', 'somewhere', 'E5 r', 'undo', 'e1r', 'random'];
  const { told, record } = await play({ ...PRESETS.classic, touching: false }, entries, { placing: 'manual' });
  expect(told).toMatch(/run off the grid[^]*overlap the Carrier[^]*touch the Carrier[^]*"somewhere" is not a place/);
  expect(record.fleets[0]).toMatchObject([...fleetOf('Carrier B2 down', 'Battleship E1 right'), {}, {}, {}]);
});

test('a ship is placed by its two ends, either first', async () => {
  const entries = ['C2 C5', 'C2 D6', 'C2 C6', 'h,1 e,1', 'random'];
  const { told, record } = await play(PRESETS.classic, entries, { placing: 'manual' });
  expect(told).toMatch(/C2 to C5 is 4 long, but this ship is 5[^]*C2 and D6 are not in one row or column/);
  expect(record.fleets[0].slice(0, 2)).toEqual(fleetOf('Carrier C2 down', 'Battleship E1 right'));
});

test('a ship too long to turn stays, with the reason', async () => {
  const { told } = await play(rulesWith([8, 2], { width: 12, height: 5 }), ['turn'], { placing: 'manual' });
  expect(told).toMatch(/Ship 8 would run off the grid/);
});

test('a volley drops only its bad cells', async () => {
  const { fired, record } = await play(PRESETS.salvo, ['a1, b 2 Z9 a1', 'oops 3C', 'J9', 'undo', 'D4 E5 F6']);
  expect([fired, record.shots[5].by]).toEqual([['A1', 'B2', 'C3', 'D4', 'E5'], 1]);
});

test('a salvo fires the cells that were typed, and nothing from a line that reads two ways', async () => {
  const { told, fired } = await play(PRESETS.salvo, ['e,5 f g,6', 'А1', 'b,7 c,8 d,9 a,1 j,10']);
  expect(told).toMatch(/can be read in two ways[^]*cells take Latin letters/);
  expect(fired).toEqual(['B7', 'C8', 'D9', 'A1', 'J10']);
});

test('a hint in a salvo passes over the cells already called', async () => {
  expect((await play(PRESETS.salvo, ['E5', 'hint'])).told).toMatch(/Fire at (?!E5)\w+: its chance is/);
});

test('a volley with a cell too many holds fire until Enter', async () => {
  const held = ({ view, prompt }) => expect([view.shots, prompt]).toEqual([[], expect.stringContaining('Enter fires')]);
  const { told, fired } = await play(PRESETS.salvo, ['start', 'A1 A2 A3 A4 A5 A6', held, ''], AT_KEYS);
  expect([told, fired]).toEqual([expect.stringContaining('one cell too many'), ['A1', 'A2', 'A3', 'A4', 'A5']]);
});

test('arrow keys aim, and stop at the far corner', async () => {
  expect((await play(PRESETS.classic, ['start', ...arrows(12, 1, 1), ''], AT_KEYS)).fired).toEqual(['J10']);
});

test('an Enter held since the fleet sailed fires nothing, and a fresh one fires', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  function letGo({ view }) {
    expect(view.shots).toEqual([]);
    clock.mockReturnValue(900);
  }
  const { told, fired } = await play(PRESETS.classic, ['', '', '', letGo, ''], AT_KEYS);
  expect([told, fired]).toEqual([expect.stringContaining('let go of Enter'), ['E5']]);
});

test('the ship in hand follows the pointer, turns, is set by a click, and is picked up by any of its cells', async () => {
  const lies = (at, direction) => (scene) => expect(scene.draft.held).toMatchObject({ at, direction });
  const first = [point('J2'), lies('H2', 'right'), { type: 'spin', cell: 'J2' }, lies('J2', 'down'), click('B2')];
  const second = [click('A3'), lies('A3', 'right'), click('E8')];
  const moved = [click('A1'), click('B4'), point('D5'), lies('D3', 'down'), click('D5'), 'start'];
  const { record } = await play(rulesWith([3, 2]), [...first, ...second, ...moved], { ...AT_KEYS, placing: 'manual' });
  expect(record.fleets[0]).toMatchObject([{ at: 'D3', direction: 'down' }, { at: 'E8' }]);
});

test('clicks pick and unpick a volley, the last fires it, and none answers the question of resigning', async () => {
  const clicks = [
    click('A1'),
    click('B2'),
    click('A1'),
    point('J9'),
    'resign',
    click('J1'),
    'no',
    click('C3'),
    click('D4'),
  ];
  const rules = rulesWith([3, 2, 2], { turns: 'salvo' });
  const { fired } = await play(rules, ['start', ...clicks], { ...AT_KEYS, letterRows: true });
  expect(fired).toEqual(['B2', 'C3', 'D4']);
});

test('a hint stays while the pointer moves', async () => {
  const { scene } = await play(rulesWith([2], { width: 5, height: 5 }), ['start', 'hint', point('A1')], AT_KEYS);
  expect(scene).toMatchObject({ cursor: 'A1', aim: { chances: expect.anything() } });
});

test('resigning asks first, and no leaves the game untouched', async () => {
  const asked = ({ prompt }) => expect(prompt).toContain('Resign this game?');
  const { scene, record } = await play(PRESETS.classic, ['start', 'resign', asked, 'no'], AT_KEYS);
  expect(scene.prompt).toContain('Your shot [');
  expect(record).toMatchObject({ shots: [], winner: null });
});

test('two players name themselves, and are given no hint', async () => {
  const { saver } = machineSettings();
  const twoPlayers = new TwoPlayerGame(TwoPlayerGame.begin(PRESETS.classic, saver), saver);
  const entries = ['name Ann Lee', '1', 'start', `name ${'x'.repeat(25)}`, 'NAME Bo', '2', 'start', '1', 'hint'];
  const { scene, told } = await play(PRESETS.classic, entries, { ...AT_KEYS, twoPlayers });
  expect(scene.names).toEqual(['Ann Lee', 'Bo']);
  expect(scene.guide).not.toMatch(/hint|say/);
  expect(told).toMatch(/up to 24 characters[^]*no hints against a person/);
});

const drawn = (scene) => new Panels(scene, choosePalette({ color: false }), 80).grids().join('\n');

test('a shaped ship is placed by its cells, or mirrored and turned by keys', async () => {
  const keys = [{ type: 'mirror' }, { type: 'turn' }];
  const entries = ['A1 down', 'A1 B1 C1 D1 E1 F1', 'J9 I9 H9 I8 H8 G8', 'E1', ...keys, 'A5', 'random', 'start'];
  const { told, record } = await play(PRESETS.shapes, entries, { ...AT_KEYS, placing: 'manual' });
  expect(told.split('\n')).toEqual([
    expect.stringContaining('Give all its 6 cells'),
    expect.stringContaining('Carrier'),
  ]);
  expect(record.fleets[0].slice(0, 3).map(({ cells }) => cells.join(' '))).toEqual([
    'G8 H8 I8 H9 I9 J9',
    'E1 F1 G1 F2',
    'A5 A6 B6 C6',
  ]);
});

test('a diagonal ship is placed by its ends, under the player’s labels', async () => {
  const rules = { ...PRESETS.classic, diagonal: true };
  const settings = { placing: 'manual', letterRows: true };
  const { told, record } = await play(rules, ['A2 E7', 'E6 A2', 'J1 right', 'random'], settings);
  expect(told).toBe('A2 and E7 are not in one row, column or diagonal.');
  expect(record.fleets[0].slice(0, 2)).toEqual([
    { name: 'Carrier', cells: ['B1', 'C2', 'D3', 'E4', 'F5'] },
    ...fleetOf('Battleship A10 right'),
  ]);
});

test('lettered rows change what is typed and shown, and not the record', async () => {
  const entries = ['start', 'B7', 'B7', ...arrows(1, 1, 0), ''];
  const { told, fired, scene } = await play(PRESETS.classic, entries, { ...AT_KEYS, letterRows: true });
  expect([told, fired, scene.prompt]).toEqual(['B7 was already shot.', ['G2', 'H2'], 'Your shot [B8]:']);
  expect(drawn(scene)).toMatch(/^ {3}1 {2}2 .*\n A /m);
});

test('a salvo answered shot by shot counts the shots left', async () => {
  const { scene, fired } = await play({ ...PRESETS.salvo, answers: 'between' }, ['A1', 'A2']);
  expect([fired, scene.prompt]).toEqual([['A1', 'A2'], 'Your shot, 3 left:']);
});

test('under totals a shot shows its volley, which a word or a key lights', async () => {
  const seen = [];
  const look = (scene) =>
    seen.push(
      drawn(scene)
        .split('\n')
        .slice(2, 4)
        .map((row) => row.slice(2, 17)),
    );
  const entries = ['A1 B1 C1 D1 E1', 'A2 B2 C2 D2 E2', look, 'volley 1', look, { type: 'mirror' }, look, '3'];
  const { told } = await play(PRESETS['blind-salvo'], entries);
  const [first, second, lit] = [/^(.1.){5}$/, /^(.2.){5}$/, /^(\[[~oX]\]){5}$/].map((row) =>
    expect.stringMatching(row),
  );
  expect(seen).toEqual([
    [first, second],
    [lit, second],
    [first, lit],
  ]);
  expect(told).toMatch(/^Volley 1, A1 B1 C1 D1 E1: .*\nVolley 2, .*\nGive the number .* 1 to 2/);
});
