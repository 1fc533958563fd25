import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { presetOf, type Rules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import type { Placing } from '../../play/placing.js';
import { Choice, Tick } from '../controls/choice.js';
import { Way } from '../controls/buttons.js';
import { t } from '../language.js';
import { go, route } from '../route.js';
import { changeSettings, settings } from '../settings.js';
import { client, wordServerError } from './client.js';
import { NameNotice } from './players.js';

const CLOCKS = [0, 15, 30, 60, 120];

export function OnlineForm({ rules, launch }: { rules: Rules; launch: Placing['launch'] }): VNode | null {
  const [clock, setClock] = useState(0);
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ error: unknown; rules: Rules }>();
  const { peopleOnly = false } = settings.value;
  const preset = presetOf(rules);
  if (client.state.value === 'unknown' || client.state.value === 'absent') return null;

  async function open(against: 'friend' | 'stranger', fleet: Placement[]): Promise<boolean> {
    const from = route.value;
    setBusy(true);
    try {
      const id = await client.start({ against, rules, clock: clock || undefined, peopleOnly, fleet });
      // A player who has gone elsewhere meanwhile finds the game on the first screen.
      if (route.value === from) go(`g/${id}`);
      return true;
    } catch (error) {
      setFailed({ error, rules });
      setBusy(false);
      return false;
    }
  }

  const invite = (): void => void launch((fleet) => open('friend', fleet));
  const search = (): void => void launch((fleet) => open('stranger', fleet));
  const failure = failed?.rules === rules && !busy && wordServerError(failed.error);
  const problem = client.state.value === 'silent' ? t().serverSilent : failure;
  return (
    <>
      <NameNotice />
      <Way
        icon="target"
        name={t().stranger}
        hint={preset ? t().wayHints.stranger : t().presetsOnly}
        disabled={busy || !preset}
        onClick={search}
      />
      <Tick label={t().peopleOnly} value={peopleOnly} onChange={(peopleOnly) => changeSettings({ peopleOnly })} />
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
