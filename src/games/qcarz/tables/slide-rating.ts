import { defineTable } from '@/core/table';
import { FRAMES, MATERIALS } from '../rules/design/parts/body';
import { PROFILES, STYLES } from '../rules/design/parts/body-style';
import { DRIVETRAINS, SUSPENSIONS } from '../rules/design/parts/chassis';
import { EQUIPMENT } from '../rules/design/parts/equipment';
import { BASIC_SR } from '../rules/design/slide-rating';
import { TIRES } from '../rules/design/parts/wheels';
import { capitalized } from '@/core/format';
import { SR_COLUMN } from './part-columns';

export const BASIC_SR_TABLE = defineTable({
  id: 'basic-sr',
  caption: 'Basic SR by size',
  rows: BASIC_SR.map((band, i) => ({ ...band, to: (BASIC_SR[i + 1]?.from ?? FRAMES.car.maxCf + 1) - 1 })),
  columns: [
    { head: 'Body (cf)', cell: ({ from, to }) => `${from}–${to}` },
    { head: 'Basic SR', cell: ({ sr }) => sr },
  ],
});

export const SR_MODIFIERS_TABLE = defineTable({
  id: 'sr-changes',
  caption: 'Everything that changes SR',
  rows: [
    ...Object.values(MATERIALS).map(({ name, sr }) => ({ name: `${name} body`, sr, cite: 'rule:car-body' })),
    ...Object.values(PROFILES).map(({ name, sr }) => ({ name: `${name} profile`, sr, cite: 'rule:body-style' })),
    ...Object.values(STYLES).map(({ name, sr }) => ({ name: `${name} body`, sr, cite: 'rule:body-style' })),
    ...Object.values(TIRES).map(({ name, sr }) => ({ name: `Tires: ${name}`, sr, cite: 'rule:wheels' })),
    ...Object.values(DRIVETRAINS).map(({ name, sr }) => ({ name, sr, cite: 'rule:drivetrain' })),
    ...Object.values(SUSPENSIONS).map(({ name, sr }) => ({ name: `${name} suspension`, sr, cite: 'rule:suspension' })),
    ...Object.values(EQUIPMENT).map(({ name, sr = 0, cite }) => ({ name: capitalized(name), sr, cite })),
  ].filter(({ sr }) => sr),
  columns: [{ head: 'Part', cell: ({ name, cite }) => `[${name}](${cite})` }, SR_COLUMN],
});
