import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Counter } from '@/ui/tracker/Counter';
import { BACKUP } from '../../rules/fight/traffic-arrivals';
import { rearmed, type Fight } from '../../rules/fight/fight';
import { FASTEST_MPH } from './limits';
import type { FightSheetProps } from './opened';

/** What holds for everyone on the road. */
export function RoadSheet({ state: fight, host }: FightSheetProps): JSX.Element {
  const editFight = (changes: Partial<Fight>): void => host.edit((latest) => ({ ...latest, ...changes }));
  const { backupRounds, clouds } = fight;
  const flag = (label: string, key: 'isRaining' | 'isDark'): JSX.Element => (
    <Flag field={flagField(label)} value={fight[key]} onChange={(value) => editFight({ [key]: value })} />
  );
  const setOfficerDown = (isOfficerDown: boolean): void =>
    host.edit((latest) => ({ ...latest, isOfficerDown, cars: isOfficerDown ? latest.cars.map(rearmed) : latest.cars }));
  return (
    <div class="fields">
      <Counter
        label="Amount of Traffic"
        value={fight.trafficAmount}
        max={10}
        onChange={(trafficAmount) => editFight({ trafficAmount })}
      />
      <Counter
        label="Speed limit"
        value={fight.speedLimitMph}
        max={FASTEST_MPH}
        nudge={5}
        onChange={(speedLimitMph) => editFight({ speedLimitMph })}
      />
      <p class="source">
        From an amount of 2, each player’s car is asked for a{' '}
        <CiteLink cite="rule:generating-traffic">traffic roll</CiteLink> every round.
      </p>
      <button type="button" class="full" onClick={() => host.open({ sheet: 'places' })}>
        {fight.road ? 'Lanes, bends and places' : 'Keep the road in the tracker'}
      </button>
      {flag('Rain', 'isRaining')}
      {flag('Fog or night', 'isDark')}
      <Flag field={flagField('An officer has been killed')} value={fight.isOfficerDown} onChange={setOfficerDown} />
      <Flag
        field={flagField('Police have called for backup')}
        value={backupRounds !== null}
        onChange={(isCalled) => editFight({ backupRounds: isCalled ? BACKUP.rounds : null })}
      />
      <div class="counters full">
        {backupRounds !== null && (
          <Counter
            label="Rounds to backup"
            value={backupRounds}
            min={1}
            max={99}
            onChange={(rounds) => editFight({ backupRounds: rounds })}
          />
        )}
        {clouds.map((cloud) => (
          <Counter
            label={`${cloud.name}: more rounds`}
            value={cloud.rounds}
            max={99}
            onChange={(rounds) =>
              editFight({ clouds: clouds.map((each) => (each === cloud ? { ...each, rounds } : each)) })
            }
          />
        ))}
      </div>
    </div>
  );
}
