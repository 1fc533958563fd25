import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FleetDraft } from '../../game/fleet-draft.js';
import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/ship.js';
import { wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { t } from '../language.js';
import { freshRandom } from '../seeds.js';
import { drafts } from '../storage/drafts.js';
import { changeSettings } from '../storage/settings.js';

/** Hands the fleet to `sail` if it is whole. The layout is kept if that answers false. */
export type Launch = (sail: (ships: Placement[]) => void | Promise<boolean>) => Promise<void>;

interface Drafting {
  readonly draft: FleetDraft;
  readonly refusal?: AnyRefusal;
  readonly notice: string;
  readonly onChange: (refusal?: AnyRefusal) => void;
  readonly launch: Launch;
}

interface Opened {
  readonly id: string;
  readonly draft: FleetDraft;
  /** It has sailed, and stays only until its screen is left. */
  launched?: boolean;
  /** Why the fleet that was on the screen could not be kept under these rules. */
  unfit?: AnyRefusal;
  /** What the store held when this draft last agreed with it. */
  stored?: object;
}

/** By id, so that undo too outlasts a visit to another screen. */
const opened = new Map<string, Opened>();

/**
 * The layout stored under an id. A new one is the fleet last on the screen, or `offered`, or else random.
 * While there is an `obstacle`, it can't be launched. A `secret` one does not become "My last layout".
 */
export function useDraft(
  id: string,
  rules: Rules,
  { offered, obstacle, secret }: { offered?: readonly Placement[]; obstacle?: AnyRefusal; secret?: boolean },
): Drafting {
  const earlier = useRef<Opened>(undefined);
  const current = open(id, rules, earlier.current, offered);
  const { draft } = current;
  earlier.current = current;
  const [last, setLast] = useState<{ draft: FleetDraft; refusal?: AnyRefusal; launching?: boolean }>();
  const { refusal, launching } = last?.draft === draft ? last : { refusal: undefined, launching: false };

  function store(edited: boolean): void {
    const ships = draft.slots.filter((ship) => ship !== undefined);
    if (JSON.stringify(ships) === JSON.stringify(drafts.get(id)?.ships)) return;
    drafts.set(id, { rules, ships, edited, played: Date.now() });
    current.stored = drafts.get(id);
  }
  useLayoutEffect(() => store(false), [draft]);

  function onChange(refusal?: AnyRefusal): void {
    current.unfit = undefined;
    current.launched = false;
    store(true);
    setLast({ draft, refusal });
  }

  async function launch(sail: Parameters<Launch>[0]): Promise<void> {
    if (draft.held && draft.slots[draft.held.slot]) draft.drop();
    setLast({ draft, launching: true });
    if (obstacle || !draft.complete) return;
    if (!secret) changeSettings({ lastLayout: draft.ships });
    if ((await sail(draft.ships)) === false) return;
    current.launched = true;
    drafts.remove(id);
  }

  function notice(): string {
    if (launching && !draft.complete) return t().unplaced;
    return current.unfit ? t().placeAgain(wordRefusal(t(), current.unfit)) : '';
  }

  return { draft, refusal: (launching && obstacle) || refusal, notice: notice(), onChange, launch };
}

function open(
  id: string,
  rules: Rules,
  earlier: Opened | undefined,
  offered: readonly Placement[] | undefined,
): Opened {
  const stored = drafts.get(id);
  const known = opened.get(id);
  const upToDate = stored ? known?.stored === stored : !known?.launched || known === earlier;
  if (known && upToDate) return known;
  const fresh: Opened = { id, draft: new FleetDraft(rules), stored };
  opened.set(id, fresh);
  if (stored) {
    restore(fresh.draft, stored.ships);
    return fresh;
  }
  const carried = earlier?.draft.complete ? earlier.draft.ships : undefined;
  const fleet = carried ?? offered;
  const kept = fleet && fresh.draft.adopt(fleet);
  if (!kept?.ok) fresh.draft.randomise(freshRandom());
  // That other ships need other places goes without saying.
  if (carried && kept && !kept.ok && kept.refusal.code !== 'wrong-fleet') fresh.unfit = kept.refusal;
  return fresh;
}

function restore(draft: FleetDraft, ships: readonly Placement[]): void {
  if (draft.adopt(ships).ok) return;
  for (const { name, at, direction } of ships) {
    draft.hold(draft.rules.fleet.findIndex((kind, slot) => kind.name === name && !draft.slots[slot]));
    draft.moveTo(at, direction);
    draft.drop();
  }
  draft.holdNext();
}
