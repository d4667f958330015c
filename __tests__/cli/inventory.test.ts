import { expect, test } from '@jest/globals';
import { agentFile, agentText, hookLines, policyFile } from '../support/in-memory.js';
import { runCli } from '../support/run-cli.js';
import { workspace } from './workspace.js';

const FILES = {
  ...policyFile('maxDescriptionTokens: 100'),
  ...agentFile('code-reviewer', 'tools: Read, WebFetch', 'memory: user', 'model: haiku'),
  ...agentFile(
    'runner',
    'tools: Bash, mcp__db',
    'disallowedTools: mcp__db__drop',
    ...hookLines('exit 2'),
  ),
  '.claude/agents/broken.md': '---\nname: broken\n---\n',
};

test('text is a table of agents by capability', async () => {
  const { stdout } = await workspace(FILES).run('inventory');
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    'Agent          Roles     Model    Write  Shell       Delegate  Network  MCP  Commands  Budget  Path',
    'code-reviewer  reviewer  haiku    yes    -           -         yes      -    -         7.0%    .claude/agents/code-reviewer.md',
    'runner         -         inherit  maybe  unverified  -         -        yes  1         5.0%    .claude/agents/runner.md',
  ]);
  expect(stdout).toContain('Not loaded: `.claude/agents/broken.md`, as it has no `description`.');
  expect(stdout).toMatch(/1 of 1 reviewer may be able to write.*`code-reviewer`/);
});

test('JSON spells out the grant', async () => {
  expect(await workspace(FILES).json('inventory')).toMatchObject({
    version: 1,
    agents: [
      {
        name: 'code-reviewer',
        roles: ['reviewer'],
        model: 'haiku',
        inheritsAll: false,
        tools: ['Write', 'Edit', 'WebFetch', 'Read'],
      },
      {
        name: 'runner',
        tools: ['Bash', 'mcp__db__*'],
        exceptTools: ['mcp__db__drop'],
        bashGuard: 'unverified',
      },
    ],
    skipped: [{ path: '.claude/agents/broken.md', reason: 'it has no `description`' }],
  });
});

test('CSV has no row for a file that does not load, so standard error names it', async () => {
  expect((await workspace(FILES).run('inventory', '--format', 'csv')).stderr).toBe(
    'Not loaded: `.claude/agents/broken.md`, as it has no `description`.\n',
  );
});

test('cells stay text in a spreadsheet and in a Markdown table', async () => {
  const { run } = workspace({
    '.claude/agents/a.md': agentText('\' =SUM(1,2)|"x"\'', 'tools: Read', 'model: "@x"'),
  });
  expect((await run('inventory', '--format', 'csv')).stdout.split('\n')[1]).toMatch(
    /^"'=SUM\(1,2\)\|""x""",,"'@x",/,
  );
  const [head, , row] = (await run('inventory', '--format', 'markdown')).stdout.split('\n');
  expect(row!.split('|')).toHaveLength(head!.split('|').length);
});

test("--user adds the user's agents, and shows which definition wins", async () => {
  const home = workspace({ ...agentFile('code-reviewer'), ...agentFile('mine') });
  const { stdout } = await runCli(['inventory', '--user', '--format', 'json'], {
    cwd: workspace(FILES).repo.path,
    env: { HOME: home.repo.path },
  });
  expect(
    JSON.parse(stdout)
      .agents.slice(2)
      .map(({ path, overriddenBy }: any) => [path, overriddenBy]),
  ).toEqual([
    ['~/.claude/agents/code-reviewer.md', '.claude/agents/code-reviewer.md'],
    ['~/.claude/agents/mine.md', undefined],
  ]);
});

test("the user's agents follow CLAUDE_CONFIG_DIR and its settings, and --agents outranks them", async () => {
  const config = workspace({
    'agents/mine.md': agentText('mine', 'tools: Read, WebFetch'),
    'settings.json': '{"permissions": {"deny": ["WebFetch"]}}',
  }).repo.path;
  const given = JSON.stringify({
    mine: { description: 'Helps.', prompt: 'Help.', tools: ['Grep'] },
  });
  const { stdout } = await runCli(['inventory', '--user', '--agents', given, '--format', 'json'], {
    env: { CLAUDE_CONFIG_DIR: config },
  });
  expect(JSON.parse(stdout).agents).toMatchObject([
    { path: '--agents', tools: ['Grep'] },
    {
      path: expect.stringMatching(/[^~]\/agents\/mine\.md$/),
      tools: ['Read'],
      overriddenBy: '--agents',
    },
  ]);
});
