import type { JSX } from 'preact';
import { percentText } from '@/core/odds';
import { Bars, chanceBar } from '@/ui/calculator/Bars';
import { CiteLink } from '@/ui/CiteLink';
import { Outputs } from '@/ui/calculator/Outputs';
import {
  blazeOdds,
  burnsCrew,
  EXPLODES_ON,
  explosionChance,
  extinguisherChance,
  EXTINGUISHES_ON,
  FIRE_DAMAGE,
  type CrewReading,
  type ExtinguisherReading,
} from '../../rules/combat/fire';
import { TANKS } from '../../rules/design/parts/gas-tanks';
import { HUMAN_HITS } from '../../rules/vehicle/wounds';
import type { FireValues } from './fire-inputs';

interface Props {
  readonly values: FireValues;
  readonly extinguisher: ExtinguisherReading;
  readonly crew: CrewReading;
}

/** As long as an adult lasts in a fire. */
const ROUNDS = HUMAN_HITS / FIRE_DAMAGE;

/** What a car that is already alight rolls each round, and how that tends to end. */
export function Blaze({ values, extinguisher, crew }: Props): JSX.Element {
  const blaze = { extinguisherUses: values.extinguisher, canExplode: TANKS[values.tank].explodesInFire };
  const { out, exploded, burning } = blazeOdds(blaze, ROUNDS, extinguisher);
  const putsOut = <CiteLink cite="ruling:extinguisher-roll">Put out on {EXTINGUISHES_ON[extinguisher].text}</CiteLink>;
  const explodes = (
    <CiteLink cite="rule:fire#explosions">
      {blaze.canExplode ? `Explodes on ${EXPLODES_ON}` : 'Cannot explode'}
    </CiteLink>
  );
  return (
    <>
      <Outputs
        of={[
          values.extinguisher > 0 && {
            label: putsOut,
            name: 'put-out',
            value: percentText(extinguisherChance(extinguisher)),
          },
          { label: explodes, name: 'explodes', value: percentText(explosionChance(blaze.canExplode)) },
          {
            label: <CiteLink cite="rule:fire#while-it-burns">Each part takes</CiteLink>,
            name: 'parts-take',
            value: FIRE_DAMAGE,
          },
          {
            label: <CiteLink cite="ruling:fire-and-the-crew">Each person</CiteLink>,
            name: 'crew-takes',
            value: burnsCrew(values.breached, crew) ? FIRE_DAMAGE : 0,
          },
        ]}
      />
      <Bars
        caption={`After ${ROUNDS} rounds on fire`}
        bars={[chanceBar('Put out', out), chanceBar('Exploded', exploded), chanceBar('Still burning', burning)]}
      />
    </>
  );
}
