import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Option extends string | number> {
  readonly label: string;
  readonly value: Option;
  readonly options: readonly Option[];
  readonly names: Readonly<Record<Option, string>> | ((option: Option) => string);
  readonly onChange: (option: Option) => void;
}

export function Choice<Option extends string | number>({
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
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}>
        {options.map((option) => (
          <option value={option}>{typeof names === 'function' ? names(option) : names[option]}</option>
        ))}
      </select>
    </div>
  );
}
