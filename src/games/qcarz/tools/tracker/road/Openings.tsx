import type { JSX } from 'preact';
import { choiceField } from '@/core/fields';
import { Choice } from '@/ui/controls/Choice';
import type { Fight } from '../../../rules/fight/fight';
import { OPENINGS, openWith } from '../../../rules/road/openings';
import type { FightHost } from '../opened';

interface Props {
  readonly fight: Fight;
  readonly host: FightHost;
}

const TRAFFIC = choiceField({
  label: 'Traffic',
  options: ['0', '2', '3', '5', '7'].map((value) => ({ value, label: value === '0' ? 'None' : value })),
  default: '0',
});

/** Puts the game on a road, in a tap. */
export default function Openings({ fight, host }: Props): JSX.Element {
  return (
    <fieldset class="group fields openings">
      <legend>No map? Start on our road</legend>
      <Choice
        field={TRAFFIC}
        value={String(fight.trafficAmount)}
        onChange={(amount) => host.edit((latest) => ({ ...latest, trafficAmount: Number(amount) }))}
      />
      <div class="gear full">
        {OPENINGS.map((opening) => (
          <button type="button" class="gear-button" onClick={() => host.finish(openWith(opening))}>
            {opening.name} <small>{opening.detail}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
