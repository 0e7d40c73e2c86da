// The words that hold a sum together in any game.
import type { Dimension } from './units';

export const GRAMMAR = {
  i: 'i, im, ive, we, weve, myself',
  me: 'me, us',
  my: 'my, our, own, mine',
  he: 'he, hes, she, shes, they, theyre, enemy, opponent, other, the guy, that guy, this guy, other guy, other one, other driver',
  it: 'it, its',
  him: 'him, them, em',
  his: 'his, her, their',
  actor: 'shooter, firer, attacker, rammer',
  receiver: 'target, tgt, defender, victim',
  both: 'both, each, both of us, each of us, both car',
  article: 'a, an, the, that, this, some',
  at: 'at, right at, straight at, on to, onto',
  versus: 'vs, v, versus, against, into, in to',
  by: 'by',
  from: 'from',
  with: 'with, w, using',
  while: 'while, whilst',
  not: 'no, not, non, without, w o, never, nor, neither, isnt, arent, aint, dont, doesnt, didnt, hasnt, havent, wasnt, no longer, lost, broken, ignore, ignoring',
  /** Said after what it takes away. */
  gone: 'off, free, destroyed, broke, is broken, dead, disabled, is out, is down, is gone, gone, cleared, lifted, has stopped',
  or: 'or',
  over: 'over, above, more than, faster than, further than, farther than, beyond',
  under: 'under, below, less than, slower than, closer than',
  pause: 'but, then',
  /** Settles that an answer is wanted, however the question is put. */
  asking:
    'what do i need, what do we need, what do i roll, what does he need, do i hit, can i hit, will i hit, odds, chance, how many dice, how much damage do i take, what do i take',
  /** A sum only if it has all that the sum needs. */
  wondering: 'what happens, what happen, what if',
  /** Between two figures, it puts the second in place of the first. */
  correction: 'wait, no wait, actually, sorry, i mean, make that, make it',
  /** The same, but anywhere else it is a filler. */
  change: `now, right now, down to, up to, slowed to, slowing to, slows to, slowed down to, braked to, braking to, brakes to,
    sped up to, speeding up to, speeds up to, accelerated to, accelerating to, accelerates to`,
  /** Phrases that would be misread word by word. */
  unknown:
    'gas tank, fuel tank, shots left, rounds left, on fire, shooting back, firing back, shoots back, fires back, roll a',
  /** Makes it a question about a rule. */
  rule: 'why, rule, ruling, errata, affect, apply, allowed, legal, illegal, mean, work, cost, price, explain, table, chart, stack, count as, difference',
  filler: `is, are, am, was, were, be, been, being, has, have, had, got, get, getting, do, does, did, will, would, and, also, plus,
    in, on, of, to, for, as, so, if, when, where, who, whos, which, there, theres, what, whats, how, much, need, needed, roll, number,
    about, around, roughly, approx, approximately, maybe, like, just, only, exactly, currently, still, any, through, thru,
    please, ok, okay, um, uh, hey, want, wanna, gonna, going to, trying, try, take, taking, use, it is, all right, within, yes, right next, right on, right there, right up, right by,
    equipped, fitted, loaded, mounted, calculate, work out, today, outside`,
} as const;
export type Grammar = keyof typeof GRAMMAR;

/** Words that say what kind of figure comes after them, or has just been given. */
export const LABELS: readonly { readonly dimension: Dimension; readonly before: string; readonly after: string }[] = [
  {
    dimension: 'speed',
    before: 'speed, doing, going, moving, traveling, travelling, driving, running, cruising, riding, walking, flying',
    after: 'speed',
  },
  { dimension: 'length', before: 'range, distance, rng', after: 'range, distance, away, off, out, apart' },
  { dimension: 'weight', before: 'weight, weigh, weighing, wt, mass', after: 'weight' },
  { dimension: 'power', before: 'power, engine', after: 'engine' },
  { dimension: 'size', before: 'size', after: 'size' },
];

/** How a question about a rule opens, unless it is also `asking`. */
export const RULE_OPENING =
  /^(can|could|may|does|do|is there|are there|should|must|when can|how (do|does|far|often|many|long))\b/;

export const STOPPED =
  'stopped, parked, stationary, standing still, sitting still, at a standstill, at a stop, dead stop, at rest, stalled, immobile, motionless, not moving, isnt moving, arent moving, not going anywhere';
export const BOTH_STOPPED =
  'neither of us is moving, neither is moving, neither car is moving, nobody is moving, nobody moving';
export const POINT_BLANK = 'point blank, pointblank, point blank range';
export const SHOOT =
  'shoot, shooting, shot, fire, firing, fired, open fire, attack, attacking, throw, throwing, blast, blasting, targeting, aim at, aim for, aiming for';
export const TO_HIT = 'to hit, tohit, hit, hitting, hit chance';
/** What else is asked about a weapon. */
export const NOT_TO_HIT = 'damage, ammo capacity, reload, reach, max range, maximum range, buy, space, top speed';
export const FRONT =
  'front, right in front, head on, headon, nose, hood, bonnet, grille, oncoming, coming at me, coming at us, coming toward me, coming towards me, coming straight at me, facing me';
export const BACK =
  'back, rear, behind, right behind, tail, trunk, boot, chasing, following, tailing, tailgating, driving away, running away, going away, fleeing';
export const SIDE = 'side, side on, sideways, broadside, flank, crossing, alongside, beside, right beside';
export const PERSON = 'pedestrian, ped, person, man, woman, human, civilian, guy on foot, guy, dude, someone, somebody';
/** On foot, or in a car. */
export const ANYONE = 'guy, dude, someone, somebody';
export const BIKE = 'bike, motorcycle, motorbike, cycle';
export const CAR = 'car, vehicle, sedan';
export const TIRE = 'tire, tyre, wheel';
export const IN_A_TURRET = 'from the turret, from a turret, from my turret, in the turret, in a turret, turret mounted';
export const RAIN = 'rain, raining, rainy, drizzle';
export const DARK = 'fog, foggy, night, nighttime, night time, dark, darkness, midnight';
export const DAY = 'daylight, daytime, day, broad daylight';
export const CLEAR = 'clear, clear weather, clear day, good weather, sunny';
export const SMOKE = 'smoke, smoky, smokescreen, smoke screen, smoke cloud, behind smoke, behind a smokescreen';
