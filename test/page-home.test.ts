import jsQR from 'jsqr';
import { expect } from 'vitest';
import { LANGUAGES } from '../src/words/languages.js';
import { browserTest, button, expectSoundScreen, otherTab, PHONE, resign, see, visit } from './support/browser.js';
import { clientFor, FLEET, sit } from './support/client.js';
import { site } from './support/server.js';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

async function tabTo(page, control) {
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function pressByKeyboard(page, control, key = 'Enter') {
  await tabTo(page, control);
  await page.keyboard.press(key);
}

/** What a camera would read: the pixels of a screenshot, with some of the page around the code. */
async function scan(page, code) {
  await code.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await code.boundingBox();
  const png = await page.screenshot({ clip: { x: x - 8, y: y - 8, width: width + 16, height: height + 16 } });
  const picture = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    canvas.drawImage(bitmap, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
    return { pixels: data.join(), width, height };
  }, Array.from(png));
  const pixels = Uint8ClampedArray.from(picture.pixels.split(','));
  return jsQR(pixels, picture.width, picture.height, { inversionAttempts: 'dontInvert' })?.data;
}

/** A headless browser has no share sheet, no hidden tab and nobody to grant a permission. */
function standInForDevice() {
  const device = (window.device = { shared: [], sheet: 'AbortError', asked: 0, answer: 'denied', showing: [] });
  navigator.share = async ({ url }) => {
    device.shared.push(url);
    throw new DOMException('', device.sheet);
  };
  Object.defineProperty(document, 'hidden', { get: () => !!device.hidden });
  const show = (title) => {
    const notification = { title, close: () => (device.showing = device.showing.filter((n) => n !== notification)) };
    device.showing.push(notification);
    return notification;
  };
  window.Notification = function (title) {
    if (device.android) throw new TypeError('Illegal constructor');
    return show(title);
  };
  Notification.permission = 'default';
  Notification.requestPermission = async () => {
    device.asked++;
    Notification.permission = device.answer;
    return device.answer;
  };
  const registration = { active: {}, showNotification: show, getNotifications: () => [...device.showing] };
  navigator.serviceWorker.getRegistration = async () => (device.android ? registration : undefined);
}

const setDevice = (page, change) => page.evaluate((change) => void Object.assign(window.device, change), change);

async function setHidden(page, hidden) {
  await setDevice(page, { hidden });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

const signs = (page) =>
  page.evaluate(() => ({
    title: document.title,
    icons: [...document.querySelectorAll('link[rel=icon]')].map(({ href }) => href),
    notifications: window.device.showing.map(({ title }) => title),
  }));

async function inviteToClassic(url, options) {
  const page = await visit(url, options, (page) => page.addInitScript(standInForDevice));
  await page.getByLabel('Rules').selectOption('classic');
  await pressByKeyboard(page, button(page, 'Invite a friend'));
  const link = await page.getByLabel('Link').inputValue();
  return { page, link, id: link.split('/').at(-1) };
}

browserTest('the first screen explains its choices, starts in one tap, and lists what is unfinished', async () => {
  const page = await visit(await site(), NARROW);
  await button(page, 'Invite a friend').waitFor();
  await expectSoundScreen(page);
  expect(await page.getByLabel('Columns').count()).toBe(0);
  const start = await button(page, 'Start the battle').boundingBox();
  expect(start.y + start.height).toBeLessThan(NARROW.viewport.height);
  await button(page, 'Start the battle').tap();
  await see(page, 'Your turn', 'h1');
  await page.locator('.far [data-cell="D4"]').tap();
  await see(page, /You D4[^]*Machine/, '.log');

  await button(page, 'Play').click();
  await see(page, /Against Random\s+Your turn\s+Standard.* · 1 shot\b/, '.begun');
  await page.getByRole('button', { name: 'Hide from this list' }).tap();
  await see(page, /Against Random\s+Hidden/, '.begun');
  await expectSoundScreen(page);
  await page.getByLabel('Opponent').selectOption('hunter');
  await page.getByLabel('Rules').selectOption('salvo');
  await see(page, /Searches on a checkerboard[^]*a shot for every ship you have left/);

  await pressByKeyboard(page, button(page, 'Two players'));
  await button(page, 'I am Player 1').click();
  await page.locator('.launch .primary').click();
  await button(page, 'I am Player 2').waitFor();
  await button(page, 'Play').click();
  await see(page, /Two players\s+Player 2’s turn\s+Salvo/, '.begun');
  await page.locator('.begun a').first().click();
  await button(page, 'I am Player 2').click();
  await page.locator('.launch .primary').click();
  await button(page, 'I am Player 1').click();
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await button(page, 'Games').click();
  await see(page, /Player 2 wins · Two players[^]*Unfinished · Random/, '.games');
  expect(await page.locator('.standing').count(), 'it is nobody’s win or loss').toBe(0);
  await expectSoundScreen(page);
});

browserTest('the header offers every language, fits a phone, says when one fails, and follows other tabs', async () => {
  const page = await visit(await site(), NARROW);
  const chooser = page.locator('header select');
  await chooser.waitFor();
  expect(await chooser.locator('option').allTextContents()).toEqual(Object.values(LANGUAGES).map(({ name }) => name));

  await page.route('**/*.js', (route) => route.abort());
  await pressByKeyboard(page, chooser, 'ArrowDown');
  await see(page, 'That language could not be loaded');
  expect([await chooser.inputValue(), await page.title()]).toEqual(['en', 'Battleship']);
  await page.unrouteAll();
  await page.reload();

  await page.evaluate('window.sameLoad = true');
  for (const [code, { load }] of Object.entries(LANGUAGES)) {
    const { words } = await load();
    await chooser.selectOption(code);
    await see(page, words.tagline);
    expect(await page.title()).toBe(words.title);
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThanOrEqual(44);
    const cut = await page
      .locator('header, header nav a')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.innerText),
      );
    expect(cut, code).toEqual([]);
  }
  expect(await page.evaluate('window.sameLoad')).toBe(true);

  const other = await otherTab(page);
  await other.locator('header select').selectOption('de');
  await other.locator('header .theme').click();
  await expect.poll(() => page.locator('html').getAttribute('lang')).toMatch(/^de/);
  await expect.poll(() => page.locator('meta[name=theme-color][media=all]').getAttribute('content')).toBe('#0a141f');
});

