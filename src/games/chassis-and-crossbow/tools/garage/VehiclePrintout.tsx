import type { JSX } from 'preact';
import { dollars, figure } from '@/core/format';
import { BODIES } from '@/games/car-wars/rules/bodies';
import { TickBoxes, Stats } from '@/ui/garage/Printout';
import { BODY_ARMOR, PERSON } from '@/games/car-wars/rules/people';
import { arsenal } from '../../rules/arsenal';
import { platesOf, type Bill } from '../../rules/bill';
import { damageText } from '../../rules/damage';
import { crewName, SIDE_NAMES, type Design } from '../../rules/design';
import { handlingClass } from '../../rules/bodywork';
import { printedTotals } from '../../rules/samples';
import { ARMAMENTS, usesAmmunition } from '../../rules/weapons';

export function VehiclePrintout({ design, bill }: { readonly design: Design; readonly bill: Bill }): JSX.Element {
  const { engine } = design;
  const printed = printedTotals(design);
  const { cost, weightLb } = printed ?? bill;
  const stats = {
    Body: BODIES[design.body].name,
    Cost: dollars(cost),
    Weight: `${figure(weightLb)} lb`,
    ...(printed && { Recalculated: `${dollars(bill.cost)}, ${figure(bill.weightLb)} lb` }),
    HC: handlingClass(design),
    Acceleration: `${engine.accelerationMph} mph`,
    'Top speed': `${engine.topMph} mph`,
    Range: `${figure(bill.rangeMiles)} miles`,
  };
  return (
    <>
      <Stats of={stats} />
      <h3>Metal armor</h3>
      {platesOf(design).map(({ face, points, hasSkin }) => (
        <TickBoxes label={`${SIDE_NAMES[face]}${hasSkin ? '' : ' (no skin)'}`} count={points} />
      ))}
      <h3>Crew, DP</h3>
      {design.crew.map((member, i) => (
        <>
          <TickBoxes label={crewName(design, i)} count={PERSON.damagePoints} />
          {member.hasBodyArmor && (
            <TickBoxes label={`${crewName(design, i)}’s body armor`} count={BODY_ARMOR.damagePoints} />
          )}
        </>
      ))}
      {arsenal(design).map(({ weapon: id, place, facing, shots }) => {
        const weapon = ARMAMENTS[id];
        const { name, toHit, damage, reloadTurns, base } = weapon;
        const details = [
          place,
          facing,
          toHit && `hits on ${toHit} for ${damageText(damage)}`,
          reloadTurns && `reload ${reloadTurns}`,
        ];
        return (
          <>
            <h3>
              {name}: {details.filter(Boolean).join(', ')}
            </h3>
            {usesAmmunition(weapon) && <TickBoxes label="Shots" count={shots} />}
            {base && <TickBoxes label="DP" count={base.damagePoints} />}
          </>
        );
      })}
      <h3>As built</h3>
      <p>{bill.lines.map(({ label }) => label).join('; ')}.</p>
    </>
  );
}
