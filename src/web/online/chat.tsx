import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SeatNumber } from '../../game/shot.js';
import type { SharedTable } from '../../match/seat.js';
import { MAX_CHAT_LENGTH, PHRASES, type Remark } from '../../protocol/wire.js';
import { wordRefusal, wordRemark } from '../../words/game.js';
import { t } from '../language.js';
import { changeSettings, settings } from '../storage/settings.js';

/** On a phone the chat is out of sight, so a new line also shows over the page for this long. */
const TOAST_TIME = 6000;

export function Chat({ table, you }: { table: SharedTable; you: SeatNumber }): VNode {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const { muted = false } = settings.value;

  const heard = table.chat.filter(({ by }) => by !== you);
  const [seen, setSeen] = useState(heard.length);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(heard.length), TOAST_TIME);
    return () => clearTimeout(timer);
  }, [heard.length]);

  async function say(remark: Remark): Promise<void> {
    setTyped('');
    const said = await table.say(remark);
    setProblem(said.ok ? '' : wordRefusal(t(), said.refusal));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim()) void say({ text: typed.trim() });
  }

  return (
    <section class="card chat">
      <div class="status">
        <h2>{t().chat}</h2>
        <label class="tick small">
          <input
            type="checkbox"
            checked={muted}
            onChange={({ currentTarget }) => changeSettings({ muted: currentTarget.checked })}
          />
          {t().mute}
        </label>
      </div>
      {!muted && (
        <>
          <div role="log" aria-label={t().chat} tabIndex={0}>
            <ul>
              {table.chat.map((line) => (
                <li>
                  <b>{line.by === you ? t().you : t().opponent}</b> <bdi>{wordRemark(t(), line)}</bdi>
                </li>
              ))}
            </ul>
          </div>
          {heard.length > seen && (
            <p class="toast" aria-hidden="true">
              <b>{t().opponent}</b> <bdi>{wordRemark(t(), heard[heard.length - 1])}</bdi>
            </p>
          )}
          {table.strangers ? (
            <div class="buttons phrases">
              {PHRASES.map((phrase) => (
                <button onClick={() => void say({ phrase })}>{t().phrases[phrase]}</button>
              ))}
            </div>
          ) : (
            <form onSubmit={submit}>
              <input
                aria-label={t().message}
                placeholder={t().message}
                maxLength={MAX_CHAT_LENGTH}
                value={typed}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
              <button>{t().send}</button>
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
