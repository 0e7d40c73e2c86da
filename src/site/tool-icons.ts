import type { Tool } from './content/games';
import { ICONS } from './icons';

/** By a tool's id, which the games share where their tools do the same job. */
const TOOL_ICONS: Readonly<Record<string, string>> = {
  armor: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z',
  character: 'M16 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0M4 21a8 7 0 0 1 16 0',
  collision: 'M1 12h8M5 8l4 4-4 4m18-4h-8m4-4-4 4 4 4M12 3v3m0 12v3M8 3l1 2m7-2-1 2M8 21l1-2m7 2-1-2',
  control: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M3 11q9-3 18 0m-9-1v11',
  crash: 'M12 3 2 20h20zm0 7v4m0 3v.1',
  damage: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zm1 1-3 6 4 3-2 7',
  drive: 'M8 3 4 21M16 3l4 18M12 4v2m0 4v3m0 4v4',
  fire: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2-5l2 3c2-3 1-7 3-11',
  garage: 'M3 21V9l9-6 9 6v12M7 21v-9h10v9M7 16h10',
  move: 'M4 4h16v16H4zm4.5 4.5v.1M12 12v.1m3.5 3.4v.1',
  'off-road': 'M12 2 6 10h3l-5 7h16l-5-7h3zm0 15v5',
  payout: 'M12 2v20m5-16h-7a3 3 0 0 0 0 6h4a3 3 0 0 1 0 6H6',
  'to-hit': 'M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0M12 2v6m0 8v6M2 12h6m8 0h6',
  'top-speed': 'm4 5 7 7-7 7m9-14 7 7-7 7',
  tracker: 'M5 22V3h15v11H5m0-5.5h15M10 3v11m5-11v11',
  traffic: 'M7 2h10v20H7zm5 5v.1m0 4.9v.1m0 4.9v.1M7 7H4m3 7H4m13-7h3m-3 7h3',
  'v-harm': 'M2 12h5l3-8 4 16 3-8h5',
};

export const iconOf = ({ name }: Tool): string => TOOL_ICONS[name] ?? ICONS.calculator;
