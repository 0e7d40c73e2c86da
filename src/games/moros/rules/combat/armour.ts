import { add, adjust, becomes, explain, note, start, type Explained } from '@/core/steps';
import { armourBySide, SIDES, type Armour, type Side } from '../vehicle/cars';

/** What armor, the engine, the tires and a weapon each roll against an attack. */
export const DEFENCE_DICE = 3;
export const LOSS_WHEN_HELD = 1;
export const LOSS_WHEN_BREACHED = 2;

const OPPOSITE: Readonly<Record<Side, Side>> = {
  front: 'back',
  back: 'front',
  left: 'right',
  right: 'left',
  top: 'underside',
  underside: 'top',
};

export const stopsAtZero = (points: Explained): Explained =>
  adjust(points, 'Never below 0', (value) => Math.max(0, value), 'ruling:through-the-armor');

/** `damage` is what is left after defense. */
export function armourAfter(armour: number, damage: number): Explained {
  const loss =
    damage > armour
      ? add('Breached', -LOSS_WHEN_BREACHED, 'rule:taking-damage')
      : add('It holds', -LOSS_WHEN_HELD, 'rule:taking-damage');
  return stopsAtZero(
    explain([
      start('Armor', armour, 'rule:taking-damage'),
      damage > 0 ? loss : note('No damage, no loss', 'ruling:through-the-armor'),
    ]),
  );
}

export function armourVerdict(armour: number, damage: number): string {
  if (damageInside(armour, damage).value > 0) return 'Gets inside';
  return damage > 0 ? 'Armor holds' : 'No damage';
}

export function damageInside(armour: number, damage: number): Explained {
  return explain([
    start('Damage', damage, 'rule:taking-damage'),
    damage > armour
      ? add('Armor before the hit', -armour, 'ruling:through-the-armor')
      : becomes('All stopped', 0, 'rule:taking-damage'),
  ]);
}

/** Damage at the Armor location that the struck side could not take: the opposite side first, then round the rest. */
export function spreadFrom(struck: Side, armour: Armour, points: number): Armour {
  const left = { ...armour };
  const opposite = OPPOSITE[struck];
  let rest = Math.max(0, points - left[opposite]);
  left[opposite] -= points - rest;
  const others = SIDES.filter((side) => side !== struck && side !== opposite);
  while (rest > 0 && others.some((side) => left[side] > 0))
    for (const side of others)
      if (rest > 0 && left[side] > 0) {
        left[side]--;
        rest--;
      }
  return armourBySide((side) => left[side]);
}
