import { AIMED_WEAPONS, isAimedWeapon } from '../combat/aimed-weapons';
import { ARMOR_OPTIONS } from '../design/parts/armor';
import type { Design, WeaponEntry } from '../design/design';
import { DROPPED_WEAPONS } from '../combat/dropped-weapons';
import { engineHits, NITROUS } from '../design/parts/engines';
import { EXTINGUISHER_USES } from '../combat/fire';
import { TANKS } from '../design/parts/gas-tanks';
import type { Figures } from './printed-figures';
import type { ComputerId } from '../combat/to-hit-modifiers';
import {
  armorParts,
  bareVehicle,
  numbered,
  occupant,
  part,
  traitsOf,
  type Magazine,
  type Occupant,
  type Vehicle,
  type Weapon,
} from './vehicle';
import { wheelHits, WHEELS } from '../design/parts/wheels';

const repeated = <Item>(count: number, make: (i: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function magazinesOf({ weapon, shots, specialShots, option }: WeaponEntry): Magazine[] {
  const listed = isAimedWeapon(weapon) ? AIMED_WEAPONS[weapon] : DROPPED_WEAPONS[weapon];
  if ('builtInShots' in listed)
    return [{ load: option === 'none' ? 'regular' : option, shots: listed.builtInShots ?? 0 }];
  const special = specialShots && listed.specialAmmo ? [{ load: listed.specialAmmo, shots: specialShots }] : [];
  return shots || !special.length ? [{ load: 'regular', shots }, ...special] : special;
}

function weaponsOf(entries: readonly WeaponEntry[]): Weapon[] {
  let link = 0;
  const weapons = entries.flatMap((entry) => {
    const { weapon: id, mount, count } = entry;
    const { code, hits } = isAimedWeapon(id) ? AIMED_WEAPONS[id] : DROPPED_WEAPONS[id];
    return repeated(count, (i): Weapon => {
      const joinsLast = { none: false, all: i > 0, pairs: i % 2 === 1, previous: true }[entry.link];
      if (!joinsLast) link++;
      return { ...part(`${capitalized(code)} ${mount}`, hits), id, mount, magazines: magazinesOf(entry), link };
    });
  });
  return numbered(weapons);
}

/** A design does not say whose computer is whose, so the gunners get the best ones. */
function crewOf({ gunners, passengers, equipment }: Design): Occupant[] {
  const computers = [
    ...repeated<ComputerId>(equipment['ai-computer'] ?? 0, () => 'ai'),
    ...repeated<ComputerId>(equipment['targeting-computer'] ?? 0, () => 'standard'),
  ];
  return numbered([
    occupant('Driver', { computer: computers[gunners] ?? 'none' }),
    ...repeated(gunners, (i) => occupant('Gunner', { computer: computers[i] ?? 'none' })),
    ...repeated(passengers, () => occupant('Passenger', { isPassenger: true })),
  ]);
}

/** An undamaged record sheet. A stock car passes the figures that the book prints, and any other its worked-out ones. */
export function vehicleFromDesign(design: Design, figures: Figures): Vehicle {
  const { equipment, engines } = design;
  const { fireproof, laserReflective } = ARMOR_OPTIONS[design.armorOption];
  const tireHits = figures.wheelHits ?? wheelHits(design);
  const corners = WHEELS[design.vehicle].names.map(capitalized);
  const hitsOfEngines = engines.map((engine, i) => (i ? engineHits(engine, design.vehicle) : figures.engineHits));
  return {
    ...bareVehicle(design.name),
    size: design.vehicle === 'car' ? 'car' : 'bike',
    cf: design.cf,
    profile: design.profile,
    style: design.style,
    dollars: figures.dollars,
    lb: figures.lb,
    sr: figures.sr,
    topMph: figures.topSpeed,
    ac: design.ac,
    maxAc: figures.maxAc,
    armor: armorParts(design.armor),
    wheels: corners.map((corner) => part(`${corner} wheel`, tireHits)),
    guards: design.wheelGuards.map((points, i) => part(`${corners[i] ?? 'Wheel'} guard`, points)),
    spares: numbered(design.spares.map((side) => ({ ...part('Spare tire', tireHits), side, taken: 0 }))),
    engines: numbered(hitsOfEngines.map((hits) => part('Engine', hits))),
    tank: { ...part('Gas tank', figures.tankHits ?? TANKS[design.tank].hits), type: design.tank },
    crew: crewOf(design),
    weapons: weaponsOf(design.weapons),
    spikes: [...design.collisionSpikes],
    traits: traitsOf({
      fireproof,
      reflective: laserReflective,
      'fireproof-wheels': design.fireproofWheels,
      xlt: design.xlt,
      ramplate: equipment.ramplate,
      spoiler: equipment.spoiler,
      antilock: equipment['antilock-brakes'],
      overdrive: equipment.overdrive,
    }),
    extinguisherUses: equipment['fire-extinguisher'] ? EXTINGUISHER_USES : 0,
    nitrousShots: (equipment['cheater-pack'] ?? 0) * NITROUS.shots,
  };
}
