import type { ComponentChildren, VNode } from 'preact';

const WAVE = `q10-6 20 0${'t20 0'.repeat(41)}V120H-610z`;

/** A warship at dusk, behind a heading. The sea is wider than the picture, and fills any banner. */
export function Scene({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="scene">
      {children}
      <svg class="seascape" viewBox="0 0 200 100" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">
        <circle class="sun" cx="140" cy="58" r="36" />
        <path
          class="warship"
          d="M70 66l26 3h96l-5 17H84zM100 70l2-7h11l2 7zM103 65l-15-5 .6-1.6L105 63zM117 70v-9h5v-9h-2v-5h7V30h-4v-2h4v-7h2v7h4v2h-4v17h7v14h5l1-13h9l1 13h4v-7h3V40h1.5v14h3.5v16zM170 70l1-7h10l2 7zM180 63l14-4 .5 1.6L181 65z"
        />
        <path class="far-wave" d={`M-610 81${WAVE}`} />
        <path class="near-wave" d={`M-600 90${WAVE}`} />
      </svg>
    </div>
  );
}
