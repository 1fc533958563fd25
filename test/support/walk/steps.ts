// What a walker may do. A step that does not apply at the moment returns false, having done nothing.
import { expect } from 'vitest';
import { Grid } from '../../../src/game/grid.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { cell, fillStorage, otherTab } from '../browser.js';
import { clientFor, sit } from '../client.js';
import { pinch, scroll } from '../touch.js';

const RULES = ['standard', 'classic', 'salvo', 'sea-battle'];
const PRESSES = ['tap', 'doubleTap', 'holdEnter'];
const { cells: CELLS } = Grid.of({ width: 10, height: 10 });
/** Few enough that the check of everything stays quick, and that no game is played to its end. */
const MOST_GAMES = 6;
const MOST_SHOTS = 12;

async function chooseRules(walker) {
  const rules = walker.pick(RULES);
  await walker.goHome();
  await walker.rulesChoice().selectOption(rules);
  return rules;
}

async function begin(walker, online) {
  if (walker.games.size >= MOST_GAMES) return false;
  const rules = await chooseRules(walker);
  const waiting = walker.page.locator('.dock .waiting');
  await walker.tap(walker.page.locator('.editor .buttons button').first());
  await expect.poll(() => waiting.count()).toBe(0);
  const press = walker.pick(PRESSES);
  walker.note(`${rules}, ${press}`);
  await walker[press](walker.button(online ? 'invite' : 'start'));
  await expect.poll(() => walker.address()).toMatch(online ? /^#\/g\// : /^#\/play\//);
  walker.games.set(await walker.address(), { rules, online, fired: [], called: [] });
  walker.layout = undefined;
}

async function programMoves({ program }) {
  while (program?.view.turn === 1) {
    const { shots, volley } = program.view;
    const fired = shots.filter(({ by }) => by === 1).length;
    expect(await program.act({ type: 'fire', cells: CELLS.slice(fired, fired + volley) })).toMatchObject({ ok: true });
    await expect.poll(() => program.view.shots.length).toBeGreaterThan(shots.length);
  }
}

/** Goes to a battle, unless one is on the screen, and waits for the walker's turn in it. */
async function toBattle(walker, fits = () => true) {
  const battles = [...walker.games].filter(([, game]) => (!game.online || game.program) && fits(game));
  if (battles.length === 0) return undefined;
  const here = await walker.address();
  const [address, game] = battles.find(([address]) => address === here) ?? walker.pick(battles);
  walker.note(address);
  if (address !== here) await walker.open(address);
  await programMoves(game);
  await walker.page.locator('.far .board.live').waitFor();
  return game;
}

function freeCell(walker, { fired, called }) {
  const name = walker.pick(CELLS.filter((name) => !fired.includes(name) && !called.includes(name)));
  walker.note(name);
  return [name, cell(walker.page, name, '.far')];
}

const takesSingleShot = ({ rules, fired }) => rules !== 'salvo' && rules !== 'sea-battle' && fired.length < MOST_SHOTS;

async function serverHas({ program, fired }) {
  if (!program) return;
  const shots = () => program.view.shots.filter(({ by }) => by === 0).map(({ cell }) => cell);
  await expect.poll(shots, { message: 'the shots that the server took' }).toEqual(fired);
}

/** A tap during a fling only stops it. */
async function comeToRest(page) {
  let before;
  const moved = async () => {
    const earlier = before;
    before = await page.evaluate('scrollY');
    return before !== earlier;
  };
  await expect.poll(moved, { interval: 100 }).toBe(false);
}

async function travel(walker, way) {
  if (!(await walker.page.evaluate(`navigation.canGo${way}`))) return false;
  await walker.page.evaluate(
    `navigation.${way.toLowerCase()}().finished.then(() => new Promise(requestAnimationFrame))`,
  );
}

export const STEPS = {
  'start a game': (walker) => begin(walker, false),
  invite: (walker) => begin(walker, true),

  async 'a program joins'(walker) {
    const [address, game] = [...walker.games].find(([, { online, program }]) => online && !program) ?? [];
    if (!game) return false;
    const [api, id] = [clientFor(walker.server), address.split('/').at(-1)];
    await api.seats.join(id);
    const program = await sit(walker.server, id, undefined, api);
    await program.act({ type: 'place', ships: randomFleet(program.view.rules, walker.random) });
    game.program = program;
    // The walker's fleet goes to the server once they are at the table.
    if ((await walker.address()) !== address) await walker.open(address);
    await expect.poll(() => program.view.phase).toBe('playing');
  },

  async 'a program moves'(walker) {
    const game = [...walker.games.values()].find(({ program }) => program?.view.turn === 1);
    return game ? programMoves(game) : false;
  },

  async 'edit a layout'(walker) {
    const rules = await chooseRules(walker);
    const { page } = walker;
    const [randomise, reset] = [0, 1].map((place) => page.locator('.editor .buttons button').nth(place));
    const waiting = page.locator('.dock .waiting');
    if (await waiting.count()) await walker.tap(randomise);
    await expect.poll(() => waiting.count()).toBe(0);
    await walker.tap(reset);
    await expect.poll(() => waiting.count()).toBeGreaterThan(0);
    const all = await waiting.count();
    await walker.tap(cell(page, walker.pick(['B4', 'C6', 'D8'])));
    await expect.poll(() => waiting.count()).toBe(all - 1);
    walker.note(rules);
    walker.layout = { rules, ships: await walker.cells('.editor .ship') };
  },

  async fire(walker) {
    const game = await toBattle(walker, takesSingleShot);
    if (!game) return false;
    const [name, target] = freeCell(walker, game);
    await walker.tap(target);
    game.fired.push(name);
    await serverHas(game);
  },

  async 'call part of a volley, or fire a whole one'(walker) {
    const game = await toBattle(walker, ({ rules, fired }) => rules === 'salvo' && fired.length < MOST_SHOTS);
    if (!game) return false;
    const size = Number((await walker.page.locator('h1').innerText()).match(/\d+/g).at(-1));
    if (game.called.length === size) {
      await walker.tap(walker.button('fire'));
      game.fired.push(...game.called.splice(0));
      return serverHas(game);
    }
    for (let calls = 0; calls < 3 && game.called.length < size; calls++) {
      const [name, target] = freeCell(walker, game);
      await walker.tap(target);
      game.called.push(name);
    }
  },

  async 'mark a puzzle'(walker) {
    const { page, puzzles } = walker;
    if (puzzles.size > 0) await walker.open([...puzzles.keys()][0]);
    else await walker.tap(page.locator('nav a[href="#/puzzle"]'));
    await page.locator('.solitaire .board').waitFor();
    const name = walker.pick(await walker.cells('.cell.unknown'));
    walker.note(name);
    await walker.tap(cell(page, name));
    const address = await walker.address();
    puzzles.set(address, [...(puzzles.get(address) ?? []), name]);
  },

  async 'scroll from the enemy’s waters'(walker) {
    const game = await toBattle(walker);
    if (!game) return false;
    await scroll(walker.page, freeCell(walker, game)[1], walker.pick([-60, 40, 100]));
    await comeToRest(walker.page);
  },

  async 'pinch the board'(walker) {
    const { page } = walker;
    const middle = cell(page, walker.pick(['E4', 'F5', 'E6']));
    if (!(await middle.count())) return false;
    await pinch(page, middle, { headStart: walker.pick([0, 5]) });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    await comeToRest(page);
  },

  async 'go back to something by a double tap or a held Enter'(walker) {
    const address = walker.pick([...walker.games.keys(), ...walker.puzzles.keys()]);
    const press = walker.pick(PRESSES.slice(1));
    walker.note(`${address}, ${press}`);
    await walker.open(address, press);
  },

  back: (walker) => travel(walker, 'Back'),
  forward: (walker) => travel(walker, 'Forward'),

  async reload({ page, full }) {
    if (full) return false;
    await page.reload();
    await page.locator('main h1').waitFor();
  },

  async 'change tabs'(walker) {
    if (walker.full) return false;
    const next = walker.otherTab ?? (await otherTab(walker.page));
    walker.otherTab = walker.page;
    walker.page = next;
    await next.bringToFront();
    await next.locator('main h1').waitFor();
  },

  async 'switch the language'(walker) {
    const { page } = walker;
    const spoken = () => page.locator('html').getAttribute('lang');
    const before = await spoken();
    await page.locator('header select').selectOption(before === 'en' ? 'zh' : 'en');
    await expect.poll(spoken).not.toBe(before);
  },

  async 'fire with the connection cut, tap again, and restore it'(walker) {
    const game = await toBattle(walker, (game) => game.online && takesSingleShot(game));
    if (!game) return false;
    walker.relay.cut();
    const [name, target] = freeCell(walker, game);
    await walker.tap(target);
    game.fired.push(name);
    await walker.tap(freeCell(walker, game)[1]);
    walker.relay.restore();
    await serverHas(game);
  },

  async 'fill the storage, or free it'(walker) {
    walker.full = !walker.full;
    walker.note(walker.full ? 'full' : 'free');
    await fillStorage(walker.page, walker.full);
  },
};
