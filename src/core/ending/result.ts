import { warn, type Remark } from '../change';
import { dollars } from '../format';
import { byPlace, playersOf, winnersText, type Kill, type Placed } from './standings';
import type { Explained } from '../steps';

/** What a scenario pays one player. */
export interface Payout {
  readonly id: number;
  /** Left out where the scenario has no take for them. */
  readonly paid?: Explained;
  /** Anything that the sum leaves to the table. */
  readonly caution?: string;
}

export interface ResultLine {
  readonly player: Placed;
  /** "out, killed Igo" */
  readonly story: string;
  readonly payout?: Payout;
}

/** "Igo, 3 × Pedestrian": bystanders' copies are counted together. */
function killsText(kills: readonly Kill[]): string {
  const names = kills.map(({ name, isBystander }) => (isBystander ? name.replace(/ \d+$/, '') : name));
  const tally = (name: string): string => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  };
  return [...new Set(names)].map(tally).join(' and ');
}

/** A line for each player, winners first. */
export function resultLines(
  placed: readonly Placed[],
  winners: readonly Placed[] = [],
  payouts: readonly Payout[] = [],
): ResultLine[] {
  const hasWon = ({ id }: Placed): number => Number(winners.some((winner) => winner.id === id));
  return playersOf(placed)
    .toSorted((a, b) => hasWon(b) - hasWon(a) || byPlace(a, b))
    .map((player) => {
      const { detail, fate, kills } = player;
      const state = detail ?? { in: 'still running', out: 'out', finished: 'over the line' }[fate];
      const story = kills.length ? `${state}, killed ${killsText(kills)}` : state;
      return { player, story, payout: payouts.find(({ id }) => id === player.id) };
    });
}

export const payoutText = ({ paid }: Payout): string => dollars(paid?.value ?? 0);

export const headline = (winners?: readonly Placed[]): string => (winners ? winnersText(winners) : 'No winner yet');

/** The whole result as one line of chat. `occasion` is such as "Spy Hunter, round 8". */
export function chatLine(
  occasion: string,
  winners: readonly Placed[] | undefined,
  lines: readonly ResultLine[],
): string {
  const each = lines.map(
    ({ player, story, payout }) => `${player.name}: ${story}${payout ? `, ${payoutText(payout)}` : ''}.`,
  );
  return [`${occasion}: ${headline(winners)}.`, ...each].join(' ');
}

/** For a rematch of vehicles that were saved before the tracker kept their starting figures. */
export const unrecorded = (what: string, vehicles: readonly { readonly name: string }[]): Remark | false =>
  vehicles.length > 0 &&
  warn(
    `Set the ${what} of ${vehicles.map(({ name }) => name).join(', ')} by hand: this save has no record of the full figures.`,
  );
