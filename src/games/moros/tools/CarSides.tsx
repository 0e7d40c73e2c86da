import type { JSX } from 'preact';
import { ArmorButtons } from '@/ui/controls/ArmorButtons';
import { SIDE_NAMES, SIDES, type Armour, type Side } from '../rules/vehicle/cars';

interface Props {
  readonly label: string;
  readonly armour: Armour;
  readonly onPick: (side: Side) => void;
}

export function CarSides({ armour, ...props }: Props): JSX.Element {
  const nameOf = (side: Side): string => (side === 'underside' ? 'Under' : SIDE_NAMES[side]);
  return <ArmorButtons {...props} sides={SIDES.map((side) => ({ side, name: nameOf(side), points: armour[side] }))} />;
}
