import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { Notable, StartsOpen } from './Cards';
import { useFlashes } from './use-flashes';
import './live-card.css';

/** Short labels, and what each does. `false` stands for one that does not apply. */
type Actions = Readonly<Record<string, (() => void) | false>>;

interface Props {
  readonly name: string;
  /** One line of key figures, each after its label: `{ F: 45, B: 24, Rating: 5.5 }`. */
  readonly figures?: Readonly<Record<string, string | number | false | undefined>>;
  /** What it has done this round, and has not: `{ Moved: true, Checked: true, Fired: false }`. */
  readonly marks?: Readonly<Record<string, boolean | undefined>>;
  /** What needs watching, worst first. A row has room for one line. */
  readonly alerts?: readonly (string | false | undefined)[];
  /** A `Counter`, beside the name. */
  readonly speed?: ComponentChildren;
  /** One line under the name, for a game that moves in phases. */
  readonly moves?: ComponentChildren;
  /** The commonest actions, which stay in the row: first these, then the `quick` buttons, such as pedals or `Gear`. */
  readonly actions?: Actions;
  readonly quick?: ComponentChildren;
  /** Rarer actions, at the foot of the open card. */
  readonly more?: Actions;
  /** A wreck. It folds to its name and figures. */
  readonly isOut?: boolean;
  /** For the game's own styles. */
  readonly class?: string;
  /** The rest of the card, drawn only while it is open. */
  readonly children?: ComponentChildren;
}

const buttonsFor = (actions: Actions = {}): (JSX.Element | false)[] =>
  Object.entries(actions).map(
    ([label, onClick]) =>
      onClick && (
        <button key={label} type="button" class="action" onClick={onClick}>
          {label}
        </button>
      ),
  );

/** One vehicle in a tracker: a row that opens into a card. A button, box, `<li>` or `<b>` flashes as its figures change. */
export function LiveCard(props: Props): JSX.Element {
  const { name, figures = {}, marks = {}, alerts = [], isOut } = props;
  const startsOpen = useContext(StartsOpen);
  const [chosen, choose] = useState<boolean>();
  const isOpen = chosen ?? startsOpen;
  const { side, fate } = useContext(Notable).find((each) => each.name === name) ?? {};
  const shown = [fate === 'finished' && 'Over the line', fate === 'out' && !isOut && 'Out', ...alerts].filter(Boolean);
  const isDown = isOut || fate === 'out';
  const classes = ['tracker-card live-card', isOpen && 'open', isDown && 'out', props.class];
  return (
    <section class={classes.filter(Boolean).join(' ')} aria-label={name} ref={useFlashes<HTMLElement>()}>
      <header>
        <div class="gist">
          <h2>
            <button type="button" aria-expanded={isOpen} onClick={() => choose(!isOpen)}>
              <span>{name}</span>
            </button>
          </h2>
          <p class="marks">
            {Object.entries(marks).map(
              ([label, isDone]) =>
                isDone !== undefined && (
                  <span class={isDone ? 'done' : undefined}>
                    {!isDone && <span class="visually-hidden">Not </span>}
                    {label}{' '}
                  </span>
                ),
            )}
          </p>
          <p class="key-figures">
            {Object.entries(figures).map(
              ([label, value]) =>
                value !== false &&
                value !== undefined && (
                  <span key={label}>
                    {label} <b>{value}</b>{' '}
                  </span>
                ),
            )}
          </p>
          {(side || shown.length > 0) && (
            <p class="alerts">
              {side && <span class="side">{side} </span>}
              {shown.join(' · ')}
            </p>
          )}
        </div>
        {props.speed}
      </header>
      {!isOut && props.moves}
      {(isOpen || !isDown) && (
        <div class="quick">
          {buttonsFor(props.actions)}
          {props.quick}
        </div>
      )}
      {isOpen && props.children}
      {isOpen && props.more && <div class="quick more">{buttonsFor(props.more)}</div>}
    </section>
  );
}

interface GearProps {
  readonly name: string;
  /** What is left of it. */
  readonly detail: string;
  /** Why it is not ready. */
  readonly trouble?: string | false;
  readonly disabled?: boolean;
  readonly onUse: () => void;
}

/** A weapon or supply, used with a tap. These stand in a card's `quick`, or in an element of class `gear`. */
export function Gear({ name, detail, trouble, disabled, onUse }: GearProps): JSX.Element {
  return (
    <button type="button" class="gear-button" disabled={disabled} onClick={onUse}>
      {name}{' '}
      <small>
        {trouble && <strong>{trouble} · </strong>}
        {detail}
      </small>
    </button>
  );
}

/** A card that is redrawn only when one of these properties changes, which keeps a tap quick with thirty. */
export const steady =
  <Of extends object>(Drawn: FunctionComponent<Of>, ...watched: readonly (keyof Of)[]): FunctionComponent<Of> =>
  (props) =>
    useMemo(
      () => <Drawn {...props} />,
      watched.map((key) => props[key]),
    );
