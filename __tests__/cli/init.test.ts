import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { pinOfClone } from '../../src/cli/action-pin.js';
import { COPILOT } from '../report/agents.js';
import { agentFile, agentText, policyFile } from '../support/in-memory.js';
import { workspace } from './workspace.js';

const POLICY = '.github/subagent-policy.yml';

test('writes a policy that fits the agents, and says what is flagged and what to do next', async () => {
  const { run, json, bytes } = workspace({
    ...agentFile('code-reviewer', 'tools: Read, Write', 'model: claude-opus-4-5'),
    ...agentFile('verifier', 'tools: Read', 'model: opus'),
    '.claude/agents/odd.md': agentText(
      '"x\\nextends- none-critic"',
      'tools: Read',
      'model: "gpt: [4]"',
    ),
  });
  const { exitCode, stdout } = await run('init');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/1 error[^]*code-reviewer holds Write[^]*Make the check required/);
  expect(parse(bytes(POLICY).toString()).defaults.models).toEqual([
    'haiku',
    'sonnet',
    'opus',
    'gpt: [4]',
    'inherit',
  ]);
  expect(stdout).toContain('have no role: verifier.');
  expect(bytes(POLICY).toString()).toContain('# Today: code-reviewer');
  expect((await json('check')).findings.map(({ rule }: any) => rule)).toEqual(['read-only']);
  expect(parse(bytes('.github/workflows/subagent-policy.yml').toString()).jobs).toHaveProperty(
    'subagent-policy',
  );
});

test('counts a file that two hosts load once', async () => {
  const { run } = workspace({ ...COPILOT, ...agentFile('a', 'tools: Read') });
  expect((await run('init')).stdout).toContain('today in 2 agents');
});

test('overwrites nothing without --force', async () => {
  const mine = 'version: 1\nextends: none\n';
  const { repo, run, bytes } = workspace({ '.github/subagent-policy.yaml': mine });
  expect((await run('init')).stdout).toContain('Kept .github/subagent-policy.yaml');
  expect(repo.git('status', '--porcelain', '--untracked-files=no')).toBe('');
  expect(repo.git('status', '--porcelain')).not.toContain(POLICY);
  await run('init', '--force');
  expect(bytes('.github/subagent-policy.yaml').toString()).toContain('extends: recommended');
});

test('writes nothing beside a misnamed policy, even with --force', async () => {
  const { repo, run } = workspace({ '.github/subagent_policy.yml': 'version: 1\n' });
  const { exitCode, stderr } = await run('init', '--force');
  expect([exitCode, repo.git('status', '--porcelain')]).toEqual([2, '']);
  expect(stderr).toMatch(/subagent_policy\.yml.*Rename it/);
});

test('--guard holds to reading those whom a kept policy makes read-only, and no other role', async () => {
  const { run, json } = workspace({
    ...agentFile('verifier', 'tools: Bash'),
    ...agentFile('deployer', 'tools: Bash'),
    ...policyFile(
      'roles:',
      '  checker: {names: [verifier], readOnly: true, bash: [read]}',
      '  ops: {names: [deployer], widening: block}',
    ),
  });
  expect((await run('init', '--guard')).stdout).toContain('\n`verifier` may run only `read`');
  expect((await json('check')).findings).toEqual([]);
});

test('after --guard, a new agent with a shell passes, in a plugin and at the root', async () => {
  const { repo, run, json } = workspace({
    'kit/.claude-plugin/plugin.json': '{"name":"kit"}',
    'kit/agents/old.md': agentText('old', 'tools: Read'),
    '.gitignore': '.claude/\n',
  });
  const { stdout } = await run('init', '--guard');
  repo.git(.../`git (add --force .*)`/.exec(stdout)![1]!.split(' '));
  repo.git('add', '--all');
  repo.git('commit', '--message', 'Set up');
  repo.commit({
    'kit/agents/new.md': agentText('new', 'tools: Bash'),
    ...agentFile('builder', 'tools: Bash'),
  });
  const { changes, findings } = await json('check', '--base', 'HEAD^', '--head', 'HEAD');
  expect([changes.length, findings]).toEqual([2, []]);
});

