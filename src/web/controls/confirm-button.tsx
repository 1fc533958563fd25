import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../language.js';

/** A button for something that can't be undone. It asks first, and the safe answer has the keyboard. */
export function ConfirmButton({
  label,
  question,
  onConfirm,
}: {
  label: string;
  question: string;
  onConfirm: () => void;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-label={question}>
        <p>{question}</p>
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
