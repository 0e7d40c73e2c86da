import { changed, say, warn, type Change } from '@/core/change';
import { d6 } from '@/core/dice';
import { counted } from '@/core/format';
import { changedAt } from '@/core/lists';
import { rollPool, type Procedure } from '@/core/procedure';
import { RESTART_ROUNDS } from '../combat/engine-damage';
import { isBrokenUp } from '../combat/locations';
import { ROUND_SECONDS } from '../driving/terrain';
import type { LowestSuccess } from '../successes';
import { isEngineDead, isStalled, type Card, type Repair } from '../vehicle/card';
import { diceOf, memberName, type CrewMember } from '../vehicle/crew';
import { mountedName } from '../vehicle/weapons';
import { toCar, type Happened, type Race } from './race';

/** Repairing damage. */
export const REPAIR_ROUNDS = { start: 4, weapon: 4, 'top-speed': 5, handling: 6 } as const;
export const KMH_PER_SUCCESS = 10;

export type Job = Omit<Repair, 'by'>;

export const secondsFor = ({ job }: Job): number => REPAIR_ROUNDS[job] * ROUND_SECONDS;

export function jobName({ weapons }: Card, { job, place }: Job): string {
  if (job !== 'weapon')
    return { start: 'Start the engine', 'top-speed': 'Engine top speed', handling: 'Handling' }[job];
  const mended = weapons[place];
  return mended ? mountedName(mended.weapon, mended.side) : 'Weapon';
}

/** Whatever is damaged and can be repaired. */
export function jobsOn(card: Card): Job[] {
  const jobIf = (isNeeded: boolean, job: Job['job'], place = 0): Job[] => (isNeeded ? [{ job, place }] : []);
  return [
    ...jobIf(isStalled(card) && !isEngineDead(card), 'start'),
    ...card.weapons.flatMap(({ hits }, place) => jobIf(hits > 0 && !isBrokenUp(hits), 'weapon', place)),
    ...jobIf(card.topSpeedLostKmh > 0 && !isEngineDead(card), 'top-speed'),
    ...jobIf(card.tireDamage > 0, 'handling'),
  ];
}

const isNeeded = (card: Card, { job, place }: Job): boolean =>
  jobsOn(card).some((each) => each.job === job && each.place === place);

const engineerDice = (member?: CrewMember): number => (member && !member.killed ? diceOf(member, 'engineer') : 0);

/** Whoever has the most Engineer dice, or why no repair can begin. */
export function engineerOf({ name, kmh, crew, repair }: Card): CrewMember | string {
  const [best] = crew.toSorted((a, b) => engineerDice(b) - engineerDice(a));
  if (repair) return `${name} has a repair under way.`;
  if (!best || !engineerDice(best)) return `Nobody in ${name} has Engineer dice to roll.`;
  return kmh > 0 ? `${name} has to stop before anyone can climb out.` : best;
}

export const beginRepair = (id: number, job: Job): Change<Race> =>
  toCar(id, (card) => {
    const engineer = engineerOf(card);
    if (typeof engineer === 'string') return { refusal: engineer };
    if (!isNeeded(card, job)) return { refusal: `${jobName(card, job)}: there is nothing that a repair could mend.` };
    const secondsLeft = secondsFor(job);
    return changed(
      { ...card, repair: { ...job, by: card.crew.indexOf(engineer), secondsLeft } },
      say(
        `${card.name}: ${memberName(engineer)} begins a repair of ${secondsLeft} seconds. ${jobName(card, job)}.`,
        'rule:repairs',
      ),
    );
  });

/** The card after so many seconds of any repair that is under way. */
export function afterWorking(card: Card, seconds: number): Happened {
  if (!card.repair) return changed(card);
  const { secondsLeft, ...repair } = card.repair;
  const over = { ...card, repair: null };
  const why = card.kmh > 0 ? 'the car is moving' : !engineerDice(card.crew[repair.by]) && 'its engineer cannot go on';
  if (why) return changed(over, warn(`${card.name}: the repair is abandoned, since ${why}.`, 'ruling:repair-roll'));
  if (secondsLeft > seconds) return changed({ ...card, repair: { ...repair, secondsLeft: secondsLeft - seconds } });
  return { ...changed(over), tasks: [{ kind: 'repair', repair }] };
}

/** For a table that lets the time pass without playing each second. */
export const finishRepair = (id: number): Change<Race> =>
  toCar(id, (card) => {
    if (!card.repair) return { refusal: `${card.name} has no repair under way.` };
    const after = afterWorking(card, Infinity);
    const early = warn(
      `${card.name}: the repair had ${counted(card.repair.secondsLeft, 'second')} to go.`,
      'rule:repairs',
    );
    return { ...after, remarks: [early, ...after.remarks] };
  });

/** The roll at the end of a repair. It gives back no more than was lost. */
export function* mend(card: Card, repair: Repair, lowest: LowestSuccess): Procedure<Happened> {
  const { job, place, by } = repair;
  const name = jobName(card, repair);
  const done = (changes: Partial<Card>, what: string): Happened =>
    changed({ ...card, ...changes }, say(`${card.name}: ${what}.`, 'rule:repairs'));
  if (!isNeeded(card, repair)) return done({}, 'the repair finds nothing that it can mend');
  const restart = RESTART_ROUNDS * ROUND_SECONDS;
  if (job === 'start')
    return done({ timers: { ...card.timers, restart } }, `the engine starts, and holds for ${restart} seconds`);
  const dice = d6(engineerDice(card.crew[by]));
  const successes = yield* rollPool('engineer', `${name}: roll Engineer.`, 'ruling:repair-roll', dice, lowest);
  if (job === 'top-speed') {
    const kmh = Math.min(card.topSpeedLostKmh, successes * KMH_PER_SUCCESS);
    return done({ topSpeedLostKmh: card.topSpeedLostKmh - kmh }, `the repair gives back ${kmh} km/h of top speed`);
  }
  if (job === 'handling') {
    const points = Math.min(card.tireDamage, successes);
    return done({ tireDamage: card.tireDamage - points }, `the repair mends ${points} tire damage`);
  }
  const hits = Math.max(0, (card.weapons[place]?.hits ?? 0) - successes);
  const result = hits ? `still has ${counted(hits, 'hit')}` : 'works again';
  return done({ weapons: changedAt(card.weapons, place, { hits }) }, `${name} ${result}`);
}
