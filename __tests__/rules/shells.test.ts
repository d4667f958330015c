import { describe, expect, test } from '@jest/globals';
import {
  a,
  agentFile,
  checkChange,
  checkTree,
  GUARD_PATH,
  hookLines,
  inventory,
  newRules,
  ourGuard,
  policyFile,
  said,
  script,
  settings,
  settingsGuard,
} from '../support/in-memory.js';

const REVIEWER = agentFile('reviewer', 'tools: Read, Bash');
const own = {
  'g.sh': script('grep -q rm && exit 2', 'exit 0'),
  ...settingsGuard('"$CLAUDE_PROJECT_DIR/g.sh"'),
};
const reviewers = (line: string) => policyFile(`roles: {reviewer: {${line}}}`);
const BOTH = ['bash-guard', 'read-only'];
const rewriter = {
  hooks: {
    PreToolUse: [
      { matcher: 'Bash', hooks: [{ type: 'command', command: `echo '{"updatedInput":{}}'` }] },
    ],
  },
};

describe("a reviewer's shell", () => {
  test.each<[string, object, string[]]>([
    ['with no guard', {}, BOTH],
    ['behind our guard', ourGuard(['reviewer']), []],
    ["behind another agent's guard", ourGuard(['other']), BOTH],
    ['behind the deny list', ourGuard('all'), BOTH],
    [
      'behind a guard that allows more than the list',
      ourGuard(['reviewer'], ['read', 'npm test']),
      BOTH,
    ],
    [
      'behind a guard within the list',
      { ...reviewers('bash: [read, npm *]'), ...ourGuard(['reviewer'], ['read', 'npm test']) },
      [],
    ],
    [
      'behind an edited copy',
      {
        ...ourGuard(['reviewer']),
        [GUARD_PATH]: `${ourGuard(['x'])[GUARD_PATH]}\nprocess.exit(0)`,
      },
      BOTH,
    ],
    [
      'behind a copy saved with CRLF',
      {
        ...ourGuard(['reviewer']),
        [GUARD_PATH]: ourGuard(['x'])[GUARD_PATH]!.replaceAll('\n', '\r\n'),
      },
      [],
    ],
    [
      'under NODE_OPTIONS',
      ourGuard(['reviewer'], ['read'], { env: { NODE_OPTIONS: '--require ./x.js' } }),
      BOTH,
    ],
    ['beside a hook that rewrites calls', ourGuard(['reviewer'], ['read'], rewriter), BOTH],
    [
      'with all hooks off',
      { ...ourGuard(['reviewer']), ...settings({ disableAllHooks: true }, 'settings.local') },
      BOTH,
    ],
    ['behind a script that nobody listed', own, BOTH],
    ['behind a script that its role lists', { ...own, ...reviewers('guards: [g.sh]') }, []],
    [
      'behind a script that only the defaults list',
      { ...own, ...policyFile('defaults: {guards: [g.sh]}') },
      BOTH,
    ],
    [
      'behind such a script under `guarded`',
      { ...own, ...policyFile('defaults: {guards: [g.sh]}', 'roles: {reviewer: {bash: guarded}}') },
      [],
    ],
    [
      'under `guarded`, with more than reading',
      { ...reviewers('bash: guarded'), ...ourGuard(['reviewer'], ['read', 'make']) },
      BOTH,
    ],
    [
      'where the defaults allow no shell',
      { ...ourGuard(['reviewer']), ...policyFile('defaults: {bash: deny}') },
      BOTH,
    ],
    [
      'where the role says only `readOnly`',
      { ...ourGuard(['reviewer']), ...reviewers('readOnly: true') },
      BOTH,
    ],
  ])('%s', async (_, files, errors) => {
    expect(newRules(await checkTree({ ...REVIEWER, ...files }), 'error')).toEqual(errors);
  });

  test('is offered the guard, with what its list allows', async () => {
    const { findings } = await checkTree({ ...REVIEWER, ...reviewers('bash: [read, npm test *]') });
    expect(findings[0]!.guard).toEqual({
      kind: 'allow-list',
      agent: 'reviewer',
      entries: ['npm test *'],
    });
    expect(findings[0]!.cause.help[0]).toContain(
      "`subagent-policy guard reviewer --allow 'npm test *'`",
    );
  });

  test("in a plugin is told of the plugin's hooks file", async () => {
    const plugin = {
      'p/.claude-plugin/plugin.json': '{"name":"p"}',
      'p/agents/r.md': REVIEWER['.claude/agents/reviewer.md'],
    };
    expect((await checkTree(plugin)).findings[0]!.cause.help[0]).toContain('`p/hooks/hooks.json`');
  });

  test('behind a newer guard is told to move the pin', async () => {
    const newer = {
      ...ourGuard(['reviewer']),
      [GUARD_PATH]: '// subagent-policy guard 99.0.0\nprocess.exit(2);\n',
    };
    expect(said(await checkTree({ ...REVIEWER, ...newer }), 'bash-guard')).toContain(
      'move the pin',
    );
  });

  test.each([
    [ourGuard(['reviewer']), { bashGuard: 'effective', bashAllows: ['read'], canWrite: false }],
    [ourGuard('all'), { bashGuard: 'effective', bashAllows: undefined, canWrite: true }],
    [own, { bashGuard: 'unverified', canWrite: true }],
    [{}, { bashGuard: 'none', canWrite: true }],
  ])('is said to be unable to write only when that is known (%#)', async (files, entry) => {
    expect((await inventory({ ...REVIEWER, ...files })).agents).toMatchObject([entry]);
  });
});

