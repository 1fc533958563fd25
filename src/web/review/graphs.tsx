import type { VNode } from 'preact';
import type { Side } from '../../play/review/work.js';
import type { Judgement } from '../../review/judgement.js';
import { t } from '../language.js';
import { Chart, type Pin } from './chart.js';
import { GradeSign, moveLabel } from './grades.js';

interface Props {
  readonly of: 'givenAway' | 'hits';
  readonly sides: readonly Side[];
  readonly judgements: readonly Judgement[];
  readonly names: readonly string[];
  /** The shot on the board. */
  readonly current: number;
  readonly show: (index: number) => void;
}

const TURNING_POINTS = 6;

/** Each side's running total. That of the shots given away leads to the turning points: the lessons, then the costliest. */
export function Graph({ of, sides, judgements, names, current, show }: Props): VNode {
  function spotOf(index: number): Pin['spot'] {
    const { by } = judgements.find((shot) => shot.index === index)!;
    const fired = judgements.filter((shot) => shot.by === by && shot.index <= index).length;
    return [sides.findIndex(({ seat }) => seat === by), fired];
  }

  function pinsOf({ seat, summary }: Side): Pin[] {
    const costly = judgements.filter(({ by, fault }) => by === seat && fault).sort((a, b) => b.cost - a.cost);
    return [...summary.costliest, ...costly.slice(0, TURNING_POINTS)].map((shot) => ({
      spot: spotOf(shot.index),
      label: moveLabel(names[seat], shot),
      face: <GradeSign cost={shot.cost} />,
      onPick: () => show(shot.index),
    }));
  }

  return (
    <Chart
      title={of === 'hits' ? t().hitsChart : t().givenAwayChart}
      names={sides.map(({ seat }) => names[seat])}
      lines={sides.map(({ summary }) => [0, ...summary.progress.map((totals) => totals[of])])}
      rings={[spotOf(current)]}
      pins={of === 'givenAway' ? sides.flatMap(pinsOf) : []}
    />
  );
}
