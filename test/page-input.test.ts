import { expect } from 'vitest';
import { browserTest, button, cell, cellsOf, PHONE, see, storedRecord, visit } from './support/browser.js';
import { site } from './support/server.js';
import { centreOf, drag, pinch, scroll, tap, touch } from './support/touch.js';

const dock = (page) => page.locator('.dock button').evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
const fired = async (page) => (await storedRecord(page)).shots.filter(({ by }) => by === 0).map((shot) => shot.cell);
const far = (page, name) => cell(page, name, '.far');

async function battle(options) {
  const page = await visit(await site(), options);
  await button(page, 'Start the battle').click();
  await see(page, 'Your turn', 'h1');
  return page;
}

/** A deliberate shot is taken at once, and is the only one. */
async function expectFirstShot(page, how = 'click') {
  await far(page, 'J10')[how]();
  await expect.poll(() => fired(page)).toEqual(['J10']);
}

/** Moves a button to where the enemy's waters will be, so that the test does not hang on the layout. */
async function putOver(control, { x, y }) {
  const style = { position: 'fixed', zIndex: 9, left: `${x - 20}px`, top: `${y - 15}px`, margin: 0 };
  await control.evaluate((element, style) => Object.assign(element.style, style), style);
}

for (const [name, options, press] of [
  ['click', {}, (page, { x, y }) => page.mouse.click(x, y)],
  ['tap', PHONE, tap],
]) {
  browserTest(`the rest of a triple ${name} on Start or on a link to the game fires nothing`, async () => {
    const page = await battle(options);
    const spot = await centreOf(far(page, 'E5'));
    // A busy machine can't press twice in half a second, so the page's clock stands still.
    await page.evaluate(() => {
      const now = performance.now() + 60_000;
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now, configurable: true });
    });
    for (const control of [button(page, 'Start the battle'), page.locator('main a[href^="#/play/"]').first()]) {
      await button(page, 'Play').click();
      await putOver(control, spot);
      await press(page, spot);
      await see(page, 'Your turn', 'h1');
      await press(page, spot);
      await press(page, spot);
    }
    await expectFirstShot(page, name);
  });
}

browserTest('Enter held on Start fires nothing, nor does a held Space fire twice', async () => {
  const page = await visit(await site());
  await button(page, 'Start the battle').focus();
  await page.keyboard.down('Enter');
  await page.locator('.far [data-cell="A1"]:focus').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.down('Space');
  await see(page, /You B1[^]*Machine/, '.log');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.down('Space');
  expect(await fired(page)).toEqual(['B1']);
});

browserTest('other buttons, a scroll, a cancelled touch, a second finger and a pinch fire nothing', async () => {
  const page = await battle(PHONE);
  for (const name of ['right', 'middle']) await far(page, 'C3').click({ button: name });
  const [one, two] = [await centreOf(far(page, 'C3')), await centreOf(far(page, 'G7'))];
  await touch(page, 'touchStart', [one]);
  await touch(page, 'touchCancel');
  await touch(page, 'touchStart', [one]);
  await touch(page, 'touchStart', [one, two]);
  await touch(page, 'touchEnd');
  await scroll(page, far(page, 'E8'));
  await pinch(page, far(page, 'E8'));
  await far(page, 'J10').press('Enter');
  await expect.poll(() => fired(page)).toEqual(['J10']);
});

browserTest('a screen reader’s click fires, whether or not it counts its clicks', async () => {
  const page = await battle();
  await far(page, 'B2').evaluate((element) => element.click());
  await see(page, /You B2[^]*Machine/, '.log');
  await far(page, 'C3').dispatchEvent('click', { detail: 1 });
  await expect.poll(() => fired(page)).toEqual(['B2', 'C3']);
});

browserTest('a press that began in the machine’s turn is dropped, though it ends in yours', async () => {
  const page = await battle({ reducedMotion: 'no-preference' });
  const { rules, fleets } = await storedRecord(page);
  const water = ['A1', 'A2', 'B1', 'B2'].find((name) => !cellsOf(rules, fleets[1]).includes(name));
  await far(page, water).focus();
  await far(page, 'E5').hover();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await page.locator('.far .board:not(.live)').waitFor();
  await page.mouse.down();
  await page.clock.resume();
  await see(page, 'Your turn', 'h1');
  await page.mouse.up();
  expect(await fired(page)).toEqual([water]);
});

browserTest('a board that appears leaves the keyboard alone if its field has just vanished', async () => {
  const page = await battle();
  await button(page, 'Play').click();
  await page.getByLabel('Rules').selectOption('custom');
  await page.getByLabel('Ship sizes').focus();
  await page.goBack();
  await see(page, 'Your turn', 'h1');
  await page.locator('main:focus').waitFor();
  await page.keyboard.press('Space');
  await expectFirstShot(page);
});

browserTest('the arrow keys keep the cursor on the screen', async () => {
  const page = await battle({ viewport: { width: 400, height: 240 } });
  await page.locator('.far [data-cell="A1"]:focus').waitFor();
  for (let row = 1; row < 10; row++) await page.keyboard.press('ArrowDown');
  const { y, height } = await far(page, 'A10').boundingBox();
  expect(await page.evaluate('scrollY')).toBeGreaterThan(0);
  expect(y + height).toBeLessThanOrEqual(241);
});

browserTest('a scroll with a ship in hand only scrolls, and a pinch on a ship leaves it where it lay', async () => {
  const page = await visit(await site(), PHONE);
  await page.getByLabel('Rules').selectOption('classic');
  await button(page, 'Reset').tap();
  await page.evaluate('scrollTo(0, 0)');
  const before = await dock(page);
  await scroll(page, cell(page, 'C8'), 80);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  expect(await dock(page)).toEqual(before);
  expect(await cell(page, 'A1').getAttribute('aria-label')).toContain('Carrier');

  await cell(page, 'A2').click();
  await drag(page, cell(page, 'A2'), cell(page, 'C5'));
  await expect.poll(() => dock(page)).toContain('Carrier (5), C5 across');
  await pinch(page, cell(page, 'E5'), { headStart: 50 });
  expect(await dock(page)).toContain('Carrier (5), C5 across');
});

browserTest('a ship too long to turn stays, with the reason', async () => {
  const page = await visit(await site(), PHONE);
  await page.getByLabel('Rules').selectOption('custom');
  for (const [label, text] of Object.entries({ 'Ship sizes': '8,2', Columns: '12', Rows: '5' })) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => page.locator('.cell').count()).toBe(60);
  await expect.poll(() => page.locator('.cell.ship').count()).toBe(10);
  const before = await dock(page);
  await tap(page, page.locator(`.cell[aria-label*="${before[0].split(' (')[0]}"]`).first());
  await see(page, 'would run off the grid', '.advice');
  expect([await dock(page), await page.locator('.sea .afloat').count()]).toEqual([before, 2]);
});
