import { context as run } from '@actions/github';
import { readPullRequest, reviewMergeGroup, reviewPullRequest } from '../github/pull-request.js';
import type { PullRequest } from '../github/pull-request.js';
import type { Repository } from '../github/repository.js';
import type { CheckContext } from '../review/comparison.js';
import { reviewChange, reviewTree } from '../review/review.js';
import type { Report } from '../review/review.js';
import { isRecord } from '../shared/collections.js';
import { CheckError } from '../shared/errors.js';
import { code, listOf } from '../shared/text.js';

/** What an event asks to have judged. */
export interface Target {
  commit: string;
  statusName: string;
  /** Set once it has been read. */
  pull?: PullRequest;
  review(repository: Repository, context: CheckContext): Promise<Report>;
}

function payloadValue(path: string): string {
  const value = path
    .split('.')
    .reduce<unknown>((outer, key) => (isRecord(outer) ? outer[key] : undefined), run.payload);
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  throw new CheckError(`The ${code(run.eventName)} event has no ${code(path)}, so there is nothing to check.`);
}

// A status belongs to a commit. With the branch in its name, a pass against one base cannot serve another.
const statusNameFor = (branch: string): string => `subagent-policy (${branch})`;
const eventStatusName = (): string => `subagent-policy/${run.eventName}`;

function pullRequest(): Target {
  const target: Target = {
    commit: payloadValue('pull_request.head.sha'),
    statusName: statusNameFor(payloadValue('pull_request.base.ref')),
    async review(repository, context) {
      // A re-run has the old payload, and the base may have been changed since.
      target.pull = await readPullRequest(repository, Number(payloadValue('pull_request.number')));
      target.statusName = statusNameFor(target.pull.baseBranch);
      return reviewPullRequest(repository, target.pull, target.commit, context);
    },
  };
  return target;
}

function mergeGroup(): Target {
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(payloadValue('merge_group.head_ref'))?.[1];
  const group = {
    baseBranch: payloadValue('merge_group.base_ref').replace(/^refs\/heads\//, ''),
    baseCommit: payloadValue('merge_group.base_sha'),
    headCommit: payloadValue('merge_group.head_sha'),
    pullNumber: number ? Number(number) : undefined,
  };
  return {
    commit: group.headCommit,
    statusName: statusNameFor(group.baseBranch),
    review: (repository, context) => reviewMergeGroup(repository, group, context),
  };
}

function wholeRepository(): Target {
  return {
    commit: run.sha,
    statusName: eventStatusName(),
    review: async (repository, context) => reviewTree(await repository.tree(run.sha), context),
  };
}

function push(): Target {
  const [before, after] = [payloadValue('before'), payloadValue('after')];
  const isAbsent = (commit: string): boolean => /^0+$/.test(commit);
  return {
    commit: isAbsent(after) ? run.sha : after,
    statusName: eventStatusName(),
    async review(repository, context) {
      // Deleting a branch changes no agent.
      if (isAbsent(after)) return reviewChange(await repository.succession(run.sha, run.sha), context);
      if (!isAbsent(before)) return reviewChange(await repository.succession(before, after), context);
      // A new branch or tag has no `before`, so it is judged as a change to the default branch.
      const main = payloadValue('repository.default_branch');
      if (run.ref === `refs/heads/${main}`) return reviewTree(await repository.tree(after), context);
      return reviewChange(await repository.revisions(repository.tip(main), after), context);
    },
  };
}

const TARGETS = new Map([
  ['pull_request', pullRequest],
  ['pull_request_target', pullRequest],
  ['pull_request_review', pullRequest],
  ['merge_group', mergeGroup],
  ['push', push],
  ['schedule', wholeRepository],
  ['workflow_dispatch', wholeRepository],
]);

export function targetOfEvent(): Target {
  const target = TARGETS.get(run.eventName);
  if (target) return target();
  const supported = listOf([...TARGETS.keys()].map(code), 'or');
  throw new CheckError(
    `The event ${code(run.eventName ?? 'none')} is not supported. Run the workflow on ${supported}.`,
  );
}
