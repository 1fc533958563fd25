import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import type { SeatRefusal, SharedTable } from '../../play/seat.js';
import { MAX_CHAT_LENGTH, PHRASES, type Remark } from '../../protocol/wire.js';
import { wordRefusal, wordRemark } from '../../words/game.js';
import { t } from '../language.js';
import { client } from './client.js';
import { NotifySwitch } from './notify-switch.js';
import { wordMember } from './players.js';

/** On a phone the chat is out of sight, so a new line also shows over the page for this long. */
const TOAST_TIME = 6000;

export function Chat({ id, table, you }: { id: string; table: SharedTable; you: SeatNumber }): VNode {
  const [typed, setTyped] = useState('');
  // The chat outlasts a rematch, and what it knows of one game must not.
  const [refused, setRefused] = useState<{ id: string; refusal: SeatRefusal }>();
  const muted = client.games.get(id)?.muted ?? false;
  const opponent = table.players[otherSeat(you)];
  const rival = opponent ? wordMember(opponent) : t().opponent;
  const shown = table.chat.filter(({ by }) => by === you || !muted);
  const pending = table.pending.filter((action) => action.type === 'chat');

  const heard = table.chat.filter(({ by }) => by !== you);
  const latest = `${id} ${heard.length}`;
  const [seen, setSeen] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(latest), TOAST_TIME);
    return () => clearTimeout(timer);
  }, [latest]);

  async function say(remark: Remark): Promise<void> {
    const said = await table.say(remark);
    setRefused(said.ok ? undefined : { id, refusal: said.refusal });
    // What was refused goes back in the box, unless the player has typed on.
    if (!said.ok && 'text' in remark) setTyped((now) => now || remark.text);
  }

  function type(text: string): void {
    setTyped(text);
    setRefused(undefined);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const text = typed.replace(/\s+/g, ' ').trim();
    if (!text) return;
    setTyped('');
    void say({ text });
  }

  return (
    <section class="card chat">
      <div class="status">
        <h2>{t().chat}</h2>
        <label class="tick small">
          <input
            type="checkbox"
            checked={muted}
            onChange={({ currentTarget }) => client.games.change(id, { muted: currentTarget.checked })}
          />
          {t().mute}
        </label>
      </div>
      <div role="log" aria-label={t().chat} tabIndex={0}>
        <ul>
          {shown.map((line) => (
            <li>
              <b>{line.by === you ? t().you : rival}</b> <bdi>{wordRemark(t(), line)}</bdi>
            </li>
          ))}
          {pending.map((line) => (
            <li class="pending">
              <b>{t().you}</b> <bdi>{wordRemark(t(), line)}</bdi> {t().sending}
            </li>
          ))}
        </ul>
      </div>
      {heard.length > 0 && latest !== seen && !muted && (
        <p class="toast" aria-hidden="true">
          <b>{rival}</b> <bdi>{wordRemark(t(), heard[heard.length - 1])}</bdi>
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
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
          <button>{t().send}</button>
        </form>
      )}
      {refused?.id === id && (
        <p class="complaint" role="alert">
          {wordRefusal(t(), refused.refusal)}
        </p>
      )}
      <NotifySwitch />
    </section>
  );
}
