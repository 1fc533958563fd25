// The later part of a press must not work a button that its first part brought under the finger or the keyboard.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { browserTest, button, cell, PHONE, resign, see, storedRecord, visit } from './support/browser.js';
import { site } from './support/server.js';
import { centreOf, tap } from './support/touch.js';

/** Ample for a stray press to show. */
const SETTLE_MS = 400;

async function doubleTap(page, point) {
  await tap(page, point);
  await sleep(150);
  await tap(page, point);
  await sleep(SETTLE_MS);
}

/** Scrolls the page until the middle of a control is at this height. */
async function bringTo(control, y) {
  await control.evaluate((it, y) => scrollBy(0, it.getBoundingClientRect().top + it.clientHeight / 2 - y), y);
  await sleep(SETTLE_MS * 2);
}

browserTest('a double tap on Invite does not stop waiting', async () => {
  const page = await visit(await site(), { ...PHONE, viewport: { width: 375, height: 553 } });
  const invite = button(page, 'Invite a friend');
  await invite.click();
  const stop = await centreOf(button(page, 'Stop waiting'));
  await button(page, 'Stop waiting').click();
  await bringTo(invite, stop.y);
  await doubleTap(page, await centreOf(invite));
  await see(page, 'Waiting for your friend', 'h1');
});

browserTest('a double tap on Resign does not answer its question', async () => {
  const page = await visit(await site(), PHONE);
  await button(page, 'Start the battle').click();
  const asking = button(page, 'Resign');
  await asking.click();
  const answer = await centreOf(page.getByRole('dialog').getByRole('button', { name: 'Resign' }));
  await page.keyboard.press('Escape');
  // A long log of shots makes this much room to scroll.
  await page.locator('.log').evaluate((log) => (log.style.minHeight = '400px'));
  await bringTo(asking, answer.y);
  await doubleTap(page, { x: (await asking.boundingBox()).x + 6, y: answer.y });
  expect([(await storedRecord(page)).winner, await page.getByRole('dialog').count()]).toEqual([null, 1]);
});

browserTest('Enter held on Rematch does not start the battle with a fleet unseen', async () => {
  const page = await visit(await site());
  await button(page, 'Start the battle').click();
  await resign(page);
  await button(page, 'Rematch').focus();
  for (let repeats = 0; repeats < 8; repeats++) {
    await page.keyboard.down('Enter');
    await sleep(60);
  }
  expect(await page.locator('h1').innerText()).toBe('Place your fleet');
});

browserTest('the browser asks before leaving a page whose game could not be stored, and only then', async () => {
  const page = await visit(await site());
  const asked = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.dismiss();
  });
  await button(page, 'Start the battle').click();
  await page.reload();
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // Too much: half of it may fit.
      }
    }
  });
  await cell(page, 'D8', '.far').click();
  await page.locator('.banner').waitFor();
  expect(asked).toEqual([]);
  await page.evaluate('location.reload()');
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await see(page, 'You D8', '.log');
});
