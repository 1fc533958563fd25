import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../../game/view.js';
import { type NumberedReport, outcomeOf } from '../../play/reports.js';
import { wordVolley } from '../../words/game.js';
import { t } from '../language.js';

/** The report whose cells are lit. */
export interface Picking {
  readonly picked: NumberedReport | undefined;
  readonly isPicked: (report: NumberedReport) => boolean;
  /** Picks a report, or lets go of the one that is picked. */
  readonly toggle: (report: NumberedReport) => void;
}

/** A pick lasts until the next shot. */
export function usePicking({ shots }: View): Picking {
  const [choice, setChoice] = useState<{ report: NumberedReport; after: number }>();
  if (choice && choice.after !== shots.length) setChoice(undefined);
  const picked = choice?.after === shots.length ? choice.report : undefined;
  const isPicked = ({ by, number }: NumberedReport): boolean => by === picked?.by && number === picked.number;
  return {
    picked,
    isPicked,
    toggle: (report) => setChoice(isPicked(report) ? undefined : { report, after: shots.length }),
  };
}

interface Props {
  readonly report: NumberedReport;
  readonly picking: Picking;
  /** Shown before the totals. */
  readonly children?: ComponentChildren;
}

export function ReportButton({ report, picking, children }: Props): VNode {
  return (
    <button class="report" aria-pressed={picking.isPicked(report)} onClick={() => picking.toggle(report)}>
      {children}
      <span class={`shot ${outcomeOf(report)}`}>{wordVolley(t(), report)}</span>
    </button>
  );
}
