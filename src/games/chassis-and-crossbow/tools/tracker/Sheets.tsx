import type { JSX } from 'preact';
import type { SheetProps } from '@/ui/tracker/host';
import { vehicleOf, type Fight } from '../../rules/fight/vehicle';
import { DriveSheet } from './DriveSheet';
import { EditSheet } from './EditSheet';
import { HitSheet } from './HitSheet';
import type { Opened } from './opened';
import { RamSheet } from './RamSheet';
import { ShootSheet } from './ShootSheet';
import '../tools.css';

export default function Sheets({ state, opened, host }: SheetProps<Fight, Opened>): JSX.Element | null {
  const vehicle = vehicleOf(state, opened.id);
  if (!vehicle) return null;
  const props = { vehicle, host, others: state.vehicles.filter((other) => other !== vehicle) };
  if (opened.sheet === 'shoot') return <ShootSheet {...props} index={opened.arm} />;
  if (opened.sheet === 'hit') return <HitSheet {...props} tapped={opened.side} />;
  if (opened.sheet === 'drive') return <DriveSheet {...props} />;
  return opened.sheet === 'ram' ? <RamSheet {...props} /> : <EditSheet {...props} />;
}
