import { expect, test } from 'vitest';
import { chunkGroups } from './chunk-groups';

const PAGE = '/src/site/layouts/Frame.astro?astro&type=script';
const MARKS = '/src/browser/reading/switch-marks.ts';
const rally = (name) => `/src/games/rally/${name}`;
const IMPORTS = {
  [PAGE]: ['address'],
  preview: ['dice'],
  [MARKS]: ['chosen'],
  [rally('Shot.tsx')]: ['address', 'chosen', 'dice', 'preact', rally('guns')],
  [rally('Build.tsx')]: ['preact', 'valibot', rally('guns'), rally('parts'), rally('bill')],
  [rally('Race.tsx')]: ['preact', 'valibot', 'chosen', 'dice'],
  [rally('Speed.tsx')]: ['preact', rally('parts')],
};
const graph = {
  getModuleIds: () => Object.keys(IMPORTS),
  getModuleInfo: (id) => ({
    isEntry: id === PAGE || id.endsWith('.tsx'),
    importedIds: IMPORTS[id] ?? [],
    dynamicallyImportedIds: { [PAGE]: ['preview', MARKS], [rally('Shot.tsx')]: ['valibot'] }[id] ?? [],
  }),
};
const tools = new Map([
  [rally('Shot.tsx'), 'to-hit'],
  [rally('Build.tsx'), 'garage'],
  [rally('Race.tsx'), 'tracker'],
]);

test.each([
  ['what every page runs is one file', 'address', 'page'],
  ['what a preview shares with the tools is kept apart from Preact', 'dice', 'reading'],
  ['what a ruling’s switch shares with the tools is kept apart from the dice', 'chosen', 'choices'],
  ['what to-hit and a tracker start with is one file, whoever else uses it', 'preact', 'to-hit-tracker'],
  ['a game’s code is kept apart from other games’', rally('guns'), 'rally-to-hit'],
  ['what to-hit loads only later is not in its file', 'valibot', 'garage-tracker'],
  ['any other island is a calculator', rally('parts'), 'rally-calculator-garage'],
  ['what one island alone uses stays with it', rally('bill'), undefined],
])('%s', (_, id, group) => {
  expect(chunkGroups(graph, tools)(id)).toBe(group);
});
