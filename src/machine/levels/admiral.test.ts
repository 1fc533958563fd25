import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectedShots } from '../../../test/support/expected-shots.js';
import { rulesWith } from '../../../test/support/games.js';
import { makeRecord, replay } from '../../game/record.js';
import { insist } from '../../game/result.js';
import { Machine } from '../machine.js';
import { parseMemory } from '../memory/parse-memory.js';
import { admiral } from './admiral.js';
import { expert } from './expert.js';

test('the deep search sinks a fleet sooner than expert', () => {
  const rules = rulesWith([4, 2], { width: 5, height: 5, reveal: 'sunk' });
  const [searching, scoring] = [admiral, expert].map((level) =>
    expectedShots(rules, (targeting, random) => level.aim(targeting, 1, random)),
  );
  expect(searching).toBeLessThan(scoring - 0.05);
});

test('a game left unfinished in 1.1 plays on to one end by its seed and memory, however often it is resumed', () => {
  const { files } = JSON.parse(readFileSync('test/samples/data-folder-v1.1.json', 'utf8'));
  const saved = JSON.parse(files.find(({ text }) => text.includes('"remembered"')).text);
  function finish({ seed = saved.players[1].seed, remembered = saved.remembered, resuming = false }) {
    const recall = () => new Machine('admiral', seed, remembered ? insist(parseMemory(remembered)) : undefined);
    let game = insist(replay(saved));
    const machines = [new Machine('random', 1), recall()];
    while (game.phase !== 'over') {
      const { turn } = game.view(null);
      insist(game.act(turn, machines[turn].decide(game.view(turn))));
      if (!resuming) continue;
      game = insist(replay(JSON.parse(JSON.stringify(makeRecord(game, saved.players)))));
      machines[1] = recall();
    }
    return makeRecord(game, saved.players);
  }
  const straight = finish({});
  expect(straight).toMatchObject({ winner: 1, ending: 'sunk' });
  expect(straight.shots.slice(0, 3)).toEqual(saved.shots);
  expect(finish({ resuming: true })).toEqual(straight);
  expect(finish({ seed: 'another' })).not.toEqual(straight);
  expect(finish({ remembered: null })).not.toEqual(straight);
});
