import { expect, test } from '@jest/globals';
import { agentText, checkChange, inventory, newRules } from '../../support/in-memory.js';

const namesIn = async (files: object) => (await inventory(files)).agents.map(({ name }) => name);

test.each([
  ['./..kit', ['kit:a']],
  ['./../..kit', []],
])('a marketplace entry at %s brings %j', async (source, names) => {
  const marketplace = { name: 'ours', plugins: [{ name: 'kit', source }] };
  const files = {
    '.claude-plugin/marketplace.json': JSON.stringify(marketplace),
    '..kit/agents/a.md': agentText('a'),
  };
  expect(await namesIn(files)).toEqual(names);
});

test("a plugin's file whose name starts with two dots is read", async () => {
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'make' }] }] };
  const manifest = (more: object) => ({
    '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', ...more }),
  });
  const report = await checkChange(manifest({}), {
    ...manifest({ hooks: './..hooks.json' }),
    '..hooks.json': JSON.stringify({ hooks }),
  });
  expect(newRules(report)).toEqual(['project-widening']);
});
