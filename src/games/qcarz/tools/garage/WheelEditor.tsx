import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { Choice, Select } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { DRIVETRAIN_IDS, DRIVETRAINS, SUSPENSION_IDS, SUSPENSIONS } from '../../rules/design/parts/chassis';
import { MOST } from '../../rules/design/design-fields';
import { SIDES } from '../../rules/vehicle/sides';
import { TIRE_IDS, TIRES } from '../../rules/design/parts/wheels';
import { binder, choiceOf, narrowed, without } from './binding';
import type { Editing } from './editing';

const DRIVETRAIN = choiceOf('Drivetrain', DRIVETRAIN_IDS, (id) => DRIVETRAINS[id].code);
const SUSPENSION = choiceOf('Suspension', SUSPENSION_IDS, (id) => SUSPENSIONS[id].name);
const TIRE = choiceOf('Tires', TIRE_IDS, (id) => (id === 'slicks' ? 'Slicks' : TIRES[id].name));
const SPARE = choiceOf('Spare tire', ['none', 'inside', ...SIDES], (id) =>
  id === 'none' ? 'None' : id === 'inside' ? 'Inside' : `Outside, ${id}`,
);
const REINFORCED = flagField('Reinforced');
const FIREPROOF = flagField('Fireproof');

export function WheelEditor({ build: { design, figures }, edit }: Editing): JSX.Element {
  const bind = binder(design, edit);
  const { spares } = design;
  const canAddSpare = design.vehicle === 'car' && spares.length < MOST.spares;
  return (
    <>
      <Choice {...narrowed(design, bind('drivetrain', DRIVETRAIN), ['rwd'])} />
      <Choice {...bind('suspension', SUSPENSION)} />
      <Choice {...bind('tires', TIRE)} />
      <p class="notice">
        <b>SR {figures.sr}</b> (lower is better) allows acceleration and safe braking up to <b>{figures.maxAc}</b>.
      </p>
      <Group label={`Wheels, ${figures.wheelHits} hits each`}>
        <Flag {...bind('reinforcedWheels', REINFORCED)} />
        <Flag {...bind('fireproofWheels', FIREPROOF)} />
      </Group>
      {[...spares, ...(canAddSpare ? ['none' as const] : [])].map((place, i) => (
        <Select
          field={SPARE}
          label={i ? `Spare tire ${i + 1}` : SPARE.label}
          value={place}
          onChange={(to) =>
            edit({ spares: to === 'none' ? without(spares, i) : [...spares.slice(0, i), to, ...spares.slice(i + 1)] })
          }
        />
      ))}
    </>
  );
}
