import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { presetOf, type Rules } from '../../game/rules.js';
import type { Placement } from '../../game/ship.js';
import type { Home } from '../../play/home.js';
import { Choice } from '../controls/choice.js';
import { Way } from '../controls/way.js';
import { t } from '../language.js';
import { go, route } from '../route.js';
import { changeTable, tables } from '../storage/tables.js';
import { LapsedNotice } from './lapsed-notice.js';
import { api, serverState, wordServerError } from './server.js';

const CLOCKS = [0, 15, 30, 60, 120];

export function OnlineForm({ rules, launch }: { rules: Rules; launch: Home['launch'] }): VNode | null {
  const [clock, setClock] = useState(0);
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ error: unknown; rules: Rules }>();
  const preset = presetOf(rules);
  if (serverState.value === 'unknown' || serverState.value === 'absent') return null;

  async function open(
    state: 'friend' | 'stranger',
    takeSeat: () => Promise<string>,
    fleet: Placement[],
  ): Promise<boolean> {
    const from = route.value;
    setBusy(true);
    try {
      const id = await takeSeat();
      changeTable(id, { state, rules, fleet: tables.get(id)?.fleet ?? fleet, givenUp: false });
      // A player who has gone elsewhere meanwhile finds the game on the first screen.
      if (route.value === from) go(`g/${id}`);
      return true;
    } catch (error) {
      setFailed({ error, rules });
      setBusy(false);
      return false;
    }
  }

  const invite = (): void => void launch((fleet) => open('friend', () => api.create(rules, clock || null), fleet));
  const search = (): void => void (preset && launch((fleet) => open('stranger', () => api.queue(preset), fleet)));
  const failure = failed?.rules === rules && !busy && wordServerError(failed.error);
  const problem = serverState.value === 'silent' ? t().serverSilent : failure;
  return (
    <>
      <LapsedNotice />
      <Way
        icon="target"
        name={t().stranger}
        hint={preset ? t().wayHints.stranger : t().presetsOnly}
        disabled={busy || !preset}
        onClick={search}
      />
      <Way icon="send" name={t().invite} hint={t().wayHints.invite} disabled={busy} onClick={invite} />
      <Choice
        label={t().clock}
        value={clock}
        options={CLOCKS}
        names={(seconds) => (seconds ? t().seconds(seconds) : t().noClock)}
        onChange={setClock}
      />
      {problem && (
        <p class="complaint" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
