import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { Memories, MEMORIES_KEPT } from './machine-contestant.js';

const { classic, standard } = PRESETS;

test('a memory is of one opponent under one set of rules', () => {
  const memories = new Memories();
  memories.keep('a', classic, 'kept');
  expect(memories.recall('a', structuredClone(classic))).toBe('kept');
  expect([memories.recall('b', classic), memories.recall('a', standard)]).toEqual([undefined, undefined]);
});

test('the least recently used memory makes room', () => {
  const memories = new Memories();
  for (let number = 0; number < MEMORIES_KEPT; number++) memories.keep(`${number}`, classic, 'kept');
  memories.recall('0', classic);
  memories.keep('new', classic, 'kept');
  expect(['0', '1', '2'].map((opponent) => memories.recall(opponent, classic))).toEqual(['kept', undefined, 'kept']);
});
