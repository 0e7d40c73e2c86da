import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rollDice, type Rolled } from '@/browser/roll';
import { signed } from '@/core/format';
import { Faces } from '@/ui/controls/Faces';
import { ToolContext } from '@/ui/tool-context';
import { weaponDamage } from '../../rules/combat/firearms';
import { isHit, TO_HIT_DICE, type ToHit } from '../../rules/combat/to-hit';

/** Rolls to hit and, on a hit, for damage. Give it a key that changes with the shot. */
export function RollShot({ result }: { readonly result: ToHit }): JSX.Element {
  const { verdict, payload } = result;
  const { hasAnswer } = useContext(ToolContext);
  const [rolled, setRolled] = useState<{ toHit: Rolled; damage: Rolled }>();
  const roll = (): void => setRolled({ toHit: rollDice(TO_HIT_DICE), damage: rollDice(payload.damage) });
  const shown = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (rolled && shown.current?.scrollIntoView({ block: 'nearest' })), [rolled]);
  const { plus } = payload.damage;
  return (
    <>
      <button type="button" class="primary" disabled={!hasAnswer || verdict === 'out-of-range'} onClick={roll}>
        Roll
      </button>
      <p class="rolled" aria-live="polite" ref={shown}>
        {rolled && (
          <>
            <Faces of={rolled.toHit.faces} /> = {rolled.toHit.total}:{' '}
            {!isHit(result, rolled.toHit.total) ? (
              <b>miss</b>
            ) : (
              <>
                <b>hit for {weaponDamage(rolled.damage.total)}</b> <Faces of={rolled.damage.faces} />{' '}
                {plus !== 0 && signed(plus)}
              </>
            )}
          </>
        )}
      </p>
    </>
  );
}
