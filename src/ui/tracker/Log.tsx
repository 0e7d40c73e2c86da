import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Position } from '@/saves/play';

const ROUNDS_SHOWN = 3;

export function Log({ log, roundName }: { log: Position<unknown>['log']; roundName: string }): JSX.Element | null {
  const [isWhole, setWhole] = useState(false);
  const rounds = Object.entries(log).reverse();
  if (!rounds.length) return null;
  return (
    <section class="tracker-log" aria-label="Log" tabIndex={0}>
      <h2>Log</h2>
      {(isWhole ? rounds : rounds.slice(0, ROUNDS_SHOWN)).map(([round, lines]) => (
        <div key={round}>
          <h3>
            {roundName} {round}
          </h3>
          <ol>
            {lines.map((line) => (
              <li>{line}</li>
            ))}
          </ol>
        </div>
      ))}
      {rounds.length > ROUNDS_SHOWN && (
        <button type="button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show the whole log'}
        </button>
      )}
    </section>
  );
}
