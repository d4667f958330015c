import type { Loaded } from '../../model/snapshot.js';
import { foldersUpFrom, joinPath } from '../../tree/tree.js';
import { groupBy } from '../../util/collections.js';
import { Reader } from '../claude/reader.js';
import type { LoadCache } from '../load-cache.js';
import type { FileText, RevisionFiles } from '../revision-files.js';
import type { Fault } from '../shared/config-file.js';
import { isFault, loadFolders, parseEach, readFolder, usable } from '../shared/files.js';
import { defineAgent } from './agent.js';
import { parseConfig, parseMarkdown } from './files.js';
import type { MarkdownFile, OpenCodeFile } from './files.js';
import { lintProject } from './lints.js';
import { readSurroundings } from './project.js';
import type { Definition, ProjectFiles, Reading } from './reading.js';
import { readRelease1 } from './release-1.js';
import { readRelease2 } from './release-2.js';
import { ALLOW_ALL } from './rules.js';

const MARKER = /(?:^|\/)(?:\.opencode(?:\/|$)|(?<!\.opencode\/)opencode\.jsonc?$)/;
const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc'];

/** Release 1 remembers a text before it has parsed it, so a second copy of one that needs repair has no frontmatter. */
function withCopiesUnread(files: readonly MarkdownFile[]): MarkdownFile[] {
  const copies = groupBy(files, ({ id }) => id);
  return files.map((file) => {
    if (file.repairedAt === undefined || copies.get(file.id)?.length === 1) {
      return file;
    }
    const reason =
      'this line is not valid YAML, and OpenCode repairs only one of the files that have this text';
    return {
      ...file,
      id: `${file.id} copied`,
      unread: {
        place: file.source.line(file.repairedAt),
        reason,
        help: 'Put the value in quotes.',
      },
    };
  });
}

async function readFiles(
  folder: string,
  files: RevisionFiles,
): Promise<ProjectFiles & { code: FileText[] }> {
  const home = joinPath(folder, '.opencode');
  const outerFirst = foldersUpFrom(folder).reverse();
  const configPaths = ['', '.opencode'].flatMap((inner) =>
    outerFirst.flatMap((outer) =>
      CONFIG_NAMES.map((name) => joinPath(joinPath(outer, inner), name)),
    ),
  );
  const readAll = async (names: string[], wanted: RegExp): Promise<FileText[]> => {
    const folders = names.map((name) =>
      readFolder(files, `${home}/${name}`, (path) =>
        wanted.test(path.slice(home.length + name.length + 2)),
      ),
    );
    return (await Promise.all(folders)).flat();
  };
  const [json, agents, modes, code] = await Promise.all([
    Promise.all(configPaths.map((path) => files.read(path))),
    readAll(['agent', 'agents'], /\.md$/),
    readAll(['mode', 'modes'], /^[^/]*\.md$/),
    readAll(['tool', 'tools', 'plugin', 'plugins'], /\.[cm]?[jt]s$/),
  ]);
  const configs = parseEach(json, files, parseConfig);
  const markdown = parseEach([...agents, ...modes], files, (found) => parseMarkdown(found, home));
  return {
    configs: usable(configs),
    brokenConfig: configs.find(isFault),
    markdown: withCopiesUnread(markdown),
    code,
  };
}

/** Where a file's rules are not known, the agent may have every tool. */
function withUnknownRules(definition: Definition, configs: readonly OpenCodeFile[]): Definition {
  const files: OpenCodeFile[] = [...configs, ...definition.spots.map(({ file }) => file)];
  const unread: Fault | undefined = files.find((file) => file.unread)?.unread;
  return unread
    ? {
        ...definition,
        canBePrimary: true,
        ownRules: [...definition.ownRules, { ...ALLOW_ALL, unread }],
      }
    : definition;
}

async function loadFolder(folder: string, reader: Reader): Promise<Loaded> {
  const files = await readFiles(folder, reader.files);
  const readings: [Reading, Reading] = [readRelease1(files), readRelease2(files)];
  const surroundings = await readSurroundings({ folder, ...files }, readings, reader);
  const home = joinPath(folder, '.opencode');
  const isOwn = ({ spots }: Definition): boolean =>
    spots.some(
      ({ file: { path } }) =>
        path.startsWith(`${home}/`) || CONFIG_NAMES.some((name) => path === joinPath(folder, name)),
    );
  const definitions = readings
    .flatMap(({ agents }) => agents)
    .filter(isOwn)
    .map((definition) => withUnknownRules(definition, files.configs));
  const agents = [...groupBy(definitions, ({ name }) => name)].map(([name, own]) =>
    defineAgent(name, own, surroundings),
  );
  return { projects: [surroundings.project], agents, ...lintProject(files, readings, agents) };
}

/** Everything that either release of OpenCode would load from one revision, and what neither would. */
export function loadOpenCode(files: RevisionFiles, cache: LoadCache): Promise<Loaded> {
  const reader = new Reader(files, cache);
  return loadFolders(files, MARKER, (folder) => loadFolder(folder, reader));
}
