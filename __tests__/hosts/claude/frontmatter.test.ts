import { describe, expect, test } from '@jest/globals';
import { placeOf } from '../../../src/hosts/claude/agent.js';
import { readFrontmatter } from '../../../src/hosts/claude/frontmatter/frontmatter.js';
import { loadSnapshot } from '../../../src/hosts/load.js';
import { agentFile, agentText, checkTree, said, treeOf } from '../../support/in-memory.js';

describe('positions', () => {
  const text =
    '---\n\nname: a\ndescription: |\n  One.\n  Two.\n\ntools:\n  - Read\n  # not Bash\n  - Bash\nmodel: haiku\n---\n';

  test.each([
    ['LF', text],
    ['CRLF and a BOM', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('of fields and entries with %s', async (_, saved) => {
    const { fields, closingLine } = readFrontmatter(saved) as any;
    const spans = [...fields.values()].map(({ key, line, endLine }) => `${key} ${line}-${endLine}`);
    expect(spans).toEqual(['name 3-3', 'description 4-6', 'tools 8-11', 'model 12-12']);
    expect(closingLine).toBe(13);

    const { agents } = await loadSnapshot(treeOf({ '.claude/agents/a.md': saved }));
    expect(placeOf(agents[0]!, 'tools', 'Bash')).toMatchObject({
      line: 11,
      column: 5,
      length: 4,
      lineText: '  - Bash',
    });
  });

  test('survive the repair', async () => {
    const { agents } = await loadSnapshot(
      treeOf(agentFile('a', 'description: Use "it": now', 'tools: NotebookEdit, Edit # x')),
    );
    expect(placeOf(agents[0]!, 'tools', 'Edit')).toMatchObject({ line: 4, column: 22 });
  });
});

describe('a file that is skipped names its cause', () => {
  const clean = agentText('a', 'tools: Read');

  test.each([
    [Buffer.from(`\ufeff${clean}`, 'utf16le'), 'a.md:1', 'saved as UTF-16'],
    [Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(), 'a.md:1', 'saved as UTF-16'],
    [`# Title\n\n${clean}`, 'a.md:1', 'a title or other text stands above'],
    [`\n${clean}`, 'a.md:1', 'a blank line stands above'],
    [clean.replaceAll('\n', '\r'), 'a.md:1', 'lone carriage return'],
    [clean.replace(/---\n$/, ''), 'a.md:1', 'never closed'],
    [clean.replace('name', 'Name'), 'a.md:1', 'no `name`'],
    [agentText('a', 'description: "x --- y"'), 'a.md:3', 'ends the frontmatter early'],
    [agentText('a', 'tools: Read', 'not yaml', 'model: haiku'), 'a.md:5', 'not valid YAML'],
    [agentText('a', 'hooks:', '  PreToolUse: ./guard.sh'), 'a.md:4', '`PreToolUse` must be a list'],
    [clean.replace('tools: ', 'tools:\u00a0'), 'a.md:4', 'no-break space'],
    ['You are a careful reviewer.\n', 'a.md:1', 'no frontmatter'],
    [{ text: clean, padTo: 1_100_000 }, 'a.md:1', 'limit of 1 MiB'],
  ])('%#', async (content, place, cause) => {
    const message = said(await checkTree({ '.claude/agents/a.md': content }), 'not-loaded');
    expect(message).toMatch(new RegExp(`^${place}: `));
    expect(message).toContain(cause);
  });

  test.each([
    ['README.md', '# Agents\n\n```yaml\n---\nname: example\ndescription: x\n---\n```\n'],
    ['shared-notes.md', '# Notes\n\nBe brief.\n\n---\n\nMore.\n'],
    ['guide.md', '---\ntitle: Guide\n---\nText.\n'],
    ['a.md.disabled', clean],
    ['.gitkeep', ''],
  ])('but %s is not meant as an agent', async (name, content) => {
    expect((await checkTree({ [`.claude/agents/${name}`]: content })).findings).toEqual([]);
  });
});

describe('several colons on one line', () => {
  const valuesOf = (...lines: string[]) => {
    const { fields } = readFrontmatter(agentText('a', ...lines)) as any;
    return Object.fromEntries([...fields.values()].map(({ key, value }) => [key, value]));
  };

  test('in prose are repaired, however many there are', () => {
    const description = `Examples: ${'user: hello assistant: hi '.repeat(100)}Done.`;
    expect(valuesOf(`description: ${description}`, 'tools: Read')).toMatchObject({
      description,
      tools: 'Read',
    });
  });

  test('that are valid YAML do not hide what follows them', () => {
    expect(valuesOf('? x', ': y: z', '{a: b}: c', 'tools: Bash')).toMatchObject({
      x: { y: 'z' },
      tools: 'Bash',
    });
  });
});
