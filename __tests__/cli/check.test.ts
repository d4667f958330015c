import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import AjvDraft04 from 'ajv-draft-04';
import { GitRepo } from '../support/git-repo.js';
import { agentFile, agentText, policyFile } from '../support/in-memory.js';
import { runCli } from '../support/run-cli.js';
import { workspace } from './workspace.js';

const reviewer = (tools: string, ...more: string[]): any =>
  agentFile('code-reviewer', ...more, `tools: ${tools}`);

test('text output shows the line, the reason and the fix', async () => {
  const { repo, run } = workspace(reviewer('Read'));
  repo.write(reviewer('Read, Bash, Grep'));
  const { exitCode, stdout, stderr } = await run('check', '--base', 'main');
  expect([exitCode, stderr]).toEqual([1, '']);
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    '.claude/agents/code-reviewer.md:4:14: error: code-reviewer gains Bash: listed in `tools`. [widening, read-only, bash-guard]',
    '    4 | tools: Read, Bash, Grep',
    '      |              ^^^^',
    expect.stringMatching(/= policy: The role `reviewer` .*is read-only/),
    expect.stringMatching(/= help: Run `subagent-policy guard code-reviewer`/),
  ]);
  expect(stdout).toContain('\nChanges\n  code-reviewer: gains Bash and Grep\n');
  expect(stdout).toMatch(/\nMust be fixed: 1 error, 0 warnings \(1 agent, policy recommended\)\n$/);
});

describe('what is judged', () => {
  test('`check` alone fails on old debt, and `--base` does not', async () => {
    const { run } = workspace(reviewer('Write'));
    expect([
      (await run('check')).exitCode,
      (await run('check', '--base', 'main')).exitCode,
    ]).toEqual([1, 0]);
  });

  test('`--staged` sees the index and not the working tree', async () => {
    const { repo, run } = workspace(reviewer('Read'));
    repo.write(reviewer('Write'));
    expect((await run('check', '--staged')).exitCode).toBe(0);
    repo.git('add', '--all');
    repo.write(reviewer('Read'));
    expect((await run('check', '--staged')).exitCode).toBe(1);
  });

  test('`--staged` works before the first commit', async () => {
    const { repo, run } = workspace();
    repo.write(reviewer('Write'));
    repo.git('add', '--all');
    expect((await run('check', '--staged')).exitCode).toBe(1);
  });

  test('an ignored agent loads, but is in no pull request', async () => {
    const { repo, run } = workspace({ '.gitignore': '.claude\n' });
    repo.write(reviewer('Write'));
    expect([
      (await run('check')).exitCode,
      (await run('check', '--base', 'main')).exitCode,
    ]).toEqual([1, 0]);
  });

  test('untracked and deleted files count in a change', async () => {
    const { repo, json } = workspace(agentFile('old', 'tools: Read'));
    repo.write({
      '.claude/agents/old.md': null,
      'a b/.claude/agents/é "x".md': agentText(
        'new',
        'description: Other.',
        'tools: WebFetch',
        'model: haiku',
      ),
    });
    const { changes } = await json('check', '--base', 'main');
    expect(changes).toMatchObject([
      { kind: 'added', path: 'a b/.claude/agents/é "x".md' },
      { kind: 'removed' },
    ]);
  });

  test.each([true, false])('from a subfolder, in git: %s', async (inGit) => {
    const { repo } = workspace({ ...reviewer('Write'), 'src/deep/x': '' });
    if (!inGit) {
      repo.write({ '.git': null });
    }
    const { stdout } = await runCli(['check'], { cwd: join(repo.path, 'src/deep') });
    expect(stdout).toMatch(/^\.claude\/agents\/code-reviewer\.md:4:8: error/);
  });

  test('`--policy` tries a file or a preset in place of the committed policy', async () => {
    const { repo, run } = workspace({ ...reviewer('Write'), ...policyFile('oops: 1') });
    repo.write({ 'try.yml': 'version: 1\nextends: ./base.yml', 'base.yml': 'version: 1' });
    const results = await Promise.all(
      ['try.yml', 'none', 'strict'].map((policy) => run('check', '--policy', policy)),
    );
    expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0, 1]);
  });
});

