import type { JSX } from 'preact';
import { dollars, figure } from '@/core/format';
import { BODIES } from '@/games/car-wars/rules/bodies';
import { CiteLink } from '@/ui/CiteLink';
import { Select } from '@/ui/controls/Choice';
import { Flag } from '@/ui/controls/Flag';
import { Garage } from '@/ui/garage/Garage';
import { useGarage } from '@/ui/garage/use-garage';
import { Group } from '@/ui/controls/Group';
import { NumberInput } from '@/ui/controls/NumberInput';
import { Outputs } from '@/ui/calculator/Outputs';
import { armorPoint, billOf, sidecarOf, type BillLine } from '../../rules/bill';
import { SIDE_NAMES } from '../../rules/design';
import { BLANK_DESIGN } from '../../rules/blank-design';
import { facesOf, handlingClass, isCycle } from '../../rules/bodywork';
import { brokenLimits, BUDGET_DOLLARS } from '../../rules/limits';
import { printedTotals, STOCK_DESIGNS } from '../../rules/samples';
import { CrewEditor } from './CrewEditor';
import { FIELDS } from './design-fields';
import { DESIGN_FORMAT } from './design-format';
import { EngineEditor } from './EngineEditor';
import { MountEditor } from './MountEditor';
import { VehiclePrintout } from './VehiclePrintout';

const SETUP = { format: DESIGN_FORMAT, blank: BLANK_DESIGN, stock: STOCK_DESIGNS };

const EXTRAS = [
  ['cost', 'Other cost'],
  ['weightLb', 'Other weight'],
  ['spaces', 'Other spaces'],
] as const;

const cells = ({ cost, weightLb, spaces }: Pick<BillLine, 'cost' | 'weightLb' | 'spaces'>): string[] => [
  dollars(cost),
  figure(weightLb),
  spaces ? figure(spaces) : '—',
];

export default function ChassisGarage(): JSX.Element {
  const garage = useGarage(SETUP);
  const { design, edit } = garage;
  const bill = billOf(design);
  const printed = printedTotals(design);
  const { cost, weightLb } = printed ?? bill;
  const { loadLimitLb, spaces, spaceLimit } = bill;
  const point = armorPoint(BODIES[design.body]);
  return (
    <Garage
      garage={garage}
      totals={[
        {
          name: 'cost',
          label: 'Cost $',
          text: figure(cost),
          isOver: cost > BUDGET_DOLLARS,
        },
        {
          name: 'weight',
          label: `lb, of ${figure(loadLimitLb)}`,
          text: figure(weightLb),
          isOver: weightLb > loadLimitLb,
        },
        {
          name: 'spaces-left',
          label: design.engine.spaces ? 'Spaces left' : 'Spaces for engine',
          text: figure(spaceLimit - spaces),
          isOver: spaces > spaceLimit,
        },
      ]}
      broken={brokenLimits(design, bill)}
      bill={{
        heads: ['Cost', 'lb', 'Spaces'],
        lines: bill.lines.map((line) => ({ ...line, cells: cells(line) })),
        total: cells(bill),
      }}
      figures={
        <Outputs
          of={[
            { name: 'money-left', label: 'Left to spend, $', value: BUDGET_DOLLARS - cost },
            { name: 'weight-left', label: 'Load left', value: loadLimitLb - weightLb, unit: 'lb' },
            { name: 'range', label: 'Range', value: bill.rangeMiles, unit: 'miles' },
            { name: 'hc', label: 'Handling class', value: handlingClass(design) },
          ]}
        />
      }
      printout={<VehiclePrintout design={design} bill={bill} />}
    >
      <div class="fields">
        {printed && (
          <p class="notice full">
            These totals are as printed, and <CiteLink cite="ruling:cycle-mounts">leave the mount out</CiteLink>. With
            it, the parts come to {dollars(bill.cost)} and {figure(bill.weightLb)} lb.
          </p>
        )}
        <Select field={FIELDS.body} value={design.body} onChange={(body) => edit({ body })} />
        {isCycle(design) ? (
          <Select field={FIELDS.sidecar} value={design.sidecar} onChange={(sidecar) => edit({ sidecar })} />
        ) : (
          <Flag
            field={FIELDS.hasRollCage}
            value={design.hasRollCage}
            onChange={(hasRollCage) => edit({ hasRollCage })}
          />
        )}
        <EngineEditor design={design} edit={edit} />
        <Group label={`Armor: ${dollars(point.cost)} and ${point.weightLb} lb a point`}>
          {facesOf(design).map((face) => (
            <NumberInput
              key={face}
              field={FIELDS.armor}
              label={`${SIDE_NAMES[face]} armor`}
              value={design.armor[face]}
              onChange={(points) => edit({ armor: { ...design.armor, [face]: points } })}
            />
          ))}
          {sidecarOf(design) && (
            <NumberInput
              field={FIELDS.armor}
              label="Sidecar armor"
              value={design.sidecarArmor}
              onChange={(sidecarArmor) => edit({ sidecarArmor })}
            />
          )}
        </Group>
        <CrewEditor design={design} edit={edit} />
        <MountEditor design={design} edit={edit} />
        <Group label="Wheelguards and other equipment">
          {EXTRAS.map(([key, label]) => (
            <NumberInput
              key={key}
              field={FIELDS[key]}
              label={label}
              value={design.extras[key]}
              onChange={(value) => edit({ extras: { ...design.extras, [key]: value } })}
            />
          ))}
        </Group>
      </div>
    </Garage>
  );
}
