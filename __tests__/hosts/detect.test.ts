import { expect, test } from '@jest/globals';
import { detectHosts } from '../../src/hosts/detect.js';
import { markdown } from '../support/hosts.js';
import { agentFile, checkChange, inventory, policyFile, treeOf } from '../support/in-memory.js';

test.each<[object, string[]]>([
  [
    {
      '.github/workflows/ci.yml': '',
      '.github/copilot-instructions.md': '',
      'docs/opencode.md': '',
    },
    [],
  ],
  [{ 'opencode.json': '{ "model": "a/b" }', '.opencode/skills/a/SKILL.md': '' }, []],
  [{ '.codex/config.toml': 'model = "gpt-5.5"\n', '.codex/prompts/a.md': '' }, []],
  [{ 'app/.github/agents/team/a.agent.md': '' }, ['copilot']],
  [{ '.github/agents': { symlink: '../agents' } }, ['copilot']],
  [{ '.github/agents/v1.2': { symlink: '../../agents' } }, ['copilot']],
  [{ '.codex/agents/v1.2': { symlink: '../../agents' } }, ['codex']],
  [{ '.github/agents/.gitkeep': '', '.codex/agents/LICENSE': '' }, []],
  [{ '.opencode/modes/a.md': '', '.codex/agents/a.toml': '' }, ['opencode', 'codex']],
  [{ 'opencode.jsonc': '{ "agent": {} }' }, ['opencode']],
  [{ 'opencode.json': '{ "\\u0061gent": {} }' }, ['opencode']],
  [{ '.codex/config.toml': '\ufeff[ "agents".a ]\n' }, ['codex']],
])('%j brings in %j', async (files, others) => {
  expect(await detectHosts([treeOf({}), treeOf(files)])).toEqual(['claude', ...others]);
});

test('`hosts` replaces the default, in both directions', async () => {
  const hostsIn = async (files: object) => (await inventory(files)).agents.map(({ host }) => host);
  const claude = agentFile('a', 'tools: Read');
  expect(await hostsIn({ ...claude, ...policyFile('hosts: [claude, copilot]') })).toEqual([
    'claude',
    'copilot',
  ]);
  expect(
    await hostsIn({
      ...claude,
      '.github/agents/b.md': markdown(),
      ...policyFile('hosts: [claude]'),
    }),
  ).toEqual(['claude']);
});

test('the first file for Copilot does not make old Claude Code agents new', async () => {
  const base = agentFile('code-reviewer', 'tools: Read, Write', 'disallowedTools: Write');
  const report = await checkChange(base, { '.github/agents/b.md': markdown('tools: [read]') });
  expect(report.groups).toEqual([]);
  expect(report.findings).toContainEqual(
    expect.objectContaining({ host: 'copilot', rule: 'read-only', status: 'existing' }),
  );
});
