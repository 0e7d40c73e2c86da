import { expect, test } from 'vitest';
import { withPreloads } from './preloads';

const SCRIPTS = {
  '/site/_astro/Tool.js': 'import{a}from"./kit.js";import"./rules.js";const late=()=>import("./sheet.js");',
  '/site/_astro/client.js': 'import{h}from"./kit.js";',
  '/site/_astro/rules.js': 'export{d}from"./dice.js";',
};
const preloadsOf = (client) => {
  const island = `<astro-island uid="1" component-url="/site/_astro/Tool.js" renderer-url="/site/_astro/client.js" ssr client="${client}">`;
  const html = withPreloads(`<head><title></title></head>${island}`, (url) => SCRIPTS[url] ?? '');
  return [...html.split('</head>')[0].matchAll(/"modulepreload" href="\/site\/_astro\/(\w+)/g)].map(([, name]) => name);
};

test('a tool’s page names each script that it starts with once, and none that loads later', () => {
  expect(preloadsOf('load')).toEqual(['Tool', 'client', 'kit', 'rules', 'dice']);
});

test('a calculator further down a rule page is not fetched ahead', () => {
  expect(preloadsOf('visible')).toEqual([]);
});
