import type { HeldName } from '../../../storage/node/names.js';
import type { ServerError } from '../../../play/server-api.js';
import { isLoopback } from '../../../protocol/links.js';
import { codeOf, makeNameLink, parseNameLink, readCode } from '../../../protocol/secret.js';
import { openInputLines } from '../../../terminal/input-lines.js';
import { labelOf } from '../../../terminal/members.js';
import { drawQrCode } from '../../../terminal/qr-code.js';
import { choosePalette } from '../../../terminal/render/palette.js';
import { printable } from '../../../terminal/text.js';
import { c } from '../../../words/en/club-terminal.js';
import { t } from '../../../words/en/terminal.js';
import { COMMAND, UsageError } from '../../output.js';
import { Desk, type NameFlags } from './desk.js';

// Carrying a name from one device to another.

export async function showCode(desk: Desk): Promise<void> {
  const held = desk.held();
  // A code that no longer works is not shown.
  const { name } = await desk.club.me();
  reportCode(desk, { ...held, name }, await addressOf(desk), []);
}

export async function replaceCode(desk: Desk): Promise<void> {
  const held = desk.held();
  await desk.confirm(t.name.replaceSure);
  const address = await addressOf(desk);
  const renewed = await desk.store.keepNew(async () => ({ ...held, ...(await desk.club.replaceSecret()) }));
  reportCode(desk, renewed, address, [c.replaced]);
}

async function addressOf({ api }: Desk): Promise<string> {
  return (await api.publicUrl()) ?? api.server;
}

function reportCode(desk: Desk, { id, name, secret }: HeldName, address: string, news: readonly string[]): void {
  const code = codeOf(secret);
  const link = makeNameLink(address, secret);
  desk.report({ id, name, code, link }, [
    ...news,
    c.codeFor(desk.label({ name }), code),
    c.openOrType(`${COMMAND} name --use`),
    printable(link),
    ...(isLoopback(link) ? [t.loopbackLink] : drawQrCode(link, choosePalette(desk.flags))),
    t.name.warning,
  ]);
}

/** A bot's code is kept as a bot's, beside the user's own name. */
export async function useCode(given: string | true, flags: NameFlags): Promise<void> {
  const { server, secret } = readEntry(given === true ? await askForCode() : given, flags);
  const own = new Desk({ ...flags, server }, undefined);
  const me = await own.club.me(secret).catch((error: ServerError) => {
    throw error.code === 'wrong-secret' ? new Error(c.deadCode) : error;
  });
  if (flags.bot && !me.bot) throw new Error(c.notABot(labelOf(me)));
  const desk = me.bot ? new Desk(own.flags, me.name) : own;
  const held = desk.store.get();
  if (held && held.id !== me.id && !(await desk.hasLapsed()))
    await desk.confirm(`${t.name.adopt(labelOf(me))} ${t.name.forgets(desk.label(held))}`);
  const { id, name } = me;
  desk.store.keep({ id, name, secret });
  const news = me.bot ? c.botNamed(labelOf({ name })) : `${t.name.playingAs(labelOf(me))}.`;
  desk.report({ id, name }, [news, ...(server === flags.server ? [] : [c.useServer(server)])]);
}

/** A link names its server, and its secret is sent to no other. */
function readEntry(text: string, { server, serverGiven }: NameFlags): { server: string; secret: string } {
  const linked = parseNameLink(text);
  if (linked && serverGiven && linked.server !== server) throw new UsageError(c.otherServer(linked.server));
  if (linked) return linked;
  const secret = readCode(text);
  if (!secret) throw new Error(t.name.badCode);
  return { server, secret };
}

async function askForCode(): Promise<string> {
  if (process.stdin.isTTY) process.stderr.write(c.askCode);
  const lines = openInputLines();
  try {
    for await (const line of lines) if (line.trim()) return line;
    return '';
  } finally {
    lines.close();
    // A pipe that stays open would keep the process alive.
    if (!process.stdin.isTTY) process.stdin.destroy();
  }
}
