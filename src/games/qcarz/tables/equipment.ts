import type { Cite } from '@/core/cite';
import { capitalized, dollars, figure } from '@/core/format';
import { defineTable } from '@/core/table';
import {
  COLLISION_SPIKES,
  EQUIPMENT,
  LINK_DOLLARS,
  TURRETS,
  WHEEL_GUARD,
  type Equipment,
} from '../rules/design/parts/equipment';
import { PRICE_COLUMNS } from './part-columns';

interface Listed extends Equipment {
  /** What one price buys, where that is not the whole item. */
  readonly per?: string;
}

/** The book lists these under Engines and Trim. */
const LISTED_ELSEWHERE = [EQUIPMENT['cheater-pack'], EQUIPMENT['custom-paint']];

const ITEMS: readonly Listed[] = [
  ...Object.values(EQUIPMENT).filter((item) => !LISTED_ELSEWHERE.includes(item)),
  { name: 'collision spikes', cite: 'rule:collision-spikes', per: 'side', ...COLLISION_SPIKES } as const,
  { name: 'link', cite: 'rule:link', dollars: LINK_DOLLARS } as const,
  { name: 'wheel guards', cite: 'rule:wheel-guards', per: 'point on each wheel', ...WHEEL_GUARD } as const,
  ...Object.values(TURRETS).map((turret): Listed => ({
    ...turret,
    name: `turret, ${turret.name.toLowerCase()}`,
    cite: 'rule:turret',
    per: 'cf inside',
  })),
].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

function cost(item: Listed): string {
  return item.costPercent ? `${item.costPercent}%` : dollars(item.dollars ?? 0);
}

function weight({ lb, weightPercent, lbPerBodyCf }: Listed): string {
  if (weightPercent) return `${weightPercent}%`;
  if (lbPerBodyCf) return `${lbPerBodyCf} lb per body cf`;
  return lb ? `${figure(lb)} lb` : 'None';
}

function space({ cf, spacePercent }: Listed): string {
  if (spacePercent) return `${spacePercent}%`;
  return cf ? `${figure(cf)} cf` : 'None';
}

export const EQUIPMENT_TABLE = defineTable({
  id: 'equipment',
  caption: 'Equipment (percentages are of the body)',
  rows: ITEMS,
  rowId: ({ name }) => name,
  columns: [
    { head: 'Item', cell: ({ name, cite, per }) => `[${capitalized(name)}](${cite})${per ? `, per ${per}` : ''}` },
    { head: 'Cost', cell: cost },
    { head: 'Weight', cell: weight },
    { head: 'Space', cell: space },
  ],
});

/** The price of the item that a rule describes, for the top of its page. */
export function equipmentCard(rule: string): Record<string, string> {
  const cite: Cite = `rule:${rule}`;
  const item = ITEMS.find((candidate) => candidate.cite === cite);
  if (!item) throw new Error(`No equipment cites ${cite}. Pass the id of an equipment rule.`);
  const share = (text: string, of: string): string => text.replace('%', `% of ${of}`);
  return {
    Cost: share(cost(item), 'final body cost'),
    Weight: share(weight(item), 'final body weight'),
    Space: share(space(item), 'the body’s size'),
    ...(item.per && { 'For each': capitalized(item.per) }),
  };
}

export const COMPUTERS_TABLE = defineTable({
  id: 'targeting-computers',
  caption: 'Targeting computers',
  rows: [EQUIPMENT['targeting-computer'], EQUIPMENT['ai-computer']],
  columns: [
    { head: 'Computer', cell: ({ name }) => capitalized(name) },
    { head: 'Cost', cell: cost },
    { head: 'Weight', cell: weight },
    { head: 'Space', cell: space },
  ],
});

export const TURRETS_TABLE = defineTable({
  id: 'turrets',
  caption: 'Turrets, for each cubic foot inside',
  rows: Object.values(TURRETS),
  columns: [{ head: 'Turret', cell: ({ name }) => name }, ...PRICE_COLUMNS],
});
