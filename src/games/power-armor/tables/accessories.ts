import { dollars } from '@/core/format';
import { defineTable } from '@/core/table';
import { FITTINGS, MOUNTED, type MountedAccessory } from '../rules/design/accessories';

export const ACCESSORY_TABLE = defineTable<Partial<MountedAccessory> & { name: string }>({
  id: 'accessories',
  caption: 'Prices and weights',
  rows: [
    { name: 'AP grenades' },
    MOUNTED.extinguisher,
    { name: 'Infrared shielding' },
    FITTINGS.helmet,
    FITTINGS.nbc,
    MOUNTED.radar,
    MOUNTED.searchlight,
    FITTINGS.voice,
  ],
  columns: [
    { head: 'Accessory', cell: ({ name }) => name },
    { head: 'Price', cell: ({ cost }) => (cost === undefined ? 'See below' : dollars(cost)) },
    { head: 'lb', cell: ({ weightLb }) => weightLb ?? '—' },
    { head: 'Space', cell: ({ spaces }) => spaces ?? '—' },
  ],
});

export const OPTICS_TABLE = defineTable({
  id: 'optics',
  caption: 'Optics and viewplates',
  rows: Object.values(FITTINGS).filter(({ cite }) => cite === 'rule:optics'),
  columns: [
    { head: 'Item', cell: ({ name }) => name },
    { head: 'Price', cell: ({ cost }) => dollars(cost) },
  ],
});
