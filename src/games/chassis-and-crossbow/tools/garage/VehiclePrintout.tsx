import type { JSX } from 'preact';
import { dollars, figure } from '@/core/format';
import { BODIES } from '@/games/car-wars/rules/bodies';
import { TickBoxes, Stats } from '@/ui/garage/Printout';
import { arsenal } from '../../rules/arsenal';
import { crewName, sidecarOf, type Bill } from '../../rules/bill';
import { damageText } from '../../rules/damage';
import { crewDamagePoints, facesOf, handlingClass, hasSkin, type Design } from '../../rules/design';
import { ARMAMENTS, usesAmmunition } from '../../rules/weapons';
import { FACE_LABELS } from '../options';

export function VehiclePrintout({ design, bill }: { readonly design: Design; readonly bill: Bill }): JSX.Element {
  const { engine } = design;
  const stats = {
    Body: BODIES[design.body].name,
    Cost: dollars(bill.cost),
    Weight: `${figure(bill.weightLb)} lb`,
    HC: handlingClass(design),
    Acceleration: `${engine.accelerationMph} mph`,
    'Top speed': `${engine.topMph} mph`,
    Range: `${figure(bill.rangeMiles)} miles`,
  };
  return (
    <>
      <Stats of={stats} />
      <h3>Metal armor</h3>
      {facesOf(design).map((face) => (
        <TickBoxes
          label={`${FACE_LABELS[face]}${hasSkin(design, face) ? '' : ' (no skin)'}`}
          count={design.armor[face]}
        />
      ))}
      {sidecarOf(design) && <TickBoxes label="Sidecar" count={design.sidecarArmor} />}
      <h3>Crew, DP</h3>
      {design.crew.map((member, i) => (
        <TickBoxes label={crewName(design, i)} count={crewDamagePoints(member)} />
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
