import type { StockId } from '../../rules/vehicle/stock-cars';

/** `combatantText` of each stock car, held to its design by a test. The designs would put this page over its weight. */
export const STOCK_COMBATANTS: Readonly<Record<StockId, string>> = {
  'blue-fury': 'car_150_low_standard_mg50.regular_Blue Fury',
  igo: 'car_80_standard_none_mg22.regular_Igo',
  'jackal-qf': 'car_160_standard_none_gmg30.regular_Jackal QF',
  urbone: 'car_145_standard_none_mg30.regular_Urbone',
  cowboy: 'car_154_low_none_c35.regular_Cowboy',
  dragon: 'car_200_low_none_ft.regular*gl.regular_Dragon',
  turtle: 'car_145_very-low_none_l.regular_Turtle',
  db405: 'car_130_low_ai_r45.regular_db405',
  jackhammer: 'car_230_standard_ai_c60.regular*c60.ap_Jackhammer',
  cupola: 'car_280_high_none_r120.regular_Cupola',
  'zemon-f1': 'car_175_very-low_none_gmg30.regular_Zemon F1',
  hw4000: 'car_500_low_ai_hl.regular*r120.otrs_HW4000',
  stiletto: 'bike_35_standard_none_mg50.regular_Stiletto',
};
