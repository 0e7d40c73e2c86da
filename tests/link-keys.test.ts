// docs/links/ is written from the calculators' own fields, so a changed key or default shows up here as a broken promise.
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { figure } from '@/core/format';
import { switchKey } from '@/core/switches';

const declared = vi.hoisted(() => []);
vi.mock('@/ui/calculator/use-tool', async (original) => {
  const { useTool } = await original();
  return { useTool: (tool, preset) => (declared.push(tool), useTool(tool, preset)) };
});

const PAGES = import.meta.glob('/content/*/tools/*.mdx', { query: '?raw', import: 'default', eager: true });
const calculators = Object.entries(PAGES).filter(([, text]) => !/^kind: (garage|tracker)/m.test(text));
const gameOf = ([file]) => file.split('/')[2];

const code = (text) => `\`${text}\``;

function valuesOf(field) {
  if (field.kind === 'flag') return '0, 1';
  if (field.kind === 'choice') return field.options.map(({ value }) => value || 'blank').join(', ');
  if (field.kind !== 'number') return 'text';
  return `${figure(field.min)} to ${figure(field.max)}${field.unit ? ` ${field.unit}` : ''}${field.step && field.step !== 1 ? `, by ${field.step}` : ''}`;
}

async function section([, text]) {
  const { default: Island } = await import(/from '(@\/games\/[^']+)'/.exec(text)[1].replace('@', '/src'));
  const html = render(h(Island, {}));
  const { game, id, fields, switches = [] } = declared.at(-1);
  const rows = [
    ...Object.entries(fields)
      .filter(([key]) => !key.startsWith('return-'))
      .map(([key, field]) => [code(key), field.label, valuesOf(field), field.print(field.default) || 'blank']),
    ...switches.map((each) => [
      code(switchKey(each)),
      each.title,
      Object.keys(each.readings).join(', '),
      each.standard,
    ]),
  ];
  const outputs = [...html.matchAll(/<output name="([^"]+)"/g)].map(([, name]) => code(name));
  const table = [['Key', 'Field', 'Values', 'Default'], Array(4).fill('---'), ...rows].map(
    (row) => `| ${row.join(' | ')} |`,
  );
  return `## ${code(`/${game}/tools/${id}/`)}\n\n${table.join('\n')}\n\nOutputs at the defaults: ${outputs.join(', ') || 'none'}.\n`;
}

test.each([...new Set(calculators.map(gameOf))])('the link keys and defaults of %s are as documented', async (game) => {
  const sections = [];
  for (const page of calculators.filter((each) => gameOf(each) === game)) sections.push(await section(page));
  const head = `# Link keys: ${game}\n\nWritten from the calculators' fields. [Links](../links.md) explains how they are read.\n`;
  await expect([head, ...sections].join('\n')).toMatchFileSnapshot(`../docs/links/${game}.md`);
});
