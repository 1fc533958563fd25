// A whole bot in one file. Try: battleship arena --bot "node examples/bot.js" --level hunter
// It fires next to its unfinished hits, and otherwise on a checkerboard.
import { createInterface } from 'node:readline';

let rules, unshot, wounds, state;

/** From the referee's seed, so that a run can be repeated. */
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const nameOf = ({ column, row }) => String.fromCharCode(65 + column) + (row + 1);
const distance = (a, b) => Math.abs(a.column - b.column) + Math.abs(a.row - b.row);

function start(message) {
  rules = message.rules;
  state = (message.seed % 2147483646) + 1;
  wounds = [];
  unshot = Array.from({ length: rules.width * rules.height }, (_, index) => ({
    column: index % rules.width,
    row: Math.floor(index / rules.width),
    luck: random(),
  }));
}

/** Lays the ships in rows, a cell apart, each as the rules draw it. Easy to find: do better. */
function place() {
  let [left, top, nextTop] = [0, 0, 0];
  return rules.fleet.map(({ name, size, shape = ['#'.repeat(size)] }) => {
    if (left + shape[0].length > rules.width) [left, top] = [0, nextTop];
    const parts = shape.flatMap((line, y) => [...line].map((sign, x) => ({ sign, column: left + x, row: top + y })));
    left += shape[0].length + 1;
    nextTop = Math.max(nextTop, top + shape.length + 1);
    return { name, cells: parts.filter(({ sign }) => sign === '#').map(nameOf) };
  });
}

function shoot(count) {
  const worth = (cell) =>
    (wounds.some((wound) => distance(wound, cell) === 1) ? 2 : 0) + ((cell.column + cell.row) % 2) + cell.luck;
  return unshot
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, count)
    .map(nameOf);
}

function result({ cell, outcome, ship }) {
  const [shot] = unshot.splice(unshot.map(nameOf).indexOf(cell), 1);
  if (outcome === 'hit' || outcome === 'sunk') wounds.push(shot);
  if (outcome !== 'sunk') return;
  // A guess: the sunk ship was the hits nearest to the last one.
  const { size } = rules.fleet.find(({ name }) => name === ship);
  wounds = wounds.sort((a, b) => distance(a, shot) - distance(b, shot)).slice(size);
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') start(message);
  if (message.type === 'place') console.log(JSON.stringify({ ships: place() }));
  if (message.type === 'shoot') console.log(JSON.stringify({ cells: shoot(message.count) }));
  if (message.type === 'result') result(message);
}
