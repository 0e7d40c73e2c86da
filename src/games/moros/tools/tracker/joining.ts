import { designReader, type Joining } from '@/ui/tracker/joining';
import { admit, joined, NO_RACE, type Race } from '../../rules/race/race';
import { cardOf } from '../../rules/vehicle/card';
import { DESIGN_FORMAT } from '../garage/design-format';

export const JOINING: Joining<Race> = {
  readDesign: designReader(DESIGN_FORMAT, ({ name, data }) => joined(NO_RACE, cardOf(name, data))),
  admit,
};
