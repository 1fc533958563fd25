import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { wordRemark } from '../../words/puzzle.js';
import { keyOf } from '../board/typing.js';
import { classList } from '../controls/class-list.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { HintKey } from './hint-drawing.js';
import { PuzzleBoard } from './puzzle-board.js';
import { FleetToFind, type Places } from './puzzle-picture.js';
import { PuzzleToolbar } from './puzzle-toolbar.js';

interface Props {
  readonly session: PuzzleSession;
  /** A step of the lesson: what it says, and where it points. */
  readonly guide?: Places & { readonly text: string };
  /** Shown once it is solved. */
  readonly children: ComponentChildren;
}

/** One puzzle being solved: its board, tools and hints. */
export function PuzzlePlay({ session, guide, children }: Props): VNode {
  const { puzzle, pencil, solved, remark } = session;
  const { reading, frame } = session.hints;
  const [keys, showKeys] = useState(false);
  useUndoKeys(session);

  const instruction = keys ? t().puzzle.keys : !guide && t().puzzle.how;
  const text = remark ? wordRemark(t(), puzzle, remark) : instruction;
  const step = !reading && guide?.text;
  return (
    <>
      <div
        class={classList('sheet', solved && 'solved')}
        onKeyUp={() => showKeys(true)}
        onPointerDown={() => showKeys(false)}
      >
        <PuzzleBoard session={session} pointed={guide} />
      </div>
      <div class="tools">
        <PuzzleToolbar session={session} />
        <div class={classList('remark', toneOf(session))} role="status">
          {reading && <span class="unseen">{t().puzzle.stage(reading.at + 1, reading.frames.length)}</span>}
          {step && <p>{step}</p>}
          {text && !(step && solved) && <p>{text}</p>}
          {frame && <HintKey size={puzzle} frame={frame} />}
        </div>
        <FleetToFind puzzle={puzzle} found={pencil.ships} />
        {solved && children}
        <div class="start-over">
          <ConfirmButton
            label={t().puzzle.restart}
            question={t().puzzle.restartQuestion}
            onConfirm={() => session.startOver()}
          />
        </div>
      </div>
    </>
  );
}

/** The sentence takes the colour of what it speaks of on the board. */
function toneOf({ remark, pencil }: PuzzleSession): string | undefined {
  if (remark?.code === 'solved') return 'cheer';
  if (remark?.code === 'unfilled' && !pencil.breaks(remark.line)) return 'pointed';
  if (remark?.code !== 'hint') return remark && 'warning';
  const { stage, fresh } = remark.frame;
  if (stage === 'contradiction' || stage === 'clear') return 'warning';
  if (stage === 'mark' || stage === 'reveal') return 'settled';
  return fresh.length > 0 ? 'supposing' : 'pointed';
}

/** A text field has an undo of its own, and a dialog shuts off the page behind it. */
const ELSEWHERE = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog[open]';

/** Ctrl or Cmd with Z undoes, and with Shift+Z redoes, as does Ctrl+Y, wherever the focus is. */
function useUndoKeys(session: PuzzleSession): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (event.target instanceof Element && event.target.closest(ELSEWHERE)) return;
      const key = keyOf(event);
      if (key === 'z' && !event.shiftKey) session.undo();
      else if (key === 'z' || (key === 'y' && event.ctrlKey)) session.redo();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
}
