import { designReader, type Joining } from '@/ui/tracker/joining';
import { asPlayed } from '../../rules/design/as-played';
import { admit } from '../../rules/fight/admitting';
import { fightOf, type Fight } from '../../rules/fight/fight';
import { joinEmpty } from '../../rules/fight/passengers';
import { listedCar } from '../../rules/vehicle/book-vehicles';
import { DESIGN_FORMAT } from '../garage/design-format';

export const JOINING: Joining<Fight> = {
  readDesign: designReader(DESIGN_FORMAT, ({ name, data }) => {
    const fight = fightOf([]);
    joinEmpty(fight, listedCar('linked', 'Linked', asPlayed({ ...data, name })).vehicle, 0);
    return fight;
  }),
  admit,
};
