import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { POLICY_PATHS } from '../policy/paths.js';
import { foldersUpFrom, listedTree, parentOf, readSplit } from '../tree/tree.js';
import type { Entry, Tree } from '../tree/tree.js';
import { unique } from '../util/collections.js';
import { CheckError } from '../util/errors.js';
import { diskTree } from './disk.js';
import { listIndex } from './git-index.js';
import { objectReader } from './git-objects.js';

export interface Workspace {
  root: string;
  isGit: boolean;
  /** A repository with commits and no files on disk. */
  isBare?: boolean;
}

export function bareRepositoryError(): CheckError {
  return new CheckError(
    'This is a bare repository, so it has no files on disk. Run this in a clone, or compare two commits with `check --base REF --head REF`.',
  );
}

function isBareRepository(folder: string): boolean {
  return (
    basename(folder) !== '.git' &&
    ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(folder, name)))
  );
}

function closestWith(folder: string, isRoot: (folder: string) => boolean): string | undefined {
  if (isRoot(folder)) {
    return folder;
  }
  return dirname(folder) === folder ? undefined : closestWith(dirname(folder), isRoot);
}

/** The repository around a folder. Outside git, the closest folder that has a policy, or else agents. */
export function findWorkspace(folder: string): Workspace {
  const holding = (...paths: string[]): string | undefined =>
    closestWith(folder, (candidate) => paths.some((path) => existsSync(join(candidate, path))));
  const hasGitFolder = (candidate: string): boolean => existsSync(join(candidate, '.git'));
  const repository = closestWith(folder, (one) => hasGitFolder(one) || isBareRepository(one));
  if (repository) {
    return { root: repository, isGit: true, isBare: !hasGitFolder(repository) };
  }
  const project = holding(...POLICY_PATHS) ?? holding('.claude', '.claude-plugin');
  // The `.claude` in a home folder belongs to the user, not to a project.
  return { root: project && project !== homedir() ? project : folder, isGit: false };
}

/** What Claude Code would find on this disk. In a repository, git says where to look, which leaves out build folders. */
export async function workspaceTree({ root, isGit, isBare }: Workspace): Promise<Tree> {
  if (isBare) {
    throw bareRepositoryError();
  }
  if (!isGit) {
    return diskTree(root);
  }
  const { tracked, dirty, sparse } = await listIndex(root, ['--others']);
  const disk = diskTree(root, [...tracked.map(({ path }) => path), ...dirty]);
  // The index stands in for what a checkout does not show: submodules, files outside a sparse cone, links saved as text.
  const isHidden = ({ path, kind }: Entry): boolean =>
    kind === 'submodule' ||
    (sparse.has(path) && !disk.entry(path)) ||
    (kind === 'symlink' && disk.entry(path)?.kind === 'file');
  const entries = tracked.filter(isHidden);
  if (entries.length === 0) {
    return disk;
  }

  const hidden = listedTree(entries, objectReader(root));
  const isInSubmodule = (path: string): boolean =>
    foldersUpFrom(parentOf(path)).some((folder) => hidden.entry(folder));
  return {
    list: (folder) =>
      folder
        ? unique([
            ...disk.list(folder).filter((path) => !isInSubmodule(path)),
            ...hidden.list(folder),
          ]).sort()
        : disk.list(''),
    entry: (path) => hidden.entry(path) ?? disk.entry(path),
    read: (wanted) =>
      readSplit(wanted, ({ path }) => (hidden.entry(path) ? hidden.read : disk.read)),
  };
}
