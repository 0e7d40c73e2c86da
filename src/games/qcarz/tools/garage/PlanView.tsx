import type { JSX } from 'preact';
import { sum } from '@/core/round';
import { isAimedWeapon } from '../../rules/combat/aimed-weapons';
import { ARMORED_SIDES } from '../../rules/design/parts/armor';
import { hasTurret, type Design } from '../../rules/design/design';
import { weaponOf } from '../../rules/design/parts/mounted-weapons';
import { ARCS, MOUNTS, type Arc, type Mount } from '../../rules/vehicle/sides';

/** From the middle of the car, with the front at the top: the turn of each arc, and where its figures go. */
const PLACES: Readonly<
  Record<Arc, { turn: number; armor: [number, number]; weapons: [number, number]; plate: string }>
> = {
  front: { turn: 0, armor: [0, -50], weapons: [0, -112], plate: 'M-28-78h56' },
  right: { turn: 90, armor: [62, 7], weapons: [113, 0], plate: 'M42-56v112' },
  back: { turn: 180, armor: [0, 64], weapons: [0, 112], plate: 'M-28 78h56' },
  left: { turn: 270, armor: [-62, 7], weapons: [-113, 0], plate: 'M-42-56v112' },
};
const ARC = 'M0 0L-106-106A150 150 0 0 1 106-106z';
const MOST_LINES = 3;

/** "2×MG30" for each kind of weapon on a mount. */
function weaponsOn({ weapons }: Design, mount: Mount): string[] {
  const here = weapons.filter((entry) => entry.mount === mount);
  return [...new Set(here.map(({ weapon }) => weapon))].map((id) => {
    const count = sum(here.map((entry) => (entry.weapon === id ? entry.count : 0)));
    return `${count > 1 ? `${count}×` : ''}${id === 'l' ? 'Laser' : weaponOf(id).code}`;
  });
}

function Side({ design, arc }: { design: Design; arc: Arc }): JSX.Element {
  const {
    armor,
    weapons: [x, y],
    plate,
  } = PLACES[arc];
  const points = design.armor[arc];
  const names = weaponsOn(design, arc);
  const lines =
    names.length > MOST_LINES ? [...names.slice(0, MOST_LINES - 1), `+${names.length - MOST_LINES + 1} more`] : names;
  return (
    <>
      <path class="plate" d={plate} stroke-width={Math.min(10, points / 7 + Math.sign(points))} />
      {(points > 0 || ARMORED_SIDES[design.vehicle].includes(arc)) && (
        <text class="points" x={armor[0]} y={armor[1]}>
          {points}
        </text>
      )}
      {lines.map((name, i) => (
        <text x={x} y={y + 5 + (i - (lines.length - 1) / 2) * 16}>
          {name}
        </text>
      ))}
    </>
  );
}

/** The design from above: armor on each side, and a shaded arc wherever an aimed weapon bears. */
export function PlanView({ design }: { design: Design }): JSX.Element {
  const { armor, weapons, vehicle } = design;
  const isCovered = (arc: Arc): boolean => weapons.some(({ weapon, mount }) => mount === arc && isAimedWeapon(weapon));
  const described = [
    `Plan view. Armor: ${ARMORED_SIDES[vehicle].map((side) => `${side} ${armor[side]}`).join(', ')}`,
    ...MOUNTS.map((mount) => weaponsOn(design, mount).map((name) => `${name} ${mount}`)).flat(),
  ];
  return (
    <figure class="plan-view">
      <svg viewBox="-156 -156 312 312" role="img" aria-label={described.join('; ')}>
        {ARCS.map((arc) => (
          <path class={isCovered(arc) ? 'arc covered' : 'arc'} d={ARC} transform={`rotate(${PLACES[arc].turn})`} />
        ))}
        {hasTurret(design) && <circle class="turret" r="152" />}
        {vehicle === 'car' ? (
          <>
            <path class="wheels" d="M-35-52v18M35-52v18M-35 34v18M35 34v18" />
            <path class="shell" d="M-33-52q0-20 20-20h26q20 0 20 20v112q0 12-12 12h-42q-12 0-12-12z" />
            <path class="glass" d="M-28-36q28-12 56 0l-4 12q-24-8-48 0zM-24 34q24 6 48 0l3 8q-27 8-54 0z" />
            <text class="inside" y="0">
              Top {armor.top}
            </text>
          </>
        ) : (
          <>
            <path class="wheels" d="M-36-34h72" />
            <rect class="shell" x="-22" y="-70" width="44" height="140" rx="20" />
          </>
        )}
        <text class="inside" y="17">
          {vehicle === 'car' ? 'Under' : 'U'} {armor.under}
        </text>
        {ARCS.map((arc) => (
          <Side design={design} arc={arc} />
        ))}
      </svg>
      <figcaption class="source">
        Aimed weapons cover the shaded arcs.
        {hasTurret(design) && ` The turret’s ring covers all four: ${weaponsOn(design, 'turret').join(', ')}.`}
      </figcaption>
    </figure>
  );
}
