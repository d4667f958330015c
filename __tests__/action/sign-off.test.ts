import { describe, expect, test } from '@jest/globals';
import type { PullRequest } from '../support/github/pull-request.js';
import {
  agent,
  BLOCKED,
  check,
  GAINS_BASH,
  GAINS_FETCH,
  GUARDED_SHELL,
  guardScript,
  openPull,
  outcomeOf,
  PASSED,
  policy,
  reviewer,
  setUp,
  SIGN_OFF,
  signOff,
  summaryOf,
} from './scenario.js';

const approve = (pull: PullRequest, body: string) => pull.review('maintainer', 'APPROVE', { body });
const exception = (tools: string) =>
  policy(
    'exceptions:',
    '  - agent: code-reviewer',
    '    rules: [read-only, bash-guard, widening]',
    `    tools: [${tools}]`,
    '    reason: Runs the tests.',
  );

async function expectDisregarded(pull: PullRequest, reason: string, inputs = {}) {
  const run = await check(pull, inputs);
  expect(outcomeOf(run)).toBe(BLOCKED);
  expect(run.summary).toContain(`does not count: ${reason}`);
}

describe('a review that is no sign-off', () => {
  test('only approves, or only shows the line', async () => {
    const { repo, pull } = await openPull(GAINS_FETCH);
    const bodies = {
      plain: 'Looks good.',
      sentence: `I will not write ${SIGN_OFF} yet.`,
      quoted: `> ${SIGN_OFF}`,
      'quoted-lazily': `> It says to write\n${SIGN_OFF}`,
      fenced: `\`\`\`\n${SIGN_OFF}\n\`\`\``,
      'fenced-in-a-list': `1. Write:\n   \`\`\`\n   ${SIGN_OFF}\n   \`\`\``,
      'fenced-twice': `\`\`\`\`\n\`\`\`\n${SIGN_OFF}\n\`\`\`\n\`\`\`\``,
      indented: `Like this:\n\n    ${SIGN_OFF}`,
      hidden: `<!--\n${SIGN_OFF}\n-->`,
    };
    for (const [login, body] of Object.entries(bodies)) {
      repo.addCollaborator(login, 'maintain');
      pull.review(login, 'APPROVE', { body });
    }
    pull.comment('maintainer', SIGN_OFF);
    const run = await check(pull);
    expect(run.summary).not.toContain('Signed off');
    expect(outcomeOf(run)).toBe(BLOCKED);
    expect(summaryOf(pull)).toMatch(
      /A maintainer, other than the author.*\n+```text\n\/subagent-policy approve/,
    );
  });

  test.each<[string, (pull: PullRequest) => unknown]>([
    [
      'they are not an approver',
      (pull) => (pull.repo.addCollaborator('writer', 'write'), signOff(pull, 'writer')),
    ],
    [
      'the line has to be in an approving review',
      (pull) => pull.review('maintainer', 'COMMENT', { body: SIGN_OFF }),
    ],
    [
      '`author` edited their review',
      (pull) => pull.editReview(approve(pull, 'Fine.'), 'author', SIGN_OFF),
    ],
    [
      'a deleted account edited their review',
      (pull) => pull.editReview(approve(pull, 'Fine.'), null, SIGN_OFF),
    ],
    ['their review was dismissed', (pull) => pull.dismissReview(signOff(pull))],
    [
      'a later review of theirs replaced it',
      (pull) => (signOff(pull), pull.review('maintainer', 'REQUEST_CHANGES')),
    ],
    [
      'the commit that they reviewed can no longer be read',
      (pull) => (signOff(pull).commit = 'a'.repeat(40)),
    ],
  ])('is disregarded because %s', async (reason, arrange) => {
    const { pull } = await openPull(GAINS_FETCH);
    arrange(pull);
    await expectDisregarded(pull, reason);
  });

  test("is the author's own", async () => {
    const { repo } = await setUp();
    const pull = repo.openPull(GAINS_FETCH, { author: 'maintainer' });
    signOff(pull);
    await expectDisregarded(pull, 'authors cannot sign off');
  });

  test('is by someone whom only the pull request makes an approver', async () => {
    const { pull } = await openPull({ ...GAINS_FETCH, ...policy('approvers: ["@outsider"]') });
    signOff(pull, 'outsider');
    await expectDisregarded(pull, 'they are not an approver');
  });
});

describe('a sign-off', () => {
  test('holds after its writer edits it or comments again, and below a quote or a fence', async () => {
    const { pull } = await openPull(GAINS_FETCH);
    pull.editReview(
      approve(pull, 'Fine.'),
      'maintainer',
      `> Why?\n\n\`\`\`\ncurl\n\`\`\`\n${SIGN_OFF}`,
    );
    pull.review('maintainer', 'COMMENT', { body: 'One more thought.' });
    expect(outcomeOf(await check(pull))).toBe(PASSED);
  });

  test('is void after a grant to another agent, and holds again when given anew', async () => {
    const { pull } = await openPull(GAINS_FETCH, agent('critic', 'tools: Read'));
    signOff(pull);
    pull.push(agent('critic', 'tools: Read, WebFetch'));
    await expectDisregarded(pull, 'a later push changed what `critic` can do');
    signOff(pull);
    expect(outcomeOf(await check(pull))).toBe(PASSED);
  });

  test('is void after a second edit to a guard script', async () => {
    const { pull } = await openPull(guardScript('ls|pwd'), {
      ...reviewer(...GUARDED_SHELL),
      ...guardScript('ls'),
    });
    signOff(pull);
    expect(outcomeOf(await check(pull))).toBe(PASSED);
    pull.push(guardScript('.*'));
    await expectDisregarded(pull, 'a later push changed what `code-reviewer` can do');
  });

  test('holds after the base is merged in', async () => {
    const { repo, pull } = await openPull(GAINS_FETCH);
    signOff(pull);
    repo.git.merge(repo.commit(agent('planner', 'tools: Read, Edit')), pull.gitBranch);
    pull.synchronize();
    expect(outcomeOf(await check(pull))).toBe(PASSED);
  });

  test('lifts no standing rule, and the summary says what would', async () => {
    const { pull } = await openPull(GAINS_BASH);
    signOff(pull);
    expect(outcomeOf(await check(pull))).toBe(BLOCKED);
    expect(summaryOf(pull)).toMatch(
      /Signed off by `maintainer`.*\s+A sign-off does not lift `read-only`[^]*exceptions:/,
    );
  });

  test('lets one pull request add an exception and use it, but not stretch it afterwards', async () => {
    const { pull } = await openPull({ ...GAINS_BASH, ...exception('Bash') });
    expect(outcomeOf(await check(pull))).toBe(BLOCKED);
    signOff(pull);
    expect(outcomeOf(await check(pull))).toBe(PASSED);
    expect(summaryOf(pull)).toContain('excused by an exception');
    pull.push(exception('Bash, Write'));
    await expectDisregarded(pull, 'a later push changed the policy');
  });

  test('does not cover a later use of the exception that it accepted', async () => {
    const { pull } = await openPull({ ...GAINS_BASH, ...exception('Bash, Write') });
    signOff(pull);
    pull.push(reviewer('tools: Read, Grep, Bash, Write'));
    await expectDisregarded(pull, 'a later push changed what `code-reviewer` can do');
  });
});

