// Who wins, how well they aim and where they hide, in a folder of saved games.
// Try: node examples/analyse-records.js examples/records
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeRefusal, parseRecord, shipCells } from 'battleship';

const folder = process.argv[2] ?? '.';
const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
const tallies = new Map();

function onEdge({ width, height }, cell) {
  return [1, width].includes(cell.charCodeAt(0) - 64) || [1, height].includes(Number(cell.slice(1)));
}

for (const file of files.sort()) {
  const record = parseRecord(readFileSync(join(folder, file), 'utf8'));
  if (!record.ok) {
    console.error(`${file} is left out. ${describeRefusal(record.refusal)}`);
    continue;
  }
  const { rules, players, fleets, shots, winner } = record.value;
  for (const [seat, player] of players.entries()) {
    const name = player.name ?? player.level ?? player.kind;
    const tally = tallies.get(name) ?? { games: 0, wins: 0, shots: 0, hits: 0, ships: 0, edgeShips: 0 };
    const own = fleets[seat].map((ship) => shipCells(rules, ship).value);
    // From the enemy's fleet, since some rules don't tell which shots hit.
    const targets = fleets[1 - seat].flatMap((ship) => shipCells(rules, ship).value);
    const fired = shots.filter(({ by }) => by === seat);
    tally.games++;
    tally.wins += Number(winner === seat);
    tally.shots += fired.length;
    tally.hits += fired.filter(({ cell }) => targets.includes(cell)).length;
    tally.ships += own.length;
    tally.edgeShips += own.filter((cells) => cells.some((cell) => onEdge(rules, cell))).length;
    tallies.set(name, tally);
  }
}

for (const [name, { games, wins, shots, hits, ships, edgeShips }] of tallies) {
  console.log(
    `${name}: won ${wins} of ${games}, hit with ${hits} of ${shots} shots, had ${edgeShips} of ${ships} ships at an edge`,
  );
}
