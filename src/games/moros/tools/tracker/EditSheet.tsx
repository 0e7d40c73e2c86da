import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { changedAt } from '@/core/lists';
import { CiteLink } from '@/ui/CiteLink';
import { Flag } from '@/ui/controls/Flag';
import { Picker } from '@/ui/controls/Picker';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { loaded, memberOf, seated, type Card } from '../../rules/card';
import { SIDE_NAMES, SIDES } from '../../rules/cars';
import { PEOPLE } from '../../rules/people';
import { UPGRADES } from '../../rules/upgrades';
import { WEAPONS } from '../../rules/weapons';
import type { EditCard } from './task';
import { MOST_WEAPONS } from '../garage/design-format';
import { MOST_DICE, MOST_KMH, MOST_POINTS, rowsOf } from '../fields';
import { LONGEST_CAR_NAME } from './race-format';

const FIGURES = [
  ['acceleration', 'Acceleration', { max: MOST_KMH, nudge: 5 }],
  ['cruiseKmh', 'Cruising speed', { max: MOST_KMH, nudge: 10 }],
  ['curveHandling', 'Handling in curves', { min: -MOST_POINTS }],
  ['impactHandling', 'Handling on impact', { min: -MOST_POINTS }],
  ['carried', 'Leftover hazard', {}],
  ['impact', 'Hazard from hits', {}],
] as const;
const TIMERS = [
  ['smoke', 'Smoke, seconds'],
  ['flame', 'Flame, seconds'],
  ['restart', 'Restart, seconds'],
] as const;
const ENGINE_FLAGS = [
  ['unreliable', 'Unreliable engine'],
  ['dead', 'Dead engine'],
  ['burning', 'Burning'],
] as const;

interface Props {
  readonly card: Card;
  readonly edit: EditCard;
  readonly onRemove: () => void;
}

/** Every figure on a card, to set by hand: for wounds, repairs and mistakes. */
export function EditSheet({ card, edit, onRemove }: Props): JSX.Element {
  const counter = (
    label: string,
    value: number,
    set: (card: Card, value: number) => Partial<Card>,
    limits = {},
  ): JSX.Element => (
    <Counter
      label={label}
      owner={card.name}
      value={value}
      max={MOST_POINTS}
      {...limits}
      onChange={(next) => edit((latest) => ({ ...latest, ...set(latest, next) }))}
    />
  );
  return (
    <div class="fields">
      <TextBox
        label="Name"
        value={card.name}
        maxLength={LONGEST_CAR_NAME}
        onChange={(name) => edit((latest) => ({ ...latest, name: name.trim() || latest.name }))}
      />
      <div class="counters full">
        {SIDES.map((side) =>
          counter(`${SIDE_NAMES[side]} armor`, card.armour[side], ({ armour }, points) => ({
            armour: { ...armour, [side]: points },
          })),
        )}
        {FIGURES.map(([key, label, limits]) => counter(label, card[key], (_, value) => ({ [key]: value }), limits))}
        {card.weapons.map(({ weapon, ammo, hits }, place) => [
          ammo !== null &&
            counter(`${WEAPONS[weapon].name} ammo`, ammo, ({ weapons }, value) => ({
              weapons: changedAt(weapons, place, { ammo: value }),
            })),
          counter(`${WEAPONS[weapon].name} hits`, hits, ({ weapons }, value) => ({
            weapons: changedAt(weapons, place, { hits: value }),
          })),
        ])}
        {card.supplies.map(({ id, uses }, place) =>
          counter(
            UPGRADES[id].name,
            uses,
            ({ supplies }, value) => ({ supplies: changedAt(supplies, place, { uses: value }) }),
            { max: 999 },
          ),
        )}
        {card.crew.map((member, place) =>
          (['wounds', 'driving', 'aiming'] as const).map((key) =>
            counter(
              `${PEOPLE[member.person].name}: ${key}`,
              member[key],
              ({ crew }, value) => ({ crew: changedAt(crew, place, { [key]: value }) }),
              { max: MOST_DICE },
            ),
          ),
        )}
        {TIMERS.map(
          ([key, label]) =>
            card.timers[key] > 0 &&
            counter(label, card.timers[key], ({ timers }, seconds) => ({ timers: { ...timers, [key]: seconds } })),
        )}
      </div>
      <div class="fields full">
        {ENGINE_FLAGS.map(([key, label]) => (
          <Flag
            field={flagField(label)}
            value={card[key]}
            onChange={(isOn) => edit((latest) => ({ ...latest, [key]: isOn }))}
          />
        ))}
        {(['driver', 'gunner'] as const).map(
          (role) =>
            !memberOf(card, role) && (
              <Picker
                key={role}
                label={`Add a ${role}`}
                among={rowsOf(PEOPLE)}
                detail={({ driving, aiming }) => `Driving ${driving}, Aiming ${aiming}`}
                onPick={({ id: person }) =>
                  edit((latest) => ({ ...latest, crew: [...latest.crew, ...seated(role, person)] }))
                }
              />
            ),
        )}
        {card.weapons.length < MOST_WEAPONS && (
          <Picker
            label="Add a front weapon"
            among={rowsOf(WEAPONS)}
            onPick={({ id: weapon }) =>
              edit((latest) => ({ ...latest, weapons: [...latest.weapons, loaded({ weapon, side: 'front' })] }))
            }
          />
        )}
        <button type="button" onClick={onRemove}>
          Remove from the game
        </button>
      </div>
      <p class="source">
        Enter <CiteLink cite="rule:repairs">repairs</CiteLink> and{' '}
        <CiteLink cite="rule:person-location">wounds</CiteLink> here.
      </p>
    </div>
  );
}
