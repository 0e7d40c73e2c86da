import type { JSX } from 'preact';
import type { FightSheetProps } from '../opened';
import { OwnCardSheet, RivalSheet } from './CardSheets';
import { PassOnSheet, TakeHitSheet } from './HitSheets';
import './secret.css';

export default function SecretSheets(props: FightSheetProps): JSX.Element | null {
  const { state, opened } = props;
  if (opened.sheet === 'rival') return <RivalSheet {...props} query={opened.query} />;
  if (opened.sheet === 'take-hit') return <TakeHitSheet {...props} query={opened.query} />;
  if (opened.sheet === 'own-card') return <OwnCardSheet {...props} />;
  const car = state.cars.find(({ id }) => id === opened.carId);
  return car ? <PassOnSheet {...props} car={car} /> : null;
}
