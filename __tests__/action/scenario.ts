// What the end-to-end tests share: a small repository on the fake GitHub, and ways to read a pull request.
import { afterEach, expect } from '@jest/globals';
import { createClient } from '../../src/github/api/client.js';
import type { Files } from '../support/git-repo.js';
import { FakeGitHub } from '../support/github/fake-github.js';
import type { PullRequest } from '../support/github/pull-request.js';
import { events, runAction } from '../support/run-action.js';

export const BOT = 'github-actions[bot]';
export const SIGN_OFF = '/subagent-policy approve';
export const POLICY = '.github/subagent-policy.yml';
export const GUARD = 'scripts/guard.sh';
export const pathOf = (name: string) => `.claude/agents/${name}.md`;
export const REVIEWER = pathOf('code-reviewer');

/** The first field is on line 4. */
export function agent(name: string, ...fields: string[]): Record<string, string> {
  const lines = [
    '---',
    `name: ${name}`,
    'description: Looks at the code.',
    ...fields,
    '---',
    '',
    'Be brief.',
    '',
  ];
  return { [pathOf(name)]: lines.join('\n') };
}

export const reviewer = (...fields: string[]) => agent('code-reviewer', ...fields);
export const policy = (...lines: string[]) => ({
  [POLICY]: ['version: 1', ...lines, ''].join('\n'),
});

export function manyAgents(count: number, nameOf: (number: string) => string, ...fields: string[]) {
  const names = Array.from({ length: count }, (_, index) => nameOf(String(index).padStart(3, '0')));
  return Object.assign({}, ...names.map((name) => agent(name, ...fields))) as Record<
    string,
    string
  >;
}

export const GUARDED_SHELL = [
  'tools: Read, Bash',
  'hooks:',
  '  PreToolUse:',
  '    - matcher: Bash',
  '      hooks:',
  '        - type: command',
  `          command: '"$CLAUDE_PROJECT_DIR"/${GUARD}'`,
];

export const guardScript = (allowed: string) => ({
  [GUARD]: {
    text: `#!/bin/sh\ngrep -Eq '"command": *"(${allowed})"' || exit 2\n`,
    executable: true,
  },
});

export const BASE = { 'README.md': 'A project.\n', ...reviewer('tools: Read, Grep') };
/** Breaks a standing rule, which no sign-off lifts. */
export const GAINS_BASH = reviewer('tools: Read, Grep, Bash');
/** Only widens, which a sign-off lifts. */
export const GAINS_FETCH = reviewer('tools: Read, Grep, WebFetch');

const started: FakeGitHub[] = [];
afterEach(() => Promise.all(started.splice(0).map((github) => github.close())));

type Settings = Parameters<typeof FakeGitHub.start>[0];

/** A repository that holds `BASE` and `files`, on a GitHub that lasts for one test. */
export async function setUp(files: Files = {}, settings: Settings = {}) {
  const github = await FakeGitHub.start(settings);
  started.push(github);
  return { github, repo: github.addRepo('acme/app', { ...BASE, ...files }) };
}

export async function openPull(change: Files, base: Files = {}, settings: Settings = {}) {
  const { github, repo } = await setUp(base, settings);
  return { github, repo, pull: repo.openPull(change) };
}

/** The product's API client, with no socket and no real wait. */
export const clientOf = (github: FakeGitHub, token: keyof FakeGitHub['tokens'] = 'actions') =>
  createClient({
    token: github.tokens[token],
    apiUrl: github.url,
    fetch: github.transport.fetch,
    clock: github.clock,
  });

export type Run = Awaited<ReturnType<typeof runAction>>;

export function check(pull: PullRequest, inputs: Record<string, string | boolean> = {}) {
  return runAction(events.pullRequest(pull, 'synchronize'), { inputs });
}

export const signOff = (pull: PullRequest, login = 'maintainer') =>
  pull.review(login, 'APPROVE', { body: `Agreed.\r\n\r\n${SIGN_OFF}\r\n` });

/** The one summary comment. */
export function summaryOf(pull: PullRequest, author = BOT) {
  const own = pull.comments.filter((comment) => comment.author === author);
  expect(own).toHaveLength(1);
  return own[0]!.body;
}

export const threadsOf = (pull: PullRequest, author = BOT) =>
  pull.inlineComments.filter((comment) => comment.author === author && !comment.inReplyTo);

export const placesOf = (pull: PullRequest) =>
  threadsOf(pull).map(({ path, side, line }) => `${path}:${line} ${side}`);

export const statusOf = ({ repo, headSha }: PullRequest) =>
  repo.statuses.findLast(({ sha }) => sha === headSha);

export const commentWrites = (github: FakeGitHub) =>
  github.writes.map(({ route }) => route).filter((route) => /^(issues|pulls)\//.test(route));

export const messagesOf = ({ commands }: Run, name: 'error' | 'warning') =>
  commands
    .filter((command) => command.name === name && !command.properties.file)
    .map(({ message }) => message);

export const outcomeOf = ({ exitCode, outputs }: Run) => `${outputs.verdict}, exit ${exitCode}`;
export const PASSED = 'pass, exit 0';
export const BLOCKED = 'fail, exit 1';
export const NOT_CHECKED = 'error, exit 1';

/** The run ended in one message for a person. */
export function expectRefusal(run: Run, message: RegExp) {
  expect(outcomeOf(run)).toBe(NOT_CHECKED);
  expect(messagesOf(run, 'error')).toEqual([expect.stringMatching(message)]);
  expect(run.summary).toContain('could not check');
  expect(run.stdout).not.toMatch(/^\s+at |Unexpected failure/m);
  expect(run.stderr).toBe('');
}
