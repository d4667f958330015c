import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { POLICY_PATHS } from '../policy/paths.js';
import type { Tree } from '../tree/tree.js';
import { listIndex } from './git-index.js';
import { commitTree, objectReader } from './git-objects.js';
import { resolveCommit } from './refs.js';
import { workspaceTree } from './workspace.js';
import type { Workspace } from './workspace.js';

async function isCheckedOut({ root, isBare }: Workspace): Promise<boolean> {
  return (
    !isBare &&
    (POLICY_PATHS.some((path) => existsSync(join(root, path))) ||
      (await listIndex(root, [])).tracked.length > 0)
  );
}

/** Where today's policy is: on disk, or in HEAD for a clone that is bare or was made with `--no-checkout`. */
export async function currentTree(workspace: Workspace): Promise<Tree> {
  const { root } = workspace;
  return (await isCheckedOut(workspace))
    ? workspaceTree(workspace)
    : commitTree(root, await resolveCommit(root, 'HEAD'), objectReader(root));
}
