import { t } from '../words/en/terminal.js';
import type { Scene } from './render/renderer.js';

/** A scene as two players at one terminal see it. If they play `blind`, no ship is in it until the end. */
export function sharedScene(scene: Scene, blind: boolean): Scene {
  const { view, names, prompt } = scene;
  // Both read the result, so it calls neither of them "you".
  if (view.phase === 'over' || view.you === null) return { ...scene, view: { ...view, you: null }, shared: true };
  const addressed = { ...scene, prompt: prompt && t.addressed(names[view.you], prompt), shared: true, secret: true };
  return blind ? { ...addressed, view: { ...view, fleet: undefined }, draft: undefined } : addressed;
}
