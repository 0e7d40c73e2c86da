import { couldBeSum } from './could-be-sum';

let latest = 0;

/** Puts the answer above the results if the query is a sum. What does the sum is fetched only when it could be. */
export async function showSum(form: HTMLFormElement, typed: string): Promise<void> {
  const region = form.querySelector('.sum') as HTMLElement;
  const filter = form.querySelector('[name=game]') as HTMLSelectElement;
  const games = [...filter.options]
    .filter(({ value }) => value)
    .map(({ value, text, dataset }) => ({ id: value, title: text, nicknames: dataset.nicknames }));
  const turn = ++latest;
  const isCurrent = (): boolean => turn === latest;
  const clear = (): void => {
    region.hidden = true;
    region.replaceChildren();
  };
  if (!couldBeSum(typed)) return clear();
  try {
    const { showAnswer } = await import('./answer-box');
    await showAnswer(region, { typed, game: filter.value || undefined, games, picks: history.state?.picks }, isCurrent);
  } catch {
    // With no signal and nothing saved, the results still stand. The last query's answer must not.
    if (isCurrent()) clear();
  }
}
