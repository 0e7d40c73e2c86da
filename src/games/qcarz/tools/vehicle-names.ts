import { BIKE, PERSON } from '@/search/sum/english';
import { BOOK_VEHICLES, type Listed } from '../rules/vehicle/book-vehicles';

const NICKNAMES: Readonly<Record<string, string>> = {
  'blue-fury': 'fury, bluefury',
  'jackal-qf': 'jackal',
  jackhammer: 'jack hammer',
  'zemon-f1': 'zemon',
  hw4000: 'hw',
  db405: 'db',
  bicycle: 'cyclist, push bike',
  motorcycle: `${BIKE}, biker`,
  'compact-car': 'compact',
  'mid-sized-car': 'mid size car, midsize car, midsize, mid size',
  'sport-ute': 'suv',
  'pickup-truck': 'pickup, pick up',
  'police-cruiser': 'cruiser, cop car, police car, squad car',
  'armored-truck': 'armoured truck',
  'tractor-trailer': 'semi, semi truck, big rig, 18 wheeler, lorry',
  'armored-personnel-carrier': 'apc',
  'main-battle-tank': 'tank, battle tank, mbt',
  pedestrian: PERSON,
};

/** The book's vehicles, with what players call each in a sum. */
export const NAMED_VEHICLES: readonly (Listed & { readonly say: string })[] = BOOK_VEHICLES.map((listed) => ({
  ...listed,
  say: [listed.vehicle.name, NICKNAMES[listed.id]].filter(Boolean).join(', '),
}));
