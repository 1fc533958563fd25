import type { ReviewProgress } from '../match/review-progress.js';
import type { Fault } from '../review/judgement.js';
import type { Words } from './en/index.js';

export function wordFault(t: Words, fault: Fault): string {
  return t.faults[fault.code];
}

/** Nothing, once the review is whole. */
export function wordProgress(t: Words, { state, judged, shots }: ReviewProgress): string {
  if (state === 'whole') return '';
  return state === 'running' ? t.reviewing(judged, shots) : t.reviewStopped(judged + 1, shots);
}
