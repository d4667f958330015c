import { expect, test } from '@jest/globals';
import { resolvePath, walk } from '../../src/tree/links.js';
import { a, checkChange, hookLines, newRules, script, treeOf } from '../support/in-memory.js';

test('`..` after a link goes up from where the link leads', async () => {
  const tree = treeOf({
    'a/link': { symlink: '../b/c' },
    'b/c/x': '',
    'b/file': 'right',
    'a/file': 'wrong',
  });
  expect(await resolvePath(tree, 'a/link/../file')).toMatchObject({ entry: { path: 'b/file' } });
});

test.each(['/etc/agents', '../../x', 'b/../../..', 'C:\\agents'])(
  'a link to %s leaves the tree',
  async (symlink) => {
    const resolved = await resolvePath(treeOf({ 'a/link': { symlink } }), 'a/link/x.md');
    expect(resolved).toMatchObject({ kind: 'outside', via: { path: 'a/link' }, target: symlink });
  },
);

test('a link ends at a NUL, where git cuts it', async () => {
  const tree = treeOf({ link: { symlink: 'real.md\0junk' }, 'real.md': '' });
  expect(await resolvePath(tree, 'link')).toMatchObject({ entry: { path: 'real.md' } });
});

test.each([
  ['../lib/real.sh', []],
  ['../bin/../lib/../lib/real.sh', []],
  ['../absent/../lib/real.sh', ['widening']],
  ['../lib/real.sh/../real.sh', ['widening']],
])('a guard that becomes a link to %s', async (symlink, rules) => {
  const guard = script('grep -q \'"ls"\' || exit 2');
  const base = {
    ...a('tools: Bash', ...hookLines('"$CLAUDE_PROJECT_DIR"/bin/guard.sh')),
    'bin/guard.sh': guard,
  };
  const report = await checkChange(base, { 'bin/guard.sh': { symlink }, 'lib/real.sh': guard });
  expect(newRules(report).filter((rule) => rule === 'widening')).toEqual(rules);
});

test('`..` from a folder that only some checkouts have is not taken for a dead end', async () => {
  const tree = treeOf({ link: { symlink: '.git/../real.md' }, 'real.md': '' });
  expect(await resolvePath(tree, 'link')).toMatchObject({ kind: 'outside' });
});

test('a loop ends', async () => {
  expect(await resolvePath(treeOf({ a: { symlink: 'b' }, b: { symlink: 'a' } }), 'a')).toEqual({
    kind: 'loop',
  });
});

test('a fan-out of links visits each file once', async () => {
  const levels = Array.from({ length: 30 }, (_, i) =>
    ['a', 'b', 'c'].map((name) => [`d${i}/${name}`, { symlink: `../d${i + 1}` }]),
  );
  const tree = treeOf(Object.fromEntries(levels.flat()), { 'd30/x.md': '' });
  const { files } = await walk(tree, 'd0', () => true);
  expect(files.map(({ entry }) => entry.path)).toEqual(['d30/x.md']);
});

test('a folder lists only what is below it', () => {
  const tree = treeOf({ 'a.md': '', 'a/x': '', 'a-b/x': '', 'a/y/z': '', a0: '' });
  expect(tree.list('a')).toEqual(['a/x', 'a/y/z']);
});

test.each([
  ['.claude/agents/a.md', '../../Team/a.md'],
  ['.claude/agents/more', '../../Team'],
  ['.claude/settings.json', '../Team/a.md'],
])('the link %s is reported when only macOS and Windows can follow it', async (path, symlink) => {
  const report = await checkChange({ 'team/a.md': '' }, { [path]: { symlink } });
  expect(newRules(report, 'error')).toEqual(['unreadable']);
});

test.each([
  ['../../node_modules/kit/reviewer.md', ['unreadable']],
  ['../../team/deleted.md', []],
])('a link to %s, which is not in the repository', async (symlink, rules) => {
  expect(newRules(await checkChange({}, { '.claude/agents/a.md': { symlink } }))).toEqual(rules);
});
