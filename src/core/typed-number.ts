const QUARTERS: Readonly<Record<string, string>> = { '¼': '.25', '½': '.5', '¾': '.75' };

const UNIT_SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  yd: ['yds', 'yard', 'yards'],
  lb: ['lbs', 'pounds'],
  inches: ['in', 'inch', '"', '”', '′′'],
  'km/h': ['kmh', 'kph'],
};

/**
 * A mark before exactly three digits, after a whole part that is not 0, is a thousands mark; any other is a decimal
 * mark. One number does not use the same mark for both.
 */
const NUMBER = /^([+-]?) ?(\$?) ?([1-9]\d*([,. '’])\d{3}(?:\4\d{3})*|\d*)(?:([.,])(\d*))? ?(\D*?)\.?$/;

/**
 * A number as people type it: "4,342", "4.342", "3,75", " 70 ", "−2", "4½", "$500", "70 yd". Any unit must be the
 * field's own, since 70 m is not 70 yd. Nothing if it cannot be read for certain.
 */
export function parseTypedNumber(typed: string, unit = ''): number | undefined {
  const text = typed
    .replace(/ ?([¼½¾])/, (_, fraction: string) => QUARTERS[fraction] ?? '')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .trim()
    .toLowerCase();
  const [, sign = '', dollar = '', whole = '', thousandsMark, decimalMark, decimals = '', suffix = ''] =
    NUMBER.exec(text) ?? [];
  const units = ['', unit.toLowerCase(), ...(UNIT_SPELLINGS[unit] ?? [])];
  if (!/\d/.test(whole + decimals) || !units.includes(suffix) || !units.includes(dollar)) return undefined;
  if (decimals && decimalMark === thousandsMark) return undefined;
  return Number(`${sign}${whole.replace(/\D/g, '')}.${decimals}`) + 0;
}
