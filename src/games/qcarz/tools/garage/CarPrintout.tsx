import type { JSX } from 'preact';
import { diceText } from '@/core/dice';
import { capitalized, dollars, figure } from '@/core/format';
import { TickBoxes, Stats } from '@/ui/garage/Printout';
import { OTRS_LOCK, WEAPON_OPTIONS } from '../../rules/combat/aimed-weapons';
import { SPECIAL_AMMO } from '../../rules/combat/ammunition';
import type { Played } from '../../rules/design/as-played';
import type { WeaponEntry } from '../../rules/design/design';
import { engineHits, NITROUS } from '../../rules/design/parts/engines';
import { EXTINGUISHER_USES } from '../../rules/combat/fire';
import type { BrokenLimit } from '../../rules/design/limits';
import {
  aimedWeaponOf,
  firingSets,
  regularShots,
  weaponCode,
  weaponOf,
} from '../../rules/design/parts/mounted-weapons';
import { armorText } from '../../rules/notation/write';
import { SIDE_NAMES, SIDES } from '../../rules/vehicle/sides';
import { WHEELS } from '../../rules/design/parts/wheels';
import { HUMAN_HITS } from '../../rules/vehicle/wounds';
import { PlanView } from './PlanView';

type Track = readonly [label: string, count: number];

/** No legal car has more, and drawing thousands would stall every edit. */
const MOST_WEAPONS = 100;

const numbered = (name: string, count: number, boxes: number): Track[] =>
  Array.from({ length: count }, (_, i) => [count > 1 ? `${name} ${i + 1}:` : name, boxes]);

const tracks = (of: readonly Track[]): JSX.Element[] =>
  of.filter(([, count]) => count > 0).map(([label, count]) => <TickBoxes label={label} count={count} />);

function Weapon({ entry, link }: { entry: WeaponEntry; link?: number }): JSX.Element {
  const { hits, specialAmmo, burst } = weaponOf(entry.weapon);
  const aimed = aimedWeaponOf(entry.weapon);
  const plus = entry.option === 'none' ? 0 : WEAPON_OPTIONS[entry.option].damagePlus;
  const special = specialAmmo && SPECIAL_AMMO[specialAmmo];
  const damage = (perDie = 0): string =>
    aimed ? diceText({ ...aimed.damage, plus: aimed.damage.plus + plus + perDie * aimed.damage.count }) : '';
  // A rocket is gone once fired or hit, so one box serves for both.
  const isOneShot = aimed?.builtInShots === 1;
  const facts = [
    link && `link ${link}`,
    aimed ? `to hit ${aimed.toHit}, ${damage()}` : 'dropped',
    entry.option === 'otrs' && `${OTRS_LOCK.toHit} from ${OTRS_LOCK.yards} yd`,
    burst && 'burst',
    !isOneShot && aimed?.maxYards && `up to ${aimed.maxYards} yd`,
  ];
  return (
    <div class={isOneShot ? 'one-shot' : 'gun'}>
      <p>
        <b>
          {isOneShot && '☐ '}
          {capitalized(weaponCode(entry))}, {entry.mount}
        </b>{' '}
        {facts.filter(Boolean).join(', ')}
      </p>
      {!isOneShot &&
        tracks([
          ['Hits', hits],
          ['Shots', regularShots(entry)],
          [
            `${special?.code} shots${special?.damagePerDie ? ` (${damage(special.damagePerDie)})` : ''}`,
            entry.specialShots,
          ],
        ])}
    </div>
  );
}

function hitTracks({ design, figures }: Played): Track[] {
  const { tankHits, wheelHits } = figures;
  const { vehicle, equipment } = design;
  const wheels = WHEELS[vehicle].names.map(capitalized);
  return [
    ['Driver', HUMAN_HITS],
    ...numbered('Gunner', design.gunners, HUMAN_HITS),
    ...numbered('Passenger', design.passengers, HUMAN_HITS),
    ...design.engines.map((engine, i): Track =>
      i ? [`Engine ${i + 1}`, engineHits(engine, vehicle)] : ['Engine', figures.engineHits],
    ),
    ['Gas tank', tankHits],
    ...wheels.map((wheel): Track => [`${wheel} wheel`, wheelHits]),
    ...wheels.map((wheel, i): Track => [`${wheel} guard`, design.wheelGuards[i] ?? 0]),
    ...design.spares.map((place): Track => [`Spare, ${place}`, wheelHits]),
    ['Nitrous shots', (equipment['cheater-pack'] ?? 0) * NITROUS.shots],
    ['Extinguisher uses', (equipment['fire-extinguisher'] ?? 0) * EXTINGUISHER_USES],
  ];
}

interface Props {
  readonly build: Played;
  readonly written: string;
  readonly broken: readonly BrokenLimit[];
}

/** The printed sheet: everything that is ticked off in a fight. */
export function CarPrintout({ build, written, broken }: Props): JSX.Element {
  const { design, figures } = build;
  const stats = {
    SR: figures.sr,
    'Top speed': figure(figures.topSpeed),
    AC: `${design.ac} (max ${figures.maxAc})`,
    Size: `${design.cf} cf`,
    Weight: `${figure(figures.lb)} lb`,
    Cost: dollars(figures.dollars),
    Legality: figures.legality,
  };
  const sets = firingSets(design.weapons);
  const links = sets.filter((set) => set.length > 1);
  const weapons = sets.flatMap((set) => set.map((entry) => <Weapon entry={entry} link={links.indexOf(set) + 1} />));
  return (
    <div class="car-record">
      <Stats of={stats} />
      <div class="armor-and-plan">
        <div>
          <h3>{armorText(design)}</h3>
          {tracks(SIDES.map((side) => [SIDE_NAMES[side], design.armor[side]]))}
        </div>
        <PlanView design={design} />
      </div>
      <h3>Hits</h3>
      <div class="two-up">{tracks(hitTracks(build))}</div>
      {weapons.length > 0 && <h3>Weapons</h3>}
      <div class="two-up">{weapons.slice(0, MOST_WEAPONS)}</div>
      {weapons.length > MOST_WEAPONS && <p>And {figure(weapons.length - MOST_WEAPONS)} more, listed below.</p>}
      <h3>Stat block</h3>
      <p>{written}</p>
      {build.stock && <p>A stock car, with the figures that the book prints.</p>}
      {!build.stock && broken.length > 0 && (
        <p>
          <b>Limits broken.</b> {broken.map(({ text }) => text).join(' ')}
        </p>
      )}
    </div>
  );
}
