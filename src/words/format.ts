type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** A language's plurals, lists, numbers and dates. `Intl` is slow to wake, so each part is made on first use. */
export class Format {
  readonly locale: string;
  readonly #numbers = new Map<string, Intl.NumberFormat>();
  #plurals: Intl.PluralRules | undefined;
  #comma: string | undefined;

  constructor(locale: string) {
    this.locale = locale;
  }

  /** `3 shots` */
  count(count: number, forms: PluralForms): string {
    this.#plurals ??= new Intl.PluralRules(this.locale);
    return `${count} ${forms[this.#plurals.select(count)] ?? forms.other}`;
  }

  /** Leaves out what is absent. A list may be the parts of a label, so it has no "and", even in German or Spanish. */
  list(items: readonly (string | false | undefined)[]): string {
    this.#comma ??= new Intl.ListFormat(this.locale).formatToParts(['a', 'b', 'c'])[1].value;
    return items.filter(Boolean).join(this.#comma);
  }

  number(value: number, digits: number = 0, options: Intl.NumberFormatOptions = {}): string {
    const settings = { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options };
    const key = JSON.stringify(settings);
    const format = this.#numbers.get(key) ?? new Intl.NumberFormat(this.locale, settings);
    this.#numbers.set(key, format);
    return format.format(value);
  }

  /** What rounds to zero has no sign. */
  signed(value: number): string {
    return this.number(value, 1, { signDisplay: 'exceptZero' });
  }

  percent(share: number, digits: number = 0): string {
    return this.number(share, digits, { style: 'percent' });
  }

  date(time: number | Date, options: Intl.DateTimeFormatOptions): string {
    return new Intl.DateTimeFormat(this.locale, options).format(time);
  }
}
