import { dollars, figure, signed } from '@/core/format';
import { denoise } from '@/core/round';
import type { Column } from '@/core/table';
import type { Ammo } from '../rules/combat/ammunition';
import type { Amounts } from '../rules/design/bill-line';

/** The three things that every part uses up. */
export const PRICE_COLUMNS: readonly Column<Amounts>[] = [
  { head: 'Cost', cell: (part) => dollars(part.dollars) },
  { head: 'Weight (lb)', cell: ({ lb }) => lb },
  { head: 'Space (cf)', cell: ({ cf }) => cf },
];

export const AMMO_COLUMNS: readonly Column<Ammo>[] = [
  { head: 'Shots', cell: ({ shots }) => shots },
  { head: 'Cost', cell: (load) => dollars(load.dollars) },
  { head: 'Weight (lb)', cell: ({ lb }) => lb },
];

export const modifier = (value: number): string => (value ? signed(value) : '—');

export const SR_COLUMN: Column<{ readonly sr: number }> = { head: 'SR', cell: ({ sr }) => modifier(sr) };

export const percent = (value: number): string => (value ? `${figure(value)}%` : '—');

/** A multiplier as the book gives it: 0.85 is "−15%". */
export const percentChange = (times: number): string => (times === 1 ? '—' : `${signed(denoise(times * 100 - 100))}%`);
