import { expect, test } from '@jest/globals';
import { inventoryOfOrganisation } from '../../src/github/organisation.js';
import { clientOf, GAINS_BASH, policy, setUp } from '../action/scenario.js';
import { contextOf } from '../support/in-memory.js';
import { runCli } from '../support/run-cli.js';

const INVENTORY = ['inventory', '--org', 'acme', '--format', 'json'];

test('two pages of repositories are read a few at a time, past failures and a rate limit', async () => {
  const { github, repo } = await setUp({}, { latencyMs: 2 });
  const empty = github.addRepo('other/empty').git;
  const withShell = github.addRepo('other/shell', GAINS_BASH).git;
  const withoutAgents = github.addRepo('other/plain', { 'README.md': 'A project.\n' }).git;
  const byLastDigit = [withoutAgents, empty, withShell, repo.git];
  for (let number = 1; number < 200; number++) {
    const git = byLastDigit[number % 10] ?? withoutAgents;
    github.addRepo(`acme/r${number}`, git, { archived: number % 100 === 2 });
  }
  github.fail('server-error', { url: '/acme/r12/', persistent: true });
  github.fail('forbidden', { url: '/acme/r22/', persistent: true });
  github.fail('drop', { url: '/acme/r32/' });
  const limit = github.fail('primary-rate-limit', { url: '/acme/r102/', waitSeconds: 1 });

  const organisation = { octokit: clientOf(github, 'user'), name: 'acme', onProgress() {} };
  const { agents, repositories = [] } = await inventoryOfOrganisation(organisation, contextOf());
  const withStatus = (wanted: string) => repositories.filter(({ status }) => status === wanted);
  expect(withStatus('failed')).toMatchObject([
    { name: 'acme/r12', reason: expect.stringContaining('did not answer') },
    { name: 'acme/r22', reason: expect.stringContaining('`contents: read`') },
  ]);
  expect(withStatus('empty')).toHaveLength(20);
  expect(withStatus('read')).toHaveLength(178);
  expect(repositories.filter(({ archived }) => archived)).toHaveLength(2);
  expect(agents).toHaveLength(39);
  expect(agents.filter(({ tools }) => tools.includes('Bash'))).toHaveLength(18);
  expect(agents).toContainEqual(
    expect.objectContaining({ repository: 'acme/r102', roles: ['reviewer'] }),
  );
  expect(limit.hits).toBe(1);
  expect(github.peakConcurrency).toBeGreaterThan(1);
  expect(github.peakConcurrency).toBeLessThanOrEqual(8);
  expect(github.requests.length).toBeLessThan(250);
});

test("a repository's own policy gives the roles, and a broken one does not hide its agents", async () => {
  const { github } = await setUp(policy('roles: { gate: { names: ["code-*"] } }'));
  github.addRepo('acme/broken', { ...GAINS_BASH, ...policy('roles: 3') });
  const run = await runCli(INVENTORY, { github });
  expect(run.exitCode).toBe(0);
  expect(JSON.parse(run.stdout)).toMatchObject({
    agents: [
      { repository: 'acme/app', roles: ['reviewer', 'gate'] },
      { repository: 'acme/broken', roles: ['reviewer'] },
    ],
    repositories: [
      { status: 'read' },
      { status: 'read', reason: expect.stringContaining('policy does not load') },
    ],
  });
});

test('an inventory that lacks a repository lists the rest, and exits with 2', async () => {
  const { github } = await setUp();
  github.addRepo('acme/closed', GAINS_BASH);
  github.fail('forbidden', { url: '/acme/closed/', persistent: true });
  const run = await runCli(INVENTORY, { github });
  expect(run).toMatchObject({ exitCode: 2, stderr: '' });
  expect(JSON.parse(run.stdout)).toMatchObject({
    agents: [{ repository: 'acme/app' }],
    repositories: [{ status: 'read' }, { status: 'failed' }],
  });
});

test('an organisation that cannot be listed is an error, not an empty inventory', async () => {
  const { github } = await setUp();
  const run = await runCli(['inventory', '--org', 'nobody'], { github });
  expect(run).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining('repositories of `nobody`'),
  });
});

const check = (github: any, ...args: string[]) =>
  runCli(['check', '--org', 'acme', ...args], { github });

test('check judges each repository by its own policy, and totals by rule', async () => {
  const { github } = await setUp();
  github.addRepo('acme/empty');
  github.addRepo('acme/lenient', { ...GAINS_BASH, ...policy('extends: none') });
  github.addRepo('acme/shell', GAINS_BASH, { archived: true });
  const [own, fixed, lenient] = await Promise.all([
    check(github, '--format', 'json'),
    check(github, '--policy', 'recommended'),
    check(github, '--policy', 'none', '--format', 'markdown'),
  ]);
  expect([own.exitCode, fixed.exitCode, lenient.exitCode]).toEqual([1, 1, 0]);
  expect(JSON.parse(own.stdout)).toMatchObject({
    verdict: 'fail',
    errors: 1,
    rules: expect.arrayContaining([
      { rule: 'read-only', errors: 1, warnings: 0, failing: 1, repositories: 1 },
    ]),
    repositories: [
      { name: 'acme/app', verdict: 'pass', agentCount: 1 },
      { name: 'acme/empty', status: 'empty' },
      { name: 'acme/lenient', verdict: 'pass' },
      {
        name: 'acme/shell',
        archived: true,
        verdict: 'fail',
        findings: expect.arrayContaining([
          expect.objectContaining({ rule: 'read-only', agent: 'code-reviewer' }),
        ]),
      },
    ],
  });
  expect(fixed.stdout).toMatch(/^acme\/lenient +fail +1 +1 +0 +recommended +.*read-only/m);
  expect(fixed.stdout).toMatch(/^read-only +2 +0 +2 repositories +2 repositories$/m);
  expect(fixed.stdout).toContain(
    '4 repositories: 2 failed, 1 passed, 1 with no agents, 0 not checked.',
  );
  expect(lenient.stdout).toContain('| `acme/shell` (archived) | pass | 1 | 0 | 0 |');
});

test('a repository that cannot be checked stops no other, and is never a pass', async () => {
  const { github } = await setUp();
  github.addRepo('acme/broken', policy('roles: 3'));
  github.addRepo('acme/closed', GAINS_BASH);
  github.fail('forbidden', { url: '/acme/closed/', persistent: true });
  const run = await check(github, '--format', 'json');
  expect(run.exitCode).toBe(2);
  expect(JSON.parse(run.stdout)).toMatchObject({
    verdict: 'fail',
    repositories: [
      { verdict: 'pass' },
      { status: 'failed', reason: expect.stringContaining('The policy is invalid') },
      { status: 'failed', reason: expect.stringContaining('`contents: read`') },
    ],
  });
});

test('a format for one repository is refused before anything is read', async () => {
  const { github } = await setUp();
  const run = await check(github, '--format', 'sarif');
  expect(run).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('use text, json or markdown'),
  });
  expect(github.requests).toEqual([]);
});
