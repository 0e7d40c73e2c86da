import { readJson, readText } from '@/saves/storage';
import { keysUnder, lastOpenKey, savePrefix } from '@/saves/keys';

interface Glance {
  readonly name?: unknown;
}

/** Who is playing, if anyone. Read without a schema, to keep the home page light; the tracker checks the save properly. */
function playing(game: string): string | undefined {
  const keys = keysUnder(savePrefix('game', game));
  const key = keys.find((each) => each === readText(lastOpenKey('game', game))) ?? keys[0];
  const name = key && (readJson(key) as Glance | null | undefined)?.name;
  return typeof name === 'string' && name ? name : undefined;
}

/** Shows the links, one a tracker, whose game is in progress. */
export function offerResume(links: NodeListOf<HTMLElement>): void {
  const show = (): void =>
    links.forEach((link) => {
      const name = playing(link.dataset.resume ?? '');
      link.hidden = !name;
      link.querySelector('span')?.replaceChildren(name ?? '');
    });
  show();
  addEventListener('pageshow', ({ persisted }) => persisted && show());
}
