import type { VNode } from 'preact';

/** Line drawings on a square of 24. */
const PATHS = {
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  people: 'M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20c0-8 12-8 12 0M15 5c4 0 4 6 0 6M17 14.5c3 .5 5 2.5 5 5.5',
  send: 'M21 3 3 10l7 4 4 7zM21 3 10 14',
  target: 'M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  grid: 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  bracket: 'M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6',
  clock: 'M4 13a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 9v4l3 2M9 2h6',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  wreck: 'M5 15 11 4l9 11M13 7l3-2 2 3-2 2M2 16q2.5-2 5 0t5 0 5 0 5 0M2 20q2.5-2 5 0t5 0 5 0 5 0',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  back: 'm15 5-7 7 7 7',
  close: 'm6 6 12 12m0-12L6 18',
};

export type IconName = keyof typeof PATHS;

/** An ornament: whatever it stands beside has the name. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
