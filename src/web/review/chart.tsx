import type { VNode } from 'preact';

interface Props {
  readonly title: string;
  readonly names: readonly string[];
  /** For each side, its value after each of its shots. */
  readonly lines: readonly (readonly number[])[];
  /** The shot being looked at: its side, and its place in that line. */
  readonly mark?: readonly [number, number];
}

const [LEFT, RIGHT, TOP, BOTTOM] = [24, 296, 8, 92];

/** Two lines from zero, told apart by dash as well as by colour. */
export function Chart({ title, names, lines, mark }: Props): VNode {
  const shots = Math.max(1, ...lines.map(({ length }) => length));
  const [low, high] = [Math.floor(Math.min(0, ...lines.flat())), Math.ceil(Math.max(1, ...lines.flat()))];
  const x = (shot: number): number => LEFT + (shot / shots) * (RIGHT - LEFT);
  const y = (value: number): number => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const ends = lines.map((line, side) => `${names[side]} ${Number((line.at(-1) ?? 0).toFixed(1))}`);
  return (
    <figure class="chart">
      <figcaption>
        {title}
        {names.map((name, side) => (
          <span class={`key side-${side}`}>{name}</span>
        ))}
      </figcaption>
      <svg viewBox="0 0 300 106" role="img" aria-label={`${title}: ${ends.join(', ')}`}>
        {[...new Set([low, 0, high])].map((value) => (
          <>
            <path class="rule" d={`M${LEFT} ${y(value)}H${RIGHT}`} />
            <text x={LEFT - 4} y={y(value) + 3}>
              {value}
            </text>
          </>
        ))}
        <text x={RIGHT} y="104">
          {shots}
        </text>
        {lines.map((line, side) => (
          <polyline
            class={`side-${side}`}
            points={[0, ...line].map((value, shot) => `${x(shot)},${y(value)}`).join(' ')}
          />
        ))}
        {mark && <circle cx={x(mark[1] + 1)} cy={y(lines[mark[0]][mark[1]])} r="3.5" />}
      </svg>
    </figure>
  );
}
