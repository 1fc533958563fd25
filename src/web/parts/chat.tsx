import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatNumber } from '../../game/shot.js';
import type { SharedTable } from '../../match/seat.js';
import { MAX_CHAT_LENGTH, PHRASES, type Remark } from '../../protocol/wire.js';
import { t } from '../messages.js';
import { changeSettings, settings } from '../settings.js';
import { wordRefusal } from '../wording.js';

export function Chat({ table, you }: { table: SharedTable; you: SeatNumber }): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const { muted = false } = settings.value;

  async function say(remark: Remark): Promise<void> {
    setTyped('');
    const said = await table.say(remark);
    setProblem(said.ok ? '' : wordRefusal(said.refusal));
  }

  return (
    <section class="card chat">
      <div class="status">
        <h2>{t.chat}</h2>
        <label class="tick small">
          <input
            type="checkbox"
            checked={muted}
            onChange={({ currentTarget }) => changeSettings({ muted: currentTarget.checked })}
          />
          {t.mute}
        </label>
      </div>
      {!muted && (
        <>
          <div role="log" aria-label={t.chat} tabIndex={0}>
            <ul>
              {table.chat.map((line) => (
                <li>
                  <b>{line.by === you ? t.you : t.opponent}</b>{' '}
                  <bdi>{'text' in line ? line.text : t.phrases[line.phrase]}</bdi>
                </li>
              ))}
            </ul>
          </div>
          {table.strangers ? (
            <div class="buttons phrases">
              {PHRASES.map((phrase) => (
                <button onClick={() => void say({ phrase })}>{t.phrases[phrase]}</button>
              ))}
            </div>
          ) : (
            <form onSubmit={(event) => (event.preventDefault(), typed.trim() && void say({ text: typed.trim() }))}>
              <input
                aria-label={t.message}
                maxLength={MAX_CHAT_LENGTH}
                value={typed}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
              <button>{t.send}</button>
            </form>
          )}
          {problem && (
            <p class="complaint" role="alert">
              {problem}
            </p>
          )}
        </>
      )}
    </section>
  );
}
