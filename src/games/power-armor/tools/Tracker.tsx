import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readChoices } from '@/saves/table-rulings';
import { toast } from '@/browser/toast';
import { Late } from '@/ui/Late';
import { AddVehicle } from '@/ui/tracker/AddVehicle';
import { steady } from '@/ui/tracker/LiveCard';
import { carsLink } from '@/ui/tracker/cars-link';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker, type TrackerSetup } from '@/ui/tracker/use-tracker';
import { useTableChoices } from '@/ui/use-table-choices';
import { join, MOST_SUITS, type Fight } from '../rules/fight';
import { FRAMES } from '../rules/frames';
import { endTurn, type Outcome } from '../rules/play';
import { SAMPLES } from '../rules/samples';
import type { Suit } from '../rules/suit-in-play';
import { FIGHT_FORMAT } from './tracker/fight-format';
import { SuitCard } from './tracker/SuitCard';
import type { Task } from './tracker/task';
import { useSuits } from './use-suits';

const NO_FIGHT: Fight = { suits: [] };

const SETUP: TrackerSetup<Fight> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ suits }) => suits.map(({ suit }) => suit.name).join(', '),
  setUp: carsLink(SAMPLES, MOST_SUITS, (samples) =>
    samples.reduce((fight, sample) => join(fight, sample, readChoices() ?? {}), NO_FIGHT),
  ),
};

const linesOf = ({ suit, news }: Outcome): string[] => news.map((line) => `${suit.name} ${line}`);

const SteadyCard = steady(SuitCard, 'suit');

export default function SuitTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { suits } = tracker.state;
  const choices = useTableChoices();
  const [task, open] = useState<Task>();
  const busy = suits.find(({ id }) => id === task?.id);

  const announced = (lines: string[]): string[] => {
    if (lines.length) toast(lines.join(' '));
    return lines;
  };
  const actOn = (id: number, shown: Suit) => (change: (suit: Suit) => Outcome) =>
    tracker.change(
      (fight) => ({ suits: fight.suits.map((each) => (each.id === id ? { id, suit: change(each.suit).suit } : each)) }),
      announced(linesOf(change(shown))),
    );
  const nextTurn = (): void =>
    tracker.nextRound(
      (fight) => ({ suits: fight.suits.map(({ id, suit }) => ({ id, suit: endTurn(suit).suit })) }),
      announced(suits.flatMap(({ suit }) => linesOf(endTurn(suit)))),
    );
  const remove = (id: number, name: string): void => {
    open(undefined);
    tracker.change((fight) => ({ suits: fight.suits.filter((each) => each.id !== id) }), `${name} leaves.`);
  };

  return (
    <Tracker tracker={tracker} roundName="Turn" onNextRound={nextTurn}>
      <div class="tracker-cards">
        {suits.map(({ id, suit }) => (
          <SteadyCard key={id} id={id} suit={suit} act={actOn(id, suit)} open={open} />
        ))}
      </div>
      <AddVehicle
        noun="suit"
        count={suits.length}
        most={MOST_SUITS}
        among={useSuits()}
        detail={({ design }) => `${FRAMES[design.frame].name} frame, armor ${design.armor}`}
        onPick={(sample) => tracker.change((fight) => join(fight, sample, choices), `${sample.name} joins.`)}
      />
      {task && busy && (
        <Late
          load={() => import('./tracker/OpenTask')}
          props={{
            ...busy,
            task,
            open,
            others: suits.filter((each) => each !== busy),
            act: actOn(busy.id, busy.suit),
            onRemove: () => remove(busy.id, busy.suit.name),
          }}
        />
      )}
    </Tracker>
  );
}
