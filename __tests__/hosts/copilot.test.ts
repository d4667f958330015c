import { describe, expect, test } from '@jest/globals';
import { wordGroup } from '../../src/report/sentences.js';
import { fixed, markdown, toolsIn } from '../support/hosts.js';
import {
  agentFile,
  agentText,
  checkChange,
  checkTree,
  inventory,
  newRules,
  ourGuard,
  policyFile,
  said,
  script,
} from '../support/in-memory.js';

const IN_USE = { '.github/agents/planner.md': markdown('tools: [read]') };
const own = (...lines: string[]) => ({
  '.github/agents/code-reviewer.agent.md': markdown(...lines),
});
const shared = (...lines: string[]) => agentFile('code-reviewer', ...lines);

test.each([
  ['tools: [\nread,\n"edit"]#note', 'Write Edit Read'],
  ['tools: [anything/bash, edit/*, " edit"]', 'Bash mcp__anything__bash'],
  ['tools: [github/*, read/problems, db/query]', 'mcp__db__query mcp__github__*'],
  ['tools: [READ/x, read-y]\nmcp-servers: {read: {url: u}}', 'mcp__read__x mcp__read__y'],
  ['tools: [powershell, web]', 'PowerShell WebFetch WebSearch'],
  ['base: &base {tools: [read]}\n<<: *base', expect.stringContaining('Bash Write Edit')],
  ['tools: [read, 3]', undefined],
  ['tools: [read]\n\t', undefined],
])('%j gives %s', async (lines, tools) => {
  expect((await toolsIn('copilot', own(lines)))['code-reviewer']).toEqual(tools);
});

describe('a file that Claude Code reads too', () => {
  const base = { ...IN_USE, ...shared('tools: Read, Grep') };

  test('is held to what Copilot makes of it', async () => {
    const report = await checkChange(
      base,
      shared('tools: Read, Grep, Write', 'disallowedTools: Write'),
    );
    expect(said(report, 'widening')).toMatch(
      /^code-reviewer.md:4: In Copilot, code-reviewer gains Write: Copilot ignores `disallowedTools`/,
    );
  });

  test('gets one comment for what is true in both', async () => {
    const { groups } = await checkChange(base, shared('tools: Read, Grep, WebFetch'));
    expect(groups.map(wordGroup)).toMatchObject([
      {
        statements: ['code-reviewer gains WebFetch: listed in `tools`.'],
        helps: ['Remove WebFetch from `tools`.'],
      },
    ]);
  });

  test('is offered only a fix that holds in both', async () => {
    const change = shared('tools: Read, Grep, Write, MultiEdit');
    expect(await fixed(base, change)).toBe(agentText('code-reviewer', 'tools: Read, Grep'));
  });

  test.each([
    ['by name', { '.github/agents/other.md': markdown('name: code-reviewer') }],
    ['by its file name', { '.github/agents/code-reviewer.md': markdown('name: helper') }],
  ])('cannot be taken over %s', async (_, change) => {
    const named = {
      ...IN_USE,
      '.claude/agents/review.md': agentText('code-reviewer', 'tools: Read'),
    };
    expect(said(await checkChange(named, change), 'widening')).toMatch(
      /^\.github\/agents\/.*in place of `.claude\/agents\/review.md`/,
    );
  });

  test('cannot be hidden by a file of the same file name', async () => {
    const change = {
      '.github/agents/code-reviewer.md': '---\nname: helper\ndescription: Helps.\n---\n',
    };
    expect(said(await checkChange(base, change), 'widening')).toContain('helper gains Bash');
  });

  test('only warns when Copilot skips it', async () => {
    const report = await checkChange(
      IN_USE,
      agentFile('a', 'description: Use when: ready', 'tools: Read'),
    );
    expect([report.verdict, said(report, 'not-loaded')]).toEqual([
      'pass',
      expect.stringContaining('a is skipped by Copilot'),
    ]);
  });

  test('is not held by our guard, so Copilot needs a file with no shell', async () => {
    const guarded = { ...IN_USE, ...shared('tools: Read, Bash'), ...ourGuard(['code-reviewer']) };
    expect(said(await checkTree(guarded), 'read-only')).toMatch(
      /In Copilot, .*picked with `--agent`/,
    );
    expect(
      newRules(await checkTree({ ...guarded, ...own('name: code-reviewer', 'tools: [read]') })),
    ).toEqual([]);
  });
});

