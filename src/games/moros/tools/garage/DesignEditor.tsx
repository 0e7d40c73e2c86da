import type { JSX } from 'preact';
import { choiceField, flagField, numberField, optionalNumberField, optionsFrom, type Option } from '@/core/fields';
import { dollars, figure } from '@/core/format';
import { roundNearest } from '@/core/round';
import { Select } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { ItemRow } from '@/ui/garage/ItemRow';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Picker } from '@/ui/controls/Picker';
import { CARS, SIDE_NAMES } from '../../rules/vehicle/cars';
import type { Design } from '../../rules/vehicle/design';
import { PEOPLE, type Person } from '../../rules/vehicle/people';
import { UPGRADES, type UpgradeId } from '../../rules/vehicle/upgrades';
import { WEAPONS } from '../../rules/vehicle/weapons';
import { MOST_WEAPONS, namedOptions, rowsOf } from '../fields';

const MOST_PASSENGERS = 20;
const MOST_OF_AN_UPGRADE = 20;
const MOST_DOLLARS = 10_000_000;

interface Priced {
  readonly name: string;
  readonly thousands: number;
}
const price = ({ thousands }: Priced): string => dollars(roundNearest(thousands * 1000));
const cost = (item: Priced & { readonly weight: number }): string => `${price(item)}, weight ${figure(item.weight)}`;
const hire = (skill: (person: Person) => string): Option<keyof typeof PEOPLE>[] =>
  namedOptions(PEOPLE, (person) => `${person.name}: ${skill(person)}${price(person)}`);
const NOBODY = { value: 'nobody', label: 'Nobody' } as const;

const CAR = choiceField({
  label: 'Car type',
  options: namedOptions(CARS, (car) => `${car.name}: ${price(car)}, load ${car.loadingWeight}`),
  default: 'compact',
});
const BUDGET = optionalNumberField({ label: 'Budget', unit: '$', min: 0, max: MOST_DOLLARS, nudge: 1000 });
const FACING = choiceField({ label: 'Faces', options: optionsFrom(SIDE_NAMES), default: 'front' });
const SEATS = [
  [
    'driver',
    choiceField({
      label: 'Driver',
      options: [NOBODY, ...hire(({ driving }) => `Driving ${driving}, `)],
      default: 'nobody',
    }),
  ],
  [
    'gunner',
    choiceField({
      label: 'Gunner',
      options: [NOBODY, ...hire(({ aiming }) => `Aiming ${aiming}, `)],
      default: 'nobody',
    }),
  ],
] as const;

interface Props {
  readonly design: Design;
  readonly edit: (change: Partial<Design>) => void;
}

function UpgradeRow({ id, design, edit }: Props & { readonly id: UpgradeId }): JSX.Element {
  const upgrade = UPGRADES[id];
  const others = design.upgrades.filter((other) => other !== id);
  const count = design.upgrades.length - others.length;
  const fit = (many: number): void => edit({ upgrades: [...others, ...Array<UpgradeId>(many).fill(id)] });
  return (
    <div class="full moros-upgrade">
      {upgrade.uses ? (
        <NumberInput
          field={numberField({ label: upgrade.name, default: 0, min: 0, max: MOST_OF_AN_UPGRADE })}
          value={count}
          onChange={fit}
        />
      ) : (
        <Flag field={flagField(upgrade.name)} value={count > 0} onChange={(isFitted) => fit(Number(isFitted))} />
      )}
      <p>
        <b>
          {cost(upgrade)}
          {upgrade.uses && `, ${upgrade.uses} uses`}.
        </b>{' '}
        {upgrade.effect}.
      </p>
    </div>
  );
}

export function DesignEditor({ design, edit }: Props): JSX.Element {
  const { weapons, passengers } = design;
  return (
    <div class="fields">
      <div class="full">
        <Select field={CAR} name="car" value={design.car} onChange={(car) => edit({ car })} />
      </div>
      <NumberInput
        field={BUDGET}
        name="budget"
        value={design.budgetDollars}
        onChange={(budgetDollars) => edit({ budgetDollars })}
      />
      <Group label="Weapons">
        {weapons.map(({ weapon, side }, place) => (
          <ItemRow name={WEAPONS[weapon].name} onRemove={() => edit({ weapons: weapons.toSpliced(place, 1) })}>
            <p>
              <b>{WEAPONS[weapon].name}</b> <small>{cost(WEAPONS[weapon])}</small>
            </p>
            {WEAPONS[weapon].mount === 'fixed' && (
              <Select
                field={FACING}
                value={side}
                onChange={(next) => edit({ weapons: weapons.with(place, { weapon, side: next }) })}
              />
            )}
          </ItemRow>
        ))}
        {weapons.length < MOST_WEAPONS && (
          <Picker
            label="Add a weapon"
            among={rowsOf(WEAPONS)}
            detail={(weapon) => `Damage ${weapon.damage}, ${cost(weapon)}`}
            onPick={({ id: weapon }) => edit({ weapons: [...weapons, { weapon, side: 'front' }] })}
          />
        )}
      </Group>
      <Group label="Crew">
        {SEATS.map(([seat, field]) => (
          <div class="full">
            <Select
              field={field}
              name={seat}
              value={design[seat] ?? 'nobody'}
              onChange={(id) => edit({ [seat]: id === 'nobody' ? null : id })}
            />
          </div>
        ))}
        {passengers.map((id, place) => (
          <ItemRow name={PEOPLE[id].name} onRemove={() => edit({ passengers: passengers.toSpliced(place, 1) })}>
            <p>
              <b>{PEOPLE[id].name}</b> <small>{price(PEOPLE[id])}</small>
            </p>
          </ItemRow>
        ))}
        {passengers.length < MOST_PASSENGERS && (
          <Picker
            label="Add a passenger"
            among={rowsOf(PEOPLE)}
            detail={(person) => [person.specialty?.join(' '), price(person)].filter(Boolean).join(', ')}
            onPick={({ id }) => edit({ passengers: [...passengers, id] })}
          />
        )}
      </Group>
      <Group label="Upgrades">
        {(Object.keys(UPGRADES) as UpgradeId[]).map((id) => (
          <UpgradeRow key={id} id={id} design={design} edit={edit} />
        ))}
      </Group>
    </div>
  );
}
