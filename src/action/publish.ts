import { context as run } from '@actions/github';
import { Conversation } from '../github/conversation.js';
import type { Repository } from '../github/repository.js';
import { rerunOwnCheck } from '../github/rerun.js';
import { MAX_CHECK_SUMMARY_LENGTH, postCheckRun, postCommitStatus } from '../github/status.js';
import type { Verdict } from '../github/status.js';
import { annotationsOf } from '../report/annotations.js';
import type { Annotation } from '../report/annotations.js';
import { renderFailure, renderSummary } from '../report/summary.js';
import type { SummaryOptions } from '../report/summary.js';
import { describeTally, tallyOf } from '../report/wording.js';
import type { Report } from '../review/review.js';
import type { Target } from './events.js';
import type { Inputs } from './inputs.js';
import { attempt, showFailure, showReport } from './job.js';

const COMMENTING = ['comment on the pull request', 'pull-requests: write'] as const;
const RERUN_AFTER_SIGN_OFF =
  "If the check does not follow a sign-off by itself, as on a fork, press Re-run on the pull request's own check.";
const RERUN_NOW = "This run could not re-run the pull request's own check. Press Re-run on it to bring it up to date.";

/** Makes the outcome of one run known, in the job and on GitHub. */
export class Publisher {
  private readonly repositoryUrl: string;

  constructor(
    private readonly repository: Repository,
    private readonly target: Target,
    private readonly inputs: Inputs,
  ) {
    this.repositoryUrl = `${run.serverUrl}/${repository.name.owner}/${repository.name.repo}`;
  }

  async report(report: Report): Promise<void> {
    const { warnOnly, comments, sarifFile } = this.inputs;
    const fails = report.verdict === 'fail';
    const notes = await this.followSignOff(report, !fails || warnOnly);
    const options: SummaryOptions = { warnOnly, notes, fileUrl: `${this.repositoryUrl}/blob/${this.target.commit}` };
    await showReport(report, options, sarifFile);

    const word = fails
      ? warnOnly
        ? 'Would block (warn-only)'
        : 'Blocked'
      : report.signOff?.signedBy.length
        ? 'Signed off'
        : 'Passed';
    const summary = (): string => renderSummary(report, { ...options, limit: MAX_CHECK_SUMMARY_LENGTH });
    await this.postStatus(
      fails ? 'failure' : 'success',
      `${word}: ${describeTally(tallyOf(report))}`,
      summary,
      annotationsOf(report),
    );
    await attempt(...COMMENTING, () => this.conversation()?.publish(report, options, comments === 'always' || fails));
  }

  async failure(message: string): Promise<void> {
    await showFailure(message);
    await this.postStatus(
      'error',
      'Error: could not check. See the job for the reason.',
      () => renderFailure(message),
      [],
    );
    await attempt(...COMMENTING, () => this.conversation()?.reportFailure(message));
  }

  private conversation(): Conversation | undefined {
    const { pull, commit } = this.target;
    return pull && this.inputs.comments !== 'never' ? new Conversation(this.repository, pull, commit) : undefined;
  }

  /** Returns what the reader has to do about the required check, if anything. */
  private async followSignOff({ signOff }: Report, passes: boolean): Promise<string[]> {
    const { pull, commit } = this.target;
    if (!signOff?.liftsErrors || !pull || this.inputs.warnOnly) return [];
    // An ordinary review, before anyone has signed off, changes nothing. Editing the line away does.
    const mayMatter = signOff.signedBy.length + signOff.disregarded.length > 0 || run.payload.action !== 'submitted';
    if (run.eventName === 'pull_request_review' && mayMatter) {
      const rerun = (): Promise<boolean> =>
        rerunOwnCheck(this.repository, run.runId, { number: pull.number, commit }, passes);
      if (!(await attempt("re-run the pull request's own check", 'actions: write', rerun))) return [RERUN_NOW];
    }
    return passes ? [] : [RERUN_AFTER_SIGN_OFF];
  }

  private async postStatus(
    state: Verdict['state'],
    description: string,
    summary: () => string,
    annotations: Annotation[],
  ): Promise<void> {
    const { repository, target, inputs } = this;
    const verdict: Verdict = {
      commit: target.commit,
      name: target.statusName,
      state: inputs.warnOnly ? 'success' : state,
      description,
      url: `${this.repositoryUrl}/actions/runs/${run.runId}`,
    };
    if (inputs.status === 'commit-status') {
      await attempt('set the commit status', 'statuses: write', () => postCommitStatus(repository, verdict));
    } else if (inputs.status === 'check-run') {
      await attempt('create the check run', 'checks: write', () =>
        postCheckRun(repository, verdict, summary(), annotations),
      );
    }
  }
}
