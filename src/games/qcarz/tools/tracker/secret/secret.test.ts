import { expect, test } from 'vitest';
import { d10 } from '@/core/dice';
import { collide, fightTable, shoot } from '../../../../../../tests/support/qcarz-fight';
import { corrected } from '../../../rules/fight/deed';
import { fightOf } from '../../../rules/fight/fight';
import { setSpeed } from '../../../rules/fight/pedals';
import { shotFrom, volleysOf } from '../../../rules/fight/shooting';
import { befall } from '../../../rules/fight/tasks';
import { addRival, outsideOf } from '../../../rules/secret/cards';
import { passedOn, takeOwed } from '../../../rules/secret/taking';
import { BOOK_VEHICLES, listedCar } from '../../../rules/vehicle/book-vehicles';
import { STOCK_IDS } from '../../../rules/vehicle/stock-cars';
import { cardQuery, hitsQuery, readCard, readHits } from './secret-links';

const queryOf = (car) => cardQuery(outsideOf(car, 'Red'));
const read = (reader, query) => reader(new URLSearchParams(query));

/** The owner's phone, and the Jackal's with the owner's card on it. */
function twoPhones(id = 'blue-fury', token = 'abc') {
  const owner = fightTable({ [id]: 40 });
  const shooter = fightTable({ 'jackal-qf': 50 });
  shooter.do(addRival(read(readCard, queryOf(owner.car())).value, 40, token));
  const link = () => hitsQuery(shooter.car(1).secret.owed, 'Red');
  return { owner, shooter, link, take: (query = link()) => takeOwed(1, read(readHits, query).value.owed) };
}

test('a card joins at the speed that is given, as one that began the round at it', () => {
  expect(twoPhones().shooter.car(1)).toMatchObject({ mph: 40, startMph: 40 });
});

test('the Blue Fury’s card is its size, body style, color and people, and nothing else', () => {
  const [fury] = fightTable({ 'blue-fury': 0 }).state.cars;
  expect(queryOf(fury)).toBe('color=Red&size=car&cf=150&profile=low&style=sport&people=4');
});

test('cars that look alike have the same card, whatever their name, XLT, armor, guns, engine, price or damage', () => {
  const [fury, , , , , , , , , , , tank] = BOOK_VEHICLES.map(({ designed }) => designed);
  const { cf, profile, style, gunners, passengers } = fury.design;
  const twin = { ...tank, design: { ...tank.design, cf, profile, style, gunners, passengers, xlt: false } };
  const fight = fightOf([fury, twin].map((designed) => listedCar('', '', designed).vehicle));
  const hurt = corrected(2, (car) => Object.assign(car, { mph: 70, isBurning: true }, (car.crew[0].hits = 1)))(fight);
  expect(queryOf(hurt.cars[1])).toBe(queryOf(hurt.cars[0]));
});

test.each(STOCK_IDS)('a shot at the %s’s card is the shot at the car, and does the same damage', (id) => {
  const { owner, shooter, take } = twoPhones(id);
  const onePhone = fightTable([
    ['jackal-qf', 50],
    [id, 40],
  ]);
  const shotOn = ({ state }) =>
    shotFrom(state, state.cars[0], { volley: volleysOf(state.cars[0])[0], target: state.cars[1] });
  expect(shotOn(shooter)).toEqual(shotOn(onePhone));
  const counting = function* () {
    for (let die = 3; ; die++) yield die;
  };
  shooter.shoot(1, 17);
  onePhone.change(shoot(1));
  onePhone.answer(17);
  owner.change(take());
  for (const table of [owner, onePhone]) table.rollAll(counting());
  expect(owner.car().armor.left.hits).toBeLessThan(owner.car().armor.left.full || 1);
  expect({ ...owner.car(), id: 2, name: onePhone.car(1).name }).toEqual(onePhone.car(1));
});

test('a hit is applied once, however often it is scanned, and its link names no weapon or shooter', () => {
  const { owner, shooter, link, take } = twoPhones();
  shooter.shoot(1, 7);
  expect(link()).toBe('hit=abc1.shot.left.11&to=Red');
  const { hits } = owner.car().armor.left;
  owner.do(take());
  expect(owner.change(take())).toMatch(/already been applied/);
  // The shooter forgot to clear it, so the next code has both.
  shooter.shoot(1, 7);
  owner.do(take(`${link()}&${link()}`));
  expect(owner.car().armor.left.hits).toBe(hits - 22);
  shooter.do(passedOn(2));
  shooter.shoot(1, 7);
  expect(link()).toBe('hit=abc3.shot.left.11&to=Red');
});

test('the same damage from two phones is two hits', () => {
  const { owner, take } = twoPhones();
  const { hits } = owner.car().armor.left;
  for (const token of ['abc', 'xyz']) owner.do(take(`hit=${token}1.shot.left.11&to=Red`));
  expect(owner.car().armor.left.hits).toBe(hits - 22);
});

test('rams, mines and every effect of a shot pass through the link unchanged, and the card takes none of them', () => {
  const { shooter, link } = twoPhones();
  const { armor, crew } = shooter.car(1);
  shooter.do(collide('b-lb=4400&roll=3'));
  shooter.do(befall(2, { kind: 'cross', hazard: 'flaming-oil', side: 'under' }));
  shooter.do(befall(2, { kind: 'hit', place: 'wheel', damage: d10(1), burst: true, laser: true, flames: 2 }), 6);
  const { owed } = shooter.car(1).secret;
  expect(owed.map(({ harm }) => harm.kind)).toEqual(['crash', 'cross', 'hit']);
  expect(read(readHits, link()).value).toEqual({ color: 'Red', owed });
  expect(shooter.car(1)).toMatchObject({ armor, crew });
});

test('nothing is asked or warned about a card as it brakes and the rounds go by', () => {
  const { shooter } = twoPhones();
  shooter.next();
  shooter.do(setSpeed(2, 0));
  shooter.next();
  expect(shooter.said).not.toMatch(/Red/);
});

test('no link that is cut short is read as a lesser hit or another car', () => {
  const [hits, card] = [
    'hit=abc1.shot.left.21.burst&hit=abc2.crash.back.14&to=Red',
    'color=Red&size=car&cf=150&profile=low&style=sport&people=4',
  ];
  for (let length = 0; length < hits.length; length++)
    expect(read(readHits, hits.slice(0, length))).toHaveProperty('problem');
  for (let length = 0; length < card.length; length++)
    expect(read(readCard, card.slice(0, length))).toHaveProperty('problem');
});

test.each(['a.shot.roof.3', 'a.shot.left', 'a.shot.left.99999', 'a.crash.wheel.3', 'a.constructor.left', '<b>'])(
  'the hit %s is refused',
  (hit) => expect(read(readHits, `hit=${hit}&to=Red`).problem).toMatch(/not understood/),
);
