import type { Palette } from './render/palette.js';

export function helpPage(
  { bold, missSign, hitSign, blue, white, red, green, magenta, bgBlack }: Palette,
  online: boolean,
): string[] {
  const key = (sign: string): string => bgBlack(` ${sign} `);
  return [
    `${bold('Sink every enemy ship first.')} The letter is the column, the number the row.`,
    '',
    bold('Placing'),
    '  B2 right, B2 down   put the ship’s top-left end there',
    '  undo · random       take back a ship · place the rest at random',
    '  again · manual      draw a whole new fleet · start over by hand',
    bold('Firing'),
    '  D4, d 4, 4D         fire there; a salvo’s cells may share a line',
    '  undo                take back the last cell of a volley not yet fired',
    ...(online ? [] : ['  hint                show the chance of a ship in each cell']),
    '  resign              give up this game',
    bold('At any time'),
    `  quit                leave; ${online ? 'battleship online LINK' : 'battleship --resume'} brings the game back`,
    ...(online
      ? [
          '  say TEXT · mute     chat with your opponent · hide what they say (unmute)',
          '  claim               take the win, once your opponent has been gone a while',
        ]
      : []),
    '',
    bold('The grids'),
    `  ${key(blue('='))} water  ${key(white(missSign))} miss  ${key(red(hitSign))} hit  ${key(blue('.'))} must be empty  [ ] last shots`,
    `  ${key(green('<#--#>'))} a ship  ${key(magenta('<') + red(hitSign) + magenta('--') + red(hitSign) + magenta('>'))} sunk, outlined once the shots leave it one place`,
    '  > < your aim   ? called for this volley   @ the ship in hand, ! if refused',
  ];
}
