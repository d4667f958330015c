import { afterAll, expect, test } from '@jest/globals';
import { Attributes } from '../../src/tree/attributes.js';
import { MAX_FILE_BYTES } from '../../src/util/input-caps.js';
import { GitRepo } from '../support/git-repo.js';
import { checkChange, newRules, settings, treeOf } from '../support/in-memory.js';
import { seededRandom } from './random-history.js';

const SCRIPT = 'bin/g.sh';
const CRLF = '*.sh eol=crlf\n';
const getsCrlf = (text: string, more = {}) =>
  new Attributes(treeOf({ '.gitattributes': text, ...more })).getsCrlf(SCRIPT);

test.each<[string, string, boolean]>([
  ['a quoted pattern', '"bin/g.sh" eol=crlf', true],
  ['an octal escape', '"bin/\\147.sh"eol=crlf', true],
  ['a macro', '*.sh dos\n[attr]dos windows\n[attr]windows eol=crlf', true],
  ['a macro that is unset again', '[attr]dos eol=crlf\n*.sh dos\n*.sh -dos', false],
  ['a macro that undoes it', '[attr]unix eol=lf\n* eol=crlf\n*.sh unix', false],
  ['a macro that names itself', '[attr]dos dos eol=crlf\n*.sh dos', true],
  ['`binary`', `${CRLF}*.sh binary`, false],
  ['a new meaning for `binary`', '[attr]binary eol=crlf\n*.sh binary', true],
  ['`-crlf`', `${CRLF}*.sh -crlf`, false],
  ['`text=input` after `-text`', `${CRLF}*.sh -text\n*.sh text=input`, true],
  ['a long pattern', `[${'g'.repeat(300)}].sh eol=crlf`, true],
  ['another letter case, as on macOS', '*.SH eol=crlf', true],
  ['`**` straight after plain text', '/b** eol=crlf', true],
  ['a BOM and CRLF', '\ufeff*.sh eol=crlf\r\n', true],
])('.gitattributes with %s', async (_, text, expected) => {
  expect(await getsCrlf(text)).toBe(expected);
});

test.each([
  ['names an invalid attribute', '*.sh eol=lf a@b'],
  ['names a reserved attribute', '*.sh eol=lf builtin_a'],
  ['is too long', `*.sh eol=lf${' '.repeat(2048)}`],
  ['starts with a no-break space', '\u00a0*.sh eol=lf'],
  ['follows a NUL', '\0\n*.sh eol=lf'],
  ['has an unnormalised path', 'bin//g.sh eol=lf\nbin/../bin/g.sh eol=lf'],
  ['only matches on macOS', '*.SH eol=lf'],
])('a line undoes nothing if it %s', async (_, line) => {
  expect(await getsCrlf(CRLF + line)).toBe(true);
});

test('only the top file defines macros', async () => {
  expect(await getsCrlf(CRLF, { 'bin/.gitattributes': '[attr]unix eol=lf\n* unix' })).toBe(true);
});

const DENIES = settings({ permissions: { deny: ['WebFetch'] } });
const UTF_16 = 'working-tree-encoding=UTF-16';

test.each([
  ['a quoted pattern', DENIES, `".claude/settings.json" ${UTF_16}`],
  ['a file too large to read', DENIES, `*.json ${UTF_16}\n#${'x'.repeat(MAX_FILE_BYTES)}`],
  [
    'the target of their link',
    { '.claude/settings.json': { symlink: '../conf' }, conf: DENIES['.claude/settings.json'] },
    `conf ${UTF_16}`,
  ],
])('settings cannot be switched off unseen by re-encoding: %s', async (_, base, text) => {
  const report = await checkChange(base, { '.gitattributes': text });
  expect(newRules(report, 'error')).toEqual(['unreadable']);
});

const repo = new GitRepo();
afterAll(() => repo.cleanup());

test('random patterns match what they match in git', async () => {
  const { below, pick } = seededRandom(1);
  const several = (parts: string[], most: number) =>
    Array.from({ length: 1 + below(most) }, () => pick(parts));
  const PIECES = [
    ...'a a b b é / / * * ? **/ /** \\a \\* ] - [ !'.split(' '),
    ...'[ab] [!a] [^b] [a-b] [b-a] []a] [a/] [a-] [\\]] [[:alpha:]] [[:nope:]] [[:a]'.split(' '),
  ];
  const folders = Array.from({ length: 300 }, (_, index) => ({
    folder: `d${index}`,
    // Git's versions differ on `**` after other text.
    line: `${several(PIECES, 4)
      .join('')
      .replace(/(?<=[^/*])\*+/g, '*')} eol=crlf\n`,
  }));
  const files = Object.fromEntries(
    folders.map(({ folder, line }) => [`${folder}/.gitattributes`, line]),
  );
  const names = ['a', 'b', 'ab', 'ba', 'é', '*', ']', '-', '['];
  const paths = folders.flatMap(({ folder }) =>
    Array.from({ length: 12 }, () => [folder, ...several(names, 3)].join('/')),
  );
  repo.write(files);
  const fields = repo
    .run(
      ['-c', 'core.ignoreCase=false', 'check-attr', '-z', '--stdin', 'eol'],
      paths.map((path) => `${path}\0`).join(''),
    )
    .toString()
    .split('\0');

  const attributes = new Attributes(treeOf(files));
  const ours = await Promise.all(paths.map((path) => attributes.getsCrlf(path)));
  const differing = paths
    .filter((_, index) => ours[index] !== (fields[index * 3 + 2] === 'crlf'))
    .map((path) => [path, files[`${path.split('/')[0]}/.gitattributes`]]);
  expect(differing).toEqual([]);
  expect(ours.filter(Boolean).length).toBeGreaterThan(100);
});
