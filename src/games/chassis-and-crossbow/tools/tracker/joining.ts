import { designReader, type Joining } from '@/ui/tracker/joining';
import { admit, startFight, type Fight } from '../../rules/fight/vehicle';
import { DESIGN_FORMAT } from '../garage/design-format';

export const JOINING: Joining<Fight> = {
  readDesign: designReader(DESIGN_FORMAT, ({ name, data }) => startFight([{ name, design: data }])),
  admit,
};
