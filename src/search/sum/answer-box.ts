import { href } from '@/browser/address';
import { element } from '@/browser/element';
import { rewriteEntry } from '@/browser/history';
import { readChoices } from '@/saves/table-rulings';
import type { Picks, Question } from './choices';
import type { Asked, Outcome } from './do-sum';

let worker: Worker | undefined;

function ask(asked: Asked): Promise<Outcome | undefined> {
  const running = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (error: ErrorEvent): void => {
      running.terminate();
      if (worker === running) worker = undefined;
      reject(error);
    };
    running.addEventListener('error', fail, { once: true });
    port1.onmessage = ({ data }: MessageEvent<Outcome | undefined>) => {
      running.removeEventListener('error', fail);
      port1.close();
      resolve(data);
    };
    running.postMessage({ ...asked, choices: readChoices() }, [port2]);
  });
}

const line = (className: string, text?: string): HTMLElement[] => (text ? [element('p', { className }, text)] : []);

/** A line breaks between items, not within one. */
const spaced = (items: readonly string[]): (HTMLElement | string)[] =>
  items.flatMap((item, i) => [' ', element('span', {}, i < items.length - 1 ? `${item} ·` : item)]);

const listed = (title: string, items: readonly string[], className = ''): HTMLElement[] =>
  items.length
    ? [element('p', { className: `heard ${className}` }, element('b', {}, `${title}:`), ...spaced(items))]
    : [];

function asking({ id, text, options }: Question, pick: (picks: Picks) => void): HTMLElement {
  const buttons = options.map((label) =>
    element('button', { type: 'button', onclick: () => pick({ [id]: label }) }, label),
  );
  return element('fieldset', {}, element('legend', {}, text), element('div', {}, ...buttons));
}

function partsOf(outcome: Outcome, { games }: Asked, pick: (picks: Picks) => void): HTMLElement[] {
  const question = outcome.question ? [asking(outcome.question, pick)] : [];
  if (!('path' in outcome)) return question;
  const title = games.find(({ id }) => id === outcome.game)?.title;
  return [
    ...line('sum-headline', outcome.headline),
    ...(outcome.detail ? [element('p', {}, ...spaced(outcome.detail.split(' · ')))] : []),
    ...outcome.problems.flatMap((problem) => line('sum-problem', problem)),
    ...outcome.remarks.flatMap((remark) => line('sum-remark', remark)),
    ...question,
    ...listed(
      'Not used',
      outcome.unused.map((text) => `“${text}”`),
      'unused',
    ),
    ...listed('Understood', outcome.understood),
    ...listed('Assumed', outcome.assumed),
    element('a', { href: href(outcome.path) }, `Open in ${title} ${outcome.tool}`),
  ];
}

/** Fills the region, unless the query has changed meanwhile. */
export async function showAnswer(region: HTMLElement, asked: Asked, isCurrent: () => boolean): Promise<void> {
  const outcome = await ask(asked);
  if (!isCurrent()) return;
  const pick = async (picked: Picks): Promise<void> => {
    const picks = { ...asked.picks, ...picked };
    // For Back from the calculator.
    rewriteEntry({ picks });
    await showAnswer(region, { ...asked, picks }, isCurrent);
    // The button that had the focus is gone.
    region.querySelector<HTMLElement>('button, a')?.focus({ preventScroll: true });
  };
  region.replaceChildren(...(outcome ? partsOf(outcome, asked, pick) : []));
  region.hidden = !outcome;
}
