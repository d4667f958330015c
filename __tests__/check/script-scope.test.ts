// A check that compares nothing leaves most scripts unread, and must find what it would with them.
import { expect, test } from '@jest/globals';
import { readJsonLines } from '../../scripts/conformance/json-lines.js';
import { checkTree } from '../../src/check/check-tree.js';
import { reportOf } from '../../src/report/report.js';
import { contextOf, ourGuard, agentFile, script, treeOf } from '../support/in-memory.js';
import '../support/lazy-modules.js';

const cases = readJsonLines(new URL('../fixtures/changes.jsonl', import.meta.url));

test('the findings are the same whether or not every script is read', async () => {
  const context = { ...contextOf(), policyReference: 'strict' };
  for (const { id, base, head } of cases) {
    const findingsWith = async (scope: 'all' | 'guards') =>
      reportOf(await checkTree(treeOf(base, head), context, scope)).findings;
    expect([id, await findingsWith('guards')]).toEqual([id, await findingsWith('all')]);
  }
});

test.each([
  ['PreToolUse', 'Bash', true],
  ['PreToolUse', 'Power.*', true],
  ['PermissionRequest', '*', true],
  ['PreToolUse', 'Write|Edit', false],
  ['PostToolUse', 'Bash', false],
  ['SessionStart', '', false],
])('a %s hook on "%s" is read: %s', async (event, matcher, isRead) => {
  const hooks = { [event]: [{ matcher, hooks: [{ type: 'command', command: './h.sh' }] }] };
  const tree = treeOf({
    ...agentFile('reviewer', 'tools: Read, Bash'),
    ...ourGuard(['reviewer'], ['read'], { hooks }),
    'h.sh': script('exit 0'),
  });
  const paths: string[] = [];
  const read: typeof tree.read = (entries) => {
    paths.push(...entries.map(({ path }) => path));
    return tree.read(entries);
  };
  const { findings } = await checkTree({ ...tree, read }, contextOf());
  expect([findings, paths.includes('h.sh')]).toEqual([[], isRead]);
});
