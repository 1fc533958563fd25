/** How far a review has got. Only a `whole` one may be summed up. */
export interface ReviewProgress {
  readonly state: 'running' | 'stopped' | 'whole';
  readonly judged: number;
  readonly shots: number;
}

/** `ended` says that no more judgements will come. */
export function progressOf(judged: number, shots: number, ended: boolean): ReviewProgress {
  if (judged === shots) return { state: 'whole', judged, shots };
  return { state: ended ? 'stopped' : 'running', judged, shots };
}
