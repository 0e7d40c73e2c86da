import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SET_UP_LINK as CHASSIS } from '@/games/chassis-and-crossbow/tools/tracker/set-up-link';
import { SET_UP_LINK as MOROS } from '@/games/moros/tools/tracker/set-up-link';
import { SET_UP_LINK as QCARZ } from '@/games/qcarz/tools/tracker/set-up-link';
import { readPastedLink } from '@/ui/tracker/sheets/pasted-link';

test.each([
  ['qcarz', 'showroom', QCARZ, ['index', 'showroom']],
  ['chassis-and-crossbow', 'samples', CHASSIS, ['index', 'sample-vehicles']],
  ['moros', 'cars', MOROS, ['car-figures', 'car-types', 'index', 'information-sheet']],
])(
  'in %s, every page under %s can be pasted into the tracker, if it is one vehicle’s',
  (game, chapter, link, others) => {
    const isStock = (cars) => 'value' in link.read(new URLSearchParams({ cars }));
    const pages = readdirSync(`content/${game}/${chapter}`).map((file) => file.replace('.mdx', ''));
    const refused = pages.filter(
      (id) => readPastedLink(`https://example.org/${game}/rules/${id}/`, game, isStock).problem,
    );
    expect(refused.toSorted()).toEqual(others);
  },
);
