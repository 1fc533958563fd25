// Decides what a press is. The whole page is watched, since what spoils a press often happens off the board:
// a second finger, or the first half of a double click on a button that the board then replaced.

/** The default double-click time of Windows, which is longer than a phone's for a double tap. */
const DOUBLE_MS = 500;
/** How far apart the halves of a double press may land. A finger's is WCAG's smallest target; a mouse barely moves. */
const FINGER_PX = 24;
const MOUSE_PX = 6;

const CONTROLS = 'button, a, label, input, select, summary';

export interface Press {
  readonly down: PointerEvent;
  readonly beganAt: number;
  /** The first part, if this is a later part of a double or triple press. */
  readonly first?: Press;
  /** The control that it began on, or else its target, and the words that this then showed. */
  readonly aim: Element;
  readonly words: string | null;
  /** Cancelled, taken over by a scroll, joined by another pointer, or made with another button. */
  spoiled: boolean;
  liftedAt?: number;
  /** A press makes one click, wherever it lands. Any other came from a key or a screen reader. */
  click?: MouseEvent;
  /** For a board that has begun to act on the press. */
  onSpoil?: () => void;
}

let latest: Press | undefined;

addEventListener('pointerdown', begin, true);
addEventListener('pointerup', lift, true);
addEventListener('pointercancel', cancel, true);
addEventListener('click', end, true);
// A held Enter would go on to the button that it has just brought up.
addEventListener('keydown', (key) => key.key === 'Enter' && key.repeat && drop(key), true);

function begin(down: PointerEvent): void {
  spoil();
  if (!down.isPrimary) return;
  const first = latest && repeats(latest, down) ? (latest.first ?? latest) : undefined;
  const aim = controlOf(down) ?? (down.target as Element);
  // On a Mac, Ctrl makes the main button the other one.
  const spoiled = down.button !== 0 || down.ctrlKey;
  latest = { down, beganAt: down.timeStamp, first, aim, words: aim.textContent, spoiled };
}

function lift(event: PointerEvent): void {
  if (latest?.down.pointerId === event.pointerId) latest.liftedAt = event.timeStamp;
}

function cancel(event: PointerEvent): void {
  spoil();
  lift(event);
}

function end(click: MouseEvent): void {
  if (!latest || click.detail === 0) return;
  if (click.timeStamp - (latest.liftedAt ?? click.timeStamp) > DOUBLE_MS) return;
  latest.click ??= click;
  if (latest.first && spillsOver(latest.first, click)) drop(click);
}

/** One press works one control: a double press does not go on to a control that took the place of the first. */
function spillsOver({ down, aim, words }: Press, click: MouseEvent): boolean {
  const control = controlOf(click);
  if (!control) return false;
  if (control === aim) return control.textContent !== words;
  return !aim.contains(document.elementFromPoint(down.clientX, down.clientY));
}

function controlOf({ target }: Event): Element | null {
  return (target as Element).closest(CONTROLS);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function spoil(): void {
  if (!latest || latest.spoiled || latest.liftedAt !== undefined) return;
  latest.spoiled = true;
  latest.onSpoil?.();
}

function repeats(earlier: Press, down: PointerEvent): boolean {
  const distance = Math.hypot(down.clientX - earlier.down.clientX, down.clientY - earlier.down.clientY);
  const reach = down.pointerType === 'mouse' ? MOUSE_PX : FINGER_PX;
  return distance <= reach && down.timeStamp - (earlier.liftedAt ?? earlier.beganAt) < DOUBLE_MS;
}

/** The press that a `pointerdown` began. A second finger begins none. */
export function pressBegunBy(down: PointerEvent): Press | undefined {
  return latest?.down === down ? latest : undefined;
}

/** The press that a click ends. A click that a key or a screen reader made has none. */
export function pressEndedBy(click: MouseEvent): Press | undefined {
  return latest?.click === click ? latest : undefined;
}

/** Whether a press may become a move on a board that has been live since the given time. */
export function isMeant({ beganAt, first, aim, spoiled }: Press, board: Element, liveSince: number): boolean {
  return !spoiled && beganAt >= liveSince && board.contains(first?.aim ?? aim) && board.contains(aim);
}
