import { describe, expect, test } from '@jest/globals';
import { readJsonLines } from '../../scripts/conformance/json-lines.js';
import {
  a,
  agentFile,
  agentText,
  checkChange,
  hookLines,
  newRules,
  policyFile,
  said,
  script,
} from '../support/in-memory.js';

const cases = readJsonLines(new URL('../fixtures/changes.jsonl', import.meta.url));

test.each(cases)('$id', async ({ base, head, baseMoves, minimumPolicy, expect: wanted }: any) => {
  const checking = checkChange(base, head, baseMoves, { minimumPolicy });
  if (wanted.verdict === 'error') {
    return expect(checking).rejects.toThrow('nothing was checked');
  }
  const report = await checking;
  expect({
    verdict: report.verdict,
    errors: newRules(report, 'error'),
    warnings: newRules(report, 'warning'),
  }).toEqual(wanted);
});

const shell = (command: string) => a('tools: Bash', ...hookLines(command));

describe('old debt', () => {
  const long = (length: number) => a(`description: ${'x'.repeat(length)}`, 'tools: Read');
  const broken = (folder: string) => `${folder}/.claude/agents/a.md`;
  const module = (commit: string) => ({ '.claude/agents/team': { submodule: commit.repeat(40) } });

  test.each<[string, object, object, string[]]>([
    ['grows', long(2000), long(2001), ['description-length']],
    ['shrinks', long(2000), long(1999), []],
    ['goes from no guard to an unverified one', a('tools: Bash'), shell('firewall'), []],
    ['goes from an unverified guard to none', shell('firewall'), a('tools: Bash'), ['bash-guard']],
    [
      'moves with its package',
      { [broken('x')]: '---\nname: a\n---\n' },
      { [broken('x')]: null, [broken('y')]: '---\nname: a\n---\n' },
      [],
    ],
    [
      'is copied',
      { [broken('x')]: '---\nname: a\n---\n' },
      { [broken('y')]: '---\nname: a\n---\n' },
      ['not-loaded'],
    ],
    ['stays in a submodule', module('a'), { 'README.md': 'x' }, []],
    ['moves in a submodule', module('a'), module('b'), ['unreadable']],
    [
      'is renamed into a role',
      a('tools: Write'),
      { '.claude/agents/a.md': agentText('reviewer', 'tools: Write') },
      ['read-only'],
    ],
    [
      'loses the field that made a near miss harmless',
      a('tools: Read', 'Model: x', 'model: haiku'),
      a('tools: Read', 'Model: x'),
      ['ignored-field'],
    ],
    ['is past a limit, and is removed', a(`x: ${'['.repeat(99)}`), a('tools: Read'), []],
  ])('%s', async (_, base, change, errors) => {
    expect(newRules(await checkChange(base, change), 'error')).toEqual(errors);
  });
});

test('one cause is one group, however many agents and rules it touches', async () => {
  const guarded = ['tools: Bash', ...hookLines('./g.sh')];
  const base = {
    ...agentFile('a', ...guarded),
    ...agentFile('b', ...guarded),
    'g.sh': script('exit 2'),
  };
  const { groups } = await checkChange(base, { 'g.sh': script('exit 1') });
  expect(groups).toMatchObject([
    {
      place: { path: 'g.sh', line: 2 },
      rules: ['bash-guard', 'widening'],
      findings: { length: 4 },
    },
  ]);
});

test('lines are those of the head commit when the base has moved them', async () => {
  const reviewer = (...lines: string[]) => agentFile('reviewer', ...lines);
  const rest = ['model: haiku', 'color: red', 'effort: low'];
  const report = await checkChange(
    reviewer(...rest, 'tools: Read'),
    reviewer(...rest, 'tools: Read, Write'),
    reviewer('# one', '# two', ...rest, 'tools: Read'),
  );
  expect(said(report, 'widening')).toMatch(/^reviewer\.md:7: /);
});

