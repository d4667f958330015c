// Lints the workflow that the README documents and the two that relay a review, then runs them under act against the fake GitHub.
// Needs actionlint, zizmor and act on PATH, and no Docker. act runs the Action on whichever `node` PATH gives.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { GitRepo, ISOLATED_GIT_ENV } from '../__tests__/support/git-repo.js';
import { FakeGitHub } from '../__tests__/support/github/fake-github.js';
import { runProcess } from '../__tests__/support/github/runner/process.js';
import { events } from '../__tests__/support/run-action.js';
import { UNPINNED_ACTION } from '../src/cli/github-setup.js';

const WORKFLOW_PATH = '.github/workflows/subagent-policy.yml';
const REVIEWER_PATH = '.claude/agents/code-reviewer.md';
const root = fileURLToPath(new URL('..', import.meta.url));

type Result = Awaited<ReturnType<typeof runProcess>>;
type Job = { 'runs-on': string; steps: { uses?: string }[] };

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

function report(claim: string, holds: boolean, { stdout, stderr }: Result): void {
  console.log(`${holds ? 'ok    ' : 'FAILED'} ${claim}`);
  if (holds) {
    return;
  }
  console.log(stdout + stderr);
  process.exitCode = 1;
}

function reviewer(tools: string, prompt = 'Review the change.'): Record<string, string> {
  return {
    [REVIEWER_PATH]: `---\nname: code-reviewer\ndescription: Reviews code.\ntools: ${tools}\n---\n${prompt}\n`,
  };
}

const missingTools = ['actionlint', 'zizmor', 'act'].filter(
  (tool) => spawnSync(tool, ['--version']).error,
);
if (missingTools.length > 0) {
  stop(`Not on PATH: ${missingTools.join(', ')}. Each is on conda-forge under that name.`);
}
const missingFiles = ['README.md', 'action.yml', 'dist/action'].filter(
  (path) => !existsSync(join(root, path)),
);
if (missingFiles.length > 0) {
  stop(`Not in ${root}: ${missingFiles.join(', ')}. \`npm run bundle\` writes dist.`);
}

const workflow =
  /^```yaml\n([^]*?)^```/m.exec(readFileSync(join(root, 'README.md'), 'utf8'))?.[1] ??
  stop('README.md has no yaml block.');
const jobs = Object.values((parse(workflow) as { jobs?: Record<string, Job> }).jobs ?? {});
const used = new Set(jobs.flatMap(({ steps }) => steps.flatMap(({ uses }) => uses ?? [])));
// act would download any other action.
if (used.size !== 1 || !used.has(UNPINNED_ACTION)) {
  stop(`The README's first yaml block must use ${UNPINNED_ACTION} and no other action.`);
}

const template = (name: string): string =>
  readFileSync(join(root, 'src/cli/templates', name), 'utf8');
const workflows = {
  [WORKFLOW_PATH]: workflow,
  '.github/workflows/subagent-policy-review.yml': template('review.yml'),
  '.github/workflows/subagent-policy-rerun.yml': template('rerun.yml'),
};

const github = await FakeGitHub.start();
const project = new GitRepo({ ...workflows, ...reviewer('Read, Grep') });
const scratch = github.scratchFolder();
const actionFolder = join(scratch, 'action');

function run(tool: string, args: string[], cwd = project.path): Promise<Result> {
  return runProcess(tool, args, {
    cwd,
    env: { ...ISOLATED_GIT_ENV, HOME: scratch, ACT_DISABLE_VERSION_CHECK: '1' },
  });
}

