import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { figure } from '@/core/format';
import { Choice } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { NumberInput } from '@/ui/controls/NumberInput';
import { engineOf } from '../../rules/design/design';
import { DESIGN_FIELDS, MOST } from '../../rules/design/design-fields';
import { ENGINE_IDS, ENGINE_NAMES, ENGINES, horsepower, MIN_HP, type Engine } from '../../rules/design/parts/engines';
import { TANK_IDS, TANKS } from '../../rules/design/parts/gas-tanks';
import { binder, choiceOf, replaced, without } from './binding';
import type { Editing } from './editing';
import { Item } from './Item';

const TYPE = choiceOf('Type', ENGINE_IDS, (id) =>
  ENGINE_NAMES[id].endsWith(')') ? id.toUpperCase() : ENGINE_NAMES[id],
);
const TANK = choiceOf('Gas tank', TANK_IDS, (id) => TANKS[id].name);
const SUPERCHARGER = flagField('Supercharger');

export function EngineEditor({ build: { design, figures }, edit }: Editing): JSX.Element {
  const { engines, vehicle } = design;
  const bind = binder(design, edit);
  const setEngines = ([first = engines[0], ...others]: Engine[]): void => edit({ engines: [first, ...others] });
  const fields = (engine: Engine, i: number): JSX.Element => {
    const own = binder(engine, (change) => setEngines(replaced(engines, i, change)));
    const { dollars, lb, cf } = ENGINES[vehicle][engine.type];
    return (
      <>
        <Choice {...own('type', TYPE)} />
        <p class="source">
          {ENGINE_NAMES[engine.type]}: ${dollars}, {lb} lb and {cf} cf for each hp before boost.
        </p>
        <NumberInput {...own('baseHp', DESIGN_FIELDS.baseHp)} />
        <NumberInput {...own('turbos', DESIGN_FIELDS.turbos)} />
        <Flag {...own('supercharger', SUPERCHARGER)} />
      </>
    );
  };
  return (
    <>
      {fields(engines[0], 0)}
      <p class="notice">
        <b>{figure(horsepower(engines[0]))} hp</b> gives a top speed of <b>{figure(figures.topSpeed)} mph</b> at this
        weight and acceleration {design.ac}.
      </p>
      <Choice {...bind('tank', TANK)} />
      <NumberInput {...bind('gallons', DESIGN_FIELDS.gallons)} />
      <p class="beside">
        {figures.tankHits} hits, {figure(design.gallons * figures.mpg)} miles
      </p>
      {engines.map(
        (engine, i) =>
          i > 0 && (
            <Item title={`Engine ${i + 1}`} onRemove={() => setEngines(without(engines, i))}>
              {fields(engine, i)}
              <p class="source">Only one engine runs at a time. Speed and mileage are listed for the first.</p>
            </Item>
          ),
      )}
      <button
        type="button"
        class="full"
        disabled={engines.length >= MOST.engines}
        onClick={() => setEngines([...engines, engineOf(MIN_HP[vehicle])])}
      >
        Add a backup engine
      </button>
    </>
  );
}
