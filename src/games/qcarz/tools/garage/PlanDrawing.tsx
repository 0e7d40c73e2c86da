import type { JSX } from 'preact';
import { counted } from '@/core/format';
import { sum } from '@/core/round';
import { isAimedWeapon, type WeaponFamily } from '../../rules/combat/aimed-weapons';
import { hasTurret, type Design, type WeaponId } from '../../rules/design/design';
import { ARMORED_SIDES } from '../../rules/design/parts/armor';
import type { VehicleId } from '../../rules/design/parts/body';
import { aimedWeaponOf, weaponOf } from '../../rules/design/parts/mounted-weapons';
import { ARCS, MOUNTS, type Arc, type Mount } from '../../rules/vehicle/sides';

const INK = 'currentColor';
const ACCENT = 'var(--accent)';
const CARD = 'var(--card)';

/** Everything is drawn about the vehicle's middle, with its nose up. */
const BODIES: Readonly<Record<VehicleId, { halfWidth: number; shell: string; wheels: string; trim: string }>> = {
  car: {
    halfWidth: 42,
    shell: 'M-42-60q0-26 22-28h40q22 2 22 28V74q0 14-14 14h-56q-14 0-14-14z',
    wheels: 'M-42-62v20m84 0v-20M-42 46v20m84 0V46',
    trim: 'M-35-50q35-14 70 0l-5 11q-30-9-60 0zM-29 57q29 6 58 0l3 7q-32 8-64 0z',
  },
  motorcycle: {
    halfWidth: 24,
    shell: 'M0-84q28 0 28 10Q28-48 14-28l4 52q10 24 10 54H-28q0-30 10-54l4-52q-14-20-14-46 0-10 28-10z',
    wheels: 'M0-88v20M0 64v24',
    trim: 'M-38-34q38-18 76 0v4q-38-15-76 0zM-15-58q15-14 30 0l-3 7q-12-7-24 0z',
  },
};
const HALF_LENGTH = 88;
const TURNS: Readonly<Record<Arc, number>> = { front: 0, right: 90, back: 180, left: 270 };

/** Each points up, out of a side that runs through 0,0. */
const SHAPES: Readonly<Record<WeaponFamily | 'dropped', string>> = {
  'machine-guns': 'M-4 12V-2h2.5v-26h3v26H4v14z',
  cannons: 'M-5 14V-4h2v-18h-2v-7H5v7H3v18h2v18z',
  lasers: 'M-4 12v-22l4-6 4 6v22zM-1-19v-4h2v4zM-1-26v-5h2v5z',
  'flame-throwers': 'M-3 12v-24h6v24zM0-14q-9-5-2-12l2 3 2-8q8 12-2 17z',
  'grenade-launchers': 'M-5 12v-28H5v28zM0-19a4 4 0 1 1 .1 0z',
  mortars: 'M-5 12v-28H5v28zM0-19a4 4 0 1 1 .1 0z',
  rockets: 'M-6 12l3-9v-23l3-9 3 9V3l3 9z',
  dropped: 'M-3 10V-8l-3-7H6L3-8v18zM-5-19v-3h3v3zM2-20v-3h3v3zM-2-26v-3h3v3z',
};
/** Along a side, clear of its armor figure. Any further weapons are only named. */
const WEAPON_PLACES = [23, -23, 35, -35];
const MOST_NAMES = 3;
const MOST_SEATS = 8;
const SEAT_ROW = 23;

const shapeOf = (id: WeaponId): string => SHAPES[aimedWeaponOf(id)?.family ?? 'dropped'];
const entriesOn = ({ weapons }: Design, mount: Mount): Design['weapons'] =>
  weapons.filter((entry) => entry.mount === mount);

/** "2×MG30" for each kind of weapon on a mount. */
function namesOn(design: Design, mount: Mount): string[] {
  const here = entriesOn(design, mount);
  return [...new Set(here.map(({ weapon }) => weapon))].map((id) => {
    const count = sum(here.map((entry) => (entry.weapon === id ? entry.count : 0)));
    return `${count > 1 ? `${count}×` : ''}${id === 'l' ? 'Laser' : weaponOf(id).code}`;
  });
}

