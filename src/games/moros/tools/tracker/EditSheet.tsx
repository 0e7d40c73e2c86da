import type { JSX } from 'preact';
import { flagField } from '@/core/fields';
import { changedAt } from '@/core/lists';
import { Flag } from '@/ui/controls/Flag';
import { Picker } from '@/ui/controls/Picker';
import { Counter } from '@/ui/tracker/Counter';
import { TextBox } from '@/ui/tracker/TextBox';
import { loaded, type Card } from '../../rules/vehicle/card';
import { SIDE_NAMES, SIDES } from '../../rules/vehicle/cars';
import { memberName } from '../../rules/vehicle/crew';
import { UPGRADES } from '../../rules/vehicle/upgrades';
import { WEAPONS } from '../../rules/vehicle/weapons';
import { MOST_DICE, MOST_KMH, MOST_POINTS, MOST_WEAPONS, rowsOf } from '../fields';
import { Hire } from './Hire';
import type { EditCard } from './opened';

const LONGEST_CAR_NAME = 200;

const FIGURES = [
  ['acceleration', 'Acceleration', { max: MOST_KMH, nudge: 5 }],
  ['cruiseKmh', 'Cruising speed', { max: MOST_KMH, nudge: 10 }],
  ['curveHandling', 'Handling in curves', { min: -MOST_POINTS }],
  ['impactHandling', 'Handling on impact', { min: -MOST_POINTS }],
  ['tireDamage', 'Tire damage', {}],
  ['topSpeedLostKmh', 'Top speed lost', { max: MOST_KMH, nudge: 10 }],
  ['accelerationLost', 'Acceleration lost', { max: MOST_KMH, nudge: 10 }],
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
  ['exploded', 'Exploded'],
] as const;
const CREW_FIGURES = [
  ['wounds', 'wounds'],
  ['armWounds', 'arm wounds'],
  ['legWounds', 'leg wounds'],
  ['driving', 'driving'],
  ['aiming', 'aiming'],
  ['engineer', 'engineer'],
] as const;

interface Props {
  readonly card: Card;
  readonly edit: EditCard;
  readonly onRemove: () => void;
}

/** Every figure on a card, to set by hand. */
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
          CREW_FIGURES.map(([key, label]) =>
            counter(
              `${memberName(member)}: ${label}`,
              member[key],
              ({ crew }, value) => ({ crew: changedAt(crew, place, { [key]: value }) }),
              label.endsWith('wounds') ? {} : { max: MOST_DICE },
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
        {card.crew.map((member, place) => (
          <Flag
            field={flagField(`${memberName(member)}: killed`)}
            value={member.killed}
            onChange={(killed) => edit((latest) => ({ ...latest, crew: changedAt(latest.crew, place, { killed }) }))}
          />
        ))}
        <Hire role="driver" card={card} edit={edit} />
        <Hire role="gunner" card={card} edit={edit} />
        {card.repair && (
          <button type="button" onClick={() => edit((latest) => ({ ...latest, repair: null }))}>
            Call off the repair
          </button>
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
        Speeds, handling and skills are entered as they are before damage and wounds. The card takes those off.
      </p>
    </div>
  );
}
