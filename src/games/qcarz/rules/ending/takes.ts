import type { Payout } from '@/core/ending/result';
import { placeOf, playersOf, type Kill, type Placed } from '@/core/ending/standings';
import { sum } from '@/core/round';
import type { Fight } from '../fight/fight';
import { take, type Outcome, type Role } from '../payouts';
import { conditionOf } from '../vehicle/wounds';
import { castOf, civiliansKilled, isRampageFinished, winnersIn, type Scenario, type ScenarioId } from './scenarios';

// prettier-ignore
const NOTHING: Outcome = {
  ownCar: 0, rivalCar: 0, kills: 0, escaped: false, killedHunter: false, civilians: 0, police: 1,
  prize: 0, pricePerCf: 0, goodsCf: 0, survivors: 0, dead: 0,
};

/** A take, with the cars whose prices it needs. */
interface Claim extends Partial<Omit<Outcome, 'ownCar' | 'rivalCar' | 'kills'>> {
  readonly role: Role;
  readonly ownCar?: readonly Kill[];
  readonly rivalCar?: readonly Kill[];
  readonly kills?: readonly Kill[];
  readonly caution?: string | false;
}

interface Table {
  readonly fight: Fight;
  readonly scenario: Scenario;
  readonly players: readonly Placed[];
  readonly winners: readonly Placed[];
  readonly leads: readonly Placed[];
  readonly others: readonly Placed[];
}

/** As the runners' cards have them, unless the players have counted. Nobody survives a destroyed car. */
export function passengersOf(
  runners: readonly Placed[],
  { cars, scenario }: Fight,
): Pick<Outcome, 'survivors' | 'dead'> {
  const lives = cars
    .filter((car) => runners.some(({ id }) => id === car.id))
    .flatMap(({ crew, isDestroyed }) =>
      crew.filter(({ isPassenger }) => isPassenger).map(({ hits }) => !isDestroyed && conditionOf(hits) !== 'dead'),
    );
  const alive = lives.filter(Boolean).length;
  return { survivors: scenario?.survivors ?? alive, dead: scenario?.dead ?? lives.length - alive };
}

const FOR_THE_SIDE = 'This is the whole side’s take. The addendum does not say how to share it.';

/** For a take that the addendum gives to one player: it stands against the first of a side. */
const once = (player: Placed, side: readonly Placed[], claim: Claim): Claim | undefined =>
  player === side[0] ? { ...claim, caution: claim.caution || (side.length > 1 && FOR_THE_SIDE) } : undefined;

const CLAIMS: Readonly<Record<ScenarioId, (player: Placed, table: Table) => Claim | undefined>> = {
  'spy-hunter'(player, { leads }) {
    if (leads.includes(player)) return { role: 'hunter', kills: player.kills };
    const hunters = leads.filter(({ fate, by }) => fate === 'out' && by === player.id);
    const escaped = player.fate !== 'out';
    return {
      role: 'runner',
      escaped,
      ownCar: escaped ? [player] : [],
      killedHunter: hunters.length > 0,
      rivalCar: hunters,
    };
  },
  rampage(player, { fight, scenario, winners, leads, others }) {
    if (!winners.includes(player)) return undefined;
    const civilians = civiliansKilled(leads, fight);
    if (others.includes(player)) return { role: 'rampage-police', rivalCar: leads, civilians, police: others.length };
    if (isRampageFinished(leads, fight))
      return once(player, leads, { role: 'rampage-finished', ownCar: leads, civilians });
    const caution = !scenario.civilians && 'This is the pay for fleeing. Set the number of civilians to earn more.';
    return once(player, leads, { role: 'rampage-fled', civilians, caution });
  },
  'demolition-derby'(player, { scenario, players }) {
    const place = placeOf(player, players);
    const prizes = [scenario.firstPrize, scenario.secondPrize, scenario.thirdPrize];
    if (place > prizes.length) return undefined;
    const isTied = players.some((other) => other !== player && placeOf(other, players) === place);
    const prize = prizes[place - 1];
    const caution =
      prize === undefined
        ? 'Enter the prize that you agreed.'
        : isTied && 'This place is tied, so share the prizes as you see fit.';
    return { role: 'derby', prize: prize ?? 0, caution };
  },
  'tour-de-fraq'(player, { players }) {
    const first = players.filter((each) => each.fate !== 'out' && placeOf(each, players) === 1);
    if (!first.includes(player)) return undefined;
    const caution = player.fate === 'in' && 'This is what it earns by driving on to the line first.';
    return { role: 'tour', ownCar: [player], kills: player.kills, caution };
  },
  wasteland(player, { scenario: { pricePerCf = 0, goodsCf = 0 }, winners, leads }) {
    const caution = !(pricePerCf * goodsCf) && 'Enter the price and size of the load.';
    return winners.includes(player)
      ? once(player, leads, { role: 'wasteland', pricePerCf, goodsCf, caution })
      : undefined;
  },
  tilting(player, { players, winners }) {
    const losers = players.filter((other) => !winners.includes(other));
    const caution =
      players.length > 2 && 'Tilting is written for two. This sets all the losers’ cars against all the winners’.';
    return once(player, winners, { role: 'tilting', ownCar: winners, rivalCar: losers, caution });
  },
  'border-run'(player, { fight, winners, leads }) {
    return once(player, winners, {
      role: leads.includes(player) ? 'border-runner' : 'border-guard',
      ...passengersOf(leads, fight),
    });
  },
};

const priceOf = (cars: readonly Kill[]): number => sum(cars.map(({ dollars = 0 }) => dollars));

function paidOn({ role, caution, ownCar = [], rivalCar = [], kills = [], ...facts }: Claim): Omit<Payout, 'id'> {
  const { paid } = take(role, {
    ...NOTHING,
    ...facts,
    ownCar: priceOf(ownCar),
    rivalCar: priceOf(rivalCar),
    kills: priceOf(kills),
  });
  const unpriced = [...ownCar, ...rivalCar, ...kills].filter(({ dollars }) => dollars === undefined);
  const missing =
    unpriced.length > 0 &&
    `No price is entered for ${unpriced.map(({ name }) => name).join(', ')}, so it counts as $0.`;
  return { paid, caution: [caution, missing].filter(Boolean).join(' ') || undefined };
}

/** Every player's take once the game is over. A fight with no scenario pays nobody. */
export function takesIn(placed: readonly Placed[], fight: Fight): Payout[] {
  const { scenario } = fight;
  const winners = winnersIn(placed, fight);
  if (!scenario || !winners) return [];
  const table = { fight, scenario, winners, players: playersOf(placed), ...castOf(placed, fight) };
  return table.players.map((player) => {
    const claim = CLAIMS[scenario.id](player, table);
    return { id: player.id, ...(claim && paidOn(claim)) };
  });
}
