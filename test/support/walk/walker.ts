// A visitor on a phone, and their own account of what they have begun. Nothing here reads the page's storage.
import { expect } from 'vitest';
import { centreOf, doubleTap, letTimePass, nextFrame, tap } from '../touch.js';

const NAMES = {
  start: /^(Start the battle|开始战斗)$/,
  invite: /^(Invite a friend|邀请朋友)/,
  fire: /^(Fire|开火)$/,
};

export class Walker {
  /** By address: `{ rules, fired, called, online, program }`. */
  games = new Map();
  /** By address: the cells marked. */
  puzzles = new Map();
  /** The layout last edited, and not yet played: `{ rules, ships }`, with the cells that the ships cover. */
  layout;
  full = false;
  otherTab;

  constructor(parts) {
    Object.assign(this, parts);
  }

  pick(items) {
    return items[this.random.below(items.length)];
  }

  address() {
    return this.page.evaluate('location.hash');
  }

  button(name) {
    return this.page.locator('main button', { hasText: NAMES[name] });
  }

  link(address) {
    return this.page.locator(`.begun a[href="${address}"]`);
  }

  rulesChoice() {
    return this.page.locator('select:has(option[value=salvo]):has(option[value=custom])');
  }

  cells(selector) {
    return this.page.locator(selector).evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());
  }

  /** A deliberate tap, which is never the second half of a double one. */
  async tap(place) {
    await letTimePass(this.page);
    await tap(this.page, place);
  }

  async doubleTap(place) {
    await letTimePass(this.page);
    await doubleTap(this.page, await centreOf(place));
  }

  async holdEnter(place) {
    await place.focus();
    for (let repeats = 0; repeats < 4; repeats++) {
      await this.page.keyboard.down('Enter');
      await nextFrame(this.page);
    }
    await this.page.keyboard.up('Enter');
  }

  async goHome() {
    if (!(await this.page.locator('.home').count())) await this.tap(this.page.locator('nav a[href="#/"]'));
    await this.page.locator('.home').waitFor();
  }

  /** Goes to something begun by way of the first screen. */
  async open(address, press = 'tap') {
    await this.goHome();
    await expect.poll(() => this.link(address).count(), { message: `${address} is on the first screen` }).toBe(1);
    // The list is sorted again when the server answers, so a finger could land on a neighbour.
    await expect.poll(() => this.page.evaluate('window.requestsUnderWay')).toBe(0);
    await nextFrame(this.page);
    await this[press](this.link(address));
    await expect.poll(() => this.address()).toBe(address);
    await this.checkScreen();
  }

  /** The game or puzzle on the screen shows what was done to it, and no more. */
  async checkScreen() {
    const address = await this.address();
    const game = this.games.get(address);
    const marked = this.puzzles.get(address);
    if (game) await this.#checkGame(address, game);
    if (!marked) return;
    const message = `the marks of ${address}`;
    await expect.poll(() => this.cells('.cell:not(.unknown, .given)'), { message }).toEqual(marked.toSorted());
  }

  async #checkGame(address, { fired, called, online, program }) {
    if (online && !program) return this.page.locator('.invitation input').waitFor();
    await this.page.locator('.battle').waitFor();
    const shown = async () => ({ fired: await this.#shotsShown(), called: await this.cells('.far .called') });
    await expect.poll(shown, { message: `the shots of ${address}` }).toEqual({ fired, called: called.toSorted() });
  }

  async #shotsShown() {
    const lines = await this.page.locator('.log li').allTextContents();
    return lines.flatMap((line) => /^(?:You|你) .*?([A-Z]\d+)/.exec(line)?.[1] ?? []);
  }

  /** Both invariants, over everything begun. */
  async checkEverything() {
    for (const address of [...this.games.keys(), ...this.puzzles.keys()]) await this.open(address);
    await this.goHome();
    const listed = await this.page.locator('.begun a').count();
    expect(listed, 'nothing is listed that was not begun').toBe(this.games.size + this.puzzles.size);
    if (!this.layout) return;
    await this.rulesChoice().selectOption(this.layout.rules);
    await expect.poll(() => this.cells('.editor .ship'), { message: 'the layout' }).toEqual(this.layout.ships);
  }
}

/** Runs in the page. */
export function countRequests() {
  const { fetch } = window;
  window.requestsUnderWay = 0;
  window.fetch = async (...request) => {
    window.requestsUnderWay++;
    try {
      const response = await fetch(...request);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      setTimeout(() => window.requestsUnderWay--, 20);
    }
  };
}
