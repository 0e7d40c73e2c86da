import { counted, dollars } from '@/core/format';
import { add, adjust, explain, start, times, type Explained } from '@/core/steps';

export const PAY = {
  escape: 60_000,
  rampage: 70_000,
  perKillFinished: 200,
  perKillFled: 250,
  policePerCivilian: 500,
  tour: 150_000,
  tiltingMultiple: 10,
  perPassenger: 15_000,
  perPassengerCaught: 20_000,
  perPassengerDead: 5000,
} as const;

/** What happened in a scenario. Each take reads only the facts that it needs. */
export interface Outcome {
  readonly ownCar: number;
  /** The price of the hunter's, the villain's or the duelist's car. */
  readonly rivalCar: number;
  /** The total price of the cars destroyed. */
  readonly kills: number;
  readonly escaped: boolean;
  readonly killedHunter: boolean;
  readonly civilians: number;
  readonly police: number;
  readonly prize: number;
  readonly pricePerCf: number;
  readonly goodsCf: number;
  readonly survivors: number;
  readonly dead: number;
}

const bounty = ({ killedHunter, rivalCar }: Outcome): number => (killedHunter ? rivalCar / 2 : 0);

function runner(outcome: Outcome): Explained {
  const { ownCar, escaped, killedHunter } = outcome;
  return explain([
    start(escaped ? 'Survived' : 'Did not survive', escaped ? PAY.escape : 0, 'rule:spy-hunter'),
    escaped && add('Your car', -ownCar, 'rule:spy-hunter'),
    killedHunter && add('Half the hunter’s car', bounty(outcome), 'rule:spy-hunter'),
  ]);
}

const each = (count: number, what: string, price: number): string => `${counted(count, what)} at ${dollars(price)}`;

const FORMULAS = {
  hunter: ({ kills }) =>
    explain([start('Cars destroyed', kills, 'rule:spy-hunter'), times('Half', 0.5, 'rule:spy-hunter')]),
  runner,
  'rampage-finished': ({ ownCar, civilians }) =>
    explain([
      start('Rampage finished', PAY.rampage, 'rule:rampage'),
      add('Your car', -ownCar, 'rule:rampage'),
      add(each(civilians, 'civilian', PAY.perKillFinished), civilians * PAY.perKillFinished, 'rule:rampage'),
    ]),
  'rampage-fled': ({ civilians }) =>
    explain([start(each(civilians, 'civilian', PAY.perKillFled), civilians * PAY.perKillFled, 'rule:rampage')]),
  'rampage-police': ({ rivalCar, civilians, police }) =>
    explain([
      start('Twice the villain’s car', 2 * rivalCar, 'rule:rampage'),
      add(each(civilians, 'civilian', PAY.policePerCivilian), -civilians * PAY.policePerCivilian, 'rule:rampage'),
      police > 1 && times(`Shared among ${police}`, 1 / police, 'ruling:police-reward'),
    ]),
  derby: ({ prize }) => explain([start('Agreed prize', prize, 'rule:demolition-derby')]),
  tour: ({ ownCar, kills }) =>
    explain([
      start('First over the line', PAY.tour, 'rule:tour-de-fraq'),
      add('Half your car', -ownCar / 2, 'rule:tour-de-fraq'),
      kills > 0 && add('Cars destroyed', -kills, 'rule:tour-de-fraq'),
    ]),
  wasteland: ({ pricePerCf, goodsCf }) =>
    explain([
      start('Price per cf', pricePerCf, 'ruling:wasteland-goods'),
      times('Cubic feet delivered', goodsCf, 'rule:wasteland'),
    ]),
  tilting: ({ ownCar, rivalCar }) =>
    explain([
      start('Opponent’s car', rivalCar, 'rule:tilting'),
      add('Your car', -ownCar, 'rule:tilting'),
      times('Duel', PAY.tiltingMultiple, 'rule:tilting'),
    ]),
  'border-runner': ({ survivors }) =>
    explain([start(each(survivors, 'survivor', PAY.perPassenger), survivors * PAY.perPassenger, 'rule:border-run')]),
  'border-guard': ({ survivors, dead }) =>
    explain([
      start(each(survivors, 'survivor', PAY.perPassengerCaught), survivors * PAY.perPassengerCaught, 'rule:border-run'),
      dead > 0 && add(each(dead, 'death', PAY.perPassengerDead), -dead * PAY.perPassengerDead, 'rule:border-run'),
    ]),
} satisfies Record<string, (outcome: Outcome) => Explained>;

export type Role = keyof typeof FORMULAS;

export interface Take {
  /** What the scenario's own sum comes to, which can be a loss. */
  readonly formula: number;
  readonly paid: Explained;
}

export function take(role: Role, outcome: Outcome): Take {
  const worked = FORMULAS[role](outcome);
  const least = role === 'runner' ? bounty(outcome) : 0;
  const label = least ? 'The bounty is kept whole' : 'No take below zero';
  const paid = adjust(worked, label, (value) => Math.max(least, value), 'ruling:negative-take');
  return { formula: worked.value, paid };
}