function fewNamesOn(design: Design, mount: Mount): string[] {
  const names = namesOn(design, mount);
  const hidden = names.length - MOST_NAMES + 1;
  return hidden > 1 ? [...names.slice(0, MOST_NAMES - 1), `+${hidden} more`] : names;
}

function Lines({ of, x, y, anchor }: { of: readonly string[]; x: number; y: number; anchor?: string }): JSX.Element {
  return (
    <>
      {of.map((line, i) => (
        <text x={x} y={y + i * 16} text-anchor={anchor}>
          {line}
        </text>
      ))}
    </>
  );
}

function Points({ of, x, y }: { of: number; x: number; y: number }): JSX.Element {
  return (
    <>
      <rect x={x - 16} y={y - 11} width="32" height="22" rx="6" fill={CARD} stroke={ACCENT} stroke-width="2" />
      <text x={x} y={y + 5} font-size={of > 99 ? undefined : 16}>
        {of}
      </text>
    </>
  );
}

function Side({ design, arc }: { design: Design; arc: Arc }): JSX.Element {
  const isEnd = arc === 'front' || arc === 'back';
  const outward = arc === 'front' || arc === 'left' ? -1 : 1;
  const edge = isEnd ? HALF_LENGTH : BODIES[design.vehicle].halfWidth;
  const plate = edge + 11;
  const points = design.armor[arc];
  const thickness = Math.min(12, Math.ceil(points / 5));
  const weapons = entriesOn(design, arc).flatMap(({ weapon, count }) =>
    Array<WeaponId>(Math.min(count, WEAPON_PLACES.length)).fill(weapon),
  );
  const names = fewNamesOn(design, arc);
  // So that the weapons stand in the order in which their names are read.
  const order = arc === 'front' || arc === 'right' ? -1 : 1;
  return (
    <>
      <g transform={`rotate(${TURNS[arc]}) translate(0 ${-edge})`}>
        {points > 0 && (
          <path d={isEnd ? 'M-42-8q42-8 84 0' : 'M-74-11H74'} fill="none" stroke={ACCENT} stroke-width={thickness} />
        )}
        {weapons.slice(0, WEAPON_PLACES.length).map((id, i) => (
          <path
            d={shapeOf(id)}
            transform={`translate(${order * (WEAPON_PLACES[i] ?? 0)} -2)`}
            stroke={CARD}
            stroke-width="3"
            paint-order="stroke"
          />
        ))}
      </g>
      {(points > 0 || ARMORED_SIDES[design.vehicle].includes(arc)) && (
        <Points of={points} x={isEnd ? 0 : outward * (plate + 4)} y={isEnd ? outward * plate : 0} />
      )}
      {isEnd ? (
        <Lines of={names.length ? [names.join(', ')] : []} x={0} y={outward * 133 + 5} />
      ) : (
        <Lines of={names} x={outward * 117} y={13 - names.length * 8} />
      )}
    </>
  );
}

function Seats({ design: { vehicle, gunners, passengers } }: { design: Design }): JSX.Element {
  const everyone = [...`D${'G'.repeat(gunners)}${'P'.repeat(passengers)}`];
  const seats = everyone.length > MOST_SEATS ? [...everyone.slice(0, MOST_SEATS - 1), '+'] : everyone;
  const isAbreast = vehicle === 'car' || seats.length > MOST_SEATS / 2;
  return (
    <>
      {seats.map((seat, i) => {
        const [x, y] = isAbreast ? [i % 2 ? 14 : -14, -26 + Math.floor(i / 2) * SEAT_ROW] : [0, -8 + i * 25];
        const isCrew = seat === 'D' || seat === 'G';
        return (
          <>
            <circle cx={x} cy={y} r="10" fill={isCrew ? INK : CARD} stroke={INK} />
            <text x={x} y={y + 5} fill={isCrew ? CARD : INK}>
              {seat}
            </text>
          </>
        );
      })}
    </>
  );
}

