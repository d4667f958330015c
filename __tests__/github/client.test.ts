import { expect, test } from '@jest/globals';
import { createClient } from '../../src/github/api/client.js';

type Answer = [status: number, headers?: Record<string, string>];

const DROPPED: Answer = [0];

/** A client that gets these answers in turn, the last for ever, on a clock that only waits move. */
function scripted(answers: Answer[], options = {}) {
  let now = 0;
  const times: number[] = [];
  const octokit = createClient({
    apiUrl: 'http://github.invalid',
    clock: {
      now: () => now,
      sleep: async (milliseconds) => void (now += milliseconds),
      timeout: () => new AbortController().signal,
    },
    async fetch() {
      const answer = answers[times.length] ?? answers.at(-1)!;
      times.push(now);
      if (answer === DROPPED) {
        throw new TypeError('fetch failed');
      }
      const [status, headers] = answer;
      return Response.json({ message: 'Scripted.' }, { status, headers });
    },
    ...options,
  });
  return { times, send: (route: string) => octokit.request(route).catch((error) => error) };
}

const READ = 'GET /repos/a/b';
const SPENT = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '90' };

test.each<[string, string, Answer[], number[], number]>([
  ['a server error is retried three times', READ, [[502]], [0, 250, 1000, 3250], 502],
  ['a retry ends at the first answer', READ, [[502], [200]], [0, 250], 200],
  ['a refusal is final', READ, [[403]], [0], 403],
  ['a check run is never created twice', 'POST /repos/a/b/check-runs', [[502]], [0], 502],
  ['a comment is never posted twice', 'POST /repos/a/b/issues/1/comments', [[502]], [0], 502],
  ['a dropped connection is a server error', READ, [DROPPED], [0, 250, 1000, 3250], 500],
  ['a dropped comment may have landed', 'POST /repos/a/b/issues/1/comments', [DROPPED], [0], 500],
  ['a status may be set twice', 'POST /repos/a/b/statuses/c', [[502], [201]], [0, 250], 201],
  ['`retry-after` is obeyed', READ, [[403, { 'retry-after': '7' }], [200]], [0, 7000], 200],
  ['a spent limit waits for its reset', READ, [[403, SPENT], [200]], [0, 90_000], 200],
  ['a limit with no header waits a minute', READ, [[429], [200]], [0, 60_000], 200],
  ['a long limit is not waited for', READ, [[429, { 'retry-after': '121' }]], [0], 429],
])('%s', async (_, route, answers, expectedTimes, status) => {
  const { times, send } = scripted(answers);
  expect(await send(route)).toMatchObject({ status });
  expect(times).toEqual(expectedTimes);
});

test('all requests share one deadline', async () => {
  const { times, send } = scripted([[502]], { deadlineSeconds: 4 });
  await send(READ);
  await send(READ);
  expect(times).toEqual([0, 250, 1000, 3250, 3250, 3500]);
});
