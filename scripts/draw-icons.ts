// Draws the installed page's icons from src/web/icon.svg. It needs `chromium` and ImageMagick's `convert` on the PATH.
//   npx tsx scripts/draw-icons.ts
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

const svg = readFileSync('src/web/icon.svg', 'utf8');
const sea = /fill="(#\w+)"/.exec(svg)![1];

/** A system that cuts its own shape wants the corners filled. A mask spares only a circle of 80% of the width. */
const ICONS = [
  { name: '192', side: 192, scale: 1, background: 'none' },
  { name: '512', side: 512, scale: 1, background: 'none' },
  { name: 'maskable', side: 512, scale: 0.8, background: sea },
  { name: 'apple-touch', side: 180, scale: 1, background: sea },
];

const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  for (const { name, side, scale, background } of ICONS) {
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(
      `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>${svg}`,
    );
    const input = await page.screenshot({ omitBackground: true });
    // Two colours and their blends fit a small palette, which makes the file a fraction of the size.
    const flags = ['+dither', '-colors', '16', '-strip', '-quality', '90'];
    execFileSync('convert', ['png:-', ...flags, `src/web/public/icons/${name}.png`], { input });
  }
} finally {
  await browser.close();
}
