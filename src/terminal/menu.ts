import { t } from '../words/terminal.js';
import { openInputLines } from './input-lines.js';
import { canRedraw } from './render/open-renderer.js';

/** Asks for one of some choices, the first being the default. Gives nothing if the player backs out. */
export async function choose<Choice extends string>(
  message: string,
  hints: Readonly<Record<Choice, string>>,
  plain: boolean,
): Promise<Choice | undefined> {
  const choices = Object.keys(hints) as Choice[];
  if (plain || !canRedraw()) return chooseByTyping(message, choices, hints);
  const { select, isCancel } = await import('@clack/prompts');
  const answer = await select<string>({ message, options: choices.map((value) => ({ value, hint: hints[value] })) });
  return isCancel(answer) ? undefined : (answer as Choice);
}

async function chooseByTyping<Choice extends string>(
  message: string,
  choices: readonly Choice[],
  hints: Readonly<Record<Choice, string>>,
): Promise<Choice | undefined> {
  const list = choices.map((choice, index) => `  ${index + 1}. ${choice}: ${hints[choice]}\n`).join('');
  const prompt = t.typeChoice(choices[0]);
  process.stdout.write(`${message}\n${list}${prompt}`);
  const reader = openInputLines();
  try {
    for await (const line of reader) {
      const text = line.trim().toLowerCase();
      const choice = choices[Number(text) - 1] ?? choices.find((name) => name.startsWith(text));
      if (choice || text === 'quit') return choice;
      process.stdout.write(prompt);
    }
    return undefined;
  } finally {
    reader.close();
  }
}
