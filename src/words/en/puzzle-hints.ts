export const puzzleHints = {
  hints: {
    row: (number: number) => `row ${number}`,
    column: (letter: string) => `column ${letter}`,
    ship: (cells: string) => `ship at ${cells}`,
    water: (cells: string) => `water at ${cells}`,
    step: (why: string, what: string) => `${why}: ${what}.`,
    wrong: (cell: string) => `${cell} is marked wrongly.`,
    reveal: (what: string) => `Deduction is stuck, so a cell is revealed: ${what}.`,
    look: {
      cell: (cell: string) => `Look at ${cell}.`,
      line: (line: string) => `Look at ${line}.`,
      length: (length: number) => `Look at where a ship of length ${length} fits within the counts.`,
      over: (cell: string) => `Look at the ships that could cover ${cell} within the counts.`,
    },
    why: (why: string) => `${why}.`,
    so: (what: string) => `So: ${what}.`,
    rules: {
      piece: (cell: string) => `The shape of the piece at ${cell} settles its neighbours`,
      corners: (cell: string) => `No ship touches the corners of ${cell}`,
      reach: (cell: string) => `Whichever ship runs through ${cell}, some cells come out the same`,
      'line-full': (line: string, count: number) =>
        `There ${count === 0 ? 'is no ship' : 'are enough ship cells'} in ${line}`,
      'line-short': (line: string, count: number) => `To reach its ${count}, ${line} needs all its open cells`,
      'one-spare': (line: string, count: number) =>
        `To reach its ${count}, ${line} can spare only one open cell, so no ship may touch two of them`,
      'only-place': (length: number) =>
        `Within the counts, there is just enough room for the ships of length ${length}`,
      common: (length: number) => `Wherever the ships of length ${length} lie, some cells come out the same`,
      'no-fit': (lengths: string) => `No ship that is left (length ${lengths}) fits there within the counts`,
      'all-found': 'Every ship is found',
      refuted: 'So it is the other way',
    },
    suppose: {
      ship: (cell: string) => `Suppose ${cell} were ship.`,
      water: (cell: string) => `Suppose ${cell} were water.`,
      single: (cell: string) => `Suppose a one-cell ship lay at ${cell}.`,
      berth: (first: string, last: string) => `Suppose a whole ship lay from ${first} to ${last}.`,
    },
    but: (clash: string) => `But then ${clash}.`,
    among: (why: string, places: string) => `${why} (${places})`,
    rulesOut: (why: string, place: string) => `${why} That rules out ${place}.`,
    cross: (length: number, place: string, clash: string) =>
      `A ship of length ${length} can’t lie at ${place}, for then ${clash}.`,
    fewPlaces: (length: number, ships: number, places: number) =>
      `only ${places} ${places === 1 ? 'place is' : 'places are'} left for ${ships} ships of length ${length}`,
    blocked: (lines: string) => `The counts allow too few more ship cells in ${lines}.`,
    clashes: {
      'bad-piece': (cell: string) => `the piece at ${cell} can’t have its shape`,
      touching: (cell: string) => `two ships touch at ${cell}`,
      stranded: (cell: string) => `no ship that is left can cover ${cell} within the counts`,
      'line-over': (line: string, count: number) => `${line} has more ship cells than its ${count}`,
      'line-starved': (line: string, count: number) => `${line} can’t reach its ${count}`,
      'too-many': (length: number) => `there are too many ships of length ${length}`,
      'no-place': (length: number) => `a ship of length ${length} has no place`,
    },
  },
};
