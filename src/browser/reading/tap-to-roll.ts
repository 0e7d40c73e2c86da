import { bandOf } from '@/core/bands';
import { d10 } from '@/core/dice';
import { parseDice } from '@/core/dice-notation';
import { figure, signed } from '@/core/format';
import { element } from '../element';
import { rollDice, type Rolled } from '../roll';
import { select, selectedNear } from './selection';
import { toast } from '../toast';

const GAP_PX = 8;

/** Each table's modifier, kept for its next roll. */
const modifiers = new WeakMap<HTMLElement, number>();

/** Tens and ones, where a 10 reads as 0 and 00 as 100. */
function rollPercentile(): Rolled {
  const faces = rollDice(d10(2)).faces.map((face) => face % 10);
  return { faces, total: Number(faces.join('')) || 100 };
}

function rolledRow(button: HTMLElement, total: number): HTMLElement {
  const rows = [...(button.closest('.table')?.querySelectorAll<HTMLElement>('tr[data-from]') ?? [])];
  const bands = rows.map((row) => ({ row, from: Number(row.dataset.from) })).sort((a, b) => a.from - b.from);
  return bandOf(bands, total).row;
}

/** Brings a row into view above the roll's panel: always if it was rolled, and otherwise only from under the panel. */
function showAbovePanel(row: HTMLElement, isRolled: boolean): void {
  const panelTop = document.querySelector('.toast')?.getBoundingClientRect().top ?? innerHeight;
  if (isRolled) row.scrollIntoView({ block: 'center' });
  const { top, bottom } = row.getBoundingClientRect();
  if (top < innerHeight && bottom > panelTop) (row.closest('.sheet') ?? window).scrollBy(0, bottom - panelTop + GAP_PX);
}

/** Rolls the dice that a button names, shows each die and, for a table's button, selects the row. */
export function tapToRoll(button: HTMLElement): void {
  const { dice: text = '', modifier: modifierMeaning, least } = button.dataset;
  const dice = parseDice(text, 0);
  const { faces, total } = dice ? rollDice(dice) : rollPercentile();
  const result = element('strong');

  const settle = (change: number): void => {
    const modifier = (modifiers.get(button) ?? 0) + change;
    modifiers.set(button, modifier);
    const added = [dice?.plus, modifier].flatMap((value) => (value ? [signed(value)] : []));
    const sum = total + modifier;
    const counts = sum < Number(least) ? ['=', figure(Number(least)), '(the least it can be)'] : ['=', figure(sum)];
    result.textContent = ('pool' in button.dataset ? ['Count the successes', ...added] : [...added, ...counts]).join(
      ' ',
    );
    const isTable = 'table' in button.dataset;
    if (isTable) select(rolledRow(button, sum));
    const selected = selectedNear(button);
    if (selected) showAbovePanel(selected, isTable);
  };
  const nudge = (change: number): HTMLElement => {
    const onclick = (): void => settle(change);
    const stepper = element('button', { ariaLabel: `Modifier ${signed(change)}`, onclick }, signed(change));
    stepper.dataset.repeats = 'step';
    return stepper;
  };

  toast(
    `${text}:`,
    ...faces.map((face) => element('span', { className: 'die' }, String(face))),
    result,
    ...(modifierMeaning ? [element('small', {}, `Modifier: ${modifierMeaning}`), nudge(-1), nudge(1)] : []),
  );
  settle(0);
}
