import type { Seat } from '../play/seat.js';
import { t } from '../words/terminal.js';
import type { Palette } from './render/palette.js';

export function helpPage(palette: Palette, seat: Seat, letterRows: boolean = false, mouse: boolean = false): string[] {
  const { bold, missSign, hitSign, blue, white, red, green, magenta, bgBlack } = palette;
  const key = (sign: string): string => bgBlack(` ${sign} `);
  const section = ([heading, ...lines]: string[]): string[] => [bold(heading), ...lines.map((line) => `  ${line}`)];
  const signs = {
    water: key(blue('=')),
    miss: key(white(missSign)),
    hit: key(red(hitSign)),
    empty: key(blue('.')),
    ship: key(green('<#--#>')),
    wreck: key(magenta('<') + red(hitSign) + magenta('--') + red(hitSign) + magenta('>')),
  };
  const { rules, reports } = seat.view;
  const shaped = rules.fleet.some(({ shape }) => shape) ? [t.help.shaped] : [];
  const diagonal = rules.diagonal ? [t.help.diagonal] : [];
  return [
    `${bold(t.help.aim)} ${t.help.axes(letterRows)}`,
    '',
    ...section([...t.help.placing, ...shaped, ...diagonal]),
    ...section([...t.help.firing(seat.noteHint !== undefined), ...(reports ? [t.help.picking] : [])]),
    ...section(seat.table ? t.help.online : t.help.alone),
    '',
    ...section([...t.help.grids(signs), ...(reports ? t.help.numbers : [])]),
    ...(mouse ? section(t.help.mouse) : []),
  ];
}
