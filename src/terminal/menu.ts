import type { Readable } from 'node:stream';
import { t } from '../words/terminal.js';
import { openInputLines } from './input-lines.js';
import { withKeys } from './render/keyboard.js';
import { table } from './render/layout.js';
import { canRedraw } from './render/open-renderer.js';
import { printable } from './text.js';

const ESCAPE = '\x1b';

/** Asks for one of some choices. Enter alone takes `usual`, or else the first. Gives nothing if the player backs out. */
export async function choose<Choice extends string>(
  message: string,
  hints: Readonly<Record<Choice, string>>,
  plain: boolean,
  usual?: Choice,
): Promise<Choice | undefined> {
  const choices = Object.keys(hints) as Choice[];
  const initialValue = usual ?? choices[0];
  if (plain || !canRedraw()) {
    const list = choices.map((choice, index) => `  ${index + 1}. ${choice}: ${hints[choice]}\n`).join('');
    process.stdout.write(`${message}\n${list}`);
    return readTyped(t.typeChoice(initialValue), (line) => {
      const text = line.toLowerCase();
      const choice = text ? (choices[Number(text) - 1] ?? choices.find((name) => name.startsWith(text))) : initialValue;
      if (!choice) throw new Error(t.noSuchChoice);
      return choice;
    });
  }
  const labels = table(choices.map((choice) => [choice, hints[choice]]));
  const options = choices.map((value, index) => ({ value, label: labels[index] }));
  return (await prompt(({ select }, input) => select<string>({ message, options, initialValue, input }))) as
    Choice | undefined;
}

/** Asks for a line until `read` takes it, and shows what that throws. Gives nothing if the player backs out. */
export async function ask<Value>(
  message: string,
  read: (line: string) => Value,
  plain: boolean,
): Promise<Value | undefined> {
  if (plain || !canRedraw()) return readTyped(`${message} `, read);
  let value: Value | undefined;
  function validate(line: string = ''): string | undefined {
    try {
      value = read(line.trim());
      return undefined;
    } catch (error) {
      return printable((error as Error).message);
    }
  }
  return (await prompt(({ text }, input) => text({ message, validate, input }))) === undefined ? undefined : value;
}

async function prompt(
  open: (prompts: typeof import('@clack/prompts'), input: Readable) => Promise<string | symbol>,
): Promise<string | undefined> {
  const prompts = await import('@clack/prompts');
  const answer = await withKeys((input) => open(prompts, input));
  return typeof answer === 'string' ? answer : undefined;
}

async function readTyped<Value>(question: string, read: (line: string) => Value): Promise<Value | undefined> {
  process.stdout.write(question);
  const reader = openInputLines();
  try {
    for await (const line of reader) {
      const text = line.trim();
      if (text === ESCAPE || /^(quit|exit|q)$/i.test(text)) return undefined;
      try {
        return read(text);
      } catch (error) {
        process.stdout.write(`${printable((error as Error).message)}\n${question}`);
      }
    }
    return undefined;
  } finally {
    reader.close();
  }
}
