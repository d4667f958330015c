import { isInstalled, isRegularFile, joinPath, parentOf } from './tree.js';
import type { Entry, Tree } from './tree.js';

/** Where a path leads once its links are followed. */
export type Resolved =
  | { kind: 'file'; entry: Entry }
  /** A folder, or nothing at all: `list` tells which. */
  | { kind: 'folder'; path: string }
  | { kind: 'loop' }
  | Outside;

/** A path that leaves the tree, through the link or submodule `via`. */
export interface Outside {
  kind: 'outside';
  via: Entry;
  /** The link's target, or the submodule's commit. */
  target: string;
}

// The same as Linux.
const MAX_LINK_HOPS = 40;

/** A folder above the link that was just followed needs no listing. */
function isFolder(tree: Tree, path: string, link: Entry): boolean {
  return link.path.startsWith(`${path}/`) || tree.list(path).length > 0;
}

/** Follows symbolic links as a file system would, but never out of the tree. */
export async function resolvePath(tree: Tree, path: string): Promise<Resolved> {
  const remaining = path.split('/').reverse();
  let folder = '';
  let lastLink: Outside | undefined;
  let hops = 0;
  for (let name = remaining.pop(); name !== undefined; name = remaining.pop()) {
    if (name === '' || name === '.') {
      continue;
    }
    if (name === '..') {
      if (folder === '') {
        return lastLink ?? { kind: 'loop' };
      }
      // `a/../b` leads to `b` only where `a` is a folder, as `.git` is on disk and not in the tree.
      if (lastLink && !isFolder(tree, folder, lastLink.via)) {
        return lastLink;
      }
      folder = parentOf(folder);
      continue;
    }
    const next = joinPath(folder, name);
    const entry = tree.entry(next);
    if (entry?.kind === 'submodule') {
      return { kind: 'outside', via: entry, target: entry.id };
    }
    if (entry?.kind !== 'symlink') {
      if (entry && remaining.length === 0) {
        return { kind: 'file', entry };
      }
      folder = next;
      continue;
    }
    if (++hops > MAX_LINK_HOPS) {
      return { kind: 'loop' };
    }
    // Git hands the target to the system as a C string, which ends at a NUL.
    const [target = ''] = ((await tree.read([entry]))[0] ?? '').split('\0', 1);
    lastLink = { kind: 'outside', via: entry, target };
    if (/^(\/|[A-Za-z]:[\\/])/.test(target)) {
      return lastLink;
    }
    remaining.push(...target.split('/', 4096).reverse());
  }
  // Such a link leads nowhere in a commit, and to someone else's files once the project is installed.
  return lastLink && isInstalled(folder) && tree.list(folder).length === 0
    ? lastLink
    : { kind: 'folder', path: folder };
}

interface ReadFile {
  kind: 'file';
  entry: Entry;
  /** Null when the file is over the size limit. */
  text: string | null;
}

/** The file that a path leads to, or where the path leaves the tree, or undefined when there is nothing. */
export async function readPath(tree: Tree, path: string): Promise<ReadFile | Outside | undefined> {
  const resolved = await resolvePath(tree, path);
  if (resolved.kind === 'outside') {
    return resolved;
  }
  if (resolved.kind !== 'file') {
    return undefined;
  }
  const [text = null] = await tree.read([resolved.entry]);
  return { kind: 'file', entry: resolved.entry, text };
}

interface FoundFile {
  /** The path by which it was reached, links included. */
  path: string;
  entry: Entry;
}

interface Walk {
  files: FoundFile[];
  externalPaths: (Outside & { path: string })[];
  /** The real paths that were listed, whether or not they exist. */
  folders: string[];
}

/** Every file at or below a path, following links. Each real file is visited once, so loops and fan-outs end. */
export async function walk(
  tree: Tree,
  start: string,
  wanted: (path: string) => boolean,
): Promise<Walk> {
  const found: Walk = { files: [], externalPaths: [], folders: [] };
  const visited = new Set<string>();
  const isFirstVisit = (realPath: string): boolean =>
    !visited.has(realPath) && Boolean(visited.add(realPath));
  const addFile = (path: string, entry: Entry): void => {
    if (wanted(path) && isFirstVisit(entry.path)) {
      found.files.push({ path, entry });
    }
  };

  for (let level = [{ path: start, realPath: start }]; level.length > 0;) {
    const targets = await Promise.all(
      level.map(async ({ path, realPath }) => ({
        path,
        target: await resolvePath(tree, realPath),
      })),
    );
    level = [];
    for (const { path, target } of targets) {
      if (target.kind === 'file') {
        addFile(path, target.entry);
      }
      if (target.kind === 'outside') {
        found.externalPaths.push({ ...target, path });
      }
      if (target.kind !== 'folder' || !isFirstVisit(`${target.path}/`)) {
        continue;
      }
      found.folders.push(target.path);
      for (const realPath of tree.list(target.path)) {
        const entry = tree.entry(realPath);
        const inner = joinPath(path, realPath.slice(target.path ? target.path.length + 1 : 0));
        if (entry && isRegularFile(entry)) {
          addFile(inner, entry);
        } else if (entry && isFirstVisit(realPath)) {
          level.push({ path: inner, realPath });
        }
      }
    }
  }
  return found;
}
