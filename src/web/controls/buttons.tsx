import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { t } from '../language.js';
import { Icon, type IconName } from './icon.js';

interface WayProps {
  readonly icon: IconName;
  readonly name: string;
  readonly hint: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** A wide button for a way to play, with a line that says what it is. */
export function Way({ icon, name, hint, disabled, onClick }: WayProps): VNode {
  const id = useId();
  return (
    <button class="way" aria-describedby={id} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
      <b>{name}</b>
      <span id={id} class="small" aria-hidden="true">
        {hint}
      </span>
    </button>
  );
}

/** A button for something that can't be undone. It asks first, and the safe answer has the keyboard. */
export function ConfirmButton({
  label,
  question,
  onConfirm,
  children,
}: {
  label: string;
  question: string;
  onConfirm: () => void;
  /** Shown under the question, and in the page only while it is asked. */
  children?: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);

  function ask(): void {
    setOpen(true);
    dialog.current?.showModal();
  }

  return (
    <>
      <button type="button" onClick={ask}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={question} onClose={() => setOpen(false)}>
        <p>{question}</p>
        {open && children}
        {/* Closed first, so that `onConfirm` may move the focus. */}
        <div class="buttons" onClickCapture={() => dialog.current?.close()}>
          <button>{t().cancel}</button>
          <button class="primary" onClick={onConfirm}>
            {label}
          </button>
        </div>
      </dialog>
    </>
  );
}
