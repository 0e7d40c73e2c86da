import type { JSX } from 'preact';
import { dollars, figure, signed } from '@/core/format';
import { readingOf } from '@/core/switches';
import type { Bound } from '@/ui/controls/bound';
import { Choice } from '@/ui/controls/Choice';
import { CiteLink } from '@/ui/CiteLink';
import { Folded } from '@/ui/controls/Folded';
import { Garage } from '@/ui/garage/Garage';
import { useGarage } from '@/ui/garage/use-garage';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Outputs } from '@/ui/calculator/Outputs';
import { useTableChoices } from '@/ui/use-table-choices';
import { FITTING_IDS, FITTINGS } from '../../rules/design/accessories';
import { billOf, type Totals } from '../../rules/design/bill';
import { BLANK_DESIGN, fitAt, type Design } from '../../rules/design/design';
import { cargoSpaces, FRAMES } from '../../rules/design/frames';
import { brokenLimits, mostArmor, weightLimitLb } from '../../rules/design/limits';
import { MOUNT_IDS } from '../../rules/design/mounts';
import { OPERATOR_WEIGHT } from '../../rules/design/operator';
import { performanceOf } from '../../rules/design/performance';
import { capacity, PLANTS } from '../../rules/design/plants';
import { SAMPLES } from '../../rules/design/samples';
import { WEAPON_WEIGHT } from '../../rules/design/weapons';
import { DESIGN_FIELDS } from './design-fields';
import { DESIGN_FORMAT } from './design-format';
import { ExtrasEditor } from './ExtrasEditor';
import { MountEditor } from './MountEditor';
import { SuitPrintout } from './SuitPrintout';
import { TickList } from './TickList';

const SETUP = { format: DESIGN_FORMAT, blank: BLANK_DESIGN, stock: SAMPLES };

const cells = ({ cost, weightLb, spaces }: Totals): string[] => [
  dollars(cost),
  figure(weightLb),
  spaces ? figure(spaces) : '—',
];

export default function SuitGarage(): JSX.Element {
  const garage = useGarage<Design>(SETUP);
  const { design, edit } = garage;
  const choices = useTableChoices();
  const suit = performanceOf(design, choices);
  const frame = FRAMES[design.frame];
  const spareLb = weightLimitLb(design.frame, design.plant) - suit.weightLb;
  const spareSpaces = frame.spaces - suit.spaces;
  const fullArmor = mostArmor(design, choices);
  const bind = <Key extends keyof Design & keyof typeof DESIGN_FIELDS>(
    key: Key,
  ): Bound<(typeof DESIGN_FIELDS)[Key]> => ({
    name: key,
    field: DESIGN_FIELDS[key],
    value: design[key],
    onChange: (value) => edit({ [key]: value }),
  });

  const figures = (
    <>
      <Outputs
        of={[
          { label: 'Top speed', name: 'top-speed', value: suit.topMph, unit: 'mph' },
          { label: 'Acceleration', name: 'acceleration', value: suit.accelerationMph, unit: 'mph' },
          { label: 'Backward', name: 'reverse', value: suit.reverseMph, unit: 'mph' },
          { label: 'Weight', name: 'weight', value: suit.weightLb, unit: 'lb' },
          { label: 'To be hit', name: 'to-be-hit', value: signed(frame.toBeHit) },
          { label: 'Charge', name: 'charge', value: capacity(PLANTS[design.plant]), unit: 'PU' },
          { label: 'As cargo', name: 'cargo', value: cargoSpaces(frame), unit: 'spaces' },
        ]}
      />
      {[OPERATOR_WEIGHT, WEAPON_WEIGHT].map(
        (each) =>
          readingOf<string>(each, choices) !== each.standard && (
            <p class="notice">
              <CiteLink cite={`ruling:${each.ruling}`}>{each.title}</CiteLink> is counted as your table plays it, not by
              the standard ruling.
            </p>
          ),
      )}
    </>
  );

  return (
    <Garage
      garage={garage}
      totals={[
        { name: 'cost', label: 'Cost $', text: figure(suit.cost), isOver: suit.cost > (design.budget ?? Infinity) },
        { name: 'lb-left', label: 'lb left', text: figure(spareLb), isOver: spareLb < 0 },
        { name: 'spaces-left', label: 'Spaces left', text: figure(spareSpaces), isOver: spareSpaces < 0 },
        { name: 'mph', label: 'Top mph', text: figure(suit.topMph) },
      ]}
      broken={brokenLimits(design, choices)}
      bill={{
        heads: ['Cost', 'lb', 'Spaces'],
        lines: billOf(design, choices).map((line) => ({ ...line, cells: cells(line) })),
        total: cells(suit),
      }}
      figures={figures}
      printout={<SuitPrintout design={design} choices={choices} />}
    >
      <div class="fields">
        <Choice {...bind('frame')} />
        <Choice {...bind('plant')} />
        <NumberInput {...bind('armor')} />
        <button type="button" disabled={fullArmor === design.armor} onClick={() => edit({ armor: fullArmor })}>
          Most armor: {fullArmor}
        </button>
        <Folded label="Budget and special armor">
          <NumberInput {...bind('budget')} />
          <NumberInput {...bind('armorExtraCostPercent')} />
          <NumberInput {...bind('armorExtraWeightPercent')} />
          <p class="source">For a type such as fireproof, enter what it adds. A suit cannot wear metal.</p>
        </Folded>
      </div>
      <h2>Mounts</h2>
      <div class="fields">
        {MOUNT_IDS.map((mount) => (
          <MountEditor
            key={mount}
            mount={mount}
            fit={fitAt(design, mount)}
            onChange={(fit) => edit((latest) => ({ ...latest, mounts: { ...latest.mounts, [mount]: fit } }))}
          />
        ))}
      </div>
      <h2>Accessories</h2>
      <div class="fields">
        <TickList
          offered={FITTING_IDS}
          ticked={design.fittings}
          label={(id) => `${FITTINGS[id].name}, ${dollars(FITTINGS[id].cost)}`}
          onChange={(fittings) => edit({ fittings })}
        />
      </div>
      <h2>Load</h2>
      <ExtrasEditor extras={design.extras} onChange={(extras) => edit({ extras })} />
    </Garage>
  );
}