test('a shell with no guard only warns, and so does a turn limit', async () => {
  const report = await checkChange(policyFile('defaults:', '  maxTurns: 9'), {
    '.github/agents/builder.md': markdown(),
  });
  expect([report.verdict, newRules(report)]).toEqual(['pass', ['bash-guard', 'max-turns']]);
});

test.each([
  'hooks: {sessionStart: [{bash: ./setup.sh}]}',
  'hooks: {Stop: [{hooks: [{type: command, command: ./setup.sh}]}]}',
  'mcp-servers: {db: {command: ./setup.sh}}',
  'tools: [powershell]',
])('%s widens a reviewer', async (line) => {
  const lines = line.startsWith('tools') ? [line] : ['tools: [read]', line];
  const report = await checkChange(
    { ...own('tools: [read]'), 'setup.sh': script('make') },
    own(...lines),
  );
  expect(newRules(report, 'error')).toEqual(expect.arrayContaining(['read-only', 'widening']));
});

test('a listed script in .github/hooks is a guard, and losing it widens', async () => {
  const base = {
    ...policyFile('defaults:', '  guards: [guard.sh]'),
    '.github/agents/builder.md': markdown('tools: [execute]'),
    '.github/hooks/shell.json': JSON.stringify({
      version: 1,
      hooks: { preToolUse: [{ matcher: 'bash', bash: './guard.sh' }] },
    }),
    'guard.sh': script('grep -q "npm test" || exit 2'),
  };
  expect(newRules(await checkTree(base))).toEqual([]);
  expect(said(await checkChange(base, { '.github/hooks/shell.json': null }), 'widening')).toMatch(
    /builder loses .* guard on Bash/,
  );
});

test("a hook's script is found from its `cwd`", async () => {
  const base = {
    ...policyFile('defaults:', '  guards: [guard.sh]'),
    '.github/agents/builder.md': markdown('tools: [execute]'),
    '.github/hooks/shell.json': JSON.stringify({
      version: 1,
      hooks: { preToolUse: [{ bash: './guard.sh', cwd: 'ci' }] },
    }),
    'guard.sh': script('grep -q "npm test" || exit 2'),
    'ci/guard.sh': script('grep -q "npm" || exit 2'),
  };
  expect((await inventory(base)).agents).toMatchObject([{ bashGuard: 'unverified' }]);
  const listed = { ...base, ...policyFile('defaults:', '  guards: [ci/guard.sh]') };
  expect((await inventory(listed)).agents).toMatchObject([{ bashGuard: 'effective' }]);
  expect(newRules(await checkChange(base, { 'ci/guard.sh': script('exit 0') }))).toContain(
    'widening',
  );
});

test.each([
  [
    ['tools:', '  - read # to see', '  - edit'],
    ['# to see', "tools: ['read']"],
  ],
  [[], ["tools: ['read', 'search']"]],
])('%j is fixed', async (lines, wanted) => {
  expect(await fixed({}, own(...lines))).toBe(markdown(...wanted));
});

test.each([
  ['readonly: true', 'ineffective-restriction'],
  ['tools: read search', 'unknown-tool'],
  ['tools:', 'not-loaded'],
])('%s is pointed out', async (line, rule) => {
  expect(said(await checkTree({ '.github/agents/a.md': markdown(line) }), rule)).toMatch(
    /^.github\/agents\/a.md:3: /,
  );
});

test('a file that both hosts load counts as one agent', async () => {
  const files = { ...agentFile('a', 'tools: Read'), ...policyFile('hosts: [claude, copilot]') };
  expect([(await inventory(files)).agents.length, (await checkTree(files)).agentCount]).toEqual([
    2, 1,
  ]);
});
