import type { Cite } from '@/core/cite';
import { sum } from '@/core/round';

export interface Amounts {
  readonly dollars: number;
  readonly lb: number;
  readonly cf: number;
}

export interface BillLine extends Amounts {
  readonly label: string;
  readonly cite: Cite;
}

/** `count` times the amounts. */
export function line(
  label: string,
  cite: Cite,
  { dollars = 0, lb = 0, cf = 0 }: Partial<Amounts>,
  count = 1,
): BillLine {
  return { label, cite, dollars: dollars * count, lb: lb * count, cf: cf * count };
}

/** "2 × MG30", or the name alone for one. */
export const several = (count: number, name: string): string => (count === 1 ? name : `${count} × ${name}`);

export function totalOf(lines: readonly Amounts[]): Amounts {
  const total = (key: keyof Amounts): number => sum(lines.map((each) => each[key]));
  return { dollars: total('dollars'), lb: total('lb'), cf: total('cf') };
}
