import { figure, quoted, slug } from './format';
import { roundNearest } from './round';
import { parseTypedNumber } from './typed-number';

export type Parsed<Value> = { readonly value: Value } | { readonly problem: string };

/** One input of a tool: how it is read from a link or a keyboard, and written back. */
export interface Field<Value = unknown> {
  readonly label: string;
  readonly default: Value;
  /** It holds what dice showed, and is cleared when the question that they answered changes. */
  readonly isDie?: boolean;
  parse(text: string): Parsed<Value>;
  print(value: Value): string;
}

export interface NumberLimits {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** Values are multiples of this; 1 unless given. */
  readonly step?: number;
  /** How far the − and + buttons move; `step` unless given. */
  readonly nudge?: number;
  readonly unit?: string;
}

export interface NumberField<Value extends number | null = number> extends Field<Value>, NumberLimits {
  readonly kind: 'number';
}

export interface DieField extends NumberField<number | null> {
  readonly isDie: true;
}

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  /** The heading that it stands under in a list. */
  readonly group?: string;
}

export interface ChoiceField<Value extends string = string> extends Field<Value> {
  readonly kind: 'choice';
  readonly options: readonly Option<Value>[];
}

export interface FlagField extends Field<boolean> {
  readonly kind: 'flag';
}

export interface TextField extends Field<string> {
  readonly kind: 'text';
  readonly maxLength: number;
}

/** No number or choice needs more, and longer text is refused before any pattern sees it. */
const LONGEST_VALUE = 60;

function parseNumber({ label, min, max, step = 1, unit }: NumberLimits, text: string): Parsed<number> {
  const span = `from ${figure(min)} to ${figure(max)}`;
  if (!text.trim()) return { problem: `${label} is empty: enter a number ${span}.` };
  const value = text.length > LONGEST_VALUE ? undefined : parseTypedNumber(text, unit);
  const refuse = (need: string): Parsed<number> => ({ problem: `${label} ${need}, not ${quoted(text.trim())}.` });
  if (value === undefined) return refuse(`needs a number ${span}`);
  if (value < min || value > max) return refuse(`must be ${span}`);
  if (roundNearest(value, step) !== value)
    return refuse(step === 1 ? 'must be a whole number' : `must be a multiple of ${step}`);
  return { value };
}

export function numberField(limits: NumberLimits & { readonly default: number }): NumberField {
  return { kind: 'number', ...limits, parse: (text) => parseNumber(limits, text), print: String };
}

/** A number that may be left blank. */
export function optionalNumberField(limits: NumberLimits): NumberField<number | null> {
  return {
    kind: 'number',
    ...limits,
    default: null,
    parse: (text) => (text.trim() ? parseNumber(limits, text) : { value: null }),
    print: (value) => String(value ?? ''),
  };
}

/** What dice showed: blank until they are rolled. A lone ten-sided die shows its 10 as 0. */
export function dieField(limits: NumberLimits): DieField {
  const field = optionalNumberField(limits);
  const isD10 = limits.min === 1 && limits.max === 10;
  return { ...field, isDie: true, parse: (text) => field.parse(isD10 && text.trim() === '0' ? '10' : text) };
}

export function choiceField<const Value extends string>(declared: {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly default: NoInfer<Value>;
}): ChoiceField<Value> {
  const { label, options } = declared;
  const parse = (text: string): Parsed<Value> => {
    const typed = slug(text.slice(0, LONGEST_VALUE));
    const option =
      options.find(({ value }) => value === text) ??
      options.find(({ value }) => slug(value) === typed) ??
      options.find((candidate) => slug(candidate.label) === typed);
    return option ?? { problem: text.trim() ? `${label} has no choice ${quoted(text)}.` : `${label} is empty.` };
  };
  return { kind: 'choice', ...declared, parse, print: String };
}

/** Options from their labels: `optionsFrom({ rear: 'Rear-end', 'head-on': 'Head-on' })`. */
export function optionsFrom<Value extends string>(labels: Readonly<Record<Value, string>>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function flagField(label: string, isOn = false): FlagField {
  const parse = (text: string): Parsed<boolean> => {
    const typed = text.trim().toLowerCase();
    if (['1', 'true', 'yes', 'on'].includes(typed)) return { value: true };
    if (['0', 'false', 'no', 'off'].includes(typed)) return { value: false };
    return { problem: `${label} must be 0 or 1, not ${quoted(text)}.` };
  };
  return { kind: 'flag', label, default: isOn, parse, print: (value) => (value ? '1' : '0') };
}

export function textField(label: string, maxLength: number): TextField {
  const parse = (text: string): Parsed<string> =>
    text.length > maxLength ? { problem: `${label} can have at most ${maxLength} characters.` } : { value: text };
  return { kind: 'text', label, maxLength, default: '', parse, print: String };
}
