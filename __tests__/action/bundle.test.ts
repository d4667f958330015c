// What only the bundle, started as the runner starts it, can show.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { ACTION_BUNDLE, events, runAction } from '../support/run-action.js';
import {
  BLOCKED,
  expectRefusal,
  GAINS_FETCH,
  messagesOf,
  openPull,
  outcomeOf,
  PASSED,
  REVIEWER,
  signOff,
  summaryOf,
  threadsOf,
} from './scenario.js';

test('reads its inputs and event, and answers through the files and commands of the runner', async () => {
  const { github, pull } = await openPull(GAINS_FETCH);
  const event = events.pullRequest(pull);
  const env = { GITHUB_ACTION_REPOSITORY: 'acme/gate', GITHUB_ACTION_REF: 'v2' };
  const run = await runAction(event, {
    entry: ACTION_BUNDLE,
    env,
    inputs: { 'sarif-file': 'a.sarif' },
  });
  expect(outcomeOf(run)).toBe(BLOCKED);
  expect(run.outputs).toMatchObject({ errors: '1', warnings: '0', widened: 'true' });
  expect(readFileSync(run.outputs['report-file']!, 'utf8')).toContain('WebFetch');
  expect(readFileSync(join(run.workspace, 'a.sarif'), 'utf8')).toContain('WebFetch');
  expect(run.commands).toMatchObject([{ name: 'error', properties: { file: REVIEWER } }]);
  expect(run.summary).toContain('gains WebFetch');
  expect(summaryOf(pull)).toContain('/acme/gate/blob/v2/docs/rules.md#widening)');
  expect(threadsOf(pull)).toHaveLength(1);

  // A sign-off loads the Markdown lexer, and these faults need a real socket.
  signOff(pull);
  github.fail('truncate', { route: 'git/get-tree' });
  github.fail('drop', { route: 'git/get-ref' });
  github.fail('forbidden', { route: 'repos/create-commit-status' });
  const signed = await runAction(event, { entry: ACTION_BUNDLE, ghes: true });
  expect(outcomeOf(signed)).toBe(PASSED);
  expect(messagesOf(signed, 'warning')).toEqual([expect.stringContaining('`statuses: write`')]);
  expect(signed.stderr).toBe('');
  expect(github.requests.filter(({ headers }) => headers['x-github-api-version'])).toEqual([]);
});

test('ends in one error, with no forged command, when it cannot check', async () => {
  const { pull } = await openPull(GAINS_FETCH);
  const inputs = { comments: 'x\n::error::forged %0A ##[error]forged' };
  expectRefusal(
    await runAction(events.pullRequest(pull), { entry: ACTION_BUNDLE, inputs }),
    /`comments` is/,
  );
});

const servers: Server[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

async function addressOf(server: Server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Has Node run this code before the bundle. */
const preloading = (code: string) => ({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}`,
});

test('a connection that is closed as it opens is tried again', async () => {
  const { github, pull } = await openPull(GAINS_FETCH);
  let connections = 0;
  const front = createServer((socket) => {
    if (++connections === 1) {
      return void socket.end();
    }
    const fake = connect(Number(new URL(github.url).port), '127.0.0.1');
    socket
      .on('error', () => fake.destroy())
      .pipe(fake)
      .pipe(socket);
  });
  const env = {
    GITHUB_API_URL: await addressOf(front),
    // Only the first request's 30 seconds are cut short.
    ...preloading(`const { timeout } = AbortSignal;
      AbortSignal.timeout = () => (AbortSignal.timeout = timeout, timeout(400));`),
  };
  const run = await runAction(events.pullRequest(pull), { entry: ACTION_BUNDLE, env });
  expect(outcomeOf(run)).toBe(BLOCKED);
});

test('a run that stops short of a verdict fails', async () => {
  const { github, pull } = await openPull(GAINS_FETCH);
  // The wait before a retry never ends, and leaves Node with nothing to do.
  github.fail('server-error');
  const env = preloading(`import timers from 'node:timers/promises';
    timers.setTimeout = () => new Promise(() => {});`);
  const run = await runAction(events.pullRequest(pull), { entry: ACTION_BUNDLE, env });
  expect(outcomeOf(run)).toBe('undefined, exit 1');
});

test('a proxy that keeps hanging up does not keep the job running', async () => {
  const { pull } = await openPull(GAINS_FETCH);
  const proxy = createServer((socket) =>
    socket.on('error', () => undefined).once('data', () => socket.end()),
  );
  const env = {
    GITHUB_API_URL: 'http://github.invalid',
    HTTP_PROXY: await addressOf(proxy),
    ...preloading(`import timers from 'node:timers/promises';
      const { timeout } = AbortSignal;
      AbortSignal.timeout = () => timeout(30);
      timers.setTimeout = async () => {};`),
  };
  const run = await runAction(events.pullRequest(pull), { entry: ACTION_BUNDLE, env });
  expectRefusal(run, /GitHub did not answer/);
});
