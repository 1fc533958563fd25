import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isOwn } from '../../play/online/lobby.js';
import type { Challenge, ListedGame } from '../../protocol/club.js';
import { wordStrength } from '../../words/online.js';
import { rulesName } from '../battle/rules-line.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { go } from '../route.js';
import { MemberName } from './parts.js';
import type { Slot } from './slots.js';

export function ChallengeRow({ slot, onAccept }: { slot: Slot<Challenge>; onAccept: () => void }): VNode {
  const { rules, clock, host, bot } = slot.item;
  const own = isOwn(client, slot.item);
  const detail = `${rulesName(rules)} · ${t().perMove(clock)}`;
  // Every row has this line, so that one which takes another's place moves nothing.
  const rating = wordStrength(t(), host) ?? '\u00a0';
  return (
    <Row slot={slot} own={own} detail={detail} rating={rating} offer={t().takeSeat} primary onTake={onAccept}>
      {own ? t().club.yours : <MemberName member={host} />}
      {bot && !host?.bot && <span class="tag">{t().club.bot}</span>}
    </Row>
  );
}

export function GameRow({ slot, onWatch }: { slot: Slot<ListedGame>; onWatch: () => void }): VNode {
  const { rules, players } = slot.item;
  return (
    <Row slot={slot} own={isOwn(client, slot.item)} detail={rulesName(rules)} offer={t().watch} onTake={onWatch}>
      <MemberName member={players[0]} />
      <MemberName member={players[1]} />
    </Row>
  );
}

interface RowProps {
  readonly slot: Slot<{ readonly id: string }>;
  /** The player has a seat there, so the button leads back to it. */
  readonly own: boolean;
  readonly detail: string;
  readonly rating?: string;
  readonly offer: string;
  readonly primary?: boolean;
  readonly onTake: () => void;
  readonly children: ComponentChildren;
}

/** The button of a row that has gone is not `disabled`, which would drop the focus. */
function Row({ slot: { item, goneAt }, own, detail, rating, offer, primary, onTake, children }: RowProps): VNode {
  const description = useId();
  const gone = goneAt !== undefined;
  const label = own ? t().resume : offer;
  const act = own ? () => go(`g/${item.id}`) : onTake;
  return (
    <li class={classList(own && 'own', gone && 'gone')} data-game={item.id}>
      <div id={description}>
        <b>{children}</b>
        <p class="small">{detail}</p>
        {rating && <p class="small">{rating}</p>}
      </div>
      <button
        class={classList(primary && !own && !gone && 'primary')}
        aria-describedby={description}
        aria-disabled={gone}
        onClick={gone ? undefined : act}
      >
        {gone ? t().club.gone : label}
      </button>
    </li>
  );
}
