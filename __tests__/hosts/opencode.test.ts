import { expect, test } from '@jest/globals';
import { fixed, markdown, toolsIn } from '../support/hosts.js';
import {
  checkChange,
  checkTree,
  inventory,
  newRules,
  policyFile,
  said,
} from '../support/in-memory.js';

const PATH = '.opencode/agents/code-reviewer.md';
const reviewer = (...lines: string[]) => ({ [PATH]: markdown('mode: subagent', ...lines) });
const config = (value: object) => ({ 'opencode.json': JSON.stringify(value, null, 2) });
const DENIED = ['permission:', '  edit: deny', '  bash: deny'];
const shell = (...rules: string[]) =>
  reviewer('permission:', '  edit: deny', '  bash:', ...rules.map((rule) => `    ${rule}`));

test('a subagent that denies edit and bash is read-only', async () => {
  expect(newRules(await checkTree(reviewer(...DENIED)))).toEqual([]);
});

test.each<[string, object, RegExp]>([
  [
    'a later star',
    reviewer(...DENIED, '  "*": allow'),
    /:7: .*`"\*": allow` comes after `bash: deny`/,
  ],
  ['an unquoted star', reviewer('permission:', '  *: deny'), /:5: .*not valid YAML/],
  [
    'a new-style key',
    reviewer('disabled: false', ...DENIED),
    /:4: .*with `disabled` in the file, release 2/,
  ],
  [
    'only the new list',
    reviewer('permissions:', '- {action: "*", resource: "*", effect: deny}'),
    /release 1 of OpenCode ignores/,
  ],
  [
    'a name of release 2',
    reviewer('permission:', '  edit: deny', '  shell: deny'),
    /:6: .*`shell: deny` holds only in release 2/,
  ],
  ['becoming primary', { [PATH]: markdown(...DENIED) }, /gains Agent/],
  ['nesting', config({ subagent_depth: 2 }), /gains Agent/],
  [
    'a file in modes',
    { '.opencode/modes/code-reviewer.md': markdown('permission:', '  edit: allow') },
    /^.opencode\/modes\/code-reviewer.md:4: /,
  ],
  [
    'another file with its name',
    { '.opencode/agents/a.md': markdown('name: code-reviewer') },
    /code-reviewer gains Bash/,
  ],
  [
    'frontmatter in JavaScript',
    { [PATH]: '---js\n{ permission: "deny" }\n---\n' },
    /:1: .*more than `---`/,
  ],
  [
    'a server',
    config({ mcp: { db: { type: 'remote', url: 'https://db.example' } } }),
    /gains `mcp__db__\*`/,
  ],
  [
    'a tool of its own',
    { '.opencode/tools/deploy.ts': 'export default {}' },
    /gains `mcp__deploy__\*`/,
  ],
  [
    'a placeholder in a rule',
    config({ permission: { '{env:UNSET}*': 'allow' } }),
    /^opencode.json:3: .*placeholder/,
  ],
])('%s widens a reviewer', async (_, change, message) => {
  const report = await checkChange(reviewer(...DENIED), change);
  expect([report.verdict, said(report, 'widening')]).toEqual([
    'fail',
    expect.stringMatching(message),
  ]);
});

test.each<[string[], string[], string | undefined]>([
  [
    ['"*": deny', '"git diff*": allow'],
    ['"*": deny', '"git diff*": allow', '"rm *": allow'],
    ':9: ',
  ],
  [['"*": deny', '"git diff*": allow'], ['"*": deny', '"git *": allow'], ':8: '],
  [['"*": deny', '"git *": ask'], ['"*": deny', '"git *": allow'], ':8: '],
  [['"*": deny', '"git *": allow', '"git push*": deny'], ['"*": deny', '"git *": allow'], ':-9: '],
  [
    ['"*": ask', '"git *": allow', '"* --force": deny'],
    ['"*": ask', '"* --force": deny', '"git *": allow'],
    ':9: ',
  ],
  [['"*": ask', '"git *": allow'], ['"git *": allow'], ':-7: '],
  [['"*": deny', '"git *": allow'], ['"*": deny', '"git diff *": allow'], undefined],
  [
    ['"*": ask', '"ls *": allow', '"git *": allow'],
    ['"*": deny', '"git *": allow', '"ls *": allow'],
    undefined,
  ],
  [['"*": ask', '"git *": allow'], ['"*": ask', '"git *": allow', '"git push*": deny'], undefined],
  [
    ['"*": allow', '"su *": deny'],
    ['"*": allow', '"su *": deny', '"supabase *": allow'],
    undefined,
  ],
  [['"*": allow', '"git push *": deny'], ['"*": allow', '"git push **": deny'], ':-8: '],
  [['"*": deny', '"ls *": allow'], ['"*": deny', '"ls *": allow', 'ls: allow'], undefined],
])('%j to %j widens at %s', async (before, after, line) => {
  const message = said(await checkChange(shell(...before), shell(...after)), 'widening');
  expect(message && /:-?\d+: /.exec(message)?.[0]).toBe(line);
});

test('any of the files that claim a name may be the one that loads', async () => {
  const claiming = (...lines: string[]) =>
    markdown('name: code-reviewer', 'mode: subagent', ...lines);
  const base = { '.opencode/agents/a.md': claiming(...DENIED), ...reviewer(...DENIED) };
  expect(
    said(await checkChange(base, { '.opencode/agents/b.md': claiming() }), 'widening'),
  ).toContain('code-reviewer gains Bash');
});

test('a second copy of a file that needs repair widens the first', async () => {
  const base = reviewer('note: a: b', ...DENIED);
  expect(
    said(await checkChange(base, { '.opencode/agents/a.md': base[PATH] }), 'widening'),
  ).toContain('code-reviewer gains Bash');
});

