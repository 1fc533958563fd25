import type { Size } from '../../game/grid.js';
import { t } from '../../words/terminal.js';
import { FullRenderer } from './full-renderer.js';
import type { Palette } from './palette.js';
import { PlainRenderer } from './plain-renderer.js';
import type { Renderer } from './renderer.js';

/** Whether there is a person at a terminal that can redraw. */
export function canRedraw(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

export function openRenderer(size: Size, palette: Palette, plain: boolean): Renderer {
  if (plain || !canRedraw()) return new PlainRenderer(palette, canRedraw());
  if (FullRenderer.fits(size)) return new FullRenderer(palette);
  const renderer = new PlainRenderer(palette, true);
  renderer.tell(t.smallWindow);
  return renderer;
}
