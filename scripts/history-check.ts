// Holds `history` to `check` on a real repository, commit by commit, and times it against one `check` a commit.
import { execFileSync, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { chunks } from '../src/util/collections.js';
import { readArguments } from './script-arguments.js';

const USAGE = `Usage: npm run test:history -- [REPOSITORY] [FROM..TO] [OPTIONS]

Compares \`history\` with one \`check\` a commit. The default is this repository's last 100 commits.

  --policy POLICY  The policy that judges them (recommended)
  --cli FILE       The command line to try (dist/cli/index.js)
  --baseline FILE  Also time \`history\` against this command line's \`check\``;

const OPTIONS = {
  policy: { type: 'string', default: 'recommended' },
  cli: { type: 'string', default: 'dist/cli/index.js' },
  baseline: { type: 'string' },
} as const;

const { values, cwd, range, commits } = readArguments(USAGE, (args) => {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [cwd = '.', range = 'HEAD~100..HEAD'] = positionals;
  const listing = execFileSync('git', ['-C', cwd, 'rev-list', '--first-parent', range], {
    stdio: 'pipe',
  });
  const commits = listing.toString().split('\n').filter(Boolean);
  if (commits.length === 0) {
    throw new Error(`There are no commits in ${range}.`);
  }
  return { values, cwd, range, commits };
});

interface Judged {
  verdict: string;
  findings: { status: string }[];
  changes: unknown[];
}

interface Run {
  stdout: string;
  wall: number;
  /** In seconds, with that of git. */
  cpu: number;
}

function run(cli: string, ...args: string[]): Run {
  const command = [process.execPath, resolve(cli), ...args, '--policy', values.policy];
  const { stdout, stderr } = spawnSync(
    'bash',
    ['-c', 'TIMEFORMAT="%R %U %S"; time "$@" --format json', 'bash', ...command],
    { cwd, encoding: 'utf8', maxBuffer: Infinity },
  );
  const [wall = NaN, user = NaN, system = NaN] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { stdout, wall, cpu: user + system };
}

const check = (cli: string, commit: string): Run =>
  run(cli, 'check', '--base', `${commit}^`, '--head', commit);

function essenceOf({ verdict, findings, changes }: Judged): unknown[] {
  return [verdict, findings.filter(({ status }) => status !== 'existing'), changes];
}

const history = run(values.cli, 'history', range);
const listed = (JSON.parse(history.stdout) as { commits: (Judged & { commit: string })[] }).commits;
const nothing = { findings: [], changes: [] };

const differing = commits.filter((commit) => {
  const { stdout } = check(values.cli, commit);
  const alone = stdout ? (JSON.parse(stdout) as Judged) : { verdict: 'error', ...nothing };
  const replayed = listed.find((one) => one.commit === commit) ?? { verdict: 'pass', ...nothing };
  return !isDeepStrictEqual(essenceOf(alone), essenceOf(replayed));
});
const blocked = listed.filter(({ verdict }) => verdict === 'fail');
console.log(
  `${commits.length} commits, ${listed.length} listed, ${blocked.length} blocked, ${differing.length} unlike check`,
  ...differing,
);
process.exitCode = differing.length > 0 ? 1 : 0;

if (values.baseline) {
  const [runs, replays]: [Run[], Run[]] = [[], []];
  // The two take turns, so that a busy machine slows both alike.
  for (const some of chunks(commits, Math.ceil(commits.length / 3))) {
    replays.push(run(values.cli, 'history', range));
    runs.push(...some.map((commit) => check(values.baseline as string, commit)));
  }
  for (const clock of ['cpu', 'wall'] as const) {
    const sumOf = (all: Run[]): number => all.reduce((sum, one) => sum + one[clock], 0);
    const [mean, total] = [sumOf(replays) / replays.length, sumOf(runs)];
    console.log(
      `${clock}: history ${mean.toFixed(2)} s, baseline ${total.toFixed(1)} s, ${(total / mean).toFixed(1)} times`,
    );
  }
}
