import { say } from '@/core/change';
import { d10 } from '@/core/dice';
import { figure } from '@/core/format';
import type { Procedure } from '@/core/procedure';
import { ROAD_HAZARDS, type Car, type Task } from '../fight/fight';
import { onThe, rollDamage } from '../fight/hits';
import { claymoreSide } from '../fight/road-hazards';

/** What can be done to a car without knowing its design. A hit's damage has been rolled. */
export type Harm = Extract<Task, { kind: 'hit' | 'crash' | 'cross' }>;

export interface Owed {
  /** No other harm from any phone has it, so its owner can take it just once. */
  readonly serial: string;
  readonly harm: Harm;
}

/** What a rival's card has in place of a record sheet. */
export interface Secret {
  token: string;
  /** Of all the harm done to it from this phone. */
  count: number;
  /** Not yet passed to its owner. */
  owed: Owed[];
}

/** "21 damage on the back (burst)" */
export function harmText(harm: Harm): string {
  if (harm.kind === 'cross') return `${ROAD_HAZARDS[harm.hazard].toLowerCase()} to roll for`;
  if (harm.kind === 'crash') return `${figure(harm.points)} collision damage ${onThe(harm.side)}`;
  const effects = [harm.burst && 'burst', harm.laser && 'laser', harm.flames > 0 && `flame ×${harm.flames}`].filter(
    Boolean,
  );
  return `${figure(harm.damage.plus)} damage ${onThe(harm.place)}${effects.length ? ` (${effects.join(', ')})` : ''}`;
}

function* harmFrom(task: Task): Procedure<Harm | undefined> {
  if (task.kind === 'hit') return { ...task, damage: d10(0, yield* rollDamage(task)) };
  if (task.kind === 'claymore') return { kind: 'cross', hazard: 'claymore', side: yield* claymoreSide() };
  return task.kind === 'crash' || task.kind === 'cross' ? task : undefined;
}

/** In place of settling a task, in a draft. The shooter rolls the damage, and all else is rolled on its owner's phone. */
export function* owe({ name }: Car, secret: Secret, task: Task): Procedure {
  const harm = yield* harmFrom(task);
  if (!harm) return;
  secret.owed.push({ serial: `${secret.token}${++secret.count}`, harm });
  yield say(`${name}: ${harmText(harm)}. Pass it on to its owner.`, 'rule:playing-the-game');
}
