import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { d10 } from '@/core/dice';
import { choiceField, numberField, optionsFrom } from '@/core/fields';
import { Choice } from '@/ui/controls/Choice';
import { NumberBox } from '@/ui/controls/NumberBox';
import { Pad } from '@/ui/controls/Pad';
import { ROAD_HAZARDS, type Task } from '../../rules/fight/fight';
import { befall } from '../../rules/fight/tasks';
import { SIDE_NAMES, SIDES, type Side } from '../../rules/vehicle/sides';
import { MOST_POINTS } from './limits';
import type { CarSheetProps, Spot } from './opened';

/** Any more is typed. */
const PADDED_POINTS = 69;
const POINTS = numberField({ label: 'Damage', default: 1, min: 1, max: MOST_POINTS });
const SIDE = choiceField<Side | 'wheel'>({
  label: 'Side',
  options: SIDES.map((value) => ({ value, label: SIDE_NAMES[value] })),
  default: 'front',
});
const KIND = choiceField({
  label: 'From',
  options: optionsFrom({ plain: 'Gun', burst: 'Burst', laser: 'Laser', collision: 'Collision' }),
  default: 'plain',
});
const FLAMES = choiceField({
  label: 'Counts as flame weapons',
  options: optionsFrom({ 0: 'None', 1: '1', 2: '2', 3: '3' } as Record<string, string>),
  default: '0',
});

export function DamageSheet({ car, host, spot }: CarSheetProps & { readonly spot: Spot }): JSX.Element {
  const wheel = typeof spot === 'number' ? spot : undefined;
  const [place, setPlace] = useState<Side | 'wheel'>(typeof spot === 'number' ? 'wheel' : spot);
  const [kind, setKind] = useState(KIND.default);
  const [flames, setFlames] = useState(FLAMES.default);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const side = place === 'wheel' ? 'under' : place;
  const isCrash = kind === 'collision' && place !== 'wheel';
  const list = (task: Task): void => host.finish(befall(car.id, task));
  const apply = (event: Event): void => {
    event.preventDefault();
    const parsed = POINTS.parse(text);
    if ('problem' in parsed) return setProblem(parsed.problem);
    if (isCrash) return list({ kind: 'crash', side, points: parsed.value });
    const effects = { burst: kind === 'burst', laser: kind === 'laser', flames: Number(flames) };
    list({ kind: 'hit', place, ...(wheel !== undefined && { wheel }), damage: d10(0, parsed.value), ...effects });
  };
  const wheelOption =
    wheel === undefined ? [] : [{ value: 'wheel', label: car.wheels[wheel]?.name ?? 'Wheel' } as const];
  return (
    <form class="fields damage-form" onSubmit={apply}>
      <label class="field">
        <span class="label">Damage</span>
        <NumberBox value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
      </label>
      <button type="submit" class="primary">
        Apply
      </button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="pad full">
        <Pad min={1} max={PADDED_POINTS} onPick={(points) => setText(String(points))} />
      </div>
      <Choice field={SIDE} options={[...wheelOption, ...SIDE.options]} value={place} onChange={setPlace} />
      <Choice field={KIND} value={kind} onChange={setKind} />
      {!isCrash && <Choice field={FLAMES} value={flames} onChange={setFlames} />}
      <fieldset class="group full">
        <legend>Or it ran into</legend>
        <div class="buttons">
          {optionsFrom(ROAD_HAZARDS).map(({ value: hazard, label }) => (
            <button type="button" onClick={() => list({ kind: 'cross', hazard, side })}>
              {label}
            </button>
          ))}
        </div>
        <p class="source">A claymore or a nearby burst strikes the side chosen above.</p>
      </fieldset>
    </form>
  );
}
