import type { ComponentChildren, VNode } from 'preact';
import './chart.css';

/** A line's number, and a place along it. */
type Spot = readonly [line: number, step: number];

export interface Pin {
  readonly spot: Spot;
  readonly label: string;
  readonly face: ComponentChildren;
  readonly onPick: () => void;
}

interface Props {
  readonly title: string;
  readonly names: readonly string[];
  readonly lines: readonly (readonly number[])[];
  /** The scale reaches at least this high. */
  readonly top?: number;
  readonly rings?: readonly Spot[];
  /** Rings the steps of the first line, and dates them in place of their numbers. */
  readonly points?: readonly { readonly date: string; readonly value: string }[];
  /** Buttons on the lines, the most important first. One that would cover another is left out. */
  readonly pins?: readonly Pin[];
}

const [WIDTH, HEIGHT] = [300, 116];
const [LEFT, RIGHT, TOP, BOTTOM] = [26, 288, 15, 100];
/** A pin's width on a phone, in the chart's units. */
const PIN = 26;
/** So many values fit side by side. */
const VALUES = 14;

/** One or two lines, told apart by dash as well as by colour. */
export function Chart({ title, names, lines, top = 1, rings = [], points = [], pins = [] }: Props): VNode {
  const steps = Math.max(...lines.map(({ length }) => length - 1));
  const high = Math.ceil(Math.max(top, ...lines.flat()));
  const x = (step: number): number => LEFT + (step / (steps || 1)) * (RIGHT - LEFT);
  const y = (value: number): number => BOTTOM - (value / high) * (BOTTOM - TOP);
  const at = ([line, step]: Spot): [number, number] => [x(step), y(lines[line][step])];
  const ends = lines.map((line, side) => `${names[side]} ${Number((line.at(-1) ?? 0).toFixed(1))}`);

  const stride = Math.ceil(points.length / VALUES);
  const told = points.length > 0 ? points.map(({ date, value }) => `${date}: ${value}`) : ends;

  const apart = (a: Pin, b: Pin): boolean => at(a.spot).some((own, axis) => Math.abs(own - at(b.spot)[axis]) >= PIN);
  const shown: Pin[] = [];
  for (const pin of pins) if (shown.every((other) => apart(pin, other))) shown.push(pin);
  shown.sort((a, b) => a.spot[1] - b.spot[1]);

  function drawPin({ spot, label, face, onPick }: Pin): VNode {
    const [left, down] = at(spot);
    const style = { left: `${(left / WIDTH) * 100}%`, top: `${(down / HEIGHT) * 100}%` };
    return (
      <button class="pin" style={style} aria-label={label} title={label} onClick={onPick}>
        {face}
      </button>
    );
  }

  return (
    <figure class="chart card">
      <figcaption>
        {title}
        {names.map((name, side) => (
          <span class={`key side-${side}`}>{name}</span>
        ))}
      </figcaption>
      <div class="plot">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}: ${told.join(', ')}`}>
          {[0, high].map((value) => (
            <>
              <path class="rule" d={`M${LEFT} ${y(value)}H${RIGHT}`} />
              <text x={LEFT - 6} y={y(value) + 3}>
                {value}
              </text>
            </>
          ))}
          {points.length > 0 && (
            <text class="first" x={LEFT} y={HEIGHT - 2}>
              {points[0].date}
            </text>
          )}
          {points.length !== 1 && (
            <text x={x(steps) + 3} y={HEIGHT - 2}>
              {points.at(-1)?.date ?? steps}
            </text>
          )}
          {lines.map((line, side) => (
            <polyline class={`side-${side}`} points={line.map((_, step) => at([side, step])).join(' ')} />
          ))}
          {rings.map(at).map(([left, down]) => (
            <circle cx={left} cy={down} r="3" />
          ))}
          {points.map(({ date, value }, step) => (
            <g transform={`translate(${at([0, step]).join(' ')})`}>
              <title>{`${date}: ${value}`}</title>
              <circle r="3" />
              {(steps - step) % stride === 0 && (
                <text class="value" y="-5">
                  {value}
                </text>
              )}
            </g>
          ))}
        </svg>
        {shown.map(drawPin)}
      </div>
    </figure>
  );
}
