import { expect, test } from '@jest/globals';
import type { FaultKind } from '../support/github/faults.js';
import { events, runAction } from '../support/run-action.js';
import {
  agent,
  BLOCKED,
  BOT,
  check,
  GAINS_BASH,
  GAINS_FETCH,
  messagesOf,
  NOT_CHECKED,
  openPull,
  outcomeOf,
  pathOf,
  placesOf,
  policy,
  REVIEWER,
  SIGN_OFF,
  signOff,
  statusOf,
  summaryOf,
  threadsOf,
} from './scenario.js';

// The client takes a dropped connection for a server error, as its own tests show.
const ON_ANY_CALL: FaultKind[] = ['server-error', 'forbidden', 'secondary-rate-limit', 'truncate'];
const ON_WRITES: FaultKind[] = ['server-error-after-write'];

/** Only the shared policy makes this change bad, and each of three sign-offs fails on one fact that has to be read. */
async function firstRun() {
  const { github, repo, pull } = await openPull(agent('writer', 'tools: Read, WebFetch'), {
    ...agent('writer', 'tools: Read'),
    ...policy('extends: acme/policies/base.yml@main'),
  });
  github.addRepo('acme/policies', {
    'base.yml': 'version: 1\ndefaults: { widening: block }\napprovers: [maintain]\n',
  });
  signOff(pull, 'maintainer');
  pull.push(agent('writer', 'tools: Read, WebFetch, Edit'));
  pull.editReview(pull.review('admin', 'APPROVE'), 'author', SIGN_OFF);
  signOff(pull, 'outsider');
  return {
    github,
    repo,
    pull,
    event: events.pullRequest(pull),
    places: [`${pathOf('writer')}:4 RIGHT`],
  };
}

/** A sign-off is dismissed, with one comment to update, one to resolve and one to delete. */
async function laterRun() {
  const { github, repo, pull } = await openPull(GAINS_FETCH);
  pull.comment(BOT, '<!-- subagent-policy:v1 summary flagged -->\nSigned off.');
  const stale = (line: number) => ({
    path: REVIEWER,
    line,
    body: `<!-- subagent-policy:v1 finding ${line} -->\nOld.`,
  });
  pull.review(BOT, 'COMMENT', { comments: [stale(2), stale(3)] });
  pull.reply(pull.inlineComments[0]!, 'author', 'Fixed.');
  repo.addRun({ pull, conclusion: 'success' });
  const review = signOff(pull);
  pull.dismissReview(review);
  const event = events.pullRequestReview(pull, review, 'dismissed');
  return { github, repo, pull, event, places: [`${REVIEWER}:2 RIGHT`, `${REVIEWER}:4 RIGHT`] };
}

type Scenario = typeof firstRun;

async function callsOf(scenario: Scenario) {
  const { github, event } = await scenario();
  expect(outcomeOf(await runAction(event))).toBe(BLOCKED);
  return github.requests.map((request, index) => ({
    route: request.route,
    nth: github.requests.slice(0, index + 1).filter(({ route }) => route === request.route).length,
    isWrite: github.writes.includes(request),
  }));
}

type Stage = Awaited<ReturnType<Scenario>>;
type Call = Awaited<ReturnType<typeof callsOf>>[number];

function faultsFor({ route, isWrite }: Call): FaultKind[] {
  return [
    ...ON_ANY_CALL,
    ...(isWrite ? ON_WRITES : []),
    ...(route === 'graphql' ? (['graphql-error'] as const) : []),
  ];
}

/** Returns a way back to the state that it is in now, which is much cheaper than making the commits again. */
function checkpoint({ github, repo, pull, event }: Stage) {
  const lists: object[][] = [
    pull.comments,
    pull.inlineComments,
    pull.reviews,
    repo.statuses,
    repo.runs,
  ];
  const saved = lists.map((list) => list.map((item) => [item, { ...item }] as const));
  return () => {
    github.resetTraffic();
    event.run = undefined;
    lists.forEach((list, index) =>
      list.splice(0, Infinity, ...saved[index]!.map(([item, was]) => Object.assign(item, was))),
    );
  };
}

async function expectNoHarm({ github, pull, event }: Stage, kind: FaultKind, { route, nth }: Call) {
  // Every retry fails too.
  const fault = github.fail(kind, { route, nth, persistent: true, waitSeconds: 0 });
  const run = await runAction(event);
  expect(fault.hits).toBeGreaterThan(0);
  expect(fault.hits).toBeLessThanOrEqual(4);
  expect([BLOCKED, NOT_CHECKED]).toContain(outcomeOf(run));
  expect(statusOf(pull)?.state).not.toBe('success');
  expect(run.stdout + run.stderr).not.toMatch(/^\s+at |Unexpected failure/m);
  expect(pull.comments.length).toBeLessThanOrEqual(1);
  expect(new Set(placesOf(pull)).size).toBe(threadsOf(pull).length);
}