test("a conflict is judged on the change's side, and said so", async () => {
  const report = await checkChange(a('tools: Read'), a('tools: Write'), a('tools: Grep'));
  expect(report.changes).toMatchObject([{ gained: ['Write'], lost: ['Grep'] }]);
  expect(report.notices).toEqual([expect.stringContaining('conflicts with the base')]);
});

test.each([
  ['recommended', policyFile('extends: none'), agentFile('reviewer', 'tools: Write'), 'read-only'],
  [
    'itself',
    policyFile('defaults: {models: [haiku]}'),
    agentFile('reviewer', 'tools: Read'),
    'allowed-models',
  ],
])('a repair of the policy must pass %s', async (_, repaired, agent, rule) => {
  expect(
    newRules(await checkChange(policyFile('oops: 1'), { ...repaired, ...agent }), 'error'),
  ).toEqual([rule]);
});

test('a policy change lists each key, old and new', async () => {
  const { findings } = await checkChange(
    {},
    policyFile('defaults: {bash: allow, models: [haiku]}'),
  );
  expect(findings.map(({ cause }) => cause.reason)).toEqual([
    '`defaults.bash` goes from `guarded` to `allow`',
    '`defaults.models` goes from unset to `[haiku]`',
  ]);
});

test('losing a carve-out makes an old finding new', async () => {
  const policy = policyFile('extends: none', 'defaults: {mcpServers: []}');
  const report = await checkChange(
    { ...policy, ...a('tools: mcp__db', 'disallowedTools: mcp__db__drop') },
    a('tools: mcp__db'),
  );
  expect(newRules(report, 'error')).toEqual(['mcp-servers']);
});

test('leaving a role counts as widened, as its finding says', async () => {
  const report = await checkChange(agentFile('reviewer', 'tools: Read'), {
    '.claude/agents/reviewer.md': agentText('a', 'tools: Read'),
  });
  expect([newRules(report), report.changes[0]!.widenings]).toEqual([['widening'], ['role-left']]);
});

test("braces in someone's command are quoted as they are", async () => {
  const report = await checkChange(
    {},
    agentFile('reviewer', 'tools: Read', ...hookLines('ls ${tools}/bin', { event: 'Stop' })),
  );
  expect(said(report, 'read-only')).toContain('`ls ${tools}/bin`');
});

test('a name that counts as gained is not also said to have no effect', async () => {
  const report = await checkChange(
    agentFile('reviewer', 'tools: Read'),
    agentFile('reviewer', 'tools: Read, bash'),
  );
  expect(said(report, 'widening')).toContain('gains bash');
  expect(said(report, 'unknown-tool')).toContain('lists bash, which could be anything');
});

test.each([
  ['reviewer', 40, [{ kind: 'prompt-rewritten' }]],
  ['reviewer', 5, []],
  ['writer', 40, []],
])('the prompt of %s with %i of 50 words replaced', async (name, replaced, notes) => {
  const prompt = (other: number) => ({
    '.claude/agents/x.md':
      agentText(name, 'tools: Read') +
      Array.from({ length: 50 }, (_, n) => `${n < other ? 'new' : 'old'}${n}`).join(' '),
  });
  expect(
    (await checkChange(prompt(0), prompt(replaced))).changes.flatMap((change) => change.notes),
  ).toEqual(notes);
});

test('a report is plain data', async () => {
  const report = await checkChange(
    agentFile('reviewer', 'tools: Read'),
    agentFile('reviewer', 'tools: Bash', 'memory: user'),
  );
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
});

test('of several that could be its earlier self, an agent is compared with the narrowest', async () => {
  const at = (folder: string, ...lines: string[]) => ({
    [`${folder}/.claude/agents/a.md`]: lines.length > 0 ? agentText('a', ...lines) : null,
  });
  const base = { ...at('x', 'tools: Read, Write, Edit'), ...at('y', 'tools: Read') };
  const report = await checkChange(base, {
    ...at('x'),
    ...at('y'),
    ...at('z', 'tools: Read, Write'),
  });
  expect(newRules(report, 'error')).toEqual(['widening']);
});
