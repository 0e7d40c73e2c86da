import type { Field } from '@/core/fields';
import { quoted, slug } from '@/core/format';
import { PROFILES, type ProfileId } from '../../rules/design/parts/body-style';
import { FIREARMS, isFirearm, type FirearmId, type Load } from '../../rules/combat/firearms';
import type { StockId } from '../../rules/vehicle/stock-cars';
import { COMPUTERS, type ComputerId } from '../../rules/combat/to-hit-modifiers';
import { STOCK_COMBATANTS } from './stock-combatants';

export interface Armament {
  readonly weapon: FirearmId;
  readonly load: Load;
}

/** What a shot needs to know of a vehicle. */
export interface Combatant {
  readonly name: string;
  readonly kind: 'car' | 'bike';
  readonly cf: number;
  readonly profile: ProfileId;
  readonly computer: ComputerId;
  readonly armaments: readonly Armament[];
}

export const TARGET_CF = { min: 1, max: 5000 } as const;
const LONGEST_TEXT = 1000;

function readArmament(text: string): Armament | undefined {
  const [weapon = '', named] = text.split('.');
  if (!isFirearm(weapon)) return undefined;
  const load = FIREARMS[weapon].loads.find((each) => each === named);
  return load && { weapon, load };
}

const isStock = (id: string): id is StockId => Object.hasOwn(STOCK_COMBATANTS, id);

/** Reads a stock car's id, or `combatantText`. */
export function readCombatant(text: string): Combatant | undefined {
  const [kind, size, profile = '', computer = '', carried = '', ...name] = (
    isStock(text) ? STOCK_COMBATANTS[text] : text
  ).split('_');
  const cf = Number(size);
  const armaments = carried ? carried.split('*').map(readArmament) : [];
  const isSized = Number.isInteger(cf) && cf >= TARGET_CF.min && cf <= TARGET_CF.max;
  if ((kind !== 'car' && kind !== 'bike') || !isSized || !armaments.every((each) => each !== undefined))
    return undefined;
  if (!Object.hasOwn(PROFILES, profile) || !Object.hasOwn(COMPUTERS, computer)) return undefined;
  return { name: name.join('_'), kind, cf, profile: profile as ProfileId, computer: computer as ComputerId, armaments };
}

/** Blank stands for any car, whose figures are set by hand. */
export function combatantField(label: string): Field<string> {
  const parse: Field<string>['parse'] = (text) => {
    const value = text.length > LONGEST_TEXT ? undefined : [slug(text), text].find(readCombatant);
    return value || !text.trim() ? { value: value ?? '' } : { problem: `${label} has no car ${quoted(text)}.` };
  };
  return { label, default: '', parse, print: String };
}