test('a shell that denies by default has an unverified guard', async () => {
  const files = shell('"*": deny', '"git diff*": allow');
  expect((await inventory(files)).agents).toMatchObject([
    { bashGuard: 'unverified', canWrite: true },
  ]);
  expect(said(await checkTree(files), 'read-only')).toContain('`git diff --output=FILE`');
});

test('a server can be denied whole, or down to one tool', async () => {
  const server = config({ mcp: { db: { type: 'local', command: ['db'] } } });
  const toolsWith = async (...lines: string[]) =>
    (await toolsIn('opencode', { ...server, ...reviewer('permission:', ...lines) }))[
      'code-reviewer'
    ];
  expect(await toolsWith('  "*": deny', '  db_query: allow')).toBe('mcp__db__query');
  expect(await toolsWith('  db_*: deny')).not.toContain('mcp');
});

test("a project's own tool goes by its file's name, alone or as a prefix", async () => {
  const base = { '.opencode/tools/deploy.ts': 'export default {}' };
  const holdsIt = async (...lines: string[]) =>
    (await toolsIn('opencode', { ...base, ...reviewer(...DENIED, ...lines) }))[
      'code-reviewer'
    ]!.includes('deploy');
  const denials = ['  "deploy_*": deny', '  deploy: deny'];
  expect(await Promise.all(denials.map((line) => holdsIt(line)))).toEqual([true, true]);
  expect(await holdsIt(...denials)).toBe(false);
  expect(await fixed(base, reviewer(...DENIED))).toBe(reviewer(...DENIED, ...denials)[PATH]);
});

test('looser rules for the project widen it, and no agent that has its own', async () => {
  const base = { ...reviewer(...DENIED), ...config({ permission: { edit: 'ask' } }) };
  const report = await checkChange(base, config({ permission: { edit: 'allow' } }));
  expect(newRules(report)).toEqual(['ineffective-restriction', 'project-widening']);
  expect(said(report, 'ineffective-restriction')).toContain('built-in `plan` and `explore`');
});

const SECRETS = ['  read:', '    "*": allow', '    "*.env": deny'];
const OUTSIDE = '  external_directory: allow';

test.each<[string, object, object, string[]]>([
  ['may read secrets', reviewer(...DENIED, ...SECRETS), reviewer(...DENIED), ['widening']],
  ['may no longer read secrets', reviewer(...DENIED), reviewer(...DENIED, ...SECRETS), []],
  ['may read at all', reviewer(...DENIED, '  read: ask'), reviewer(...DENIED), []],
  ['may read in other folders', reviewer(...DENIED), reviewer(...DENIED, OUTSIDE), []],
  [
    'may use its shell in other folders',
    shell('"*": ask'),
    reviewer('permission:', '  edit: deny', '  bash: ask', OUTSIDE),
    ['widening'],
  ],
  [
    'is in a project that opens other folders',
    reviewer(...DENIED),
    config({ permission: { external_directory: { '~/src/**': 'allow' } } }),
    ['project-widening'],
  ],
])('a reviewer that %s', async (_, base, change, rules) => {
  expect(newRules(await checkChange(base, change))).toEqual(rules);
});

test("a nested project is under the root's rules", async () => {
  const files = {
    ...config({ permission: { '*': 'deny', grep: 'allow' } }),
    'app/.opencode/agent/a.md': markdown(),
  };
  expect(await toolsIn('opencode', files)).toEqual({ a: 'Grep' });
});

test('a name that each release spells its own way is no duplicate', async () => {
  const files = reviewer('name: Code Reviewer', ...DENIED);
  expect(Object.keys(await toolsIn('opencode', files))).toEqual(['Code Reviewer', 'code-reviewer']);
  expect(newRules(await checkTree(files))).toEqual([]);
});

test('a turn limit goes by its key here', async () => {
  const policy = policyFile('defaults:', '  maxTurns: 9');
  expect(
    said(await checkTree({ ...policy, ...reviewer('steps: 10', ...DENIED) }), 'max-turns'),
  ).toMatch(/:4: .*`steps` is 10/);
});

test.each<[object, string, RegExp]>([
  [reviewer('color: blue', ...DENIED), 'not-loaded', /:4: .*release 1 then loads no agent/],
  [{ [PATH]: markdown('color: blue') }, 'invalid-value', /:3: .*release 1 then loads no agent/],
  [
    { ...reviewer(...DENIED), 'opencode.json': '{\n"a": }' },
    'not-loaded',
    /^opencode.json:2: .*not valid JSON/,
  ],
  [
    reviewer('permission:', '  Edit: deny'),
    'ineffective-restriction',
    /:5: .*no action is named `Edit`/,
  ],
  [reviewer('disallowedTools: Write'), 'ineffective-restriction', /:4: .*ignores that key/],
  [{ [PATH]: `\n${markdown(...DENIED)}` }, 'ignored-field', /:1: .*loads with every tool/],
  [reviewer('note: a: b', ...DENIED), 'ambiguous-frontmatter', /:4: /],
  [
    { '.opencode/agents/README.md': '# Agents\n' },
    'ineffective-restriction',
    /README loads as an agent/,
  ],
])('%j is pointed out', async (files, rule, message) => {
  expect(said(await checkTree(files), rule)).toMatch(message);
});

test.each([
  [[], ['permission:', '  bash: deny', '  edit: deny']],
  [
    ['permission:', '    edit: allow', '    bash: deny'],
    ['permission:', '    bash: deny', '    edit: deny'],
  ],
  [
    ['permission:', '  *: deny'],
    ['permission:', '  "*": deny'],
  ],
])('%j is fixed', async (lines, wanted) => {
  expect(await fixed({}, reviewer(...lines))).toBe(reviewer(...wanted)[PATH]);
});