test("a policy change is an error, but only a warning when it is an approver's", async () => {
  const { repo, pull } = await openPull(exception('Bash'));
  expect((await check(pull)).outputs).toMatchObject({ verdict: 'fail', errors: '1' });
  const own = repo.openPull(exception('Bash'), { author: 'admin' });
  expect((await check(own)).outputs).toMatchObject({ verdict: 'pass', errors: '0', warnings: '1' });
});

test("an approver's policy change is an error too, where the policy sets that rule", async () => {
  const strict = 'rules: { policy-change: error }';
  const { repo } = await setUp(policy(strict));
  const own = repo.openPull(policy(strict, 'extends: none'), { author: 'admin' });
  expect((await check(own)).outputs.outcome).toBe('needs-approval');
});

describe('approvers', () => {
  test('can be named, in any letter case, in place of a role', async () => {
    const { pull } = await openPull(GAINS_FETCH, policy('approvers: ["@Security-Lead"]'));
    signOff(pull, 'admin');
    await expectDisregarded(pull, 'they are not an approver');
    signOff(pull, 'security-lead');
    expect(outcomeOf(await check(pull))).toBe(PASSED);
  });

  test("give no sign-off, and the cause, when the token cannot read people's roles", async () => {
    const { github, pull } = await openPull(GAINS_FETCH);
    github.fail('forbidden', {
      route: 'repos/get-collaborator-permission-level',
      persistent: true,
    });
    signOff(pull);
    await expectDisregarded(pull, 'the token cannot read people');
  });

  test('can be a team, whose invited members do not count yet', async () => {
    const { github, pull } = await openPull(GAINS_FETCH, policy('approvers: ["@acme/security"]'));
    github.addTeam('acme/security', ['member'], { pending: ['invitee'] });
    const inputs = { token: github.tokens.app };
    signOff(pull, 'invitee');
    signOff(pull, 'outsider');
    await expectDisregarded(pull, 'they are not an approver', inputs);
    signOff(pull, 'member');
    expect(outcomeOf(await check(pull, inputs))).toBe(PASSED);
  });

  test.each([403, 404])(
    'in a team that answers %i give no sign-off, and the cause',
    async (teamRefusal) => {
      const { github, pull } = await openPull(
        GAINS_FETCH,
        policy('approvers: ["@acme/security"]'),
        { teamRefusal },
      );
      github.addTeam('acme/security', ['member']);
      signOff(pull, 'member');
      await expectDisregarded(pull, 'the token cannot read the team `@acme/security`');
    },
  );
});
