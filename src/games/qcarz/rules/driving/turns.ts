const NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** 4 is "IV". A round's total stays far below forty. */
export function numeral(turn: number): string {
  return 'X'.repeat(Math.floor(turn / 10)) + (NUMERALS[turn % 10] ?? '');
}

/** "Turn IV", or "No Turn". */
export function turnText(turn: number): string {
  return turn ? `Turn ${numeral(turn)}` : 'No Turn';
}
