import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Tree } from '../repo/tree.js';
import { diskTree } from './disk.js';
import { listIndex } from './git-objects.js';

export interface Workspace {
  root: string;
  isGit: boolean;
}

function closestWith(folder: string, isRoot: (folder: string) => boolean): string | undefined {
  if (isRoot(folder)) return folder;
  return dirname(folder) === folder ? undefined : closestWith(dirname(folder), isRoot);
}

/** The repository around a folder. Outside git, the closest folder that has a policy, or else agents. */
export function findWorkspace(folder: string): Workspace {
  const holding = (...paths: string[]): string | undefined =>
    closestWith(folder, (candidate) => paths.some((path) => existsSync(join(candidate, path))));
  const repository = holding('.git');
  if (repository) return { root: repository, isGit: true };
  const project =
    holding('.github/subagent-policy.yml', '.github/subagent-policy.yaml') ?? holding('.claude', '.claude-plugin');
  // The `.claude` in a home folder belongs to the user, not to a project.
  return { root: project && project !== homedir() ? project : folder, isGit: false };
}

/** What Claude Code would find on this disk. In a repository, git says where to look, which leaves out build folders. */
export async function workspaceTree({ root, isGit }: Workspace): Promise<Tree> {
  if (!isGit) return diskTree(root);
  const { tracked, dirty } = await listIndex(root, ['--others']);
  const submodules = new Map(tracked.filter(({ kind }) => kind === 'submodule').map((entry) => [entry.path, entry]));
  return diskTree(root, { paths: [...tracked.map(({ path }) => path), ...dirty], submodules });
}
