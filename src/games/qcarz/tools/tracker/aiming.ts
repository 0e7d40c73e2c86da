import { isFirearm } from '../../rules/combat/firearms';
import type { Shot, ShotResult } from '../../rules/combat/to-hit';
import type { Change } from '@/core/change';
import type { Car, Fight } from '../../rules/fight/fight';
import { fire, whyCannotFire } from '../../rules/fight/firing';
import { shootersFor, shotFrom, volleysOf, type Volley } from '../../rules/fight/shooting';
import { sightOf, type Sight } from '../../rules/road/sight';
import { volleysAt } from '../../rules/road/targets';
import type { Occupant } from '../../rules/vehicle/vehicle';

interface LastAim extends Pick<Shot, 'side'> {
  readonly volley: string;
  readonly targetId?: number;
}

/** Each car's last shot is the best guess at its next. With no road, the last range of all is the best guess at that. */
const lastAims = new Map<number, LastAim>();
let lastYards = 20;

export const lastTargetOf = (car: Car): number | undefined => lastAims.get(car.id)?.targetId;

export interface Aim {
  readonly target?: Car;
  readonly volley?: Volley;
  readonly shooter?: Occupant;
  readonly sight?: Sight;
  readonly refusal?: string;
  /** Absent with a refusal. */
  readonly shot?: Shot;
}

/** The shot that a car would take at a target, but for whatever the player has picked by name. */
export function aimOf(fight: Fight, car: Car, target?: Car, picked: { volley?: string; shooter?: string } = {}): Aim {
  const last = lastAims.get(car.id);
  const aimed = volleysOf(car).filter(({ id }) => isFirearm(id));
  const bearing = volleysAt(fight, car, target);
  const volley =
    aimed.find(({ name }) => name === picked.volley) ??
    bearing.find(({ name, link }) => name === last?.volley && !car.firedLinks.includes(link)) ??
    bearing[0] ??
    aimed[0];
  const shooters = shootersFor(car, volley);
  const shooter =
    shooters.find(({ name }) => name === picked.shooter) ??
    shooters.find(({ name }) => !car.firers.includes(name)) ??
    shooters[0];
  const refusal =
    whyCannotFire(car, volley) ?? (volley ? undefined : 'No aimed weapon has both hits and ammunition left.');
  const known = volley && !refusal ? shotFrom(fight, car, { volley, shooter, target }) : undefined;
  const sight = sightOf(fight.road, car.id, target?.id);
  const { yards = lastYards, side = last?.side ?? 'front', smoke = false } = sight ?? {};
  return { target, volley, shooter, sight, refusal, shot: known && { ...known, yards, side, smoke } };
}

/** Takes the shot, and remembers it for the next. */
export function firing(car: Car, { target, shooter }: Aim, volley: Volley, result: ShotResult): Change<Fight> {
  lastAims.set(car.id, { volley: volley.name, targetId: target?.id, side: result.shot.side });
  lastYards = result.shot.yards;
  return fire(car.id, { ...result, volley, targetId: target?.id, shooterName: shooter?.name });
}
