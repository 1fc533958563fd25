import type { VNode } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../../puzzle/deduction/step.js';
import { SIZES } from '../../../puzzle/generate.js';
import { Choice } from '../../controls/choice.js';
import { t } from '../../language.js';
import { sizeName } from './efforts.js';

export interface Kind {
  readonly size: number;
  readonly level: Difficulty;
}

export function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): VNode {
  return (
    <>
      <Choice
        label={t().puzzle.size}
        value={kind.size}
        options={SIZES}
        names={sizeName}
        onChange={(size) => onChange({ ...kind, size })}
      />
      <Choice
        label={t().puzzle.level}
        value={kind.level}
        options={DIFFICULTIES}
        names={t().puzzle.levels}
        onChange={(level) => onChange({ ...kind, level })}
      />
    </>
  );
}