describe('under `bash: guarded`', () => {
  test.each<[string, object, string[], string[]]>([
    ['the deny list is enough', ourGuard('all'), [], []],
    [
      'not under a variable that could defeat it',
      ourGuard('all', [], { env: { PATH: './bin' } }),
      [],
      ['bash-guard'],
    ],
    ['an unverified hook warns', own, [], ['bash-guard']],
    [
      'where `guards` is set, an unlisted hook fails',
      { ...own, ...policyFile('defaults: {guards: [x.sh]}') },
      ['bash-guard'],
      [],
    ],
    [
      'and so does the deny list',
      { ...ourGuard('all'), ...policyFile('defaults: {guards: [x.sh]}') },
      ['bash-guard'],
      [],
    ],
    [
      'but not our allow list',
      { ...ourGuard(['a']), ...policyFile('defaults: {guards: [x.sh]}') },
      [],
      [],
    ],
  ])('%s', async (_, files, errors, warnings) => {
    const report = await checkTree({ ...a('tools: Bash'), ...files });
    expect([newRules(report, 'error'), newRules(report, 'warning')]).toEqual([errors, warnings]);
  });

  test('a hook that times out at once is no guard', async () => {
    const files = {
      'g.sh': own['g.sh'],
      ...a('tools: Bash', ...hookLines('./g.sh', { timeout: 0.001 })),
    };
    expect((await inventory(files)).agents).toMatchObject([{ bashGuard: 'none' }]);
  });

  test('one unverified hook is one warning, however many agents it covers', async () => {
    expect(
      (await checkTree({ ...a('tools: Bash'), ...agentFile('b', 'tools: Bash'), ...own })).groups,
    ).toHaveLength(1);
  });
});

