import type { JSX } from 'preact';
import { fullDiceText } from '@/core/dice';
import { AddVehicle } from '@/ui/tracker/AddVehicle';
import type { TrackerSetup } from '@/ui/tracker/host';
import { Cards } from '@/ui/tracker/Cards';
import { steady } from '@/ui/tracker/LiveCard';
import { Tracker } from '@/ui/tracker/Tracker';
import { useTracker } from '@/ui/tracker/use-tracker';
import { FRAMES } from '../../rules/design/frames';
import { isFalling, join, MOST_SUITS, NO_FIGHT, suitIn, type Fight } from '../../rules/fight/fight';
import { contendersIn } from '../../rules/fight/ending';
import { nextTurn } from '../../rules/fight/next-turn';
import { gunAt } from '../../rules/fight/suit-in-play';
import { TASKS } from '../../rules/fight/tasks';
import { useSuits } from '../use-suits';
import { FIGHT_FORMAT } from './fight-format';
import type { Opened } from './opened';
import { SET_UP_LINK } from './set-up-link';
import { SuitCard } from './SuitCard';

function sheetTitle(opened: Opened, fight: Fight): string | undefined {
  const suit = suitIn(fight, opened.id);
  if (!suit) return undefined;
  if (opened.sheet === 'hit') {
    const dice = opened.incoming?.weaponDice;
    return `${suit.name} is hit${dice?.count ? ` for ${fullDiceText(dice)}` : ''}`;
  }
  return `${suit.name}: ${opened.sheet === 'attack' ? (gunAt(suit, opened.mount)?.name ?? 'punch') : opened.sheet}`;
}

const SETUP: TrackerSetup<Fight, Opened> = {
  format: FIGHT_FORMAT,
  blank: NO_FIGHT,
  describe: ({ suits }) => suits.map(({ name }) => name).join(', '),
  setUp: SET_UP_LINK,
  roundName: 'Turn',
  nextRound: nextTurn,
  tasks: TASKS,
  sheetTitle,
  ending: { contenders: contendersIn, load: () => import('./afterward') },
  loadJoining: () => import('./joining'),
  loadPatterns: () => import('./link-patterns.json'),
  loadSheets: () => import('./Sheets'),
};

const SteadyCard = steady(SuitCard, 'suit', 'isFalling');

export default function SuitTracker(): JSX.Element {
  const tracker = useTracker(SETUP);
  const { state, host } = tracker;
  return (
    <Tracker tracker={tracker}>
      <Cards>
        {state.suits.map((suit) => (
          <SteadyCard key={suit.id} suit={suit} isFalling={isFalling(state, suit.id)} host={host} />
        ))}
      </Cards>
      <AddVehicle
        noun="suit"
        count={state.suits.length}
        most={MOST_SUITS}
        among={useSuits()}
        detail={({ design }) => `${FRAMES[design.frame].name} frame, armor ${design.armor}`}
        onPick={(sample) => host.change(join(sample))}
      />
    </Tracker>
  );
}
