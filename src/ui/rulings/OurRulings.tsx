import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { currentUrl, href } from '@/browser/address';
import { replaceQuery } from '@/browser/query';
import { chooseReadings, readChoices, UNREADABLE_RULINGS } from '@/saves/table-rulings';
import { counted } from '@/core/format';
import { readRulingsLink, RULINGS_KEYS, writeRulingsLink, type Offer } from '@/core/rulings-link';
import { readingOf, switchId, type Choices, type Switch } from '@/core/switches';
import { CiteLink } from '../CiteLink';
import { Share } from '../Share';
import { useTableChoices } from '../use-table-choices';
import { OfferedRulings } from './OfferedRulings';
import './rulings.css';

export interface GameSwitches {
  readonly title: string;
  readonly switches: readonly Switch[];
}

/** Every switch with this table's choice: to change, print and share. */
export default function OurRulings({ games }: { readonly games: readonly GameSwitches[] }): JSX.Element {
  const switches = games.flatMap((game) => game.switches);
  const choices = useTableChoices();
  const [offer, setOffer] = useState<Offer>();
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    const read = readRulingsLink(switches, currentUrl().searchParams);
    setOffer(read);
    setProblem(read.problem ?? (readChoices() ? undefined : UNREADABLE_RULINGS));
  }, []);

  const choose = (changed: readonly Switch[], to: Choices): void => {
    const changes = changed.map((each) => {
      const reading = readingOf(each, to);
      return [switchId(each), reading === each.standard ? undefined : reading] as const;
    });
    setProblem(chooseReadings(Object.fromEntries(changes)));
  };
  const answerOffer = (adopted?: Choices): void => {
    if (adopted) choose(switches, adopted);
    setOffer({});
    replaceQuery(RULINGS_KEYS, new URLSearchParams());
  };
  const changed = switches.filter((each) => readingOf(each, choices) !== each.standard).length;
  const standing = changed ? `${counted(changed, 'change')} from the standard` : 'all standard';

  return (
    <fieldset class="our-rulings" disabled={!offer}>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {offer?.choices && <OfferedRulings games={games} ours={choices} offered={offer.choices} onAnswer={answerOffer} />}
      <p role="status">
        This table: <b>{offer && standing}</b>
      </p>
      <div class="actions">
        <Share
          line={`Our table’s rulings: ${standing}`}
          url={() => `${location.origin}${href('/our-rulings/')}?${writeRulingsLink(switches, choices)}`}
        />
        <button type="button" data-print>
          Print
        </button>
      </div>
      {games.map((game) => (
        <section>
          <h2>{game.title}</h2>
          {game.switches.map((each) => (
            <fieldset class="readings">
              <legend>
                <CiteLink game={each.game} cite={`ruling:${each.ruling}`}>
                  {each.title}
                </CiteLink>
              </legend>
              {Object.entries(each.readings).map(([id, reading]) => (
                <label>
                  <input
                    type="radio"
                    name={switchId(each)}
                    value={id}
                    checked={!!offer && id === readingOf(each, choices)}
                    onChange={() => choose([each], { [switchId(each)]: id })}
                  />
                  <span>
                    {reading} {id === each.standard && <span class="tag">Standard</span>}
                  </span>
                </label>
              ))}
            </fieldset>
          ))}
        </section>
      ))}
    </fieldset>
  );
}
