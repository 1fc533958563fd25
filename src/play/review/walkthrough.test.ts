import { expect, test } from 'vitest';
import { FLEET, recordOf, walkedAway } from '../../../test/support/reviewed.js';
import { PRESETS } from '../../game/rules.js';
import { pictureBefore } from '../picture.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { REVIEW_PLACE } from '../../storage/games.js';
import { Store } from '../../storage/store.js';
import { Walkthrough } from './walkthrough.js';
import { reviewWork } from './work.js';

/** With no seat of the reader's, no fleet is played out. */
function newsOf(record) {
  const news = [];
  reviewWork.review(record, null, (each) => news.push(each));
  return news;
}

const RECORD = walkedAway();
const NEWS = newsOf(RECORD);

function open(record = RECORD, news = NEWS, store = new Store(new MemoryBackend())) {
  const walk = new Walkthrough({ id: 'id', record, you: 0 }, store, reviewWork);
  for (const each of news) walk.hear(each);
  return walk;
}

test('the verdict waits for every shot, and exact odds follow it', () => {
  const half = open(RECORD, NEWS.slice(0, 2));
  expect([half.phase, half.progress.judged, half.count, half.progress.sides]).toEqual(['judging', 2, 8, undefined]);
  const phases = NEWS.map((_, last) => open(RECORD, NEWS.slice(0, last + 1)).phase);
  expect([...new Set(phases)]).toEqual(['judging', 'summing-up', 'counting', 'exact']);
  expect(open(RECORD, NEWS.slice(0, phases.indexOf('counting') + 1)).shot.exact).toBe(false);
  expect(open().shot).toMatchObject({ cell: 'A1', exact: true, chance: expect.closeTo(0.08) });
});

test('stepping stops at both ends, and the place and Try again are kept', async () => {
  const store = new Store(new MemoryBackend());
  const walk = open(RECORD, NEWS, store);
  walk.goTo(-1);
  expect(walk.place).toBe(0);
  walk.goTo(99);
  expect(walk.place).toBe(7);
  walk.show(2, true);
  await store.settled();
  const reloaded = new Store(store.backend);
  await reloaded.load(REVIEW_PLACE);
  const again = open(RECORD, NEWS, reloaded);
  expect([again.shot.cell, again.trying]).toEqual(['J1', true]);
});

test('Try again answers the latest try, and starts clean each time', async () => {
  const walk = open();
  walk.show(2, true);
  await walk.tryCell('F6');
  expect(walk.attempt.judged.value.sound).toBe(false);
  await Promise.all([walk.tryCell('G7'), walk.tryCell('B1')]);
  expect(walk.attempt).toMatchObject({ cell: 'B1', judged: { value: { sound: true } } });
  const late = walk.tryCell('G7');
  walk.show(2, true);
  await late;
  expect(walk.attempt).toBeUndefined();
});

test('in a salvo Try again refuses the rest of the volley, and accepts the better cell', async () => {
  const record = recordOf(PRESETS.salvo, ['A1 D4 E5 F6 C7', 'J1 A10 J2 B10 A9']);
  const walk = open(record, newsOf(record));
  const [lesson] = walk.progress.sides[0].summary.costliest;
  walk.show(lesson.index, true);
  const called = pictureBefore(record, walk.shot, {}).squares.filter(({ mark }) => mark === 'called');
  expect(called).toHaveLength(4);
  await walk.tryCell(called[0].cell);
  expect(walk.attempt.judged.refusal).toEqual({ code: 'called-twice', cell: called[0].cell });
  await walk.tryCell(lesson.fault.better);
  expect(walk.attempt.judged.value.sound).toBe(true);
});

test('an arena game’s dummy target is stepped over, and has no verdict', () => {
  const players = [{ kind: 'bot' }, { kind: 'bot', name: 'target' }];
  const record = recordOf(PRESETS.classic, ['E5', 'F6', 'D4'], { fleets: [FLEET, FLEET], players });
  const walk = open(record, newsOf(record));
  walk.goTo(1);
  expect([walk.shot.cell, walk.count, walk.progress.sides.map(({ seat }) => seat)]).toEqual(['F6', 3, [0]]);
});
