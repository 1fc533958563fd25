import { expect } from 'vitest';
import {
  browserTest,
  button,
  cell,
  cellsOf,
  fillStorage,
  PHONE,
  resign,
  see,
  storedRecord,
  visit,
} from './support/browser.js';
import { site } from './support/server.js';
import { centreOf, doubleTap, holdClock, letTimePass, nextFrame, pinch, scroll, tap, touch } from './support/touch.js';

const fired = async (page) => (await storedRecord(page)).shots.filter(({ by }) => by === 0).map((shot) => shot.cell);
const far = (page, name) => cell(page, name, '.far');

async function battle(options, prepare) {
  const page = await visit(await site(), options, prepare);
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
    const page = await battle(options, holdClock);
    const spot = await centreOf(far(page, 'E5'));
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

browserTest('a held key works one control, and an Enter that is passed over says so', async () => {
  const page = await visit(await site());
  await button(page, 'Start the battle').focus();
  await page.keyboard.down('Enter');
  await page.locator('.far [data-cell="A1"]:focus').waitFor();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  await see(page, 'Press again to choose A1', '.far');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.down('Space');
  await see(page, /You B1[^]*Machine/, '.log');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await resign(page);
  await expect.poll(async () => (await storedRecord(page)).winner).toBe(1);
  expect(await fired(page)).toEqual(['B1']);

  await button(page, 'Rematch').focus();
  await page.keyboard.down('Enter');
  await page.locator('.launch .primary:focus').waitFor();
  await page.keyboard.down('Enter');
  await nextFrame(page);
  expect(await page.locator('h1').innerText()).toBe('Place your fleet');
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

browserTest('the arrow keys keep the cursor on the screen, and a screen reader’s click fires', async () => {
  const page = await battle({ viewport: { width: 400, height: 240 } });
  await page.locator('.far [data-cell="A1"]:focus').waitFor();
  for (let row = 1; row < 10; row++) await page.keyboard.press('ArrowDown');
  const { y, height } = await far(page, 'A10').boundingBox();
  expect(await page.evaluate('scrollY')).toBeGreaterThan(0);
  expect(y + height).toBeLessThanOrEqual(241);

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
  await far(page, 'J10').press('Enter');
  await expect.poll(() => fired(page)).toEqual([water, 'J10']);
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

browserTest('a double tap does not go on to a button that its first half brought up', async () => {
  const page = await visit(await site(), PHONE, holdClock);
  const [invite, stop] = [button(page, 'Invite a friend'), button(page, 'Stop waiting')];
  const spot = await centreOf(invite);
  await doubleTap(page, spot, () => putOver(stop, spot));
  await see(page, 'Waiting for your friend', 'h1');

  await letTimePass(page);
  await button(page, 'Play').click();
  await button(page, 'Start the battle').click();
  const answer = page.getByRole('dialog').getByRole('button', { name: 'Resign' });
  await letTimePass(page);
  const asking = await centreOf(button(page, 'Resign'));
  await doubleTap(page, asking, () => putOver(answer, asking));
  expect(await page.getByRole('dialog').count()).toBe(1);
  expect((await storedRecord(page)).winner).toBeNull();
  await letTimePass(page);
  await tap(page, asking);
  await see(page, 'You resigned');
});

browserTest('the browser asks before leaving a page whose game could not be stored, and only then', async () => {
  const page = await visit(await site());
  const asked = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.dismiss();
  });
  await button(page, 'Start the battle').click();
  await storedRecord(page);
  await page.reload();
  await see(page, 'Your turn', 'h1');
  await fillStorage(page);
  await cell(page, 'D8', '.far').click();
  await page.locator('.banner').waitFor();
  expect(asked).toEqual([]);
  await page.evaluate('location.reload()');
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await see(page, 'You D8', '.log');
});
