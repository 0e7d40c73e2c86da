import type { JSX } from 'preact';
import type { Cite } from '@/core/cite';
import { CiteLink } from '@/ui/CiteLink';
import { ArmorEditor } from './ArmorEditor';
import { BodyEditor, CrewEditor } from './BodyEditor';
import type { Editing, PartId } from './editing';
import { EngineEditor } from './EngineEditor';
import { EquipmentEditor } from './EquipmentEditor';
import { PerformanceEditor } from './PerformanceEditor';
import { WeaponEditor } from './WeaponEditor';
import { WheelEditor } from './WheelEditor';

const PARTS: Readonly<Record<PartId, readonly [(editing: Editing) => JSX.Element, Record<string, Cite>]>> = {
  body: [BodyEditor, { 'Car body': 'rule:car-body', 'Body style': 'rule:body-style', Motorcycles: 'rule:motorcycles' }],
  crew: [CrewEditor, { 'Crew and passengers': 'rule:crew-and-passengers' }],
  engine: [EngineEditor, { Engines: 'rule:engines', 'Gas tanks': 'rule:gas-tanks' }],
  wheels: [WheelEditor, { Drivetrain: 'rule:drivetrain', Suspension: 'rule:suspension', Wheels: 'rule:wheels' }],
  weapons: [
    WeaponEditor,
    { Aimed: 'rule:aimed-weapons', Dropped: 'rule:dropped-weapons', Links: 'rule:link', Turrets: 'rule:turret' },
  ],
  equipment: [EquipmentEditor, { Equipment: 'rule:equipment', Trim: 'rule:trim' }],
  armor: [ArmorEditor, { Armor: 'rule:armor' }],
  performance: [PerformanceEditor, { 'Finishing the design': 'rule:finishing-the-design', Cargo: 'rule:cargo' }],
};

/** The controls for one step of a design, and the rules behind them. */
export default function PartFields({ part, ...editing }: Editing & { readonly part: PartId }): JSX.Element {
  const [Fields, rules] = PARTS[part];
  return (
    <div class="fields">
      <Fields {...editing} />
      <p class="source rules">
        Rules:{' '}
        {Object.entries(rules).map(([label, cite]) => (
          <CiteLink cite={cite}>{label}</CiteLink>
        ))}
      </p>
    </div>
  );
}
