import { Replay } from '../check/history.js';
import type { HistoryContext } from '../check/history.js';
import { loadPolicies } from '../check/policies.js';
import { today } from '../local/clock.js';
import { commitLine, parseSince } from '../local/commit-log.js';
import type { CommitLine } from '../local/commit-log.js';
import { stepsOf } from '../local/commit-steps.js';
import { currentTree } from '../local/current-tree.js';
import { withObjectSession } from '../local/object-session.js';
import { findWorkspace } from '../local/workspace.js';
import type { Workspace } from '../local/workspace.js';
import { entryOf, withVerdict } from '../report/history/history.js';
import type { History, HistoryEntry } from '../report/history/history.js';
import { renderHistoryText } from '../report/history/text.js';
import { answersTo, trailOf } from '../report/history/trail.js';
import { dayOf, shortId } from '../report/history/wording.js';
import { CheckError } from '../util/errors.js';
import { formatNumber, inlineCode, nearest, printable } from '../util/text.js';
import { choose } from './arguments.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { COULD_NOT_CHECK, print, printError, usesColour } from './output.js';
import { withProgress } from './progress.js';

const FORMATS: Record<string, (history: History) => string | Promise<string>> = {
  text: (history) => renderHistoryText(history, usesColour()),
  json: async (history) => (await import('../report/history/json.js')).renderHistoryJson(history),
  markdown: async (history) =>
    (await import('../report/history/markdown.js')).renderHistoryMarkdown(history),
  csv: async (history) => (await import('../report/history/csv.js')).renderHistoryCsv(history),
  html: async (history) => (await import('../report/history/html.js')).renderHistoryHtml(history),
};

/** One policy judges every commit, whatever policy that commit held. */
async function withTodaysPolicy(workspace: Workspace, args: Arguments): Promise<HistoryContext> {
  const context = await contextFor(workspace, args);
  const [fixedPolicy, fixedMinimum] = await loadPolicies(await currentTree(workspace), context);
  return { ...context, fixedPolicy, fixedMinimum };
}

function noticesOn({ commits, cutOff }: CommitLine, { since }: Arguments): string[] {
  if (cutOff) {
    return [
      `This clone is shallow, so ${shortId(cutOff)} of ${dayOf(cutOff)} and the commits before it were not judged. Run \`git fetch --unshallow\` to get them.`,
    ];
  }
  const hint = since
    ? 'from that day on'
    : 'in that range. In `FROM..TO`, the older commit comes first';
  return commits.length === 0 ? [`There are no commits ${hint}.`] : [];
}

/** Also returns the name of every agent that was seen. */
function replay(
  root: string,
  line: CommitLine,
  context: HistoryContext,
): Promise<{ entries: HistoryEntry[]; names: ReadonlySet<string> }> {
  return withProgress((progress) =>
    withObjectSession(root, async (read) => {
      const replaying = new Replay(read, context);
      const entries: HistoryEntry[] = [];
      let done = 0;
      for await (const step of stepsOf(root, line)) {
        progress(`Judging commit ${formatNumber(++done)} of ${formatNumber(line.commits.length)}`);
        const entry = entryOf(step.commit, await replaying.take(step));
        if (entry) {
          entries.push(entry);
        }
      }
      return { entries, names: replaying.agentNames };
    }),
  );
}

/** An empty trail for a misspelt name would read as an agent that never changed. */
function assertKnown(agent: string, names: ReadonlySet<string>): void {
  if (![...names].some((name) => answersTo(name, agent))) {
    const guess = nearest(agent, names, 3);
    throw new CheckError(
      `No agent is called ${inlineCode(agent)} in these commits. ${guess ? `Did you mean ${inlineCode(guess)}?` : '`inventory` lists those of today.'}`,
    );
  }
}

/** It is a report, so a commit that would have been blocked does not fail it. One that could not be checked does. */
export async function history(args: Arguments): Promise<number> {
  const { format = 'text', operands: [range] = [], since, agent } = args;
  const render = choose('format', format, FORMATS);
  const workspace = findWorkspace(process.cwd());
  if (!workspace.isGit) {
    throw new CheckError('This folder is not in a git repository, so it has no history to judge.');
  }
  const line = await commitLine(workspace.root, range, since && parseSince(since, today()));
  const context = await withTodaysPolicy(workspace, args);
  const { entries, names } = await replay(workspace.root, line, context);
  const whole: History = {
    policyLabel: context.fixedPolicy.label,
    commitCount: line.commits.length,
    entries,
    notices: noticesOn(line, args),
  };
  const isComplete = withVerdict(whole, 'error').length === 0;
  if (agent && isComplete && whole.commitCount > 0) {
    assertKnown(agent, names);
  }
  print(await render(agent ? trailOf(whole, agent) : whole));
  // A spreadsheet has no place for these.
  if (format === 'csv') {
    whole.notices.forEach((notice) => printError(`${printable(notice)}\n`));
  }
  return isComplete ? 0 : COULD_NOT_CHECK;
}
