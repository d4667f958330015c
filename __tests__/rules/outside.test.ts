// What reaches an agent from outside its own `.claude` folder, or from what cannot be read.
import { describe, expect, test } from '@jest/globals';
import { agentFile, agentText, checkChange, newRules } from '../support/in-memory.js';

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
