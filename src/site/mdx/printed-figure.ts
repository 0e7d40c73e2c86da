import { diceText, type Dice } from '@/core/dice';
import { dollars, figure, signed } from '@/core/format';
import { required } from '../required';

const FORMS: Readonly<Record<string, (value: number) => string>> = {
  plain: (value) => figure(value, 4),
  signed,
  dollars,
  percent: (share) => `${figure(share * 100)}%`,
};

const isDice = (value: unknown): value is Dice => typeof value === 'object' && value !== null && 'sides' in value;

/** What `<N>` prints. Anything but a number or dice stops the build. */
export function printedFigure(given: unknown, form = 'plain', page: URL): string {
  const value = required(given, '<N of>', page);
  const print = FORMS[form];
  if (!print) throw new Error(`${page.pathname}: <N as="${form}"> is unknown. Use ${Object.keys(FORMS).join(', ')}.`);
  if (typeof value === 'number') return print(value);
  if (isDice(value)) return diceText(value);
  throw new Error(`${page.pathname}: <N of> is ${JSON.stringify(value)}. Give it one number, or dice.`);
}
