import { makeCell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Fault } from '../play/opponent.js';

/** What the referee expected and what to try, for someone who is writing a first program. */
export function adviceOn(fault: Fault, rules: Rules): string[] {
  const board = `The board runs from A1 to ${makeCell(rules.width - 1, rules.height - 1)}: a column's letter, then a row's number from 1.`;
  switch (fault.code) {
    case 'late':
      return [
        'Answer each "place" and "shoot" with one line, end the line, and flush it. In Python: print(json.dumps(answer), flush=True)',
        'Read one line at a time. A program that reads all of its input first waits for ever.',
        'If it does both, look for a loop that never ends.',
      ];
    case 'exit':
      return [
        'If it wrote an error, that names the file and the line to mend.',
        'Keep reading lines until the input ends: one run plays many games, and each "start" begins a new one.',
      ];
    case 'flood':
      return [
        'Read each line that you are sent, and print one line for each "place" and "shoot". Look for a print in a loop.',
      ];
    case 'bad-line':
      return [
        'An answer is one JSON object on one line, with double quotes. Make it with json.dumps in Python, or JSON.stringify in JavaScript.',
        'Whatever you print is taken as your next answer. Print your own notes to standard error: print(note, file=sys.stderr), or console.error(note).',
      ];
    case 'bad-field':
      return [
        `Answer "place" with every ship: {"ships":[{"name":${JSON.stringify(rules.fleet[0].name)},"at":"A1","direction":"right"},…]}`,
        'Answer "shoot" with {"cells":["D4"]}, and answer nothing else.',
      ];
    case 'wrong-fleet':
      return [
        `Place exactly these ships, spelt as in "rules": ${rules.fleet.map(({ name }) => `"${name}"`).join(', ')}.`,
      ];
    case 'wrong-shape':
      return [`The cells of your ${fault.ship} must have the size and shape that "rules" gives it.`];
    case 'ship-off-grid':
      return [`Your ${fault.ship} runs off the board. A ship goes right or down from "at", for its whole size.`, board];
    case 'overlap':
      return [`Your ${fault.ship} and your ${fault.other} share a cell. Each cell can hold one ship.`];
    case 'touching':
      return [
        `Your ${fault.ship} touches your ${fault.other}. These rules want water between ships, also at the corners.`,
      ];
    case 'off-grid':
      return [`${fault.cell} is not on the board.`, board];
    case 'already-shot':
      return [
        `You had fired at ${fault.cell} earlier in that game. Keep the cells that you have fired at, and choose among the others.`,
      ];
    case 'called-twice':
      return [`${fault.cell} is twice in one answer. The cells of an answer must differ.`];
    case 'wrong-count':
      return ['"cells" must hold exactly as many cells as the "count" of that "shoot".'];
    default:
      return [];
  }
}
