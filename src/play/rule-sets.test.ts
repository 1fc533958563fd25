import { expect, test } from 'vitest';
import { FillingBackend, sample } from '../../test/support/storage.js';
import { Random } from '../game/random.js';
import { PRESETS } from '../game/rules.js';
import { importArchive, makeArchive } from '../storage/archive.js';
import { ruleSetFormat } from '../storage/rule-sets.js';
import { Store } from '../storage/store.js';
import { Home } from './home.js';
import { RuleSets } from './rule-sets.js';
import { makeRulesPath, parseRulesPath } from './rules-link.js';

const { stored, link } = sample('rule-sets-v1');
const FRIDAY = stored.data.rules;
const WIDE = { ...PRESETS.classic, width: 12 };

function open() {
  const store = new Store(new FillingBackend());
  return { store, sets: new RuleSets(store, () => 5) };
}
const names = (store) =>
  store
    .of(ruleSetFormat)
    .entries()
    .map(([, { name }]) => name)
    .sort();
const follow = (path) => parseRulesPath(path.split('rules/')[1].split('/'));

test('a set and a link of version 1 open', () => {
  expect(ruleSetFormat.parse(stored, '').value).toEqual(stored.data);
  expect(follow(link).value).toEqual({ name: 'Пятница', rules: FRIDAY });
});

test('a set is kept, renamed and removed, and never takes the place of another', async () => {
  const { store, sets } = open();
  await sets.keep(' Club ', FRIDAY);
  expect([(await sets.keep('Club', WIDE)).refusal, (await sets.keep(' ', WIDE)).refusal]).toEqual([
    'name-taken',
    'bad-name',
  ]);
  await sets.keep('Wide', WIDE);
  await sets.keep('Friday', FRIDAY);
  expect(names(store)).toEqual(['Friday', 'Wide']);
  sets.remove(FRIDAY);
  expect(names(store)).toEqual(['Wide']);
});

test('a set that could not be stored is not called kept', async () => {
  const { store, sets } = open();
  store.backend.full = true;
  expect((await sets.keep('Club', FRIDAY)).refusal).toBe('not-stored');
});

test('an archive brings its sets, and leaves those that are here', async () => {
  const [there, here] = [open(), open()];
  await there.sets.keep('Club', FRIDAY);
  await here.store.load(ruleSetFormat);
  await here.sets.keep('Wide', WIDE);
  await importArchive(here.store, JSON.parse(JSON.stringify(await makeArchive(there.store))), 0);
  expect(names(here.store)).toEqual(['Club', 'Wide']);
});

test('taking shared rules loses neither the player’s own nor the layout that they arranged', async () => {
  const { store, sets } = open();
  const home = new Home({ store, random: new Random('1'), now: () => 5 });
  await sets.keep('Earlier', { ...WIDE, height: 12 });
  home.form.take(WIDE);
  home.placing.randomise();
  const arranged = home.placing.draft.ships;
  sets.adopt(FRIDAY, 'Earlier');
  expect([home.placing.rules, sets.nameOf(WIDE)]).toEqual([FRIDAY, 'Earlier 2']);
  home.placing.randomise();
  home.openLayout(home.layouts[0].path);
  expect([home.rules, home.placing.draft.ships]).toEqual([WIDE, arranged]);
});

test('a link outlasts a full stop, and says when it is cut short, newer or unplayable', () => {
  const path = makeRulesPath({ rules: FRIDAY });
  expect(follow(`${path}).`).value.rules).toEqual(FRIDAY);
  const faulty = [path.slice(0, -9), 'rules/', 'rules/2/x', makeRulesPath({ rules: { ...WIDE, width: 99 } })];
  expect(faulty.map((each) => follow(each).refusal.code)).toEqual([
    'bad-link',
    'bad-link',
    'newer-version',
    'bad-rules',
  ]);
});
