import type { JSX } from 'preact';
import type { SheetProps } from '@/ui/tracker/host';
import { whyNoControlRoll } from '../../rules/fight/able';
import { suitIn, type Fight } from '../../rules/fight/fight';
import { takeHit } from '../../rules/fight/harm';
import { takeHazard } from '../../rules/fight/moves';
import Crash from '../crash/Crash';
import { crashPreset } from '../crash/crash-fields';
import Damage from '../damage/Damage';
import { damagePreset } from '../damage/damage-fields';
import { AttackSheet } from './AttackSheet';
import { EditSheet } from './EditSheet';
import type { Opened } from './opened';

export default function Sheets({ state, opened, host }: SheetProps<Fight, Opened>): JSX.Element | null {
  const suit = suitIn(state, opened.id);
  if (!suit) return null;
  if (opened.sheet === 'edit') return <EditSheet suit={suit} host={host} />;
  if (opened.sheet === 'attack')
    return (
      <AttackSheet suit={suit} host={host} mount={opened.mount} others={state.suits.filter((each) => each !== suit)} />
    );
  if (opened.sheet === 'hit')
    return (
      <Damage preset={damagePreset(suit, opened.incoming)} onResult={(hit) => host.finish(takeHit(suit.id, hit))} />
    );
  const whyNot = whyNoControlRoll(suit);
  if (whyNot) return <p class="notice">{whyNot}</p>;
  return <Crash preset={crashPreset(suit)} onResult={(handled) => host.finish(takeHazard(suit.id, handled))} />;
}
