import { counted, figure } from '@/core/format';
import { sum } from '@/core/round';
import { EXTRA_ROCKET, WEAPON_OPTIONS } from '../combat/aimed-weapons';
import { SPECIAL_AMMO, specialLoad, type Ammo } from '../combat/ammunition';
import { line, several, totalOf, type BillLine } from './bill-line';
import type { Design, WeaponEntry } from './design';
import { LINK_DOLLARS, TURRETS } from './parts/equipment';
import { aimedWeaponOf, firingSets, weaponCite, weaponCode, weaponOf } from './parts/mounted-weapons';

interface WeaponBill {
  readonly lines: readonly BillLine[];
  /** The weapons alone, wherever they are mounted: the figure behind the weapon allowance and Legality. */
  readonly weaponCf: number;
  readonly turretCf: number;
}

function weaponLine(entry: WeaponEntry, before: readonly WeaponEntry[]): BillLine {
  const { weapon, mount, count, option } = entry;
  const { dollars, lb, cf } = weaponOf(weapon);
  const hasFirst = before.some((other) => other.weapon === weapon && other.mount === mount);
  const extras = aimedWeaponOf(weapon)?.family === 'rockets' ? count - (hasFirst ? 0 : 1) : 0;
  const label = `${several(count, weaponCode(entry))}, ${mount}${extras ? ` (${extras} at the rocket discount)` : ''}`;
  return line(label, weaponCite(weapon), {
    dollars: dollars * count * (option === 'none' ? 1 : WEAPON_OPTIONS[option].costTimes),
    lb: lb * (count - extras + extras * EXTRA_ROCKET.weightTimes),
    cf: cf * (count - extras + extras * EXTRA_ROCKET.cfTimes),
  });
}

function ammoLines({ weapon, count, shots, specialShots }: WeaponEntry): BillLine[] {
  const { code, ammo, specialAmmo } = weaponOf(weapon);
  const bought = (kind: string, load: Ammo, each: number): BillLine => {
    const label = `${code} ammo, ${counted(each * count, `${kind}shot`)}`;
    return line(label, weaponCite(weapon), { ...load, cf: 1 }, (each * count) / load.shots);
  };
  if (!ammo) return [];
  const special =
    specialAmmo && bought(`${SPECIAL_AMMO[specialAmmo].code} `, specialLoad(ammo, specialAmmo), specialShots);
  return [bought('', ammo, shots), ...(special ? [special] : [])].filter(({ cf }) => cf);
}

/** What sits in the turret takes no room in the body; the turret's own line pays for that. */
export function weaponBill({ weapons, turret, ammoInTurret }: Design): WeaponBill {
  const guns = weapons.map((entry, i) => ({ entry, gun: weaponLine(entry, weapons.slice(0, i)) }));
  const placed = guns.flatMap(({ entry, gun }) => {
    const inTurret = entry.mount === 'turret';
    const loads = ammoLines(entry).map((item) => ({ item, inTurret: inTurret && ammoInTurret }));
    return [{ item: gun, inTurret }, ...loads];
  });
  const turretCf = sum(placed.map(({ item, inTurret }) => (inTurret ? item.cf : 0)));
  const links = sum(firingSets(weapons).map((set) => set.length - 1));
  const lines = [
    ...placed.map(({ item, inTurret }) => (inTurret ? { ...item, cf: 0 } : item)),
    line(`${TURRETS[turret].name} turret holding ${figure(turretCf)} cf`, 'rule:turret', TURRETS[turret], turretCf),
    line(several(links, 'link'), 'rule:link', { dollars: LINK_DOLLARS }, links),
  ];
  return { lines, weaponCf: totalOf(guns.map(({ gun }) => gun)).cf, turretCf };
}
