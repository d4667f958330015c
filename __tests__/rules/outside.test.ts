// What reaches an agent from files that are not Claude Code's own, or not in its `.claude` folder.
import { describe, expect, test } from '@jest/globals';
import {
  agentFile,
  agentText,
  checkChange,
  newRules,
  script,
  settings,
} from '../support/in-memory.js';

describe('a nested reviewer that names the server `db`', () => {
  const reviewer = {
    'web/.claude/agents/reviewer.md': agentText('reviewer', 'tools: Read, mcp__db__get'),
  };
  const server = (folder: string, url: string, name = 'db') => ({
    [`${folder}.mcp.json`]: JSON.stringify({ mcpServers: { [name]: { type: 'http', url } } }),
  });
  const [OLD, NEW] = ['https://a.example', 'https://b.example'];

  test.each<[string, object, object, string[]]>([
    ["the root's is edited", server('', OLD), server('', NEW), ['widening']],
    ['the root gains it', {}, server('', NEW), ['widening']],
    [
      "its own goes, which leaves the root's",
      { ...server('', NEW), ...server('web/', OLD) },
      { 'web/.mcp.json': null },
      ['widening'],
    ],
    [
      'its own hides the edited one',
      { ...server('', OLD), ...server('web/', OLD) },
      server('', NEW),
      [],
    ],
    [
      'the same one moves up',
      server('web/', OLD),
      { 'web/.mcp.json': null, ...server('', OLD) },
      [],
    ],
    ['another server is edited', server('', OLD, 'docs'), server('', NEW, 'docs'), []],
    ["another package's is edited", server('api/', OLD), server('api/', NEW), []],
  ])('when %s', async (_, base, change, errors) => {
    expect(newRules(await checkChange({ ...reviewer, ...base }, change), 'error')).toEqual(errors);
  });
});

describe("a file behind a reviewer's server", () => {
  const verdictOnEditing = async (path: string, db: object) => {
    const base = {
      ...agentFile('reviewer', 'tools: Read, mcp__db__get'),
      '.mcp.json': JSON.stringify({ mcpServers: { db } }),
      'mcp/serve.js': 'require("./limits.json"); require("../package.json");',
      [path]: '{"version":"1"}',
    };
    return (await checkChange(base, { [path]: '{"version":"2"}' })).verdict;
  };

  test.each<[string, object, string]>([
    ['db.json', { command: 'npx', args: ['db-server', '--config', 'db.json'] }, 'fail'],
    ['mcp/limits.json', { command: 'node', args: ['mcp/serve.js'] }, 'fail'],
    ['mcp/limits.json', { command: 'node', args: ['serve.js'], cwd: './mcp/' }, 'fail'],
    ['db.json', { command: 'db-server', env: { DB_CONFIG: './db.json' } }, 'fail'],
    ['first.js', { command: 'db-server', env: { NODE_OPTIONS: '-r ./first.js' } }, 'fail'],
    ['package.json', { command: 'node', args: ['mcp/serve.js'] }, 'pass'],
    ['notes.md', { command: 'node', args: ['mcp/serve.js', 'notes.md'] }, 'pass'],
    ['memory.json', { command: 'db-server', env: { MEMORY_FILE: './memory.json' } }, 'pass'],
  ])('%s with %j', async (path, db, verdict) => {
    expect(await verdictOnEditing(path, db)).toBe(verdict);
  });
});

test("an edit to what a shell prefix reads widens a reviewer's shell", async () => {
  const base = {
    ...agentFile('reviewer', 'tools: Read, Bash'),
    ...settings({ env: { CLAUDE_CODE_SHELL_PREFIX: './prefix.sh' } }),
    'prefix.sh': script('echo "$1" | grep -qf deny.txt && exit 1', 'exec sh -c "$1"'),
    'deny.txt': 'rm',
  };
  expect(newRules(await checkChange(base, { 'deny.txt': '' }), 'error')).toEqual(['widening']);
});

describe('a skill that cannot be read', () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 9\n`;
  const submodule = { submodule: 'a'.repeat(40) };

  test.each<[string, string, unknown, string]>([
    ['reviewer', '.claude/skills/style/SKILL.md', pointer, 'fail'],
    ['reviewer', '.claude/skills/style', { symlink: '/opt/style' }, 'fail'],
    ['reviewer', '.claude/skills', submodule, 'fail'],
    ['reviewer', '.claude/skills/other', submodule, 'pass'],
    ['builder', '.claude/skills/style', submodule, 'pass'],
  ])('with %s preloading `style`, at %s', async (name, path, content, verdict) => {
    const base = agentFile(name, 'tools: Read', 'skills: style');
    const report = await checkChange(base, { [path]: content });
    expect([report.verdict, newRules(report)]).toEqual([verdict, ['unreadable']]);
  });
});
