import { countKinds, presetOf, type Rules, type ShipKind } from '../game/rules.js';
import type { NumberedReport } from '../play/reports.js';
import { t } from '../words/terminal.js';
import { lettered, wordReport, wordRules, wordSwitch } from '../words/game.js';
import { listed } from './render/layout.js';

/** Control characters become visible, so that other people's text can't drive the terminal. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- they are what this is for
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, '\uFFFD');
}

/** The terminal's words, with cells under the player's labels. */
export function wordsFor({ letterRows = false }: { readonly letterRows?: boolean }): typeof t {
  return lettered(t, letterRows);
}

/** `Volley 3, A1 C3 E5: 2 hits, sunk Cruiser` */
export function reportLine(words: typeof t, report: NumberedReport): string {
  return `${t.volleyNumber(report.number)}, ${wordReport(words, report)}`;
}

/** In pieces, for `flow`. The preset goes by the name that `--rules` takes. */
export function rulesLine(rules: Rules): string[] {
  const [size, fleet, ...phrases] = wordRules(t, rules).map((phrase) => phrase.toLowerCase());
  const spacing = wordSwitch(t, 'touching', rules.touching).toLowerCase();
  const switches = phrases.filter((phrase) => phrase !== spacing);
  return [`${presetOf(rules) ?? 'custom'} ${size}:`, ...listed([t.fleetAndSpacing(fleet, spacing), ...switches])];
}

/** For an invitation. A preset's name stands for its switches; other rules are spelled out. */
export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  const [size, fleet] = wordRules(t, rules);
  return preset ? `${preset} ${size}: ${fleet.toLowerCase()}` : rulesLine(rules).join(' ');
}

export function fleetList(fleet: readonly ShipKind[]): string[] {
  return countKinds(fleet).map(({ name, size, guns = 1, count }) => {
    const facts = guns > 1 ? `${size}, ${t.guns(guns)}` : size;
    return `${count > 1 ? `${count}× ` : ''}${name} (${facts})`;
  });
}
