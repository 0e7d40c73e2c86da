import type { JSX } from 'preact';
import { CiteLink } from '@/ui/CiteLink';
import type { SheetProps } from '@/ui/tracker/host';
import { diceWords } from '../../rules/combat/aiming';
import { attackOf } from '../../rules/combat/guns';
import { fire, nobodyToFire } from '../../rules/race/firing';
import { takeHit } from '../../rules/race/hits';
import { drive } from '../../rules/race/moving';
import { cardIn, leave, type Race } from '../../rules/race/race';
import { beginRepair, engineerOf, jobName, jobsOn, secondsFor } from '../../rules/race/repairs';
import { diceOf, memberName, memberOf, type Role } from '../../rules/vehicle/crew';
import { CarSides } from '../CarSides';
import Collision from '../collision/Collision';
import Damage from '../damage/Damage';
import { damagePreset } from '../damage/damage-fields';
import Drive from '../drive/Drive';
import { drivePreset } from '../drive/drive-fields';
import { toHitPreset } from '../to-hit/to-hit-fields';
import ToHit from '../to-hit/ToHit';
import { EditSheet } from './EditSheet';
import { Hire } from './Hire';
import { editorOf, type Opened } from './opened';

export default function Sheets({ state, opened, host }: SheetProps<Race, Opened>): JSX.Element | null {
  const { id } = opened;
  const card = cardIn(state, id);
  if (!card) return null;
  const edit = editorOf(host, id);
  const others = state.racers.filter((racer) => racer.id !== id);
  const emptySeat = (role: Role, why: string): JSX.Element => (
    <div class="fields">
      <Hire role={role} card={card} edit={edit} />
      <p class="notice">
        <CiteLink cite="ruling:empty-seats">{why}</CiteLink>
      </p>
    </div>
  );
  switch (opened.sheet) {
    case 'edit':
      return <EditSheet card={card} edit={edit} onRemove={() => host.finish(leave(id))} />;
    case 'drive':
      return (
        <>
          {!memberOf(card.crew, 'driver') &&
            emptySeat('driver', `${card.name} has no driver, so it rolls straight on.`)}
          <Drive
            preset={{ ...drivePreset(card), nitro: !!opened.nitro }}
            onResult={(move) => host.finish(drive(id, move))}
          />
        </>
      );
    case 'fire': {
      const fired = card.weapons[opened.place];
      if (!fired) return null;
      const nobody = nobodyToFire(card, fired);
      if (nobody) return emptySeat('gunner', nobody);
      return (
        <ToHit
          preset={toHitPreset(card, fired.weapon)}
          onResult={({ damageDice: dice, ...firing }) => {
            const hitsCar = dice > 0 && firing.target !== 'person' && others.length > 0;
            const known = { attack: attackOf(fired.weapon), dice };
            host.finish(fire(id, opened.place, firing), hitsCar ? { id, sheet: 'target', known } : undefined);
          }}
        />
      );
    }
    case 'target':
      return (
        <div class="fields">
          <p class="notice">
            Tap the side that takes {diceWords(opened.known.dice ?? 0)}, or close this if the target has no card.
          </p>
          {others.map((other) => (
            <CarSides
              label={other.card.name}
              armour={other.card.armour}
              onPick={(side) => host.open({ id: other.id, sheet: 'hit', side, known: opened.known, byId: id })}
            />
          ))}
        </div>
      );
    case 'collision':
      return (
        <Collision
          preset={{ kmh: card.kmh }}
          onResult={({ damage, isUnderside }) => {
            const known = { attack: 'collision', damage } as const;
            host.open(
              isUnderside
                ? { id, sheet: 'hit', side: 'underside', known }
                : { id, sheet: 'side of the collision', known },
            );
          }}
        />
      );
    case 'side of the collision':
      return (
        <CarSides
          label={`Which side takes the ${opened.known.damage} damage?`}
          armour={card.armour}
          onPick={(side) => host.open({ ...opened, sheet: 'hit', side })}
        />
      );
    case 'hit':
      return (
        <Damage
          preset={{ ...damagePreset(card, opened.side), ...opened.known }}
          onResult={(hit) => host.finish(takeHit(id, opened.side, hit, opened.byId))}
        />
      );
    case 'repair': {
      const engineer = engineerOf(card);
      const isRefused = typeof engineer === 'string';
      return (
        <div class="fields">
          <p class="notice">
            {isRefused
              ? engineer
              : `${memberName(engineer)} rolls ${diceOf(engineer, 'engineer')}d when the time is up.`}{' '}
            See <CiteLink cite="rule:repairs">repairs</CiteLink>.
          </p>
          {jobsOn(card).map((job) => (
            <button type="button" class="full" disabled={isRefused} onClick={() => host.finish(beginRepair(id, job))}>
              {jobName(card, job)}: {secondsFor(job)} seconds
            </button>
          ))}
        </div>
      );
    }
  }
}
