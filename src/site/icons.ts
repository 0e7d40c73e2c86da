/** Paths for `Icon`, on its 24 × 24 grid. */
export const ICONS = {
  search: 'M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0m-2 5 6 6',
  calculator: 'M5 20a10 10 0 1 1 14 0M12 13l4-5',
  rules: 'M4 6h16M4 12h16M4 18h10',
  more: 'M4 12h1m6.5 0h1M19 12h1',
  pin: 'M6 3h12v18l-6-5-6 5z',
} as const;
