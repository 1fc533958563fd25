import { expect, test } from 'vitest';
import { shipMarks } from './ship-marks.js';

test.each([
  ['Carrier,Battleship,Cruiser,Cruiser,Ship 6,Ship 12', 'Ca B Cr 6 12'],
  ['Couraçado,Cruzador,Contratorpedeiro', 'Cr Cz Cn'],
  ['航空母舰,巡洋舰,6 格舰', '航 巡 6'],
  ['?,!', '#1 #2'],
])('%s are told apart as %s', (names, marks) => {
  expect([...shipMarks(names.split(',')).values()].join(' ')).toBe(marks);
});
