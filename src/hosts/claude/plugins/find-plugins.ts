// A plugin is a folder with a manifest, or one that an entry of a marketplace names.
import { posix } from 'node:path';
import { joinPath } from '../../../tree/tree.js';
import { groupBy, isRecord, stringsIn, valueAt } from '../../../util/collections.js';
import type { KeyPath } from '../../../util/collections.js';
import { withinListLimit } from '../../../util/input-caps.js';
import type { RevisionFiles } from '../../revision-files.js';
import { readJsonFile } from '../settings/json-file.js';
import type { JsonFile } from '../settings/json-file.js';

/** A manifest, or an entry of a marketplace: the map at `path` of `file`. */
export interface Declaration {
  file: JsonFile;
  path: KeyPath;
}

export interface FoundPlugin {
  id: string;
  name: string;
  folder: string;
  manifest?: JsonFile;
  declarations: Declaration[];
  /** The keys of `enabledPlugins` that load it. */
  enabledAs: string[];
  /** Several entries can share a folder. Its usual agents and skills are listed once, with the first. */
  isFirstInFolder: boolean;
}

interface Entry extends Declaration {
  name: string;
  folder: string;
  enabledAs: string;
}

export function inFolder(folder: string, path: string): string {
  return posix.join('.', folder, path).replace(/\/$/, '').replace(/^\.$/, '');
}

/** For a path from `inFolder`. A name such as `..kit` is inside. */
export function leavesRepository(path: string): boolean {
  return path.split('/', 1)[0] === '..';
}

function entriesOf(file: JsonFile, folder: string): Entry[] {
  const { name: marketplace, plugins } = file.value;
  const [root = ''] = stringsIn(valueAt(file.value, ['metadata', 'pluginRoot']));
  return withinListLimit(Array.isArray(plugins) ? plugins : []).flatMap((entry: unknown, index) => {
    const { name, source } = isRecord(entry) ? entry : {};
    // Any other source is fetched from elsewhere.
    if (typeof name !== 'string' || typeof source !== 'string') {
      return [];
    }
    const home = inFolder(folder, source.startsWith('.') ? source : joinPath(root, source));
    const enabledAs = `${name}@${stringsIn(marketplace).join()}`;
    return leavesRepository(home)
      ? []
      : { file, path: ['plugins', index], name, folder: home, enabledAs };
  });
}

function pluginsIn(
  folder: string,
  manifest: JsonFile | undefined,
  entries: Entry[],
): FoundPlugin[] {
  const id = joinPath(folder, '.claude-plugin');
  if (manifest) {
    const name = stringsIn(manifest.value.name)[0] || posix.basename(folder) || 'plugin';
    const declarations = [{ file: manifest, path: [] }, ...entries];
    const enabledAs = entries.map((entry) => entry.enabledAs);
    return [{ id, name, folder, manifest, declarations, enabledAs, isFirstInFolder: true }];
  }
  const byName = [...groupBy(entries, ({ name }) => name)];
  return byName.map(([name, declarations], index) => ({
    id: byName.length > 1 ? `${id}/${name}` : id,
    name,
    folder,
    declarations,
    enabledAs: declarations.map((entry) => entry.enabledAs),
    isFirstInFolder: index === 0,
  }));
}

/** `folders` are those that hold a `.claude-plugin`. */
export async function findPlugins(
  folders: readonly string[],
  files: RevisionFiles,
): Promise<FoundPlugin[]> {
  const read = (folder: string, name: string): Promise<JsonFile | undefined> => {
    const path = joinPath(folder, `.claude-plugin/${name}.json`);
    return readJsonFile(files, path).catch((error) => files.refuse(path, error));
  };
  const found = await Promise.all(
    folders.map(async (folder) => {
      const [manifest, marketplace] = await Promise.all([
        read(folder, 'plugin'),
        read(folder, 'marketplace'),
      ]);
      return { folder, manifest, entries: marketplace ? entriesOf(marketplace, folder) : [] };
    }),
  );
  const manifests = new Map(found.map(({ folder, manifest }) => [folder, manifest]));
  const entries = groupBy(
    found.flatMap((one) => one.entries),
    ({ folder }) => folder,
  );
  return [...new Set([...manifests.keys(), ...entries.keys()])]
    .sort()
    .flatMap((folder) => pluginsIn(folder, manifests.get(folder), entries.get(folder) ?? []));
}
