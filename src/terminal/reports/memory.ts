import { presetOf, type Rules } from '../../game/rules.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import type { Findings } from '../../machine/memory/findings.js';
import { pictureOf } from '../../play/picture.js';
import { t } from '../../words/terminal.js';
import { wordRules } from '../../words/game.js';
import { wordFindings } from '../../words/memory.js';
import { Board } from '../render/board.js';
import { wrap } from '../render/layout.js';
import type { Palette } from '../render/palette.js';

const WIDEST = 80;

/** What the admiral knows under some rules: a few sentences, and the map of where it expects ships. */
export function drawFindings(
  rules: Rules,
  findings: Findings | undefined,
  palette: Palette,
  letterRows: boolean = false,
): string[] {
  const { bold, dim } = palette;
  const fit = (line: string): string[] => wrap(line, Math.min(process.stdout.columns || WIDEST, WIDEST));
  const { games, habit, details } = wordFindings(t, findings);
  const named = presetOf(rules) ?? wordRules(t, rules).join(' · ');
  const text = [`${bold(t.memory.title)} · ${named}`, '', games, habit, ...details].flatMap(fit);
  if (!findings) return text;
  const map = new Board(pictureOf(new TargetingGrid(rules), { chances: findings.chances }), palette).draw(letterRows);
  return [...text, '', bold(t.memory.map), ...map, ...fit(dim(t.memory.mapKey))];
}
