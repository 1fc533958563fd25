import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { presetOf, type Rules } from '../../game/rules.js';
import type { Placement } from '../../game/ship.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { api, readyFleets, wordServerError } from './server.js';

const CLOCKS = [0, 15, 30, 60, 120];

export function OnlineForm({
  rules,
  launch,
}: {
  rules: Rules;
  launch: (sail: (ships: Placement[]) => void) => void;
}): VNode {
  const [clock, setClock] = useState(0);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const preset = presetOf(rules);

  async function open(takeSeat: () => Promise<string>, ships: Placement[]): Promise<void> {
    setBusy(true);
    try {
      const id = await takeSeat();
      readyFleets.set(id, ships);
      go(`g/${id}`);
    } catch (error) {
      setProblem(wordServerError(error));
      setBusy(false);
    }
  }

  return (
    <section class="card">
      <h2>{t().playPerson}</h2>
      <div class="buttons spread">
        <button
          disabled={busy}
          onClick={() => launch((ships) => void open(() => api.create(rules, clock || null), ships))}
        >
          {t().invite}
        </button>
        <button
          disabled={busy}
          onClick={() =>
            preset ? launch((ships) => void open(() => api.queue(preset), ships)) : setProblem(t().presetsOnly)
          }
        >
          {t().stranger}
        </button>
      </div>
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
    </section>
  );
}