describe('it cannot check', () => {
  const untouched = new GitRepo(reviewer('Read'));
  afterAll(() => untouched.cleanup());
  const refusal = (message: string) => ({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });

  test.each([
    [['check', '--base', 'mian'], 'There is no commit `mian` here. Check the spelling'],
    [['check', '--base=--output=x'], 'looks like an option'],
    [['check', '--base', 'main', '--head=-h'], 'looks like an option'],
    [['check', '--base', ''], '--base needs a value'],
    [['check', '--head', 'main'], '--head needs --base'],
    [['check', '--format', 'jsno'], 'Did you mean `json`?'],
    [['check', '--policy', 'gone.yml'], 'There is no policy file `gone.yml`'],
    [['check', '--pr', 'acme/app#1'], 'Set GITHUB_TOKEN'],
    [['check', '--pr', '1'], 'Write it as `OWNER/REPO#123`'],
    [['check', '--guard'], '`check` has no option --guard'],
    [
      ['check', '--minimum-policy', 'strict', '--minimum-policy=none'],
      '--minimum-policy takes one value, and was given twice',
    ],
    [['check', '--policy', '.claude'], 'There is no policy file `.claude`'],
    [['check', '--nope'], "Unknown option '--nope'"],
    [['chekc'], 'Did you mean `check`?'],
    [['explain', 'readonly'], 'Did you mean `read-only`?'],
    [[], 'Name a command'],
  ])('%j', async (args, message) => {
    const result = await runCli(args, { cwd: untouched.path });
    expect(result).toMatchObject(refusal(message));
    expect(result.stderr.trim()).not.toContain('\n');
  });

  test('with an invalid policy', async () => {
    expect(await workspace(policyFile('extend: none')).run('check')).toMatchObject(
      refusal('.github/subagent-policy.yml:2:1: `extend` is not a known key'),
    );
  });

  test.each([
    ['main', []],
    ['origin/main', ['--no-single-branch']],
  ])('in a shallow clone that lacks the history of %s', async (base, flags) => {
    const { repo } = workspace(reviewer('Read'));
    repo.commit(reviewer('Write'), { branch: 'change' });
    repo.commit({ other: '' });
    repo.git(
      'clone',
      '--quiet',
      '--depth=1',
      '--branch=change',
      ...flags,
      `file://${repo.path}`,
      'clone',
    );
    expect(
      await runCli(['check', '--base', base], { cwd: join(repo.path, 'clone') }),
    ).toMatchObject(refusal('This clone is shallow'));
  });

  test('a change outside git', async () => {
    expect(await runCli(['check', '--base', 'main'])).toMatchObject(
      refusal('needs a git repository'),
    );
  });
});

describe('formats', () => {
  test('SARIF meets its schema, and a fingerprint survives a moved line', async () => {
    const { repo, run } = workspace({
      ...reviewer('Write'),
      '.claude/agents/a [1].md': '---\nname: x\n---\n',
    });
    const sarif = async () => JSON.parse((await run('check', '--format', 'sarif')).stdout);
    const first = await sarif();
    const schema = JSON.parse(readFileSync('__tests__/fixtures/sarif-schema.json', 'utf8'));
    const validate = new (AjvDraft04 as any)({
      strict: false,
      unicodeRegExp: false,
      validateFormats: false,
    }).compile(schema);
    expect(validate(first) || validate.errors).toBe(true);

    repo.write(reviewer('Read, Write', 'color: red'));
    const [[before], [after]] = [first, await sarif()].map(({ runs }) => runs[0].results);
    expect(after.locations[0].physicalLocation.region).toEqual({
      startLine: 5,
      startColumn: 14,
      endColumn: 19,
    });
    expect(after.partialFingerprints).toEqual(before.partialFingerprints);
  });

  test('github and markdown', async () => {
    const { run } = workspace(reviewer('Write'));
    expect((await run('check', '--format', 'github')).stdout).toMatch(
      /^::error file=\.claude\/agents\/code-reviewer\.md,line=4,/,
    );
    expect((await run('check', '--format', 'markdown')).stdout).toMatch(/^## .*must be fixed/i);
  });

  test.each([
    ...['text', 'json', 'markdown', 'sarif'].map((format) => ['check', format]),
    ...['text', 'json', 'markdown', 'csv'].map((format) => ['inventory', format]),
  ])('%s --format %s lets no escape or workflow command through', async (command, format) => {
    const hostile = agentText(
      '"x\\e[2J\\x9b\\n##[error]-reviewer"',
      'tools: Write, \x1b[31m # ##[group]',
      'model: "\\n::stop-commands::x"',
    );
    const { stdout } = await workspace({
      '::warning::/.claude/agents/\n::error::.md': hostile,
    }).run(command, '--format', format);
    expect(stdout).toContain('reviewer');
    // eslint-disable-next-line no-control-regex
    expect(stdout).not.toMatch(/[\x1b\x9b]|##\[|^\s*::/m);
  });
});

test('`demo` shows a pull request being blocked', async () => {
  const { exitCode, stdout } = await runCli(['demo']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/\+memory: project[^]*gains Write and Edit[^]*Must be fixed: 1 error/);
});

test('`explain` describes a rule, and `--version` matches the package', async () => {
  expect((await runCli(['explain', 'bash-guard'])).stdout).toMatch(
    /^bash-guard \(error\)[^]*Why: [^]*To fix: [^]*\|\| true/,
  );
  expect((await runCli(['--version'])).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});
