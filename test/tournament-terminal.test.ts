import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { call } from './support/client.js';
import { home, MAIN } from './support/product.js';
import { serve } from './support/server.js';
import { openTerminal } from './support/terminal.js';

function seatBot(user, link) {
  const args = [MAIN, 'online', link, '--level', 'hunter', '--name', 'Deep'];
  const child = spawn(process.execPath, args, { env: user.env, cwd: user.folder });
  onTestFinished(() => child.kill('SIGKILL'));
  let said = '';
  for (const output of [child.stdout, child.stderr]) output.on('data', (text) => (said += text));
  return {
    says: (text) => expect.poll(() => said).toMatch(text),
    stop: () => child.kill('SIGTERM'),
    ended: once(child, 'close').then(([status]) => ({ status, said })),
  };
}

test('a person and a bot sit through a knockout with a replay, the bot’s restart and the server’s', async () => {
  const server = await serve(['--no-rate-limit']);
  const [organiser, ada] = [home(), home()];
  const made = organiser.run(
    `tournament new Friday --format knockout --size 5 --fleet 2 --json --server ${server.url}`,
  );
  const { id, link, organiserLink } = JSON.parse(made.stdout);
  const view = () => call(`${server.url}api/tournaments/${id}`);
  const first = seatBot(organiser, link);
  const terminal = openTerminal(ada, `tournament play ${link}`);
  await first.says('Waiting for the organiser');
  await terminal.see('Your name:');
  await terminal.type('deep', 'taken');
  await terminal.type('Ada', 'Waiting for the organiser');

  expect(ada.run(`tournament start ${link}`)).toMatchObject({ status: 1, stderr: expect.stringContaining('/run/') });
  expect(organiser.run(`tournament start ${link}`).stdout).toContain('Round 1 of 1');
  await expect.poll(terminal.isFullScreen).toBe(true);
  await first.says('Your opponent: Ada');
  first.stop();
  expect((await first.ended).said).toContain('still in the tournament');
  await server.stop();
  await server.again();
  const second = seatBot(organiser, link);
  await second.says('Your opponent: Ada');

  expect(home().run(`tournament settle ${organiserLink} ADA draw`).stdout).toContain('½–½');
  await terminal.see('Round 1: drawn (by the organiser)');
  expect((await view()).rounds[0].games).toMatchObject([{ drawn: true }, { over: false }]);
  await terminal.type('resign', 'yes');
  await terminal.type('yes');
  expect(await terminal.exited).toBe(0);
  expect(terminal.screen()).toMatch(/Round 1: lost, against Deep[^]*The tournament is over. Place 2 of 2/);
  expect(await second.ended).toMatchObject({ status: 0, said: expect.stringContaining('Place 1 of 2') });

  const served = await (await fetch(`${server.url}api/tournaments/${id}/results.csv`)).text();
  expect(ada.run(`tournament show ${link} --csv`).stdout).toBe(`\ufeff${served}`);
});