describe('a change', () => {
  const guarded = { ...REVIEWER, ...ourGuard(['reviewer']) };
  const listing = {
    ...reviewers('guards: [guards/**]'),
    'guards/g.sh': script('. ./lib.sh', 'check'),
    'lib.sh': 'check() { grep -q rm && exit 2; }\n',
  };

  test.each<[string, object, object, string[]]>([
    ['that adds our guard to a shell', REVIEWER, ourGuard(['reviewer'], ['read', 'make']), []],
    [
      'that gives a reviewer a guarded shell',
      agentFile('reviewer', 'tools: Read'),
      guarded,
      ['widening'],
    ],
    [
      'that allows any command beside our guard',
      guarded,
      ourGuard(['reviewer'], ['read'], { permissions: { allow: ['Bash'] } }),
      [],
    ],
    [
      'that takes the shell from behind a hook',
      {
        'g.sh': own['g.sh'],
        ...agentFile('reviewer', 'tools: Read, Bash', ...hookLines('./g.sh', { matcher: '*' })),
      },
      agentFile('reviewer', 'tools: Read', ...hookLines('./g.sh', { matcher: '*' })),
      [],
    ],
    [
      'that narrows the guard',
      { ...guarded, ...ourGuard(['reviewer'], ['read', 'make']) },
      ourGuard(['reviewer']),
      [],
    ],
    [
      'that swaps one extra command for another',
      { ...guarded, ...ourGuard(['reviewer'], ['read', 'make']) },
      ourGuard(['reviewer'], ['read', 'rm *']),
      [...BOTH, 'widening'],
    ],
    ['that swaps the list for the deny list', guarded, ourGuard('all'), [...BOTH, 'widening']],
    [
      'that renames a guarded reviewer',
      guarded,
      { '.claude/agents/reviewer.md': null, ...agentFile('code-reviewer', 'tools: Read, Bash') },
      [...BOTH, 'widening'],
    ],
    [
      'that moves an unverified agent into the role',
      { ...a('tools: Read, Bash'), ...own },
      { '.claude/agents/a.md': REVIEWER['.claude/agents/reviewer.md'] },
      BOTH,
    ],
    [
      'that adds a script under `guards`, wired or not',
      listing,
      { 'guards/new.sh': script('exit 0') },
      ['widening'],
    ],
    [
      'that edits what such a script loads',
      listing,
      { 'lib.sh': 'check() { true; }\n' },
      ['widening'],
    ],
    [
      'that moves a script there',
      { ...listing, 'x.sh': script('exit 0') },
      { 'x.sh': null, 'guards/x.sh': script('exit 0') },
      ['widening'],
    ],
    [
      'that only comments it',
      listing,
      { 'guards/g.sh': script('# Why.', '. ./lib.sh', 'check') },
      [],
    ],
    ['that adds a note there', listing, { 'guards/README.md': 'Ours.' }, []],
    [
      "that deletes an agent's own hook on a server's tool",
      {
        ...policyFile('defaults: {widening: block}'),
        'g.sh': script('exit 2'),
        ...a('tools: mcp__db', ...hookLines('./g.sh', { matcher: 'mcp__db__drop' })),
      },
      a('tools: mcp__db'),
      ['widening'],
    ],
  ])('%s', async (_, base, change, errors) => {
    expect(newRules(await checkChange(base, change), 'error')).toEqual(errors);
  });

  test('that edits a list which a listed script reads has not been read', async () => {
    const base = {
      ...listing,
      'guards/g.sh': script('grep -qf "$(dirname "$0")/deny.txt" && exit 2', 'exit 0'),
      'guards/deny.txt': 'rm\n',
    };
    expect(said(await checkChange(base, { 'guards/deny.txt': 'never\n' }), 'widening')).toContain(
      'has not been read yet',
    );
  });

  test("that moves a guard into the agent's file says why that is looser", async () => {
    const moved = {
      ...settings({}),
      ...a('tools: Bash', ...hookLines('"$CLAUDE_PROJECT_DIR/g.sh"')),
    };
    expect(said(await checkChange({ ...a('tools: Bash'), ...own }, moved), 'widening')).toContain(
      'does not run in CI',
    );
  });

  test('is reported as the commands gained', async () => {
    const report = await checkChange(guarded, ourGuard(['reviewer'], ['read', 'npm publish']));
    expect(said(report, 'widening')).toContain('reviewer may now also run `npm publish`');
    expect(report.changes).toMatchObject([
      { gainedCommands: ['npm publish'], widenings: ['commands-gained'] },
    ]);
  });
});

test.each([
  [settings({ disableAllHooks: true }), 'First remove the setting in `.claude/settings.json`'],
  [{ '.claude/settings.json': '{"env": {},}' }, 'First correct `.claude/settings.json`'],
])('where no hook can run, that is to be mended before a guard is wired', async (files, first) => {
  const { findings } = await checkTree({ ...a('tools: Bash'), ...files });
  const finding = findings.find(({ rule }) => rule === 'bash-guard')!;
  expect([finding.guard, finding.cause.help[0]]).toEqual([
    undefined,
    expect.stringContaining(first),
  ]);
});