describe('the files for GitHub', () => {
  const WORKFLOW = '.github/workflows/subagent-policy.yml';
  const RERUN = '.github/workflows/subagent-policy-rerun.yml';

  test("name the remote's default branch, and fit one another", async () => {
    const { repo, run, bytes } = workspace({ 'README.md': '' });
    repo.git('update-ref', 'refs/remotes/origin/1.0+x', 'HEAD');
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/1.0+x');
    expect((await run('init')).stdout).not.toContain('Git does not say');
    const read = (path: string) => parse(bytes(path).toString());
    const { on, jobs } = read(WORKFLOW);
    expect([on.pull_request.branches, on.merge_group.branches]).toEqual([['1.0\\+x'], ['1.0\\+x']]);
    expect(read(RERUN).on.workflow_run.workflows).toEqual([
      read('.github/workflows/subagent-policy-review.yml').name,
    ]);
    expect(
      read('.github/subagent-policy-ruleset.json').rules[0].parameters.required_status_checks,
    ).toMatchObject([{ context: Object.keys(jobs)[0] }]);
    expect(bytes('.github/CODEOWNERS').toString()).toMatch(/^\/\.github\/ @/m);
  });

  test('take the usual branch over the one checked out, and say that it is a guess', async () => {
    const { repo, run, bytes } = workspace({ 'README.md': '' });
    repo.git('branch', '--move', 'master');
    repo.git('switch', '--quiet', '--create', 'topic');
    expect((await run('init')).stdout).toContain('so it is master');
    expect(bytes(WORKFLOW).toString()).toContain('branches: [master]');
  });

  test("keep an older workflow's pin and file name, and every code owner", async () => {
    const owners = '* @acme/all\r\n/docs/ @acme/writers';
    const { run, bytes } = workspace({
      CODEOWNERS: owners,
      [WORKFLOW.replace('.yml', '.yaml')]: 'steps:\n  - uses: acme/subagent-policy@abc123\n',
    });
    expect((await run('init')).stdout).toContain('Add `branches` to');
    expect(bytes(RERUN).toString()).toMatch(
      /acme\/subagent-policy@abc123[^]*rerun: subagent-policy\.yaml/,
    );
    const added = bytes('CODEOWNERS').toString();
    expect(added.replace(/\r\n#[^\r\n]*/g, '')).toBe(`${owners}\r\n`);
    expect(added).toContain('# /CODEOWNERS @');
    expect((await run('init', '--force')).stdout).toContain('uncomment the new lines and replace');
    expect(bytes('CODEOWNERS').toString()).toBe(added);
    expect(() => bytes('.github/CODEOWNERS')).toThrow();
  });

  test.each([
    ['/.github/ @acme/security\n', 'Kept CODEOWNERS'],
    ['# /.github/ @acme/security\n', 'Added to CODEOWNERS'],
  ])('take only a live line for an owner of .github, in %j', async (CODEOWNERS, message) => {
    const { stdout } = await workspace({ CODEOWNERS }).run('init');
    expect(stdout).toContain(message);
    expect(stdout.includes('In CODEOWNERS')).toBe(CODEOWNERS.startsWith('#'));
  });

  test('take the pin from --action, also when they are kept', async () => {
    const { run, bytes } = workspace({ 'README.md': '' });
    const [first, second] = ['a', 'b'].map((digit) => `acme/gate@${digit.repeat(40)}`);
    expect((await run('init', '--action', 'acme/gate@v1')).stderr).toContain('all 40 digits');
    await run('init', '--action', first!);
    const written = [WORKFLOW, RERUN].map((path) => bytes(path).toString());
    expect(written.join()).toMatch(/acme\/gate@a{40}[^]*acme\/gate@a{40}/);
    expect((await run('init', '--action', second!)).stdout).toContain('CODEOWNERS, replace @YOUR');
    expect([WORKFLOW, RERUN].map((path) => bytes(path).toString())).toEqual(
      written.map((text) => text.replace(first!, second!)),
    );
  });

  test("take a clone's pin, without the password in its address", async () => {
    const { repo } = workspace({ 'action.yml': '', 'inner/action.yml': '' });
    const action = `acme/gate@${repo.sha()}`;
    expect(await pinOfClone(repo.path)).toBeUndefined();
    repo.git('remote', 'add', 'origin', 'git@github.com:acme/gate.git');
    expect(await pinOfClone(repo.path)).toEqual({ action, source: 'unpushed-clone' });
    repo.git('remote', 'set-url', 'origin', 'https://me:password@github.com/acme/gate');
    repo.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
    expect(await pinOfClone(repo.path)).toEqual({ action, source: 'clone' });
    expect(await pinOfClone(`${repo.path}/inner`)).toBeUndefined();
  });

  test('are written all or none', async () => {
    const { repo, run } = workspace({ '.github/workflows': 'A file where the folder should be.' });
    expect((await run('init')).exitCode).toBe(2);
    expect(repo.git('status', '--porcelain')).toBe('');
  });
});
