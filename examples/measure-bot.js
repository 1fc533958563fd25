// A bot in one function, measured over 1,000 games. Try: node examples/measure-bot.js
import { describeRefusal, legalCells, Practice, PRESETS, Random, randomFleet } from 'battleship';

const GAMES = 1000;
const rules = PRESETS.classic;

const column = (cell) => cell.charCodeAt(0);
const row = (cell) => Number(cell.slice(1));
const adjoin = (a, b) => Math.abs(column(a) - column(b)) + Math.abs(row(a) - row(b)) === 1;

/** Fires beside the hits on a ship that is still afloat, and otherwise on a checkerboard. */
function myBot(view, random) {
  const sunk = view.shots.filter(({ outcome }) => outcome === 'sunk').map(({ ship }) => ship);
  const wounds = view.shots.filter(({ outcome, ship }) => outcome === 'hit' && !sunk.includes(ship));
  const worthAShot = (cell) =>
    wounds.length > 0 ? wounds.some((wound) => adjoin(wound.cell, cell)) : (column(cell) + row(cell)) % 2 === 0;
  return [random.pick(legalCells(view).filter(worthAShot))];
}

function shotsToSink(bot, game) {
  // Seeded by the game's number, so that another bot would meet the same fleets.
  const practice = new Practice(rules, randomFleet(rules, new Random(game, 'fleet')));
  const random = new Random(game, 'shots');
  while (practice.phase !== 'over') {
    const fired = practice.fire(bot(practice.view(), random));
    if (!fired.ok) throw new Error(describeRefusal(fired.refusal));
  }
  return practice.view().shots.length;
}

const shots = Array.from({ length: GAMES }, (_, game) => shotsToSink(myBot, game));
const mean = shots.reduce((sum, count) => sum + count) / GAMES;
const variance = shots.reduce((sum, count) => sum + (count - mean) ** 2, 0) / (GAMES - 1);
const margin = 1.96 * Math.sqrt(variance / GAMES);
console.log(`${GAMES} games: ${mean.toFixed(1)} ±${margin.toFixed(1)} shots a game, at 95%`);
console.log(`best ${Math.min(...shots)}, worst ${Math.max(...shots)}`);
