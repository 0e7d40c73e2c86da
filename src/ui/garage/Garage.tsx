import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { copyName } from '@/saves/edited-design';
import { LONGEST_NAME } from '@/saves/snapshot';
import { toast } from '@/browser/toast';
import type { Cite } from '@/core/cite';
import { counted, quoted } from '@/core/format';
import { AfterPause } from '../AfterPause';
import { CiteLink } from '../CiteLink';
import { DeviceOnly, SaveTrouble, UnreadableSaves } from '../saves/SaveNotes';
import { Share } from '../Share';
import { ToolContext } from '../tool-context';
import { useTableChoices } from '../use-table-choices';
import { Bill, type Itemized } from './Bill';
import { DesignList } from './DesignList';
import { Printout } from './Printout';
import type { GarageState } from './use-garage';
import '@/styles/prose.css';
import './garage.css';

export interface Total {
  /** The name of its `<output>`. */
  readonly name: string;
  readonly label: string;
  readonly text: string;
  readonly isOver?: boolean;
}

export interface BrokenLimit {
  /** Names the limit and the amount: "23 lb over the maximum load". */
  readonly text: string;
  readonly cite: Cite;
}

interface Props<Design> {
  readonly garage: GarageState<Design>;
  /** Three or four figures that stay in view. */
  readonly totals: readonly Total[];
  readonly broken: readonly BrokenLimit[];
  readonly bill: Itemized;
  /** Shown above the bill: performance, a plan view, notation. */
  readonly figures?: ComponentChildren;
  readonly printout: ComponentChildren;
  /** The editor. */
  readonly children: ComponentChildren;
}

function DesignActions<Design>({ garage, totals }: Pick<Props<Design>, 'garage' | 'totals'>): JSX.Element {
  const { name, design, open } = garage;
  const line = `${name}: ${totals.map(({ label, text }) => `${label} ${text}`).join(', ')}`;
  const remove = (): void => {
    garage.remove();
    toast(`Deleted ${quoted(name)}. Undo or Designs brings it back.`);
  };
  /** The tracker asks whether it joins the game in progress. */
  const play = async (): Promise<void> => location.assign(`../tracker/${new URL(await garage.link()).search}`);
  return (
    <div class="actions design-actions">
      {open.key ? (
        <>
          <button type="button" onClick={() => garage.add(copyName(name), design)}>
            Duplicate
          </button>
          <button type="button" onClick={remove}>
            Delete
          </button>
        </>
      ) : (
        <button type="button" onClick={() => garage.add(name, design)}>
          Save
        </button>
      )}
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <button type="button" onClick={play}>
        Play
      </button>
      <Share line={line} url={garage.link} />
    </div>
  );
}

export function Garage<Design>(props: Props<Design>): JSX.Element {
  const { garage, totals, broken, bill, figures, printout, children } = props;
  const { store, open, isReady } = garage;
  const { game } = store.format;
  const [isListOpen, setListOpen] = useState(false);
  const limits = useRef<HTMLHeadingElement>(null);
  const choices = useTableChoices();
  const surroundings = useMemo(() => ({ game, hasAnswer: isReady, choices }), [isReady, choices]);
  return (
    <ToolContext.Provider value={surroundings}>
      <div class="garage" aria-busy={!isReady} data-pagefind-ignore>
        <fieldset disabled={!isReady} class="no-print">
          <div class="garage-top">
            <div class="garage-totals">
              {totals.map(({ name, label, text, isOver }) => (
                <label key={name} class={isOver ? 'over' : undefined}>
                  <small>{label}</small> <output name={name}>{isReady && text}</output>
                </label>
              ))}
              <button type="button" class={broken.length ? 'over' : 'within'} onClick={() => limits.current?.focus()}>
                <small>Faults</small> {isReady && broken.length}
              </button>
            </div>
            <SaveTrouble of={{ store, open, refusal: garage.refusal }} />
          </div>
          <div class="design-name">
            <input
              aria-label="Design name"
              maxLength={LONGEST_NAME}
              value={garage.name}
              onInput={(event) => garage.rename(event.currentTarget.value)}
            />
            <button type="button" onClick={() => setListOpen(true)}>
              Designs
            </button>
            <button type="button" data-repeats="undo" disabled={!garage.canUndo} onClick={garage.undo}>
              Undo
            </button>
          </div>
          <DesignActions garage={garage} totals={totals} />
          <UnreadableSaves saves={garage.unreadable} noun="design" />
          <div class="garage-columns">
            <div class="garage-editor">{children}</div>
            <div class="garage-results">
              <AfterPause>
                <h2 ref={limits} tabIndex={-1}>
                  {broken.length ? `${counted(broken.length, 'limit')} broken` : 'Within every limit'}
                </h2>
                <ul class="broken-limits" aria-label="Broken limits" hidden={!broken.length}>
                  {broken.map(({ text, cite }) => (
                    <li class="problem">
                      <CiteLink cite={cite}>{text}</CiteLink>
                    </li>
                  ))}
                </ul>
              </AfterPause>
              {figures}
              <h2>Bill</h2>
              <AfterPause>
                <Bill bill={bill} />
              </AfterPause>
              <DeviceOnly />
            </div>
          </div>
        </fieldset>
        {isListOpen && <DesignList garage={garage} onClose={() => setListOpen(false)} />}
        <Printout name={garage.name}>{printout}</Printout>
      </div>
    </ToolContext.Provider>
  );
}
