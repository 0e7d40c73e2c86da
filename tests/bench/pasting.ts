import { readPaste } from '../../src/games/qcarz/rules/notation/read';
import { PRINTED_BLOCKS } from '../../src/games/qcarz/rules/vehicle/printed-blocks';
import { report } from './phone';

const RUNS = {
  'stock blocks': `${Object.values(PRINTED_BLOCKS).join('\n')}\n`,
  spaces: ' ',
  prices: '$5 ',
  'open brackets': 'house item (',
  'unknown lines': 'fuzzy dice\n',
};

function readingMs(run, length) {
  const text = `${PRINTED_BLOCKS.igo}\n`.padEnd(length - 1, run) + '.';
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const read = readPaste(text);
    if ('problem' in read) throw new Error(`A refusal is no measure of reading: ${read.problem}`);
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** Four times the text takes four times as long if reading is linear, and sixteen if it is quadratic. */
export function pasting() {
  for (const [name, run] of Object.entries(RUNS)) {
    const [quarter, full] = [4000, 16_000].map((length) => readingMs(run, length));
    report(`Four times the paste: ${name}, ${quarter.toFixed(1)} to ${full.toFixed(1)} ms`, full / quarter, '×', 6);
  }
}
