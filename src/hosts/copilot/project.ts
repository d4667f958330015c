import { identityOfHook } from '../../model/hook.js';
import type { Project } from '../../model/project.js';
import { joinPath } from '../../tree/tree.js';
import type { Reader } from '../claude/reader.js';
import { plainProject } from '../shared/agent.js';
import { placeAt, spotAt } from '../shared/config-file.js';
import type { ConfigFile } from '../shared/config-file.js';
import { parseEach, readFolder, usable } from '../shared/files.js';
import { parseJsonc } from '../shared/jsonc-file.js';
import { serverAt } from '../shared/openings.js';
import { entriesAt } from '../shared/shapes.js';
import { readHooks } from './hooks.js';

const SETTINGS_PATHS = ['.claude', '.github/copilot'].flatMap((home) => [
  `${home}/settings.json`,
  `${home}/settings.local.json`,
]);

/** Of Claude Code's settings, Copilot takes the hooks and none of the permissions. */
export async function readProject(folder: string, reader: Reader): Promise<Project> {
  const { files } = reader;
  const readAll = async (paths: string[]): Promise<ConfigFile[]> =>
    usable(
      parseEach(
        await Promise.all(paths.map((path) => files.read(joinPath(folder, path)))),
        files,
        parseJsonc,
      ),
    );
  const hooksFolder = joinPath(folder, '.github/hooks');
  const [settings, serverFiles, hookFiles] = await Promise.all([
    readAll(SETTINGS_PATHS),
    readAll(['.mcp.json']),
    readFolder(files, hooksFolder, (path) => path.endsWith('.json')),
  ]);
  const withHooks = [...settings, ...usable(parseEach(hookFiles, files, parseJsonc))];
  const serverMaps = serverFiles.map((file) => spotAt(file, 'mcpServers'));
  const [written, openings] = await Promise.all([
    Promise.all(
      withHooks.map((file) => readHooks(spotAt(file, 'hooks'), 'project', folder, reader)),
    ),
    Promise.all(
      serverMaps.flatMap((map) =>
        entriesAt(map).map(([, server]) => serverAt(server, folder, reader)),
      ),
    ),
  ]);
  const switchedOff = withHooks.find(({ value }) => value.disableAllHooks === true);
  // They may still run, so they are judged as hooks that cannot be relied on to block.
  const cause = '`disableAllHooks` switches it off';
  const hooks = written
    .flat()
    .map((hook) => (switchedOff ? { ...hook, blocking: { kind: 'never', cause } as const } : hook));
  const keys = [
    ...[...withHooks, ...serverFiles].map(({ id }) => id),
    ...hooks.map(identityOfHook),
    ...openings.map(({ codeId }) => codeId),
  ];
  const hooksDisabledAt = switchedOff && placeAt(spotAt(switchedOff, 'disableAllHooks'));
  return {
    ...plainProject('copilot', folder, '.github'),
    hooks,
    hooksDisabledAt,
    openings,
    configPaths: [...withHooks, ...serverFiles].map(({ source }) => source.path),
    changeKey: keys.join('\0'),
  };
}
