import type { JSX } from 'preact';
import { dollars, figure } from '@/core/format';
import { roundUp } from '@/core/round';
import { TickBoxes, Stats } from '@/ui/garage/Printout';
import { SIDE_NAMES, SIDES } from '../../rules/vehicle/cars';
import { fittedCar, priceOf, suppliesOf, weightOf, type Design } from '../../rules/vehicle/design';
import { PEOPLE, type PersonId } from '../../rules/vehicle/people';
import { MOST_REPAIRABLE_HITS } from '../../rules/combat/locations';
import { UPGRADES } from '../../rules/vehicle/upgrades';
import { mountedName, WEAPONS } from '../../rules/vehicle/weapons';

/** Where the book's own tracks end. Ours run on where the car needs more. */
const PRINTED = { kmh: 180, handling: 4, armour: 5, weapons: 4 };
/** The book gives no maximum speed, so the track leaves some room past cruising speed. */
const KMH_PAST_CRUISE = 20;

interface TrackProps {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly step?: number;
  readonly marked: number;
}

function Track({ label, from, to, step = 1, marked }: TrackProps): JSX.Element {
  const values = Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);
  return (
    <div class="moros-track">
      <h3>{label}</h3>
      {values.map((value) => (
        <span class={value === marked ? 'marked' : undefined}>{figure(value)}</span>
      ))}
    </div>
  );
}

function crewRow(role: string, id: PersonId | null): JSX.Element {
  const person = id && PEOPLE[id];
  const cells = person
    ? [
        person.name,
        person.driving,
        person.aiming,
        `${person.defence} / ${person.armour} / ${person.tumble}`,
        person.mentalDefence,
        `${person.weapon.name} ${person.weapon.skill}: ${person.weapon.damage} / ${person.weapon.distanceTiles}`,
        person.specialty?.join(' '),
      ]
    : Array<string>(7).fill('');
  return (
    <tr>
      <th scope="row">{role}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

const CREW_HEADS = [
  'Seat',
  'Person',
  'Driving',
  'Aiming',
  'Defense / armor / tumble',
  'Mental',
  'Weapon: damage / distance',
  'Other',
];

export function CarPrintout({ design }: { readonly design: Design }): JSX.Element {
  const car = fittedCar(design);
  const stats = {
    'Car type': car.name,
    Acceleration: car.acceleration,
    'Cruising speed': car.cruiseKmh,
    Load: `${figure(weightOf(design))} of ${car.loadingWeight}`,
    Price: dollars(priceOf(design)),
    'Rough terrain attack': car.roughAttack,
    'Bonus on slopes': car.slopeBonus,
  };
  const handling = (label: string, marked: number): JSX.Element => (
    <Track label={label} from={-PRINTED.handling} to={Math.max(PRINTED.handling, marked)} marked={marked} />
  );
  return (
    <div class="moros-printout">
      <Stats of={stats} />
      <table>
        <thead>
          <tr>
            {CREW_HEADS.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {crewRow('Driver', design.driver)}
          {crewRow('Gunner', design.gunner)}
          {design.passengers.map((id) => crewRow('Passenger', id))}
        </tbody>
      </table>
      <Track
        label="Speed"
        from={10}
        to={Math.max(PRINTED.kmh, roundUp(car.cruiseKmh, 10) + KMH_PAST_CRUISE)}
        step={10}
        marked={car.cruiseKmh}
      />
      <div class="moros-tracks">
        {handling('Handling in curves', car.curveHandling)}
        {handling('Handling on impact', car.impactHandling)}
      </div>
      <div class="moros-tracks">
        {SIDES.map((side) => (
          <Track
            label={`${SIDE_NAMES[side]} armor`}
            from={0}
            to={Math.max(PRINTED.armour, car.armour[side])}
            marked={car.armour[side]}
          />
        ))}
      </div>
      <h3>Wounds, engine damage and leftover hazard</h3>
      <p class="moros-notes" />
      <h3>Weapons</h3>
      {design.weapons.map(({ weapon, side }) => {
        const { damage, halvesAim, distanceTiles, aim, ammo } = WEAPONS[weapon];
        return (
          <div class="moros-weapon">
            <p>
              <b>{mountedName(weapon, side)}</b>: damage {damage}
              {halvesAim && ' (halve the aiming result)'}, distance {distanceTiles}, aim {aim ?? 'X'}
            </p>
            {ammo !== null && <TickBoxes label="Ammunition" count={ammo} />}
            <TickBoxes label="Hits to break it up" count={MOST_REPAIRABLE_HITS + 1} />
          </div>
        );
      })}
      {Array.from({ length: PRINTED.weapons - design.weapons.length }, () => (
        <p class="moros-weapon">Weapon:</p>
      ))}
      {design.upgrades.length > 0 && <h3>Upgrades</h3>}
      {[...new Set(design.upgrades)].map((id) => (
        <p>
          <b>{UPGRADES[id].name}</b>: {UPGRADES[id].effect}.
        </p>
      ))}
      {suppliesOf(design).map(({ id, uses }) => (
        <TickBoxes label={UPGRADES[id].name} count={uses} />
      ))}
    </div>
  );
}
