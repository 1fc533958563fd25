import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Reading } from '../../play/puzzle/hint-reader.js';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { SHIP, WATER } from '../../puzzle/signs.js';
import { Icon, type IconName } from '../controls/icon.js';
import { t } from '../language.js';

/** The pens, undo and redo, or in their place the steps of a hint. The last button never moves. */
export function PuzzleToolbar({ session }: { session: PuzzleSession }): VNode {
  const { pencil, pen, hints } = session;
  const { reading } = hints;
  const main = useRef<HTMLButtonElement>(null);

  function close(): void {
    hints.close();
    main.current?.focus();
  }

  return (
    <div class="toolbar" onKeyDown={({ key }) => key === 'Escape' && reading && close()}>
      {reading ? (
        <div key="steps">
          <Tool icon="close" label={t().puzzle.close} onClick={close} />
          <div class="steps">
            <span aria-hidden="true">{`${reading.at + 1} / ${reading.frames.length}`}</span>
            <input
              type="range"
              min={1}
              max={reading.frames.length}
              value={reading.at + 1}
              aria-label={t().puzzle.stage(reading.at + 1, reading.frames.length)}
              onInput={({ currentTarget }) => hints.goTo(currentTarget.valueAsNumber - 1)}
            />
          </div>
          <Tool icon="back" label={t().puzzle.back} able={reading.at > 0} onClick={() => hints.back()} />
        </div>
      ) : (
        <div key="pens">
          <div class="pens" role="group" aria-label={t().puzzle.pen}>
            {([WATER, SHIP] as const).map((mark) => (
              <button aria-pressed={pen.value === mark} onClick={() => (pen.value = mark)}>
                {mark === SHIP ? t().puzzle.ship : t().puzzle.water}
              </button>
            ))}
          </div>
          <Tool icon="undo" label={t().undo} able={pencil.canUndo} onClick={() => session.undo()} />
          <Tool icon="redo" label={t().puzzle.redo} able={pencil.canRedo} onClick={() => session.redo()} />
        </div>
      )}
      <button key="main" ref={main} class="primary" aria-disabled={session.solved} onClick={() => void hints.forward()}>
        {reading ? nameOfNext(reading) : t().hint}
      </button>
    </div>
  );
}

function nameOfNext({ frames, at }: Reading): string {
  const { stage } = frames[at];
  if (at < frames.length - 1) return stage === 'look' ? t().puzzle.why : t().puzzle.next;
  return stage === 'clear' ? t().puzzle.clear : t().puzzle.apply;
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly able?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon, label, able = true, onClick }: ToolProps): VNode {
  return (
    <button class="tool" aria-label={label} title={label} aria-disabled={!able} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
