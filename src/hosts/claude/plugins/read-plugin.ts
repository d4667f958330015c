import { isRecord, stringsIn, unique, valueAt } from '../../../util/collections.js';
import { inlineCode } from '../../../util/text.js';
import type { RevisionFiles } from '../../revision-files.js';
import { fatalHookProblem } from '../hooks/hook-config.js';
import { invalidManifestKey } from '../schemas/plugins.js';
import { readJsonFile } from '../settings/json-file.js';
import { inFolder, leavesRepository } from './find-plugins.js';
import type { Declaration, FoundPlugin } from './find-plugins.js';

/** Where the parts of a plugin are. */
export interface PluginParts extends FoundPlugin {
  agentPaths: string[];
  skillPaths: string[];
  commandPaths: string[];
  /** Maps of events to hooks, and of names to servers. */
  hookMaps: Declaration[];
  serverMaps: Declaration[];
  languageServerMaps: Declaration[];
  /** Why none of it loads. */
  fault?: { reason: string; help: string };
}

function faultOf({ manifest }: FoundPlugin, hookMaps: Declaration[]): PluginParts['fault'] {
  if (!manifest) {
    return undefined;
  }
  const hasBadHooks = hookMaps.some(({ file, path }) =>
    fatalHookProblem('hooks', valueAt(file.value, path) ?? { hooks: file.value }),
  );
  const key = invalidManifestKey(manifest.value)?.path[0] ?? (hasBadHooks ? 'hooks' : undefined);
  if (key === undefined) {
    return undefined;
  }
  const { ignoredBecause } = manifest;
  const why = ignoredBecause
    ? `the manifest ${ignoredBecause.fault}`
    : `its ${inlineCode(String(key))} is invalid`;
  return {
    reason: `its plugin does not load, as ${why}`,
    help: `Correct ${inlineCode(manifest.source.path)}. \`claude plugin validate\` has the details.`,
  };
}

export async function readPluginParts(
  plugin: FoundPlugin,
  files: RevisionFiles,
): Promise<PluginParts> {
  const { folder, declarations, isFirstInFolder } = plugin;
  const pathsOf = (key: string, usual: string[]): string[] => {
    const named = declarations.flatMap(({ file, path }) =>
      stringsIn(valueAt(file.value, [...path, key])),
    );
    return unique([...usual, ...named].map((path) => inFolder(folder, path))).filter(
      (path) => !leavesRepository(path),
    );
  };
  /** A key holds maps in place, or the paths of files that hold them. */
  const mapsOf = async (key: string, usualFile: string): Promise<Declaration[]> => {
    const read = await Promise.all(
      pathsOf(key, [usualFile]).map((path) => readJsonFile(files, path)),
    );
    const inPlace = declarations.flatMap(({ file, path }) => {
      const value = valueAt(file.value, [...path, key]);
      const paths = Array.isArray(value)
        ? value.map((_, index) => [...path, key, index])
        : [[...path, key]];
      return paths
        .filter((inner) => isRecord(valueAt(file.value, inner)))
        .map((inner) => ({ file, path: inner }));
    });
    const isBare = (value: object): boolean => key !== 'hooks' && !(key in value);
    return [
      ...read.flatMap((file) => (file ? { file, path: isBare(file.value) ? [] : [key] } : [])),
      ...inPlace,
    ];
  };

  const [hookMaps, serverMaps, languageServerMaps] = await Promise.all([
    mapsOf('hooks', 'hooks/hooks.json'),
    mapsOf('mcpServers', '.mcp.json'),
    mapsOf('lspServers', '.lsp.json'),
  ]);
  const usual = (name: string): string[] => (isFirstInFolder ? [name] : []);
  // A list of agents replaces the usual folder, unless it is only an entry's addition to a manifest.
  const [main] = declarations;
  const listsAgents =
    main !== undefined && valueAt(main.file.value, [...main.path, 'agents']) !== undefined;
  return {
    ...plugin,
    agentPaths: pathsOf('agents', listsAgents ? [] : ['agents']),
    skillPaths: pathsOf('skills', usual('skills')),
    commandPaths: pathsOf('commands', usual('commands')),
    hookMaps,
    serverMaps,
    languageServerMaps,
    fault: faultOf(plugin, hookMaps),
  };
}