/** On the roof, behind the last row of seats so that it hides nobody. */
function Turret({ design }: { design: Design }): JSX.Element {
  const rows = Math.ceil(Math.min(MOST_SEATS, 1 + design.gunners + design.passengers) / 2);
  const y = Math.max(26, rows * SEAT_ROW - 22);
  return (
    <>
      <path d={`M0 ${y}L96 108`} stroke={INK} />
      <g transform={`translate(0 ${y})`}>
        <circle r="15" fill={CARD} stroke={INK} stroke-width="2" />
        <path d="M0-8a8 8 0 1 0 0 16zM0-8h6v3h20v3H6v4h20v3H6v3H0z" />
      </g>
      <Lines of={['Turret', ...fewNamesOn(design, 'turret')]} x={157} y={118} anchor="end" />
    </>
  );
}

const people = ({ gunners, passengers }: Design): string[] => [
  'driver',
  ...(gunners ? [counted(gunners, 'gunner')] : []),
  ...(passengers ? [counted(passengers, 'passenger')] : []),
];

/** How to read the drawing. */
export function planKey(design: Design): string {
  const seats = ['D is the driver', design.gunners && 'G a gunner', design.passengers && 'P a passenger'];
  return [
    'Boxed figures are armor, and aimed weapons cover the shaded arcs.',
    `${seats.filter(Boolean).join(', ')}.`,
    design.equipment.ramplate && 'The wedge on the nose is the ramplate.',
    design.equipment.spoiler && 'The bar on the tail is the spoiler.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A design from above: its armor, its weapons on their sides with the arcs that they cover, and everyone aboard. */
export function PlanDrawing({ design }: { design: Design }): JSX.Element {
  const { armor, vehicle, equipment } = design;
  const { shell, wheels, trim } = BODIES[vehicle];
  const covered = ARCS.filter(
    (arc) => hasTurret(design) || entriesOn(design, arc).some(({ weapon }) => isAimedWeapon(weapon)),
  );
  const described = [
    `Plan view. Armor: ${ARMORED_SIDES[vehicle].map((side) => `${side} ${armor[side]}`).join(', ')}`,
    ...MOUNTS.flatMap((mount) => namesOn(design, mount).map((name) => `${name} ${mount}`)),
    people(design).join(', '),
  ];
  const isArmedBehind = hasTurret(design) || entriesOn(design, 'back').length > 0;
  const height = (isArmedBehind ? 320 : 276) + Math.max(0, fewNamesOn(design, 'turret').length - 2) * 16;
  return (
    <svg
      viewBox={`-160 -160 320 ${height}`}
      role="img"
      aria-label={described.join('; ')}
      fill={INK}
      font-size="14"
      font-weight="700"
      text-anchor="middle"
      stroke-linejoin="round"
    >
      {covered.map((arc) => (
        <path
          d="M0 0l-110-110a156 156 0 0 1 220 0z"
          transform={`rotate(${TURNS[arc]})`}
          fill={ACCENT}
          fill-opacity=".13"
          stroke="var(--line)"
        />
      ))}
      <path d={wheels} stroke={INK} stroke-width="9" stroke-linecap="round" />
      <path d={shell} fill={CARD} stroke={INK} stroke-width="2" />
      <path d={trim} fill="var(--edge)" />
      {equipment.ramplate ? <path d="M-36-74L0-85l36 11v7L0-76l-36 9z" fill="var(--muted)" /> : null}
      {equipment.spoiler ? <path d="M-36 71h72v5h-72z" fill="var(--muted)" /> : null}
      <Seats design={design} />
      {hasTurret(design) && <Turret design={design} />}
      {ARCS.map((arc) => (
        <Side design={design} arc={arc} />
      ))}
      {(['top', 'under'] as const).map((side, i) => {
        const x = i ? 132 : -132;
        return (
          ARMORED_SIDES[vehicle].includes(side) && (
            <>
              <Lines of={[i ? 'Under' : 'Top']} x={x} y={-147} />
              <Points of={armor[side]} x={x} y={-130} />
            </>
          )
        );
      })}
    </svg>
  );
}
