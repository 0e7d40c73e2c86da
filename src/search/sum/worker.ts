// Sums are done in a worker, so that no keystroke waits for one. A worker is also bundled apart: if search imported
// the calculators' modules itself, the bundler would split them out of the tools' pages, and those would grow.
import { doSum, type Asked } from './do-sum';

addEventListener('message', ({ data, ports }: MessageEvent<Asked>) => ports[0]?.postMessage(doSum(data)));
