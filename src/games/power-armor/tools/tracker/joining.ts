import { designReader, type Joining } from '@/ui/tracker/joining';
import { admit, NO_FIGHT, withNewSuit, type Fight } from '../../rules/fight/fight';
import { DESIGN_FORMAT } from '../garage/design-format';

export const JOINING: Joining<Fight> = {
  readDesign: designReader(DESIGN_FORMAT, ({ name, data }, choices) =>
    withNewSuit(NO_FIGHT, { id: 'linked', name, design: data }, choices),
  ),
  admit,
};
