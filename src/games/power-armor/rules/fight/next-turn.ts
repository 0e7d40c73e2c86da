import { changed, say, type Changed } from '@/core/change';
import { denoise } from '@/core/round';
import { recoveredStatus } from '@/games/car-wars/rules/control';
import { PHASES_A_TURN } from '@/games/car-wars/rules/phases';
import { skillLeft } from '@/games/car-wars/rules/wounds';
import { SEARCHLIGHT_UNITS_PER_SECOND, unitsPerMile } from '../movement/power';
import { breakdowns, setbacks } from './able';
import { isFall, type Fight } from './fight';
import { untakenBraking } from './moves';
import { operating, type Suit } from './suit-in-play';

const TURNS_AN_HOUR = 3600;

function chargeAfterTurn({ charge, capacity, mph, topMph, isBlinding }: Suit): number {
  const speed = Math.abs(mph);
  const walking = (unitsPerMile(capacity, speed, topMph).value * speed) / TURNS_AN_HOUR;
  return Math.max(0, denoise(charge - walking - (isBlinding ? SEARCHLIGHT_UNITS_PER_SECOND : 0)));
}

function endTurn(before: Suit): Changed<Suit> {
  const { name } = before;
  const charge = chargeAfterTurn(before);
  const mph = breakdowns({ ...before, charge }).length ? 0 : before.mph;
  const posturePhases = Math.max(0, before.posturePhases - (breakdowns(before).length ? 0 : PHASES_A_TURN));
  const isChanging = before.posture === 'getting-up' || before.posture === 'lying-down';
  const hasSettled = isChanging && posturePhases < PHASES_A_TURN;
  const settled = before.posture === 'getting-up' ? 'standing' : 'prone';
  const suit: Suit = {
    ...before,
    status: recoveredStatus(before.status, before.handlingClass, skillLeft(operating(before))),
    mph,
    checkedMph: mph,
    charge,
    posture: hasSettled ? settled : before.posture,
    posturePhases,
    slidingPhases: Math.max(0, before.slidingPhases - PHASES_A_TURN),
    stunnedPhases: Math.max(0, before.stunnedPhases - PHASES_A_TURN),
    isSkidding: false,
    used: [],
  };
  return changed(
    suit,
    untakenBraking(before),
    hasSettled && `${name} is ${settled} from phase ${posturePhases + 1}.`,
    before.stunnedPhases > 0 &&
      `${name} is ${
        setbacks({ ...suit, posturePhases: 0 })
          .at(-1)
          ?.toLowerCase() ?? 'no longer stunned'
      }.`,
    before.charge > 0 && charge === 0 && `${name} is out of power.`,
    mph !== before.mph && say(`${name} comes to a stop.`, 'ruling:helpless-suit'),
  );
}

export function nextTurn({ suits, due }: Fight): Changed<Fight> {
  const ended = suits.map(endTurn);
  return {
    state: {
      suits: ended.map(({ state }) => state),
      due: due.map((each) =>
        isFall(each.task) ? { ...each, task: { ...each.task, turnsAgo: each.task.turnsAgo + 1 } } : each,
      ),
    },
    remarks: ended.flatMap(({ remarks }) => remarks),
  };
}
