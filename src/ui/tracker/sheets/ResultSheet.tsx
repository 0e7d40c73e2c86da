import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Playing } from '@/core/due';
import { chatLine, headline, payoutText, resultLines, type ResultLine } from '@/core/ending/result';
import { Working } from '../../calculator/Working';
import { Share } from '../../Share';
import type { Afterward } from '../ending';
import { Sides } from './Sides';
import type { TrackerState } from '../use-tracker';
import './result.css';

interface Props<State extends Playing, Opened> {
  readonly tracker: TrackerState<State, Opened>;
  readonly afterward: Afterward<State>;
  readonly onRematch: () => void;
}

function Line({ player: { name, side }, story, payout }: ResultLine): JSX.Element {
  return (
    <li>
      <p>
        <b>{name}</b> {side && <span class="tag">{side}</span>} <span class="story">{story}</span>
      </p>
      {payout && <b class="payout">{payoutText(payout)}</b>}
      {payout?.paid && <Working steps={payout.paid.steps} />}
      {payout?.caution && <p class="notice">{payout.caution}</p>}
    </li>
  );
}

/** The result so far, and the sides, fates and terms that decide it. */
export function ResultSheet<State extends Playing, Opened>(props: Props<State, Opened>): JSX.Element {
  const { tracker, afterward, onRematch } = props;
  const { state, round, outcome, host, setup } = tracker;
  const { placed, winners, sides } = outcome;
  const lines = resultLines(placed, winners, winners && afterward.payouts?.(placed, state));
  const occasion = `${afterward.title(state)}, ${(setup.roundName ?? 'Round').toLowerCase()} ${round}`;
  // The fields come first, and stay first, for those who opened the sheet to set a game up.
  const [wasOver] = useState(!!winners);
  const result = (
    <section key="result" aria-label="Result">
      <p class="sign" role="status">
        <b>{headline(winners)}</b> {occasion}
      </p>
      <ol class="result-lines">{lines.map(Line)}</ol>
      <div class="actions">
        <button type="button" class={winners && 'primary'} onClick={onRematch}>
          Rematch
        </button>
        <Share line={chatLine(occasion, winners, lines)} url={() => location.origin + location.pathname} />
      </div>
    </section>
  );
  const fields = (
    <div key="fields">
      {afterward.Terms && <afterward.Terms state={state} placed={placed} edit={host.edit} />}
      {sides.length > 0 && (
        <Sides contenders={setup.ending.contenders(state)} placed={placed} sides={sides} onChange={tracker.overrule} />
      )}
    </div>
  );
  return <div class="result">{wasOver ? [result, fields] : [fields, result]}</div>;
}
