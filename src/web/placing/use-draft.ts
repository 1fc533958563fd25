import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FleetDraft } from '../../game/fleet-draft.js';
import type { Rules } from '../../game/rules.js';
import { fleetSchema } from '../../game/schemas.js';
import type { Placement } from '../../game/ship.js';
import { wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { t } from '../language.js';
import { freshRandom } from '../seeds.js';
import { changeSettings } from '../storage/settings.js';

interface Drafting {
  readonly draft: FleetDraft;
  readonly notice: string;
  readonly onChange: (reason?: AnyRefusal | string) => void;
  /** Hands over the fleet if it is whole, and otherwise says what is missing. */
  readonly launch: (sail: (ships: Placement[]) => void) => void;
}

/** A fleet ready to sail, at first `offered` or else random. It is kept when the rules change, if they allow it. */
export function useDraft(rules: Rules, offered?: readonly Placement[]): Drafting {
  const earlier = useRef<FleetDraft | undefined>(undefined);
  const [said, setSaid] = useState<{ draft: FleetDraft; notice: string }>();
  const begun = useMemo(() => {
    const draft = new FleetDraft(rules);
    const fleet = earlier.current?.ships ?? fleetSchema.safeParse(history.state).data ?? offered;
    const kept = fleet && draft.adopt(fleet);
    if (!kept?.ok) draft.randomise(freshRandom());
    const changed = earlier.current !== undefined;
    earlier.current = draft;
    return { draft, notice: changed && kept && !kept.ok ? t().placeAgain(wordRefusal(t(), kept.refusal)) : '' };
  }, [JSON.stringify(rules)]);
  const { draft } = begun;
  // Kept with the page's place in the history, so that a reload, or a change of language, brings it back.
  const whole = draft.complete && !draft.held && JSON.stringify(draft.ships);
  useEffect(() => void (whole && history.replaceState(draft.ships, '')), [whole]);
  const onChange = (reason: AnyRefusal | string = ''): void =>
    setSaid({ draft, notice: typeof reason === 'string' ? reason : wordRefusal(t(), reason) });

  function launch(sail: (ships: Placement[]) => void): void {
    if (draft.held && draft.slots[draft.held.slot]) draft.drop();
    if (!draft.complete) return onChange(t().unplaced);
    history.replaceState(null, '');
    changeSettings({ lastLayout: draft.ships });
    sail(draft.ships);
  }
  return { draft, notice: (said?.draft === draft ? said : begun).notice, onChange, launch };
}
