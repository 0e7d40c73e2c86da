import * as v from 'valibot';
import { dueList, list, text, whole } from '@/saves/bounds';
import type { SaveFormat } from '@/saves/snapshot';
import { SIDES } from '../../rules/vehicle/cars';
import { engineerSkill } from '../../rules/vehicle/crew';
import { PEOPLE } from '../../rules/vehicle/people';
import type { Race } from '../../rules/race/race';
import { UPGRADES } from '../../rules/vehicle/upgrades';
import { WEAPONS } from '../../rules/vehicle/weapons';
import { idOf } from '../garage/design-format';

const signed = whole(-1e6, 1e6);
const count = whole(0, 1e6);
const flag = v.boolean();

const side = v.picklist(SIDES);
const repair = { job: v.picklist(['start', 'weapon', 'top-speed', 'handling']), place: count, by: count };
const armour = v.object(v.entriesFromList(SIDES, count));
const supplies = list(v.object({ id: idOf(UPGRADES), uses: count }), 99);

const card = v.object({
  name: text(400),
  bike: flag,
  kmh: count,
  acceleration: count,
  cruiseKmh: count,
  slopeBonus: count,
  curveHandling: signed,
  impactHandling: signed,
  armour,
  gyro: flag,
  targeting: flag,
  carried: count,
  impact: count,
  steering: count,
  wet: flag,
  hasDriven: flag,
  tireDamage: count,
  topSpeedLostKmh: count,
  accelerationLost: count,
  unreliable: flag,
  dead: flag,
  burning: flag,
  exploded: flag,
  repair: v.nullable(v.object({ ...repair, secondsLeft: count })),
  timers: v.object({ smoke: count, flame: count, restart: count }),
  weapons: list(v.object({ weapon: idOf(WEAPONS), side, ammo: v.nullable(count), hits: count, hasFired: flag }), 99),
  supplies,
  asBuilt: v.optional(v.object({ armour, supplies })),
  crew: list(
    v.object({
      role: v.picklist(['driver', 'gunner', 'passenger']),
      person: idOf(PEOPLE),
      driving: count,
      aiming: count,
      engineer: count,
      wounds: count,
      armWounds: count,
      legWounds: count,
      killed: flag,
    }),
    199,
  ),
});

const task = v.union([
  v.object({ kind: v.literal('wound'), place: count, damage: count, collisionSide: v.nullable(side) }),
  v.object({ kind: v.literal('weapon'), hits: count, collisionSide: v.nullable(side) }),
  v.object({ kind: v.literal('mishap'), mishap: v.picklist(['nitroglycerine', 'two-tires', 'fire', 'explosion']) }),
  v.object({ kind: v.literal('repair'), repair: v.object(repair) }),
]);

/** Version 1 took damage straight off a car's figures, which therefore stand, with no tally of what was lost. */
function fromVersion1(old: unknown): Race {
  const racers = (old as Race).racers.map(({ id, card }) => ({
    id,
    card: {
      ...card,
      ...{ wet: false, hasDriven: false, exploded: false, repair: null },
      ...{ tireDamage: 0, topSpeedLostKmh: 0, accelerationLost: 0 },
      weapons: card.weapons.map((weapon) => ({ ...weapon, hasFired: false })),
      crew: card.crew.map((member) => ({
        ...member,
        ...{ engineer: engineerSkill(PEOPLE[member.person]), armWounds: 0, legWounds: 0, killed: false },
      })),
    },
  }));
  return { racers, due: [] };
}

export const RACE_FORMAT: SaveFormat<Race> = {
  game: 'moros',
  version: 2,
  schema: v.object({ racers: list(v.object({ id: count, card }), 99), due: dueList(task) }),
  upgrades: { 1: fromVersion1 },
};
