import { readFileSync } from 'node:fs';
import { filesUnder, pathOf } from '../../src/build/built-files';

export const DIST = 'dist';

/** Every page's address, without the base path. */
export const builtPages = () =>
  filesUnder(DIST)
    .filter((file) => file.endsWith('index.html'))
    .map(pathOf);

export const htmlOf = (path: string) => readFileSync(`${DIST}${path}index.html`, 'utf8');

export const isTool = (path: string) => /^\/[^/]+\/tools\/./.test(path);

export const isRule = (path: string) => /\/rul(es|ings)\/./.test(path);
