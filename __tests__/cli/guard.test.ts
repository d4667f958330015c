import { expect, test } from '@jest/globals';
import { readGuardCommand } from '../../src/hosts/claude/own-guard/command.js';
import { guardRelease } from '../../src/hosts/claude/own-guard/releases.js';
import { COPILOT } from '../report/agents.js';
import { settings } from '../support/in-memory.js';
import { workspace } from './workspace.js';

const SCRIPT = '.claude/hooks/subagent-guard.cjs';
const agent = (name: string) =>
  `---\nname: ${name}\ndescription: Reviews.\ntools: Read, Bash\n---\nReview.\n`;
const AGENTS = {
  '.claude/agents/reviewer.md': agent('reviewer'),
  'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
  'kit/agents/auditor.md': agent('auditor'),
};
const wiringsIn = (bytes: Buffer) =>
  JSON.parse(String(bytes)).hooks.PreToolUse.map(({ hooks }: any) =>
    readGuardCommand(hooks[0].command),
  );

test("wires a project's agent in its settings and a plugin's in its hooks, once", async () => {
  const { run, bytes } = workspace(AGENTS);
  const args = ['guard', 'reviewer', 'auditor', '--allow', 'npm test *', '--allow', 'github-read'];
  expect((await run(...args)).stdout).toContain(
    'may run only `read`, `npm test *` and `github-read`',
  );

  const limit = { kind: 'allow-list', entries: ['read', 'npm test *', 'github-read'] };
  expect(wiringsIn(bytes('.claude/settings.json'))).toEqual([
    { root: 'project', scriptPath: SCRIPT, agents: ['reviewer'], limit },
  ]);
  expect(wiringsIn(bytes('kit/hooks/hooks.json'))).toEqual([
    { root: 'plugin', scriptPath: 'hooks/subagent-guard.cjs', agents: ['kit:auditor'], limit },
  ]);
  expect(guardRelease(String(bytes(SCRIPT)))).toBe('released');
  expect(bytes('kit/hooks/subagent-guard.cjs')).toEqual(bytes(SCRIPT));
  expect((await run(...args)).stdout).toContain('No file was changed');
});

test("--all covers a project's subagents, and only a plugin's own", async () => {
  const { run, bytes } = workspace(AGENTS);
  expect((await run('guard', '--all')).stdout).toContain('stops accidents');
  const limit = { kind: 'deny-list' };
  expect(wiringsIn(bytes('.claude/settings.json'))).toMatchObject([{ agents: 'all', limit }]);
  expect(wiringsIn(bytes('kit/hooks/hooks.json'))).toMatchObject([{ agents: ['kit:*'], limit }]);
});

test('bad input gets an error that names it, and no file is written', async () => {
  const { run, bytes } = workspace({ ...AGENTS, 'kit/hooks/subagent-guard.cjs': '// Ours.\n' });
  const mistakes: [string[], string][] = [
    [[], 'Name the agents'],
    [['reviwer'], 'Did you mean `reviewer`?'],
    [['--all', '--allow', 'ls'], 'not both'],
    [['reviewer', '--allow', 'Bash(npm test)'], 'the pattern alone'],
    [['reviewer', '--allow', 'github_read'], 'Did you mean `github-read`?'],
    [['reviewer', '--allow', 'cd web && npm test'], 'one --allow for each'],
    [['reviewer', 'auditor'], 'is not our guard'],
  ];
  for (const [args, message] of mistakes) {
    expect(await run('guard', ...args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect(() => bytes(SCRIPT)).toThrow('ENOENT');
});

test('init --guard holds reviewers to reading, keeps a list that one has, and adds the deny list', async () => {
  const { run, bytes } = workspace({
    '.claude/agents/code-reviewer.md': agent('code-reviewer'),
    '.claude/agents/test-reviewer.md': agent('test-reviewer'),
    '.claude/agents/builder.md': agent('builder'),
  });
  await run('guard', 'test-reviewer', '--allow', 'npm test');
  await run('init', '--guard');
  await run('init', '--guard');
  expect(wiringsIn(bytes('.claude/settings.json'))).toMatchObject([
    { agents: ['test-reviewer'], limit: { entries: ['read', 'npm test'] } },
    { agents: ['code-reviewer'], limit: { entries: ['read'] } },
    { agents: 'all', limit: { kind: 'deny-list' } },
  ]);
});

test('guards a file under each name that it loads by', async () => {
  const { run, json } = workspace({
    'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
    'kit/agents/auditor.md': agent('auditor'),
    '.claude/agents': { symlink: '../kit/agents' },
  });
  await run('guard', 'auditor');
  expect(await json('check')).toMatchObject({ verdict: 'pass' });
  expect((await json('inventory')).agents.map(({ bashGuard }: any) => bashGuard)).toEqual([
    'effective',
    'effective',
  ]);
});

test.each([
  [
    ['guard', 'reviewer'],
    settings({ env: { NODE_OPTIONS: '--require ./setup.js' } }),
    'Warning: the guard may not hold for `reviewer`: `NODE_OPTIONS` in settings',
  ],
  [['init', '--guard'], COPILOT, 'Warning: the guard may not hold for `reviewer` in Copilot: '],
])('%j warns of what could defeat the guard', async (args, files, warning) => {
  const { run } = workspace({ ...AGENTS, ...files });
  const { stdout } = await run(...args);
  expect(stdout).toContain(warning);
  expect(stdout.match(/Warning/g)).toHaveLength(1);
});

test.each([[['guard', 'reviewer']], [['fix']]])(
  '%j says so when git would not commit the guard',
  async (args) => {
    const { run } = workspace({ ...AGENTS, '.gitignore': '.claude/hooks\n' });
    expect((await run(...args)).stdout).toContain(`Run \`git add --force ${SCRIPT}\`.`);
  },
);
