import type { JSX } from 'preact';
import { choiceField } from '@/core/fields';
import { CiteLink } from '@/ui/CiteLink';
import { Select } from '@/ui/controls/Choice';
import { Counter } from '@/ui/tracker/Counter';
import type { TermsProps } from '@/ui/tracker/ending';
import { castOf, SCENARIO_IDS, SCENARIOS, type Agreed, type ScenarioId } from '../../../rules/ending/scenarios';
import { passengersOf } from '../../../rules/ending/takes';
import { corrected } from '../../../rules/fight/deed';
import type { Fight } from '../../../rules/fight/fight';
import { AGREED_LIMITS, MOST_DOLLARS } from './scenario-link';

const SCENARIO = choiceField<ScenarioId | 'none'>({
  label: 'Scenario',
  options: [
    { value: 'none', label: 'None: a plain fight' },
    ...SCENARIO_IDS.map((value) => ({ value, label: SCENARIOS[value].name })),
  ],
  default: 'none',
});

const ASKS: Readonly<Record<ScenarioId, readonly (Agreed | 'prices')[]>> = {
  'spy-hunter': ['prices'],
  rampage: ['civilians', 'uncardedCivilians', 'prices'],
  'demolition-derby': ['firstPrize', 'secondPrize', 'thirdPrize'],
  'tour-de-fraq': ['prices'],
  wasteland: ['pricePerCf', 'goodsCf'],
  tilting: ['prices'],
  'border-run': ['survivors', 'dead'],
};

/** The scenario, and the figures that its takes need. */
export function Terms({ state: fight, placed, edit }: TermsProps<Fight>): JSX.Element {
  const { scenario } = fight;
  const shown = { ...scenario, ...passengersOf(castOf(placed, fight).leads, fight) };
  const agreed = (key: Agreed): JSX.Element => (
    <Counter
      key={key}
      {...AGREED_LIMITS[key]}
      value={shown[key] ?? 0}
      isBare={AGREED_LIMITS[key].max === MOST_DOLLARS}
      onChange={(value) => edit((now) => ({ ...now, scenario: now.scenario && { ...now.scenario, [key]: value } }))}
    />
  );
  const prices = placed
    .filter(({ isBystander, fate }) => !isBystander || (fate === 'out' && scenario?.id !== 'rampage'))
    .map(({ id, name, dollars = 0 }) => (
      <Counter
        key={id}
        label={`${name}, $`}
        unit="$"
        value={dollars}
        max={MOST_DOLLARS}
        step={0.01}
        isBare
        onChange={(price) => edit(corrected(id, (car) => (car.dollars = price)))}
      />
    ));
  return (
    <section aria-label="Scenario" class="fields">
      <Select
        field={SCENARIO}
        value={scenario?.id ?? 'none'}
        onChange={(id) => edit((now) => ({ ...now, scenario: id === 'none' ? undefined : { ...now.scenario, id } }))}
      />
      {scenario && (
        <>
          <p class="source">
            See <CiteLink cite={`rule:${scenario.id}`}>{SCENARIOS[scenario.id].name}</CiteLink> for how it is won and
            paid.
          </p>
          <div class="counters full">{ASKS[scenario.id].map((key) => (key === 'prices' ? prices : agreed(key)))}</div>
        </>
      )}
    </section>
  );
}
