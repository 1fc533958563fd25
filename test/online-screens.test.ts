import { expect, test } from 'vitest';
import { browserTest, button, cell, expectSoundScreen, PHONE, see, visit } from './support/browser.js';
import { clientFor, openGame, sit } from './support/client.js';
import { accept, fire, headline, inTurnOrder, invite } from './support/online-page.js';
import { home } from './support/product.js';
import { serve, site } from './support/server.js';
import { KEY, openTerminal } from './support/terminal.js';

browserTest('two browsers play by a link, through a reload and a restart, to a rematch and the review', async () => {
  const server = await serve();
  const { page: host, link } = await invite(server.url);
  await see(host, 'This link works only on this computer.');
  const onlooker = await visit(link, PHONE);
  await see(onlooker, 'You are invited');
  await expectSoundScreen(onlooker);
  await button(onlooker, 'Watch').click();
  await expectSoundScreen(host);
  const [first, second] = await inTurnOrder([host, await accept(link, PHONE)]);
  expect(await button(first, 'Hint').count()).toBe(0);

  await fire(first, 'A1');
  await second.reload();
  await fire(second, 'J10');
  await server.stop();
  await see(first, 'Reconnecting…');
  await cell(first, 'C1', '.far').click();
  await server.again();
  await fire(second, 'J9');
  for (const page of [first, second, onlooker]) await expectSoundScreen(page);
  await fire(first, 'E1');
  await see(second, 'Opponent wins');
  await see(onlooker, /Player \d wins/);

  await button(first, 'Review').click();
  await button(second, 'Rematch').click();
  await see(first, /Your opponent wants a rematch[^]*Accuracy/);
  await button(first, 'Back to the game').click();
  await button(first, 'Rematch').click();
  for (const page of [first, second]) await button(page, 'Start the battle').click();
  await see(second, /Your turn[^]*Score 0–1/);
  await see(onlooker, /is aiming[^]*Score (0–1|1–0)/);
  const late = await visit(link);
  await button(late, 'Review').click();
  await see(late, /Go to the rematch[^]*Accuracy/);
});

browserTest(
  'the traffic holds no secret, chat stays text, and the win over one who has gone can be claimed',
  async () => {
    const traffic = [];
    const { page: host, link } = await invite((await serve(['--grace', '2'])).url, {}, (page) => {
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(payload)));
    });
    const [server, id] = link.split('#/g/');
    const client = clientFor(server);
    await client.seats.join(id);
    const guest = await sit(server, id, undefined, client);
    const ships = guest.view.rules.fleet.map(({ name }, index) => ({
      name,
      at: `${'BDF'[index]}9`,
      direction: 'right',
    }));
    await guest.act({ type: 'place', ships });
    await see(host, /Your turn|aiming/, 'h1');
    await guest.table.say({ text: '<img src=x onerror=alert(1)>' });
    await see(host, 'Opponent <img src=x onerror=alert(1)>');
    expect(traffic.join()).toContain('"at":"C1"');
    expect(traffic.join()).not.toMatch(/"[BDF]9"|token/);
    await host.getByLabel('Mute').check();
    await expect.poll(() => host.locator('main').innerText()).not.toContain('<img');

    guest.close();
    await see(host, /Your opponent is away\.\s*You can claim the win in \d s/);
    await button(host, 'Claim the win').click();
    await see(host, /You win![^]*Opponent left the game/);
    await see(host, 'Your opponent has left.');
    expect(await button(host, 'Rematch').isDisabled()).toBe(true);
  },
);

browserTest('a browser meets the terminal as a stranger, with a clock and set phrases', async () => {
  const url = await site();
  const page = await visit(url);
  await button(page, 'Random opponent').click();
  await see(page, 'Looking for an opponent');
  const terminal = openTerminal(home(), `online --random --server ${url}`);
  await terminal.see('Sail with this fleet?');
  await terminal.type('', /\d+ s left for this move[^]*Your shots/);
  await terminal.type('say you fool', 'only the set phrases');
  await terminal.type('say good luck');
  await see(page, 'Opponent Good luck');
  await button(page, 'Thanks').click();
  await terminal.see('Your opponent said: Thanks');
  if ((await headline(page)) === 'Your turn') await fire(page, 'A1');
  await terminal.see('Your shot [');
  await terminal.type('hint', 'no hints');
  await terminal.type('D4');
  await fire(page, 'B2');
  await terminal.see(/You: D4 [^]*Your opponent: B2 /);
  await terminal.type('resign\ryes', 'Your opponent wins. You resigned.');
  await see(page, 'You win!');
});

test('the terminal asks before taking a seat, and comes back to it', async () => {
  const url = await site();
  const game = await openGame(url, { until: 'waiting' });
  const [user, args] = [home(), `online ${url}#/g/${game.id}`];
  const terminal = openTerminal(user, args);
  await terminal.see('You are invited');
  expect((await game.view()).phase).toBe('waiting');
  await terminal.type('', 'Sail with this fleet?');
  await terminal.type('', 'Waiting for the other fleet');
  await expect.poll(async () => (await game.view()).placed).toEqual([false, true]);
  await terminal.type('quit', 'To come back: battleship online');
  const again = openTerminal(user, args);
  await again.see(/Your ocean[^]*Waiting for the other fleet/);
  await (await sit(url, game.id, game.tokens[0])).table.say({ text: '你好' });
  await again.see('Your opponent said: 你好');
});

test('two terminals of one user play each other, and each is told whose turn it is', async () => {
  const user = home();
  const host = openTerminal(user, `online --server ${await site()}`);
  await host.see('Sail with this fleet?');
  const guest = openTerminal(user, `online ${/http\S+/.exec(host.screen())[0]}`);
  await guest.see('You hold a seat in this game.');
  await guest.type(KEY.down, 'Sail with this fleet?');
  for (const terminal of [host, guest]) terminal.type('');
  const prompts = () => [host, guest].map(({ screen }) => /Your shot \[|is aiming/.exec(screen())?.[0]).sort();
  await expect.poll(prompts).toEqual(['Your shot [', 'is aiming']);
});

test('the terminal offers the machine while nobody comes, and names a server that is not there', async () => {
  const server = await serve();
  const terminal = openTerminal(home(), `online --random --rules classic --server ${server.url}`);
  await terminal.see('Waiting for a stranger');
  await terminal.type('machine', /against density\nclassic/);
  await terminal.type('', 'Your shots');
  await server.stop();
  expect(home().run(`online --server ${server.url}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No Battleship server answers'),
  });
});
