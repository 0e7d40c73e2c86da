import type { JSX } from 'preact';
import type { Cite } from '@/core/cite';
import { CiteLink } from '../CiteLink';

export interface BillLine {
  readonly label: string;
  readonly cite: Cite;
  /** One for each head, ready to print. */
  readonly cells: readonly string[];
}

export interface Itemized {
  /** The columns after "Item". */
  readonly heads: readonly string[];
  readonly lines: readonly BillLine[];
  readonly total: readonly string[];
  /** "Total" unless given. */
  readonly totalLabel?: string;
}

const cellsOf = (cells: readonly string[]): JSX.Element[] => cells.map((cell) => <td>{cell}</td>);

export function Bill({ bill }: { bill: Itemized }): JSX.Element {
  return (
    <table class="bill" aria-label="Bill">
      <thead>
        <tr>
          {['Item', ...bill.heads].map((head) => (
            <th scope="col">{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bill.lines.map(({ label, cite, cells }) => (
          <tr>
            <th scope="row">
              <CiteLink cite={cite}>{label}</CiteLink>
            </th>
            {cellsOf(cells)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{bill.totalLabel ?? 'Total'}</th>
          {cellsOf(bill.total)}
        </tr>
      </tfoot>
    </table>
  );
}
