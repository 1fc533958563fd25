import type { VNode } from 'preact';
import type { GameRecord } from '../../game/record.js';
import { countKinds } from '../../game/rules.js';
import { knownBefore, type Overlays, pictureBefore } from '../../play/picture.js';
import type { Judgement } from '../../review/judgement.js';
import { wordKind } from '../battle/rules-line.js';
import { Board, type BoardProps } from '../board/board.js';
import { drawPicture, marksFor } from '../board/draw-picture.js';
import { t } from '../language.js';

interface Props extends Pick<BoardProps, 'label' | 'onChoose' | 'eager'> {
  readonly record: GameRecord;
  readonly shot: Judgement;
  readonly overlays: Overlays;
}

/** All that a shooter knew before a shot: the answers, whose hits they were, the ships afloat and the rest of the volley. */
export function Position({ record, shot, overlays, ...board }: Props): VNode {
  const known = knownBefore(record, shot);
  const picture = pictureBefore(record, shot, overlays);
  // The picture's own names may come from the revealed fleet, which the shooter did not know.
  const wounds = picture.squares.flatMap(({ cell, mark }) => (mark === 'hit' && known.answerAt(cell)) || []);
  const drawn = drawPicture(picture, 'revealed');
  const markOf = marksFor(record.rules);

  const look: BoardProps['look'] = (cell, index) => {
    const ship = wounds.find((wound) => wound.cell === cell)?.ship;
    return { ...drawn.look(cell, index), ...(ship && { text: markOf(ship) }) };
  };

  return (
    <>
      <Board {...drawn} look={look} {...board} />
      <ul class="afloat small">
        <li>{t().afloat(known.enemyAfloat.length)}</li>
        {countKinds(known.enemyAfloat).map((kind) => {
          const hits = wounds.filter(({ ship }) => ship === kind.name).map(({ cell }) => cell);
          return (
            <li>
              {wordKind(kind)}
              {hits.length > 0 && <b>{` ${t().hitAt(t().format.list(hits))}`}</b>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
