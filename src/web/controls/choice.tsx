import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Option extends string | number | boolean> {
  readonly label: string;
  readonly value: Option;
  readonly options: readonly Option[];
  readonly names: Readonly<Record<`${Option}`, string>> | ((option: Option) => string);
  readonly onChange: (option: Option) => void;
}

export function Choice<Option extends string | number | boolean>({
  label,
  value,
  options,
  names,
  onChange,
}: Props<Option>): VNode {
  const id = useId();
  return (
    <div class="choice">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option value={String(option)}>
            {typeof names === 'function' ? names(option) : names[String(option) as `${Option}`]}
          </option>
        ))}
      </select>
    </div>
  );
}
