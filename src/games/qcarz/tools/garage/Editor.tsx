import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized } from '@/core/format';
import { Late } from '@/ui/Late';
import { several, totalOf } from '../../rules/design/bill-line';
import type { Build } from '../../rules/design/build';
import { DRIVETRAINS, SUSPENSIONS } from '../../rules/design/parts/chassis';
import { weaponCode } from '../../rules/design/parts/mounted-weapons';
import { plural, type Optional } from '../../rules/notation/text';
import {
  armorPoints,
  armorText,
  bodyText,
  engineText,
  equipmentClauses,
  tankText,
  tireText,
} from '../../rules/notation/write';
import { priceText, type Editing, type PartId } from './editing';

/** The steps of a design in the book's order, each with what has been chosen. */
const chosenIn = ({ design, figures }: Build): readonly (readonly [PartId, readonly Optional[]])[] => [
  ['body', [bodyText(design)]],
  ['crew', ['driver', plural(design.gunners, 'gunner'), plural(design.passengers, 'passenger')]],
  ['engine', [...design.engines.map(engineText), tankText(design)]],
  [
    'wheels',
    [
      DRIVETRAINS[design.drivetrain].code,
      `${SUSPENSIONS[design.suspension].name} suspension`,
      tireText(design),
      plural(design.spares.length, 'spare'),
    ],
  ],
  ['weapons', design.weapons.map((entry) => `${several(entry.count, weaponCode(entry))} ${entry.mount}`)],
  ['equipment', equipmentClauses(design)],
  ['armor', [`${armorText(design)}: ${armorPoints(design)}`]],
  ['performance', [`acceleration ${design.ac} (max ${figures.maxAc})`, `${figures.topSpeed} mph`]],
];

/** Folded, the steps read as a summary of the car. Their controls are fetched when one is first opened. */
export function Editor({ build, edit }: Editing): JSX.Element {
  const [opened, setOpened] = useState<Partial<Record<PartId, boolean>>>({});
  const toggle = (part: PartId): void => setOpened((before) => ({ ...before, [part]: !before[part] }));
  return (
    <div class="parts">
      {chosenIn(build).map(([part, chosen]) => (
        <section class="part">
          <h2>
            <button type="button" class="fold" aria-expanded={Boolean(opened[part])} onClick={() => toggle(part)}>
              <b>{capitalized(part)}</b>{' '}
              <small>{part !== 'performance' && priceText(totalOf(build.bill.sections[part]))}</small>{' '}
              <span>{capitalized(chosen.filter(Boolean).join(', ')) || 'None'}</span>
            </button>
          </h2>
          {opened[part] && <Late load={() => import('./PartFields')} props={{ part, build, edit }} />}
        </section>
      ))}
    </div>
  );
}
