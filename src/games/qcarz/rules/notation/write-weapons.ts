import { SPECIAL_AMMO } from '../combat/ammunition';
import type { Design, WeaponEntry } from '../design/design';
import { weaponCode, weaponOf } from '../design/parts/mounted-weapons';
import { listed, plural, words } from './text';

type Run = [WeaponEntry, ...WeaponEntry[]];

/** Single weapons of one kind linked across sides share a clause, as the HW4000's oil jets do. */
function runsOf(weapons: readonly WeaponEntry[]): Run[] {
  const runs: Run[] = [];
  for (const entry of weapons) {
    const run = runs.at(-1);
    const fits = (other: WeaponEntry): boolean =>
      weaponCode(other) === weaponCode(entry) && other.count + entry.count === 2 && other.mount !== entry.mount;
    if (entry.link === 'previous' && run?.[0].link === 'none' && run.every(fits)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

function weaponClause(run: Run, turret: Design['turret']): string {
  const [first] = run;
  const { hits, ammo, specialAmmo } = weaponOf(first.weapon);
  const count = first.count * run.length;
  const special = specialAmmo && SPECIAL_AMMO[specialAmmo].code;
  const isAllSpecial = run.every(({ shots, specialShots }) => specialShots && !shots);
  const loads = run.map(({ shots, specialShots }) =>
    isAllSpecial || !specialShots ? String(shots + specialShots) : `${shots} regular, ${specialShots} ${special}`,
  );
  const each = first.count === 2 ? `${loads[0]}|${loads[0]}` : words(loads.join('|'), first.count > 2 && 'each');
  const isLinked = run.length > 1 || first.link === 'all';
  return words(
    plural(count, words(isLinked && 'linked', weaponCode(first))),
    isAllSpecial && `w/${special}`,
    `[${hits}]`,
    listed(run.map(({ mount }) => (mount === 'turret' ? `in ${turret} turret` : mount))),
    ammo !== undefined && `(${each})`,
    first.link === 'pairs' && `(${Math.floor(count / 2)} linked ${count < 4 ? 'pair' : 'pairs'})`,
    first.link === 'previous' && 'linked to previous',
  );
}

export function writeWeapons({ weapons, turret, ammoInTurret }: Design): string[] {
  return [...runsOf(weapons).map((run) => weaponClause(run, turret)), ...(ammoInTurret ? ['ammo in turret'] : [])];
}
