import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toast } from '@/browser/toast';
import { flagField } from '@/core/fields';
import { Flag } from '@/ui/controls/Flag';
import { Group } from '@/ui/controls/Group';
import { Sheet } from '@/ui/Sheet';
import type { Card } from '../../rules/card';
import { takeHit } from '../../rules/card-damage';
import { afterDriving, afterFiring, isCoasting } from '../../rules/card-play';
import type { Side } from '../../rules/cars';
import { damageAt, type Outcome } from '../../rules/hit';
import { mountedName, WEAPONS } from '../../rules/weapons';
import { CarSides } from '../CarSides';
import Collision from '../Collision';
import Damage, { damageLine } from '../Damage';
import { targetValues } from '../damage-fields';
import Drive from '../Drive';
import { carValues } from '../drive-fields';
import { driveLine } from '../DriveAnswer';
import { shooterValues } from '../to-hit-fields';
import ToHit from '../ToHit';
import { EditSheet } from './EditSheet';
import type { EditCard, Task } from './task';

interface Props {
  readonly card: Card;
  readonly task: Task;
  readonly edit: EditCard;
  readonly setTask: (task?: Task) => void;
  readonly onRemove: () => void;
}

function HitForm({
  card,
  side,
  crashDamage,
  finish,
}: {
  card: Card;
  side: Side;
  crashDamage?: number;
  finish: EditCard;
}): JSX.Element {
  const facing = card.weapons.flatMap((each, i) =>
    WEAPONS[each.weapon].mount === 'fixed' && each.side === side ? [i] : [],
  );
  const onlyWeapon = card.weapons.length === 1 ? [0] : [];
  const [picked, setPicked] = useState<readonly number[]>(crashDamage === undefined ? onlyWeapon : facing);
  const ask = ({ harms }: Outcome): JSX.Element | false =>
    damageAt(harms, 'weapons') > 0 &&
    card.weapons.length > 0 && (
      <Group label="Which weapon is hit">
        {card.weapons.map((each, place) => (
          <Flag
            field={flagField(`${place + 1}. ${mountedName(each.weapon, each.side)}`)}
            value={picked.includes(place)}
            onChange={(isHit) => setPicked(isHit ? [...picked, place] : picked.filter((other) => other !== place))}
          />
        ))}
        {!picked.length && <p class="notice">Roll a die to pick one. With none ticked, no weapon takes the hits.</p>}
      </Group>
    );
  return (
    <Damage
      preset={{
        ...targetValues(card, side),
        ...(crashDamage !== undefined && { attack: 'collision', damage: crashDamage }),
      }}
      ask={ask}
      onApply={(outcome) =>
        finish((latest) => takeHit(latest, side, outcome, picked), `hit on the ${side}, ${damageLine(outcome)}`)
      }
    />
  );
}

/** A calculator, filled in from a card, whose result goes back to the card. */
export default function OpenTask({ card, task, edit, setTask, onRemove }: Props): JSX.Element {
  const finish: EditCard = (next, line) => {
    edit(next, line);
    setTask();
    if (line) toast(`${card.name}: ${line}`);
  };
  const sheet = (title: string, form: JSX.Element): JSX.Element => (
    <Sheet title={`${card.name}: ${title}`} onClose={() => setTask()}>
      {form}
    </Sheet>
  );
  switch (task.kind) {
    case 'edit':
      return sheet('edit', <EditSheet card={card} edit={edit} onRemove={onRemove} />);
    case 'drive':
      return sheet(
        'drive',
        <Drive
          preset={{
            ...carValues(card),
            kmh: card.kmh,
            carried: card.carried,
            impact: card.impact,
            ...(isCoasting(card) && { acceleration: 0, 'slope-bonus': 0, pedal: 'hold' }),
          }}
          onApply={(second, values) =>
            finish((latest) => afterDriving(latest, second, values.nitro), driveLine(second, values))
          }
        />,
      );
    case 'fire':
      return sheet(
        'fire',
        <ToHit
          preset={{ ...shooterValues(card, task.weapon), hazard: card.steering }}
          onFire={(line) => finish((latest) => afterFiring(latest, task.place), line)}
        />,
      );
    case 'collide':
      return sheet(
        'collision',
        <Collision
          preset={{ kmh: card.kmh }}
          onDamage={(damage, isUnderside) =>
            setTask(isUnderside ? { kind: 'hit', side: 'underside', crashDamage: damage } : { kind: 'crash', damage })
          }
        />,
      );
    case 'crash':
      return sheet(
        'collision',
        <CarSides
          label={`Which side takes the ${task.damage} damage?`}
          armour={card.armour}
          onPick={(side) => setTask({ kind: 'hit', side, crashDamage: task.damage })}
        />,
      );
    case 'hit':
      return sheet(
        `hit on the ${task.side}`,
        <HitForm card={card} side={task.side} crashDamage={task.crashDamage} finish={finish} />,
      );
  }
}
