// The Games list in Chromium, on a profile with no games and on one with 10,000. It reads memory from Linux's /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, chromium } from 'playwright-core';
import { Game } from '../src/game/game.js';
import { type GameRecord, makeRecord } from '../src/game/record.js';
import { insist } from '../src/game/result.js';
import { PRESETS } from '../src/game/rules.js';
import { isYourMove } from '../src/game/view.js';
import { Machine } from '../src/machine/machine.js';
import { gameFormat, summaryFormat, summaryOf } from '../src/storage/games.js';
import { env, quantile, report, scratch } from './measure.js';

const GAMES = 10_000;
const DISTINCT = 20;
const LOADS = 3;
const PROFILE = join(scratch, 'profile');

function playedGame(seed: number): GameRecord {
  const game = new Game(seed % 2 ? PRESETS.standard : PRESETS.classic, 0);
  const machines = [0, 1].map((seat) => new Machine('hunter', `${seed} ${seat}`));
  while (game.phase !== 'over') {
    const seat = isYourMove(game.view(0)) ? 0 : 1;
    insist(game.act(seat, machines[seat].decide(game.view(seat))));
  }
  return makeRecord(game, [{ kind: 'person' }, { kind: 'machine', level: 'hunter', seed: `${seed} 1` }]);
}

/** Some games as the page's database holds them, each under the id `ID`. */
function distinctRows(): { kind: string; json: string }[][] {
  return Array.from({ length: DISTINCT }, (_, seed) => {
    const game = { id: 'ID', played: seed * 3_600_000, you: 0, earlierWins: [0, 0], record: playedGame(seed) } as const;
    return [
      { kind: gameFormat.kind, json: JSON.stringify(gameFormat.stored(game)) },
      { kind: summaryFormat.kind, json: JSON.stringify(summaryFormat.stored(summaryOf(game))) },
    ];
  });
}

async function inBrowser<Value>(work: (context: BrowserContext) => Promise<Value>): Promise<Value> {
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  const context = await chromium.launchPersistentContext(PROFILE, { executablePath, serviceWorkers: 'block' });
  return work(context).finally(() => context.close());
}

/** The peak resident megabytes of the largest renderer, which is the page's. */
async function peakMemory(context: BrowserContext): Promise<number> {
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peakOf = (id: number): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]);
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakOf(id))) / 1024;
}

/** Medians, each in a new browser: from the start of the load to the frame after `shown` appears, and the memory then. */
async function measure(url: string, shown: string): Promise<string[]> {
  const loads = [];
  for (let load = 0; load < LOADS; load++) {
    loads.push(
      await inBrowser(async (context) => {
        const [page] = context.pages();
        await page.addInitScript(`window.drawn = new Promise((resolve) => (function look() {
          if (document.querySelector('${shown}')) setTimeout(() => resolve(performance.now()));
          else requestAnimationFrame(look);
        })())`);
        await page.goto(url);
        return [await page.evaluate<number>('drawn'), await peakMemory(context)];
      }),
    );
  }
  const columns = [loads.map(([time]) => time), loads.map(([, memory]) => memory)];
  return columns.map((values) => quantile(values, 0.5).toFixed(0));
}

async function storeGames(context: BrowserContext, url: string): Promise<void> {
  const [page] = context.pages();
  await page.goto(new URL('healthz', url).href);
  await page.evaluate(`new Promise((resolve) => {
    const distinct = ${JSON.stringify(distinctRows())};
    indexedDB.open('battleship').onsuccess = ({ target }) => {
      const values = target.result.transaction('values', 'readwrite').objectStore('values');
      for (let index = 0; index < ${GAMES}; index++) {
        for (const { kind, json } of distinct[index % distinct.length])
          values.put({ kind, id: 'g' + index, json: json.replace('"ID"', '"g' + index + '"') });
      }
      values.transaction.oncomplete = () => resolve();
    };
  })`);
}

export async function run(): Promise<void> {
  const server = spawn('node', ['dist/cli/main.cjs', 'serve', '--port', '0'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const url = `${/http:\S+/.exec(String(await once(server.stdout, 'data')))![0]}#/games`;
    const empty = await measure(url, '.no-games');
    await inBrowser((context) => storeGames(context, url));
    const full = await measure(url, '.games li');
    report([
      ['Games list', 'ms', 'peak MB'],
      ['no games', ...empty],
      [`${GAMES} games`, ...full],
    ]);
  } finally {
    server.kill();
  }
}