browserTest('an invitation’s QR code reads as its link, and the share sheet may be closed', async () => {
  const { page, link } = await inviteToClassic(await site(), { ...NARROW, colorScheme: 'dark' });
  expect(await scan(page, page.getByRole('img', { name: 'QR code' }))).toBe(link);
  await expectSoundScreen(page);

  await pressByKeyboard(page, button(page, 'Share'));
  expect(await page.evaluate('device.shared')).toEqual([link]);
  expect([await button(page, 'Copied').count(), await page.getByRole('alert').count()]).toEqual([0, 0]);
  await setDevice(page, { sheet: 'NotAllowedError' });
  await page.keyboard.press('Enter');
  await button(page, 'Copied').waitFor();
});

browserTest('a hidden tab says that it is the player’s turn, and notifies only if asked to', async () => {
  const url = await site();
  const { page, id } = await inviteToClassic(url);
  const usual = await signs(page);
  const summoned = (reason, notifications) =>
    expect
      .poll(() => signs(page))
      .toEqual({ title: `● ${reason} – Battleship`, icons: [expect.stringContaining('turn-icon')], notifications });

  await setHidden(page, true);
  const api = clientFor(url);
  await api.seats.join(id);
  await summoned('Your opponent is here', []);
  expect((await fetch((await signs(page)).icons[0])).headers.get('content-type')).toMatch('svg');
  await setHidden(page, false);
  await expect.poll(() => signs(page)).toEqual(usual);
  expect(await page.evaluate('device.asked')).toBe(0);

  const notifyMe = page.getByLabel('Notify me');
  await pressByKeyboard(page, notifyMe, 'Space');
  await see(page, 'The browser blocks notifications');
  expect(await notifyMe.isChecked()).toBe(false);
  await setDevice(page, { answer: 'granted' });
  await notifyMe.check();

  await setHidden(page, true);
  const friend = await sit(url, id, undefined, api);
  await friend.act({ type: 'place', ships: FLEET });
  await expect.poll(() => friend.view.phase).toBe('playing');
  if (friend.view.turn === 1) await friend.act({ type: 'fire', cells: ['A1'] });
  await summoned('Your turn', ['Your turn']);
  await page.getByLabel('Language').selectOption('zh');
  await expect.poll(() => page.title()).toBe('● 轮到你了 – 海战棋');
  await page.getByLabel('语言').selectOption('en');
  await setHidden(page, false);
  await expect.poll(() => signs(page)).toEqual(usual);

  await resign(page);
  await button(page, 'Rematch').click();
  await setDevice(page, { android: true });
  await setHidden(page, true);
  await friend.act({ type: 'rematch' });
  await summoned('Place your fleet', ['Place your fleet']);
  await setHidden(page, false);
  await expect.poll(() => signs(page)).toEqual(usual);
});

browserTest('a hidden first screen hears of a turn in an online game', async () => {
  const url = await site();
  const page = await visit(url, {}, async (page) => {
    await page.clock.install();
    await page.addInitScript(standInForDevice);
  });
  const created = page.waitForResponse('**/api/games');
  await button(page, 'Invite a friend').click();
  const { id, token } = await (await created).json();
  await page.getByLabel('Link').waitFor();
  const asked = page.waitForResponse('**/api/games/*');
  await button(page, 'Play').click();
  await asked;
  await setHidden(page, true);
  await clientFor(url).seats.join(id);
  await page.clock.fastForward(10_000);
  await expect.poll(() => page.title()).toBe('● Your opponent is here – Battleship');

  const otherDevice = await sit(url, id, token);
  await otherDevice.act({ type: 'resign' });
  await page.clock.fastForward(10_000);
  await expect.poll(() => page.title()).toBe('Battleship');
});
