import { bandOf } from '@/core/bands';
import { changed, say } from '@/core/change';
import { d6 } from '@/core/dice';
import { counted } from '@/core/format';
import { changedAt } from '@/core/lists';
import { roll, rollPool, type Procedure } from '@/core/procedure';
import { BODY_PARTS, DICE_PER_ARM_WOUND, KMH_PER_LEG_WOUND, MOST_SURVIVABLE_DAMAGE } from '../combat/person-location';
import type { LowestSuccess } from '../successes';
import type { Card } from '../vehicle/card';
import { memberName, type CrewMember } from '../vehicle/crew';
import { PEOPLE } from '../vehicle/people';
import type { Happened } from './race';

/** What someone's wounds come to, in words. Nothing for the unhurt. */
export function woundsText({ killed, wounds, armWounds, legWounds }: CrewMember): string {
  if (killed) return 'killed';
  return [
    wounds > 0 && counted(wounds, 'wound'),
    armWounds > 0 && `skills −${armWounds * DICE_PER_ARM_WOUND}`,
    legWounds > 0 && `${legWounds * KMH_PER_LEG_WOUND} km/h slower on foot`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** An attack on one of the crew: their defense, their armor, and then the place where it lands. */
export function* wound(card: Card, member: CrewMember, attack: number, lowest: LowestSuccess): Procedure<Happened> {
  const { defence, armour } = PEOPLE[member.person];
  const name = memberName(member);
  const dice = d6(attack > armour ? defence : 0);
  const defended = yield* rollPool('defence', `${name} defends against ${attack}.`, 'ruling:wounds', dice, lowest);
  const damage = attack - defended - armour;
  if (damage <= 0) return changed(card, say(`${card.name}: ${name} is unhurt.`, 'ruling:wounds'));
  const die = yield* roll('body-part', `${name} takes ${damage} damage. Where?`, 'rule:person-location', d6(1));
  const part = bandOf(Object.values(BODY_PARTS), die);
  const isArm = part === BODY_PARTS['left-arm'] || part === BODY_PARTS['right-arm'];
  const hurt: CrewMember = {
    ...member,
    wounds: member.wounds + damage,
    armWounds: member.armWounds + (isArm ? damage : 0),
    legWounds: member.legWounds + (part === BODY_PARTS.legs ? damage : 0),
    killed: part === BODY_PARTS.vitals && damage > MOST_SURVIVABLE_DAMAGE,
  };
  return changed(
    { ...card, crew: changedAt(card.crew, card.crew.indexOf(member), hurt) },
    say(
      `${card.name}: ${name} takes ${damage} in the ${part.name.toLowerCase()}: ${woundsText(hurt)}.`,
      'rule:person-location',
    ),
  );
}
