import type { JSX } from 'preact';
import { Late } from '@/ui/Late';
import { recordCheck } from '../../rules/fight/checking';
import { bendOf } from '../../rules/road/road';
import Control from '../control/Control';
import { controlPreset } from '../control/control-fields';
import { DamageSheet } from './DamageSheet';
import { EditSheet } from './EditSheet';
import type { FightSheetProps } from './opened';
import { RamSheet } from './RamSheet';
import { PlacesSheet } from './road/PlacesSheet';
import { RoadSheet } from './RoadSheet';
import { ShootSheet } from './ShootSheet';
import { isSecretSheet } from './secret/secret-opened';

export default function Sheets(props: FightSheetProps): JSX.Element | null {
  const { state, opened, host } = props;
  if (isSecretSheet(opened)) return <Late load={() => import('./secret/SecretSheets')} props={props} />;
  if (opened.sheet === 'road') return <RoadSheet {...props} />;
  if (opened.sheet === 'places') return <PlacesSheet {...props} />;
  const car = state.cars.find(({ id }) => id === opened.carId);
  if (!car) return null;
  switch (opened.sheet) {
    case 'shoot':
      return <ShootSheet {...props} car={car} />;
    case 'ram':
      return <RamSheet {...props} car={car} targetId={opened.targetId} />;
    case 'control':
      return (
        <Control
          preset={controlPreset(car, bendOf(state.road, car.id))}
          onResult={(checked) => host.finish(recordCheck(car.id, checked))}
        />
      );
    case 'damage':
      return <DamageSheet {...props} car={car} spot={opened.spot} />;
    case 'edit':
      return <EditSheet {...props} car={car} />;
  }
}