async function lint(): Promise<void> {
  const ownFolder = join(root, '.github/workflows');
  const own = existsSync(ownFolder)
    ? readdirSync(ownFolder).filter((name) => /\.ya?ml$/.test(name))
    : [];
  const files = [
    ...Object.keys(workflows).map((path) => join(project.path, path)),
    ...own.map((name) => join(ownFolder, name)),
  ];
  const linted = await run('actionlint', files, root);
  report(
    `actionlint accepts ${['the documented workflows', ...own].join(', ')}`,
    linted.exitCode === 0,
    linted,
  );

  const dependabot = join(root, '.github/dependabot.yml');
  const audited = await run('zizmor', ['--offline', ...files, dependabot]);
  report("zizmor accepts those, and Dependabot's configuration", audited.exitCode === 0, audited);
}

async function act(event: events.WorkflowEvent): Promise<Result> {
  const eventFile = join(scratch, 'event.json');
  writeFileSync(eventFile, JSON.stringify(event.payload));
  const workflowRun = event.repo.addRun({
    event: event.name,
    headSha: event.headSha,
    status: 'in_progress',
    conclusion: null,
  });
  const env = {
    ...github.addresses(),
    GITHUB_REPOSITORY: event.repo.fullName,
    GITHUB_RUN_ID: workflowRun.id,
    SHA_REF: event.sha,
  };
  const result = await run('act', [
    event.name,
    `--eventpath=${eventFile}`,
    `--local-repository=${UNPINNED_ACTION}=${actionFolder}`,
    `--secret=GITHUB_TOKEN=${github.tokens.actions}`,
    '--no-cache-server',
    '--container-daemon-socket=-',
    ...jobs.map((job) => `--platform=${job['runs-on']}=-self-hosted`),
    ...Object.entries(env).map(([name, value]) => `--env=${name}=${value}`),
  ]);
  workflowRun.status = 'completed';
  workflowRun.conclusion = result.exitCode === 0 ? 'success' : 'failure';
  return result;
}

async function runUnderAct(): Promise<void> {
  for (const path of ['action.yml', 'dist']) {
    cpSync(join(root, path), join(actionFolder, path), { recursive: true });
  }
  const repo = github.addRepo('acme/app', project);
  const widening = repo.openPull(reviewer('Read, Grep, Bash'));
  const harmless = repo.openPull(reviewer('Read, Grep', 'Review the change with care.'));

  // The verdict is checked too, because a crash also fails the job and a skipped job also passes.
  async function expectVerdict(
    claim: string,
    event: events.WorkflowEvent,
    verdict: 'pass' | 'fail',
  ): Promise<Result> {
    const result = await act(event);
    const judged = result.stdout.includes(`::set-output:: verdict=${verdict}`);
    report(claim, judged && (result.exitCode === 0) === (verdict === 'pass'), result);
    return result;
  }

  const blocked = await expectVerdict(
    'a reviewer that gains Bash fails the job',
    events.pullRequest(widening),
    'fail',
  );
  report('that pull request gets a comment', widening.comments.length > 0, blocked);
  await expectVerdict('a prompt edit passes', events.pullRequest(harmless), 'pass');
  await expectVerdict(
    'a merge group with the prompt edit passes',
    events.mergeGroup(harmless),
    'pass',
  );
  await expectVerdict(
    'a merge group with the wider reviewer fails',
    events.mergeGroup(widening),
    'fail',
  );

  const remark = await act(events.pullRequestReview(widening, widening.review('admin', 'COMMENT')));
  report(
    'a remark starts no job',
    remark.exitCode === 0 && !remark.stdout.includes('will be re-run'),
    remark,
  );
  const approval = widening.review('maintainer', 'APPROVE', { body: '/subagent-policy approve' });
  const heard = await act(events.pullRequestReview(widening, approval));
  report(
    'a sign-off is heard',
    heard.exitCode === 0 && heard.stdout.includes('will be re-run'),
    heard,
  );
  const relayed = await act(events.workflowRun(repo, repo.runs.at(-1)!));
  report(
    'the relay re-runs the check',
    relayed.exitCode === 0 && repo.reruns.join() === `${repo.runs[0]?.id}`,
    relayed,
  );
}

try {
  await lint();
  await runUnderAct();
} finally {
  project.cleanup();
  await github.close();
}
