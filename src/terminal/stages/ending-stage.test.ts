import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../../test/support/games.js';
import { choosePalette } from '../render/palette.js';
import { EndingStage } from './ending-stage.js';

test('a full screen says how far the review has come, until the verdict', async () => {
  const fleet = fleetOf('Submarine E5');
  const game = startedGame(rulesWith([1]), [fleet, fleet]);
  game.act(0, { type: 'fire', cells: ['E5'] });
  const lastLines = [];
  const renderer = { steerable: true, page: (lines) => lastLines.push(lines.at(-1)) };
  const palette = choosePalette({ color: false });
  await new EndingStage({ seat: { view: game.view(0) }, renderer, palette, names: ['You', 'They'] }).enter('review');
  expect(lastLines).toEqual(['Reviewing: 0 of 1 shots', 'Reviewing: 1 of 1 shots', expect.stringContaining('E5')]);
});

test('a rematch that is on its way to the server is not asked about again', () => {
  const seat = { view: { you: 0 }, table: { pending: [{ type: 'rematch' }] } };
  expect(new EndingStage({ seat, interactive: true }).question()).not.toHaveProperty('prompt');
});

test('a tournament’s game neither offers a rematch nor asks for one', async () => {
  const told = [];
  const seat = { view: { you: 0 }, table: { pending: [], tournament: { id: 't', name: 'Friday' } } };
  const stage = new EndingStage({ seat, renderer: { tell: (text) => told.push(text) }, interactive: true });
  await stage.enter('yes');
  expect([stage.question().prompt, ...told]).toEqual(['The game is over.', expect.stringContaining('no rematch')]);
});
