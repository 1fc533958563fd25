import type { Size } from '../game/grid.js';
import { FullRenderer } from './full-renderer.js';
import type { Palette } from './palette.js';
import { PlainRenderer } from './plain-renderer.js';
import type { Renderer } from './renderer.js';

/** Whether there is a person at a terminal that can redraw. */
export function canRedraw(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

export function openRenderer(size: Size, palette: Palette, plain: boolean): Renderer {
  return !plain && canRedraw() && FullRenderer.fits(size) ? new FullRenderer(palette) : new PlainRenderer(palette);
}
