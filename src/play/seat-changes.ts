import type { Seat, SharedTable } from './seat.js';

export interface OnlineSeat extends Seat {
  readonly table: SharedTable;
}

/** Resolves at the seat's next change, when `stop` is aborted, or at the time `latest`. Rejects if no change can come. */
export function nextChange(seat: OnlineSeat, stop?: AbortSignal, latest: number = Infinity): Promise<void> {
  if (seat.table.connection === 'closed')
    return Promise.reject(new Error('The server no longer knows this game, or this seat.'));
  if (stop?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = latest === Infinity ? undefined : setTimeout(wake, Math.max(0, latest - Date.now()));
    const unsubscribe = seat.subscribe(wake);
    stop?.addEventListener('abort', wake);
    function wake(): void {
      clearTimeout(timer);
      unsubscribe();
      stop?.removeEventListener('abort', wake);
      resolve();
    }
  });
}
