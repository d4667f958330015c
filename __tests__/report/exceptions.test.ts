import { expect, test } from '@jest/globals';
import { POLICY_PATH } from '../../src/policy/paths.js';
import { exceptionsFor } from '../../src/report/exceptions.js';
import {
  a,
  agentFile,
  agentText,
  checkChange,
  hookLines,
  policyFile,
} from '../support/in-memory.js';
import type { Files } from '../support/in-memory.js';
import { COPILOT, many, reviewer } from './agents.js';

const READS = reviewer('tools: Read');
const named = (name: string, ...lines: string[]) => ({
  '.claude/agents/code-reviewer.md': agentText(JSON.stringify(name), ...lines),
});

async function withException(base: Files, change: Files) {
  const advice = exceptionsFor((await checkChange(base, change)).groups);
  expect(advice).toHaveLength(1);
  return { ...base, [POLICY_PATH]: `${base[POLICY_PATH] ?? ''}${advice[0]!.lines.join('\n')}\n` };
}

test.each<[string, Files, Files]>([
  ['a shell', READS, reviewer('tools: Read, Bash')],
  ['a shell, in a policy that exists', { ...READS, ...policyFile() }, reviewer('tools: Bash')],
  ['every tool', READS, reviewer()],
  ["a server's tools", READS, reviewer('tools: Read, mcp__db')],
  ['a hook and a tool', READS, reviewer('tools: Write', ...hookLines('make', { event: 'Stop' }))],
  ['a renamed agent', READS, named('db-reviewer', 'tools: Read, Write')],
  ['many agents', {}, many(8, '-reviewer', 'tools: Edit')],
  ['two hosts', { ...READS, ...COPILOT }, reviewer('tools: Read, Write')],
  [
    'a model',
    policyFile('needsException: [allowed-models]', 'defaults: { models: [haiku] }'),
    a('tools: Read'),
  ],
  ...[
    '[x]-reviewer',
    '{a,b} #1 "x"-reviewer',
    'caf\u00e9\\-reviewer',
    '*-reviewer',
    '+(a|b)-reviewer',
  ].map((name): [string, Files, Files] => [`the name ${name}`, {}, named(name, 'tools: Write')]),
])('the exception for %s clears its errors', async (_, base, change) => {
  const report = await checkChange(await withException(base, change), change);
  expect(report.groups.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('it excuses no other tool, and no other agent even when the name is a glob', async () => {
  const base = await withException({}, named('*-reviewer', 'tools: Write'));
  const verdictOn = async (change: Files) => (await checkChange(base, change)).verdict;
  expect(await verdictOn(named('*-reviewer', 'tools: Write, Bash'))).toBe('fail');
  expect(await verdictOn(agentFile('db-reviewer', 'tools: Write'))).toBe('fail');
});