async function expectRecovery({ github, pull, event, places }: Stage) {
  github.resetTraffic();
  expect(outcomeOf(await runAction(event))).toBe(BLOCKED);
  expect(summaryOf(pull)).toMatch(/^## .*(must be fixed|needs approval)/m);
  expect(placesOf(pull)).toEqual(places);
}

async function failEachInTurn(scenario: Scenario, calls: Call[]) {
  const cases = calls.flatMap((call) => faultsFor(call).map((kind) => ({ kind, call })));
  const failures: string[] = [];
  // Many faults leave the same comments behind, and one clean run speaks for all of those.
  const recoveredFrom = new Set<string>();

  const stage = await scenario();
  const { github, pull } = stage;
  const restore = checkpoint(stage);
  for (const next of cases) {
    restore();
    try {
      await expectNoHarm(stage, next.kind, next.call);
      const left = [...pull.comments, ...pull.inlineComments]
        .map(({ body }) => body.replaceAll(github.url, ''))
        .join('\0');
      if (recoveredFrom.has(left)) {
        continue;
      }
      recoveredFrom.add(left);
      await expectRecovery(stage);
    } catch (error: any) {
      failures.push(`${next.kind} on ${next.call.route} #${next.call.nth}: ${error.message}`);
    }
  }
  expect(failures).toEqual([]);
}

test('whichever call of a first run fails, nothing passes and nothing is posted twice', async () => {
  const calls = await callsOf(firstRun);
  expect(calls.map(({ route }) => route)).toEqual(
    expect.arrayContaining([
      'repos/get-content',
      'repos/get-collaborator-permission-level',
      'issues/create-comment',
      'pulls/create-review',
    ]),
  );
  await failEachInTurn(firstRun, calls);
});

test('the same holds for the calls that only a later run makes', async () => {
  const calls = (await callsOf(laterRun)).filter(
    ({ route, nth }) => /^actions|comment/.test(route) || (route === 'graphql' && nth > 1),
  );
  expect(calls.map(({ route }) => route)).toEqual(
    expect.arrayContaining([
      'actions/re-run-workflow',
      'issues/update-comment',
      'pulls/update-review-comment',
      'pulls/delete-review-comment',
    ]),
  );
  await failEachInTurn(laterRun, calls);
});

test.each<FaultKind>(['server-error', 'secondary-rate-limit', 'drop', 'truncate', 'graphql-error'])(
  'a passing %s on each kind of read is retried unnoticed',
  async (kind) => {
    const { github, pull } = await openPull(GAINS_FETCH);
    signOff(pull);
    for (const route of ['git/get-tree', 'pulls/list-reviews']) {
      github.fail(kind, { route, waitSeconds: 0 });
    }
    github.before('pulls/list-reviews', () =>
      github.fail(kind, { route: 'graphql', waitSeconds: 0 }),
    );
    const run = await check(pull);
    expect(github.faults.at(-1)!.hits).toBe(1);
    expect(run.commands).toEqual([]);
    expect(summaryOf(pull)).toContain('signed off');
  },
);

test('a deletion that landed before its answer was lost is no failure', async () => {
  const { github, pull, event, places } = await laterRun();
  github.fail('drop-after-write', { route: 'pulls/delete-review-comment' });
  expect(messagesOf(await runAction(event), 'warning')).toEqual([]);
  expect(placesOf(pull)).toEqual(places);
});

test('a rate limit that lasts too long ends the run with the time to try again', async () => {
  const { github, pull } = await openPull(GAINS_BASH);
  const fault = github.fail('primary-rate-limit', {
    route: 'git/get-ref',
    persistent: true,
    waitSeconds: 1800,
  });
  const run = await check(pull);
  expect(outcomeOf(run)).toBe(NOT_CHECKED);
  expect(messagesOf(run, 'error')).toEqual([
    expect.stringMatching(/rate limit.*after \d\d:\d\d UTC/),
  ]);
  expect(fault.hits).toBe(1);
});

test('a GitHub that never answers fails the run by its deadline', async () => {
  const { github, pull } = await openPull(GAINS_BASH);
  github.fail('hang', { persistent: true });
  const started = github.clock.now();
  const run = await check(pull);
  expect(outcomeOf(run)).toBe(NOT_CHECKED);
  expect(messagesOf(run, 'error')).toEqual([expect.stringContaining('GitHub did not answer')]);
  expect(Math.max(...github.requests.map(({ time }) => time)) - started).toBeLessThan(180_000);
  expect(github.requests.map(({ route }) => route)).toEqual([
    ...Array(4).fill('pulls/get'),
    ...Array(2).fill('repos/create-commit-status'),
  ]);
});

test('waits that are each short enough share that one deadline', async () => {
  const { github, pull } = await openPull(GAINS_BASH);
  for (const route of ['pulls/get', 'git/get-ref']) {
    github.fail('secondary-rate-limit', { route, waitSeconds: 100 });
  }
  expect(messagesOf(await check(pull), 'error')).toEqual([expect.stringContaining('rate limit')]);
  expect(statusOf(pull).state).toBe('error');
});
