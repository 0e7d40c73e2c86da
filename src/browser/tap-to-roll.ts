import { bandOf } from '@/core/bands';
import { d10, parseDice } from '@/core/dice';
import { figure, signed } from '@/core/format';
import { element } from './element';
import { rollDice, type Rolled } from './roll';
import { toast } from './toast';

/** Each table's modifier, kept for its next roll. */
const modifiers = new WeakMap<HTMLElement, number>();

/** Tens and ones, where a 10 reads as 0 and 00 as 100. */
function rollPercentile(): Rolled {
  const faces = rollDice(d10(2)).faces.map((face) => face % 10);
  return { faces, total: Number(faces.join('')) || 100 };
}

function lightRow(button: HTMLElement, total: number): void {
  const rows = [...(button.closest('.table')?.querySelectorAll<HTMLElement>('tr[data-from]') ?? [])];
  const bands = rows.map((row) => ({ row, from: Number(row.dataset.from) })).sort((a, b) => a.from - b.from);
  const lit = bandOf(bands, total).row;
  for (const row of rows) row.classList.toggle('lit', row === lit);
  lit.scrollIntoView({ block: 'center' });
}

/** Rolls the dice that a button names, shows each die and, for a table's button, lights the row. */
export function tapToRoll(button: HTMLElement): void {
  const { dice: text = '', modifier: modifierMeaning } = button.dataset;
  const dice = parseDice(text, 0);
  const { faces, total } = dice ? rollDice(dice) : rollPercentile();
  const result = element('strong');

  const settle = (change: number): void => {
    const modifier = (modifiers.get(button) ?? 0) + change;
    modifiers.set(button, modifier);
    const added = [dice?.plus, modifier].flatMap((value) => (value ? [signed(value)] : []));
    const outcome =
      'pool' in button.dataset ? ['Count the successes', ...added] : [...added, '=', figure(total + modifier)];
    result.textContent = outcome.join(' ');
    if ('table' in button.dataset) lightRow(button, total + modifier);
  };
  const nudge = (change: number): HTMLElement => {
    const onclick = (): void => settle(change);
    const stepper = element('button', { ariaLabel: `Modifier ${signed(change)}`, onclick }, signed(change));
    stepper.dataset.repeats = 'step';
    return stepper;
  };

  settle(0);
  toast(
    `${text}:`,
    ...faces.map((face) => element('span', { className: 'die' }, String(face))),
    result,
    ...(modifierMeaning ? [element('small', {}, `Modifier: ${modifierMeaning}`), nudge(-1), nudge(1)] : []),
  );
}
