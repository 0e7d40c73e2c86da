import type { JSX } from 'preact';
import { Picker } from '@/ui/controls/Picker';
import type { Card } from '../../rules/vehicle/card';
import { memberOf, seated, type Role } from '../../rules/vehicle/crew';
import { PEOPLE } from '../../rules/vehicle/people';
import { rowsOf } from '../fields';
import type { EditCard } from './opened';

interface Props {
  readonly role: Role;
  readonly card: Card;
  readonly edit: EditCard;
}

/** Fills a seat, if it is empty. */
export function Hire({ role, card, edit }: Props): JSX.Element | null {
  if (memberOf(card.crew, role)) return null;
  return (
    <Picker
      label={`Add a ${role}`}
      among={rowsOf(PEOPLE)}
      detail={({ driving, aiming }) => `Driving ${driving}, Aiming ${aiming}`}
      onPick={({ id }) => edit((latest) => ({ ...latest, crew: [...latest.crew, ...seated(role, id)] }))}
    />
  );
}
