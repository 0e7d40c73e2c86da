import type { JSX } from 'preact';
import { arrive, arriveAsTraffic } from '../../rules/fight/arrivals';
import { TRAFFIC_IDS } from '../../rules/vehicle/from-traffic';
import type { Listed } from '../../rules/vehicle/book-vehicles';
import { useVehicles } from '../use-vehicles';
import type { SheetProps } from './keeper';

export default function AddSheet({ keeper }: SheetProps): JSX.Element {
  const sheets = useVehicles();
  const add = ({ id, vehicle }: Listed): void => {
    const traffic = TRAFFIC_IDS.find((each) => each === id);
    keeper.act((fight) => (traffic ? arriveAsTraffic(fight, traffic) : arrive(fight, vehicle)));
  };
  return (
    <div class="fields">
      {[...new Set(sheets.map(({ group }) => group))].map((heading) => (
        <fieldset class="group full" key={heading}>
          <legend>{heading}</legend>
          <div class="buttons">
            {sheets
              .filter(({ group }) => group === heading)
              .map((sheet) => (
                <button type="button" onClick={() => add(sheet)}>
                  {sheet.vehicle.name}
                </button>
              ))}
          </div>
        </fieldset>
      ))}
    </div>
  );
}
