// Both links are plain to read, so that a player can see for themselves what they give away.
import { d10 } from '@/core/dice';
import { choiceField, numberField, type ChoiceField, type Field, type Parsed } from '@/core/fields';
import { capitalized, quoted } from '@/core/format';
import { PROFILE_IDS, PROFILES, STYLE_IDS, STYLES } from '../../../rules/design/parts/body-style';
import { ROAD_HAZARDS, type RoadHazard } from '../../../rules/fight/fight';
import type { Outside } from '../../../rules/secret/cards';
import { COLORS, type Color } from '../../../rules/secret/colors';
import type { Harm, Owed } from '../../../rules/secret/secret';
import { SIDES } from '../../../rules/vehicle/sides';
import { MOST_POINTS } from '../limits';

const MOST_HITS = 200;

const among = <const Value extends string>(
  label: string,
  values: readonly [Value, ...Value[]],
  nameOf: (value: Value) => string,
): ChoiceField<Value> =>
  choiceField({ label, options: values.map((value) => ({ value, label: nameOf(value) })), default: values[0] });

export const OUTSIDE_FIELDS = {
  color: among('Color', COLORS, String),
  size: among('Vehicle', ['car', 'bike'], capitalized),
  cf: numberField({ label: 'Size, cf', default: 200, min: 1, max: 5000, step: 0.01, nudge: 10 }),
  profile: among('Profile', PROFILE_IDS, (id) => PROFILES[id].name),
  style: among('Body option', STYLE_IDS, (id) => STYLES[id].name),
  people: numberField({ label: 'People aboard', default: 1, min: 0, max: 199 }),
} satisfies { [Key in keyof Outside]: Field<Outside[Key]> };

const KEYS = Object.keys(OUTSIDE_FIELDS) as (keyof Outside)[];

export const cardQuery = (outside: Outside): string =>
  String(new URLSearchParams(KEYS.map((key) => [key, String(outside[key])])));

/** Every key is needed: a card with a guessed size would give wrong to-hit numbers. */
export function readCard(query: URLSearchParams): Parsed<Outside> {
  const entries: [string, unknown][] = [];
  for (const key of KEYS) {
    const text = query.get(key)?.trim();
    const read = text
      ? OUTSIDE_FIELDS[key].parse(text)
      : { problem: 'It is missing; the link may have been cut short.' };
    if ('problem' in read) return { problem: `The card’s “${key}” is wrong. ${read.problem}` };
    entries.push([key, read.value]);
  }
  return { value: Object.fromEntries(entries) as unknown as Outside };
}

function harmWords(harm: Harm): (string | number | false)[] {
  if (harm.kind === 'cross') return [harm.hazard, harm.side];
  if (harm.kind === 'crash') return ['crash', harm.side, harm.points];
  const { place, damage, burst, laser, flames } = harm;
  return ['shot', place, damage.plus, burst && 'burst', laser && 'laser', flames > 0 && `flame${flames}`];
}

/** `hit=k3f9x1.shot.back.21.burst&to=Red`. The color comes last, so a link that is cut short is not taken for a lesser hit. */
export const hitsQuery = (owed: readonly Owed[], color: Color): string =>
  [
    ...owed.map(({ serial, harm }) => `hit=${[serial, ...harmWords(harm)].filter((word) => word !== false).join('.')}`),
    `to=${color}`,
  ].join('&');

const HIT = /^([a-z\d]{1,20})\.([a-z-]{1,20})\.([a-z]{1,9})(?:\.(\d{1,4}))?(\.burst)?(\.laser)?(?:\.flame(\d))?$/;

function readHit(text: string): Owed | undefined {
  const [, serial, kind = '', place, amount, burst, laser, flames = 0] = HIT.exec(text.trim().toLowerCase()) ?? [];
  const side = SIDES.find((each) => each === place);
  const points = Number(amount);
  if (!serial) return undefined;
  if (Object.hasOwn(ROAD_HAZARDS, kind))
    return side && { serial, harm: { kind: 'cross', hazard: kind as RoadHazard, side } };
  if (!(points <= MOST_POINTS)) return undefined;
  if (kind === 'crash') return side && { serial, harm: { kind, side, points } };
  if (kind !== 'shot' || (!side && place !== 'wheel')) return undefined;
  const effects = { burst: !!burst, laser: !!laser, flames: Number(flames) };
  return { serial, harm: { kind: 'hit', place: side ?? 'wheel', damage: d10(0, points), ...effects } };
}

export function readHits(query: URLSearchParams): Parsed<{ readonly color: Color; readonly owed: readonly Owed[] }> {
  const texts = query.getAll('hit');
  if (texts.length > MOST_HITS) return { problem: `This link has more than ${MOST_HITS} hits.` };
  const color = COLORS.find((each) => each.toLowerCase() === query.get('to')?.trim().toLowerCase());
  if (!color || !texts.length) return { problem: 'This link was cut short; ask for it again.' };
  const owed = texts.flatMap((text) => readHit(text) ?? []);
  const unread = texts.find((text) => !readHit(text));
  return unread === undefined
    ? { value: { color, owed } }
    : { problem: `This link has a hit that is not understood: ${quoted(unread)}.` };
}
