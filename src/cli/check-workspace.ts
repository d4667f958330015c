import { checkTree } from '../check/check-tree.js';
import type { Workspace } from '../local/workspace.js';
import { reportOf } from '../report/report.js';
import type { Report } from '../report/report.js';
import type { Tree } from '../tree/tree.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { announce, NO_PROGRESS } from './progress.js';

/** Judges `tree` whole, or without one the pull request, folder or change that the arguments name. */
export async function checkWorkspace(
  workspace: Workspace,
  args: Arguments,
  progress = NO_PROGRESS,
  tree?: Tree,
): Promise<Report> {
  const context = await contextFor(workspace, args, progress);
  if (tree) {
    announce(progress, 'Checking agents', tree);
    return reportOf(await checkTree(tree, context));
  }
  if (args.pr) {
    const { checkRemotePullRequest } = await import('./remote.js');
    return reportOf(await checkRemotePullRequest(args.pr, context, progress));
  }
  if (args['agents-dir']) {
    const { checkAgentsFolder } = await import('./check-folder.js');
    return reportOf(await checkAgentsFolder(args['agents-dir'], workspace, context, progress));
  }
  const { checkLocalChange } = await import('./check-change.js');
  return reportOf(await checkLocalChange(workspace, args, context, progress));
}
