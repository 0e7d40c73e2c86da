import { useRef, useState } from 'preact/hooks';

/** State whose every change starts from the one before, even within one tap, and runs at once: a change also saves. */
export function useLatest<State>(initial: () => State): [State, (change: (state: State) => State) => void] {
  const [state, setState] = useState(initial);
  const latest = useRef(state);
  return [state, (change) => setState((latest.current = change(latest.current)))];
}
