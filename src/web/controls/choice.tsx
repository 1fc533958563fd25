import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Option extends string | number | boolean> {
  readonly label: string;
  readonly value: Option;
  readonly options: readonly Option[];
  readonly names: Readonly<Record<`${Option}`, string>> | ((option: Option) => string);
  /** What each option is, in a line. */
  readonly hints?: (option: Option) => string | undefined;
  readonly onChange: (option: Option) => void;
}

export function Choice<Option extends string | number | boolean>({
  label,
  value,
  options,
  names,
  hints,
  onChange,
}: Props<Option>): VNode {
  const id = useId();
  const hint = hints?.(value);
  return (
    <div class="choice">
      <label for={id}>{label}</label>
      <select
        id={id}
        class={hints && 'explained'}
        aria-describedby={hint && `${id}-hint`}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option value={String(option)} data-hint={hints?.(option)}>
            {typeof names === 'function' ? names(option) : names[String(option) as `${Option}`]}
          </option>
        ))}
      </select>
      {hint && (
        <p id={`${id}-hint`} class="small">
          {hint}
        </p>
      )}
    </div>
  );
}

/** A number from 1 to `most`. */
export function CountChoice({ most, ...props }: Omit<Props<number>, 'options' | 'names'> & { most: number }): VNode {
  return <Choice {...props} options={Array.from({ length: most }, (_, index) => index + 1)} names={String} />;
}

export function Tick({ label, value, onChange }: Pick<Props<boolean>, 'label' | 'value' | 'onChange'>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}
