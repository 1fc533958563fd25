import type { Participant, RecordRefusal } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { isLevelName } from '../machine/level-names.js';
import type { SeatRefusal } from '../match/seat.js';
import { t } from './messages.js';

export function percent(share: number, exact: boolean = true): string {
  const figure = share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;
  return exact || share === 0 ? figure : t.about(figure);
}

export function wordAnswer({ cell, outcome, ship }: Answer): string {
  return `${cell} ${t.marks[outcome]}${ship ? ` ${t.ship(ship)}` : ''}`;
}

export function wordRules({ width, height, touching, turns, reveal }: Rules): string {
  return [`${width}×${height}`, touching ? t.mayTouch : t.neverTouch, t.turns[turns], t.reveal[reveal]].join(' · ');
}

export function wordParticipant(player: Participant): string {
  if (player.kind === 'machine') return isLevelName(player.level) ? t.levels[player.level] : player.level;
  return player.kind === 'bot' ? (player.name ?? t.bot) : t.person;
}

export function wordRefusal(refusal: SeatRefusal | RecordRefusal): string {
  switch (refusal.code) {
    case 'ship-off-grid':
      return t.refusals.shipOffGrid(t.ship(refusal.ship));
    case 'overlap':
    case 'touching':
      return t.refusals[refusal.code](t.ship(refusal.ship), t.ship(refusal.other));
    case 'off-grid':
    case 'already-shot':
    case 'called-twice':
      return t.refusals[refusal.code](refusal.cell);
    case 'wrong-count':
      return t.refusals.wrongCount(refusal.expected);
    case 'illegal-shot':
    case 'wrong-answer':
      return t.refusals.damagedAt(refusal.shot);
    case 'seat-taken':
    case 'key-reused':
    case 'wrong-token':
      return t.refusals.malformed;
    case 'bad-rules':
      if (refusal.field === 'width' || refusal.field === 'height') return t.refusals.badSide;
      return refusal.field.startsWith('fleet') ? t.refusals.badFleet : t.refusals.damaged;
    case 'not-json':
      return t.refusals['not-a-record'];
    case 'bad-field':
    case 'illegal-fleet':
    case 'wrong-ending':
    case 'name-has-two-sizes':
      return t.refusals.damaged;
    default:
      return t.refusals[refusal.code];
  }
}
