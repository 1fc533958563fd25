import { button, see, visit } from './browser.js';

/** A visitor in the lobby, who takes a name there if one is given. */
export async function enterLobby(url, name, options, prepare) {
  const page = await visit(`${url}#/lobby`, options, prepare);
  if (!name) return page;
  await page.locator('.name-box input').fill(name);
  await page.keyboard.press('Enter');
  await see(page, name, '.name-box');
  return page;
}

export const challengeOf = (page, host) => page.locator('.challenges li', { hasText: host });

// By keyboard, since a quick click where another screen's button just was counts as the rest of a double click.
export const accept = (page, host) => button(challengeOf(page, host), 'Play').press('Enter');

/** The text of each row, on one line. */
export const rowsOf = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
