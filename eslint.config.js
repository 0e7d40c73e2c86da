import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const GAMES = readdirSync(new URL('src/games', import.meta.url));
const BUILT_ON = { 'chassis-and-crossbow': 'car-wars', 'power-armor': 'car-wars' };

const folders = (names, message) => ({ regex: `(^@|\\.\\.)/(games/)?(${names.join('|')})/`, message });
const PREACT = { regex: '^preact', message: 'This layer draws nothing.' };
const NOT_BUILD_TIME = folders(['site', 'pages', 'build', 'tables'], 'That code runs at build time only.');
const NO_INTERFACE = folders(['browser', 'ui', 'tools'], 'Imports run rules ← tools, saves ← browser ← ui.');
const NO_SEARCH = folders(['search'], 'Imports run browser ← search.');
const NO_SAVES = folders(['saves'], 'This layer is pure, and stores nothing.');
const NO_UI = folders(['ui'], 'Imports run browser ← ui.');
const NO_GAME = folders(['games'], 'Shared code knows no game.');

const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    // That rule passes over `import()`.
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({
        selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
        message,
      })),
    ],
  },
});

function gameLayers(game) {
  const others = GAMES.filter((other) => other !== game && other !== BUILT_ON[game]);
  const ownGame = others.length ? [folders(others, 'No game imports another.')] : [];
  return [
    forbid(`src/games/${game}/**`, ...ownGame),
    forbid(`src/games/${game}/tools/**`, ...ownGame, NOT_BUILD_TIME),
    forbid(`src/games/${game}/rules/**`, ...ownGame, NOT_BUILD_TIME, NO_INTERFACE, NO_SAVES, NO_SEARCH, PREACT),
  ];
}

export default defineConfig(
  { ignores: ['dist', 'bin', '.astro', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { URL: 'readonly', process: 'readonly' } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.astro/*'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  forbid('src/core/**', NO_GAME, NOT_BUILD_TIME, NO_INTERFACE, NO_SAVES, NO_SEARCH, PREACT),
  forbid('src/saves/**', NO_GAME, NOT_BUILD_TIME, NO_INTERFACE, NO_SEARCH, PREACT),
  forbid('src/browser/**', NO_GAME, NOT_BUILD_TIME, NO_UI, NO_SEARCH, PREACT),
  forbid('src/search/**', NO_GAME, NOT_BUILD_TIME, NO_UI),
  forbid('src/ui/**', NO_GAME, NOT_BUILD_TIME),
  GAMES.map(gameLayers),
  {
    files: ['src/core/**', 'src/games/*/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'location', 'crypto', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'A roll is an input.' }],
    },
  },
);
