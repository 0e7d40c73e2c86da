import type { ComponentChildren, JSX } from 'preact';
import { rollDice } from '@/browser/roll';
import type { Choices } from '@/core/switches';
import { CiteLink } from '@/ui/CiteLink';
import { CONTROL_DIE, keepsControl } from '../../rules/driving/control';
import { isToBeMade, openCheck, recordCheck, type OpenCheck } from '../../rules/fight/checking';
import { inMovingOrder, type Car, type Fight } from '../../rules/fight/fight';
import { roundOf } from '../../rules/fight/speed';
import { crossLine, driveOver, isPartyTo, miss, whatIsMet, type Meeting } from '../../rules/road/meetings';
import { bendOf } from '../../rules/road/road';
import { verdict } from '../control/verdict';
import type { FightHost } from './opened';

interface Props {
  readonly fight: Fight;
  readonly meetings: readonly Meeting[];
  readonly choices: Choices;
  readonly host: FightHost;
}

/** Any more would cover the cards, whose pedals may yet change them. */
const MOST_CALLS = 2;

/** The last answer is the likeliest. `false` stands for one that does not apply. */
function call(car: Car, text: ComponentChildren, answers: Record<string, (() => void) | false>): JSX.Element {
  const offered = Object.entries(answers).flatMap(([label, onClick]) => (onClick ? [{ label, onClick }] : []));
  return (
    <div class="call" role="group" aria-label={car.name} key={`${car.id} ${Object.keys(answers).join()}`}>
      <p>
        <b>{car.name}</b> {text}
      </p>
      {offered.map(({ label, onClick }, i) => (
        <button type="button" class={i === offered.length - 1 ? 'primary' : undefined} onClick={onClick}>
          {label}
        </button>
      ))}
    </div>
  );
}

function meetingCall(meeting: Meeting, host: FightHost): JSX.Element {
  const { car } = meeting;
  const text = <CiteLink cite="ruling:road-positions">reaches {whatIsMet(meeting)}</CiteLink>;
  const misses = (): void => host.change(miss(meeting));
  if (meeting.kind === 'finish')
    return call(car, text, { 'Not yet': misses, Crosses: () => host.change(crossLine(car.id)) });
  if (meeting.kind === 'mark')
    return call(car, text, { Misses: misses, 'Hits it': () => host.change(driveOver(car.id, meeting.mark.id)) });
  const collide = (): void => host.open({ sheet: 'ram', carId: car.id, targetId: meeting.other.id });
  return call(car, text, { Misses: misses, Collides: collide });
}

function checkCall(car: Car, { text, needed, isKept }: OpenCheck, host: FightHost): JSX.Element {
  const { maneuver, mph } = roundOf(car);
  const record = (kept?: boolean, roll?: number): void =>
    host.change(recordCheck(car.id, { result: kept ? 'kept' : 'lost', maneuver, mph, roll }));
  const rollIt = (): void => {
    const { total } = rollDice(CONTROL_DIE);
    record(keepsControl(needed, total), total);
  };
  const isOpen = isKept === undefined;
  return call(
    car,
    <>
      <CiteLink cite="rule:hazards">{text}</CiteLink>:{' '}
      <b class="needs">{isOpen && 'value' in needed ? `${needed.value} or less` : verdict(needed)}</b>{' '}
      {needed.kind === 'house-rule' && (
        <CiteLink cite="ruling:lost-table-one">
          <small>house rule</small>
        </CiteLink>
      )}
    </>,
    { Roll: isOpen && 'value' in needed && rollIt, Lost: () => record(false), Kept: isOpen && (() => record(true)) },
  );
}

/** In the order of the round: what each vehicle reaches as it moves, and then each control check that could fail. */
export function Calls({ fight, meetings, choices, host }: Props): JSX.Element {
  const checks = inMovingOrder(fight.cars).flatMap((car) => {
    const isStillMoving = meetings.some((each) => isPartyTo(each, car));
    const check = isStillMoving ? undefined : openCheck(car, bendOf(fight.road, car.id), choices);
    return isToBeMade(car, check) ? [() => checkCall(car, check, host)] : [];
  });
  const calls = [...meetings.map((meeting) => () => meetingCall(meeting, host)), ...checks];
  return (
    <>
      {calls.slice(0, MOST_CALLS).map((draw) => draw())}
      {calls.length > MOST_CALLS && <p class="whose">then {calls.length - MOST_CALLS} more</p>}
    </>
  );
}
