import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { capitalized } from '@/core/format';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { TextInput } from '@/ui/controls/TextInput';
import { bodyBill, priced } from '../../rules/design/bill';
import type { HouseItem } from '../../rules/design/design';
import { DESIGN_FIELDS, MOST } from '../../rules/design/design-fields';
import { COLLISION_SPIKES, EQUIPMENT, EQUIPMENT_IDS, type EquipmentId } from '../../rules/design/parts/equipment';
import { maxGuardPoints } from '../../rules/design/limits';
import { ARCS, SIDE_NAMES } from '../../rules/vehicle/sides';
import { WHEELS } from '../../rules/design/parts/wheels';
import { binder, replaced, without } from './binding';
import { priceText, type Editing } from './editing';
import { Item } from './Item';

function Fittings({ build: { design }, edit }: Editing): JSX.Element {
  const { equipment } = design;
  const body = bodyBill(design).final;
  const set = (id: EquipmentId, count: number): void => edit({ equipment: { ...equipment, [id]: count } });
  const price = (id: EquipmentId): string => priceText(priced(EQUIPMENT[id], body));
  const offered = EQUIPMENT_IDS.filter((id) => id !== 'convertible-top' || design.vehicle === 'car' || equipment[id]);
  const isFlag = (id: EquipmentId): boolean => Boolean(EQUIPMENT[id].limitOne) && (equipment[id] ?? 0) <= 1;
  return (
    <>
      <div class="fittings full">
        {offered.filter(isFlag).map((id) => (
          <label key={id} class="toggle flag">
            <input
              type="checkbox"
              checked={Boolean(equipment[id])}
              onChange={({ currentTarget }) => set(id, Number(currentTarget.checked))}
            />
            <span>
              {capitalized(EQUIPMENT[id].name)} <small>{price(id)}</small>
            </span>
          </label>
        ))}
      </div>
      {offered
        .filter((id) => !isFlag(id))
        .map((id) => (
          <div key={id}>
            <NumberInput
              field={DESIGN_FIELDS.items}
              label={`${capitalized(EQUIPMENT[id].name)}s`}
              value={equipment[id] ?? 0}
              onChange={(count) => set(id, count)}
            />
            <p class="label">
              <small>{price(id)}</small>
            </p>
          </div>
        ))}
    </>
  );
}

function HouseItems({
  build: {
    design: { houseItems },
  },
  edit,
}: Editing): JSX.Element {
  const added: HouseItem = { name: '', dollars: 0, lb: 0, cf: 0 };
  return (
    <>
      {houseItems.map((item, i) => {
        const bind = binder(item, (change) => edit({ houseItems: replaced(houseItems, i, change) }));
        return (
          <Item title={`House item ${i + 1}`} onRemove={() => edit({ houseItems: without(houseItems, i) })}>
            <TextInput {...bind('name', DESIGN_FIELDS.name)} />
            <NumberInput {...bind('dollars', DESIGN_FIELDS.itemDollars)} />
            <NumberInput {...bind('lb', DESIGN_FIELDS.itemLb)} />
            <NumberInput {...bind('cf', DESIGN_FIELDS.itemCf)} />
          </Item>
        );
      })}
      <button
        type="button"
        class="full"
        disabled={houseItems.length >= MOST.houseItems}
        onClick={() => edit({ houseItems: [...houseItems, added] })}
      >
        Add a house-rule item
      </button>
    </>
  );
}

export function EquipmentEditor({ build, edit }: Editing): JSX.Element {
  const { design } = build;
  const { collisionSpikes, wheelGuards } = design;
  const bind = binder(design, edit);
  const wheels = WHEELS[design.vehicle].names;
  const guard = (wheel: number, points: number): void =>
    edit({ wheelGuards: wheels.map((_, i) => (i === wheel ? points : (wheelGuards[i] ?? 0))) });
  return (
    <>
      <Fittings build={build} edit={edit} />
      <Group label="Collision spikes">
        {ARCS.map((arc) => (
          <Flag
            field={flagField(SIDE_NAMES[arc])}
            value={collisionSpikes.includes(arc)}
            onChange={(isOn) =>
              edit({ collisionSpikes: ARCS.filter((each) => (each === arc ? isOn : collisionSpikes.includes(each))) })
            }
          />
        ))}
        <p class="source">{priceText(COLLISION_SPIKES)} a side.</p>
      </Group>
      <Group label={`Wheel guards, up to ${maxGuardPoints(design.cf)} points`}>
        {wheels.map((wheel, i) => (
          <NumberInput
            field={DESIGN_FIELDS.guard}
            label={`${capitalized(wheel)} guard`}
            value={wheelGuards[i] ?? 0}
            onChange={(points) => guard(i, points)}
          />
        ))}
      </Group>
      <Group label="Extras">
        <NumberInput {...bind('luxuryDollars', DESIGN_FIELDS.luxuryDollars)} />
        {design.luxuryDollars > 0 && <TextInput {...bind('luxuryNote', DESIGN_FIELDS.name)} label="Spent on" />}
        <HouseItems build={build} edit={edit} />
      </Group>
    </>
  );
}
