import type { Size } from '../../game/grid.js';
import { t } from '../../words/terminal.js';
import { FullRenderer } from './full-renderer.js';
import type { Palette } from './palette.js';
import { PlainRenderer } from './plain-renderer.js';
import type { Renderer } from './renderer.js';
import { fitsWindow } from './scene-layout.js';

export interface ScreenFlags {
  readonly plain?: boolean;
  readonly mouse?: boolean;
}

/** Whether there is a person at a terminal that can redraw. */
export function canRedraw(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

export function openRenderer(size: Size, palette: Palette, { plain, mouse = true }: ScreenFlags): Renderer {
  if (plain || !canRedraw()) return new PlainRenderer(palette, canRedraw());
  if (fitsWindow(size, process.stdout)) return new FullRenderer(palette, mouse);
  const renderer = new PlainRenderer(palette, true);
  renderer.tell(t.smallWindow);
  return renderer;
}
