import { choiceField, optionsFrom, type Field } from './fields';
import { readingOf, switchId, switchKey, type Choices, type Switch } from './switches';

/** A tool's fields, by link key. */
export type Fields = Readonly<Record<string, Field>>;
export type Values<Of extends Fields> = { readonly [Key in keyof Of]: Of[Key]['default'] };

export interface Inputs<Of extends Fields> {
  readonly fields: Of;
  readonly switches?: readonly Switch[];
  /** Defaults that follow from other keys, as a stock car's size follows from its name. */
  implied?(values: Values<Of>): Partial<Values<Of>>;
  /**
   * The question that an input answers, as any JSON. When an edit changes it, the input goes back to its default.
   * A die that is not listed answers every input but the other dice.
   */
  questions?(values: Values<Of>, choices: Choices): { readonly [Key in keyof Of]?: unknown };
}

/** What a key stands for when a link with these values leaves it out. */
export function defaultsFor<Of extends Fields>({ fields, implied }: Inputs<Of>, values: Values<Of>): Values<Of> {
  const own = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.default])) as Values<Of>;
  return { ...own, ...implied?.(values) };
}

export interface LinkState<Of extends Fields> {
  readonly values: Values<Of>;
  readonly choices: Choices;
}

export interface ReadLink<Of extends Fields> extends LinkState<Of> {
  readonly hasKnownKey: boolean;
  readonly problems: readonly string[];
}

export function linkKeys<Of extends Fields>({ fields, switches = [] }: Inputs<Of>): string[] {
  return [...Object.keys(fields), ...switches.map(switchKey)];
}

/** Absent keys take their defaults, unknown keys are ignored, and a bad value is named and replaced by its default. */
export function readLink<Of extends Fields>(inputs: Inputs<Of>, query: URLSearchParams): ReadLink<Of> {
  const problems: string[] = [];
  const read = <Value>(key: string, field: Field<Value>): Value => {
    const text = query.get(key);
    if (text === null) return field.default;
    const parsed = field.parse(text);
    if ('value' in parsed) return parsed.value;
    problems.push(`${parsed.problem} The link’s “${key}” was set to ${field.print(field.default) || 'blank'} instead.`);
    return field.default;
  };
  const values = Object.fromEntries(Object.entries(inputs.fields).map(([key, field]) => [key, read(key, field)]));
  const choices: Record<string, string> = {};
  for (const each of inputs.switches ?? []) {
    const field = choiceField({ label: each.title, options: optionsFrom(each.readings), default: each.standard });
    const reading = read(switchKey(each), field);
    if (reading !== each.standard) choices[switchId(each)] = reading;
  }
  const hasKnownKey = linkKeys(inputs).some((key) => query.has(key));
  const implied = Object.entries(inputs.implied?.(values as Values<Of>) ?? {}).filter(([key]) => !query.has(key));
  return { values: { ...values, ...Object.fromEntries(implied) } as Values<Of>, choices, problems, hasKnownKey };
}

/** Writes what differs from the defaults, and always one key: a link with none would show the reader's own last inputs. */
export function writeLink<Of extends Fields>(inputs: Inputs<Of>, { values, choices }: LinkState<Of>): URLSearchParams {
  const fields = Object.entries(inputs.fields);
  const defaults = defaultsFor(inputs, values);
  const changed = fields.filter(([key]) => values[key] !== defaults[key]);
  const written = changed.length ? changed : fields.slice(0, 1);
  const query = new URLSearchParams(written.map(([key, field]) => [key, field.print(values[key])]));
  for (const each of inputs.switches ?? []) {
    const reading = readingOf(each, choices);
    if (reading !== each.standard) query.set(switchKey(each), reading);
  }
  return query;
}
