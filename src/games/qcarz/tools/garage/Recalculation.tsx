import type { JSX } from 'preact';
import type { Played } from '../../rules/design/as-played';
import { compareFigures } from '../../rules/design/compare-figures';
import { PRINTED_FIGURES } from '../../rules/vehicle/printed-figures';
import { STOCK_CARS } from '../../rules/vehicle/stock-cars';

/** Where a stock car's parts do not give its printed figures. */
export function Recalculation({ id, rebuilt }: NonNullable<Played['stock']>): JSX.Element {
  const differences = compareFigures(PRINTED_FIGURES[id], rebuilt).filter(({ agrees }) => !agrees);
  return (
    <>
      <p>
        This is the stock {STOCK_CARS[id].name}, which is played as printed. Changing any part makes it a new design,
        with the recalculated figures.
      </p>
      {differences.length > 0 && (
        <table class="bill" aria-label="Printed and recalculated">
          <thead>
            <tr>
              {['Figure', 'Printed', 'Recalculated'].map((head) => (
                <th scope="col">{head}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {differences.map(({ label, printed, rebuilt }) => (
              <tr>
                <th scope="row">{label}</th>
                <td>{printed}</td>
                <td>{rebuilt}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
