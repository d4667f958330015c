import { groupBy } from '../util/collections.js';
import { CheckError } from '../util/errors.js';
import { inlineCode } from '../util/text.js';

export type EntryKind = 'file' | 'executable' | 'symlink' | 'submodule';

export interface Entry {
  path: string;
  kind: EntryKind;
  /** Equal ids mean equal content. A git blob id wherever there is one. */
  id: string;
  /** In bytes, where the source knows it without reading. */
  size?: number;
}

/** A file's content, or null when it is over the size limit and was left unread. */
export type Content = string | null;

export type ReadBlobs = (entries: readonly Entry[]) => Promise<Content[]>;

/** The files of a repository at one revision. Paths are relative to its root and use `/`. */
export interface Tree {
  /** Every path at any depth below a folder; `''` is the root. Links are not followed. */
  list(folder: string): readonly string[];
  entry(path: string): Entry | undefined;
  read: ReadBlobs;
  /** Only for a tree that wants to know what is looked for. Call `findPaths`. */
  find?(isWanted: PathTest): string[];
}

export type PathTest = (path: string) => boolean;

/** The paths that pass a test, which goes by the path alone. Unlike `list('')`, it depends on no other file. */
export function findPaths(tree: Tree, isWanted: PathTest): string[] {
  return tree.find?.(isWanted) ?? tree.list('').filter((path) => isWanted(path));
}

const KIND_BY_MODE: Record<string, EntryKind> = {
  '100755': 'executable',
  '120000': 'symlink',
  '160000': 'submodule',
};

export function kindOfMode(mode: string): EntryKind {
  return KIND_BY_MODE[mode] ?? 'file';
}

export function isRegularFile(entry: Entry | undefined): boolean {
  return entry?.kind === 'file' || entry?.kind === 'executable';
}

export function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  return a?.id === b?.id && a?.kind === b?.kind;
}

export function joinPath(folder: string, path: string): string {
  return folder && path ? `${folder}/${path}` : folder || path;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** A folder, then each one above it up to the root. */
export function foldersUpFrom(folder: string): string[] {
  return folder ? [folder, ...foldersUpFrom(parentOf(folder))] : [''];
}

/** Whether a path is in a folder that a package manager fills. */
export function isInstalled(path: string): boolean {
  return /(^|\/)(node_modules|\.?venv|vendor)\//.test(path);
}

const SHARED_NAME = 'shared-name:';

/** Names that are not UTF-8 can decode to the same text, and one file would then hide the other. */
export function sharedNameError(path: string): CheckError {
  return new CheckError(
    `Several files have a name that reads as ${inlineCode(path)}, because it is not UTF-8. Rename them.`,
  );
}

/** A tree over a complete listing. Binary search needs no index, which matters at half a million files. */
export function listedTree(entries: Entry[], read: ReadBlobs): Tree {
  entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  const firstFrom = (path: string): number => {
    let low = 0;
    for (let high = entries.length; low < high;) {
      const middle = (low + high) >>> 1;
      if ((entries[middle] as Entry).path < path) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  };
  return {
    // '0' is the character after '/'.
    list: (folder) =>
      (folder ? entries.slice(firstFrom(`${folder}/`), firstFrom(`${folder}0`)) : entries).map(
        (entry) => entry.path,
      ),
    entry(path) {
      const index = firstFrom(path);
      const entry = entries[index];
      if (entry?.path !== path) {
        return undefined;
      }
      return entries[index + 1]?.path === path ? { ...entry, id: SHARED_NAME + path } : entry;
    },
    read(wanted) {
      const shared = wanted.find(({ id }) => id.startsWith(SHARED_NAME));
      return shared ? Promise.reject(sharedNameError(shared.path)) : read(wanted);
    },
  };
}

/** A tree with the content of some existing files replaced. */
export function withEdits(tree: Tree, edited: ReadonlyMap<string, string>): Tree {
  const readEdited: ReadBlobs = (entries) =>
    Promise.resolve(entries.map(({ path }) => edited.get(path) ?? null));
  return {
    list: (folder) => tree.list(folder),
    entry(path) {
      const entry = tree.entry(path);
      return entry && edited.has(path) ? { ...entry, id: `edited:${edited.get(path)}` } : entry;
    },
    read: (entries) =>
      readSplit(entries, ({ path }) => (edited.has(path) ? readEdited : tree.read)),
  };
}

/** Reads entries that live in different places, keeping their order and one batch for each reader. */
export async function readSplit(
  entries: readonly Entry[],
  readerOf: (entry: Entry) => ReadBlobs,
): Promise<Content[]> {
  const contents = new Map<Entry, Content>();
  await Promise.all(
    [...groupBy(entries, readerOf)].map(async ([read, group]) => {
      const texts = await read(group);
      group.forEach((entry, index) => contents.set(entry, texts[index] ?? null));
    }),
  );
  return entries.map((entry) => contents.get(entry) ?? null);
}
