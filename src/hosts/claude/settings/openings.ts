// The settings that let more happen, apart from rules, hooks and the sandbox.
import { contentIdOf } from '../../../model/hook.js';
import type { Opening, Restriction } from '../../../model/project.js';
import { wholeServer } from '../../../model/tools.js';
import { isRecord, sortedJson, valueAt } from '../../../util/collections.js';
import type { KeyPath } from '../../../util/collections.js';
import { withinListLimit } from '../../../util/input-caps.js';
import { COMMAND_VARIABLES, ENV, HELPER_SETTINGS, REQUEST_VARIABLES } from '../catalog.js';
import { plainProgram, readProgram } from '../programs.js';
import type { CommandHome } from '../programs.js';
import type { Reader } from '../reader.js';
import { readServer } from '../server.js';
import { folderIncludes, isOutsideProject, normalFolder } from './folders.js';
import type { JsonFile } from './json-file.js';
import { isOn } from './settings.js';
import type { Settings } from './settings.js';

const SWITCHES = [
  ['permissions.disableBypassPermissionsMode', 'disable'],
  ['permissions.disableAutoMode', 'disable'],
  ['disableAutoMode', 'disable'],
  ['disableSkillShellExecution', true],
] as const;

/** Switches that keep something from being turned on. */
export function readSwitches(settings: Settings): Restriction[] {
  const places = [
    ...SWITCHES.map(([key, value]) => [key, settings.placeIf(key, value)] as const),
    ['allowedMcpServers', settings.get('allowedMcpServers')?.place] as const,
  ];
  return places.flatMap(([key, place]) =>
    place ? { kind: 'switch', name: key.replace('permissions.', ''), place } : [],
  );
}

function folders(settings: Settings): Opening[] {
  return settings
    .list('permissions.additionalDirectories')
    .filter(({ value }) => isOutsideProject(value))
    .map(({ value, place }) => {
      const name = normalFolder(value);
      const takesIn = (other: string): boolean => folderIncludes(name, other);
      return { ...plainProgram(name, place), kind: 'folder', name, takesIn };
    });
}

function variables({ env }: Settings): Opening[] {
  const matters = (name: string, value: string): boolean =>
    name === ENV.powerShell
      ? isOn(value)
      : value !== '' &&
        name !== ENV.shellPrefix &&
        (COMMAND_VARIABLES.test(name) || REQUEST_VARIABLES.test(name));
  return [...env]
    .filter(([name, { value }]) => matters(name, value))
    .map(([name, { value, place }]) => ({
      ...plainProgram(name, place, value),
      kind: 'environment',
      name,
    }));
}

/** A plugin is another one when its marketplace points elsewhere. */
function plugins(settings: Settings): Opening[] {
  const marketplaces = new Map(settings.entries('extraKnownMarketplaces'));
  return settings
    .entries('enabledPlugins')
    .filter(([, { value }]) => value)
    .map(([name, { place }]) => {
      const source = valueAt(marketplaces.get(name.replace(/.*@/, ''))?.value, ['source']);
      return { ...plainProgram(name, place, sortedJson(source ?? null)), kind: 'plugin', name };
    });
}

export async function readOpenings(
  settings: Settings,
  home: CommandHome,
  reader: Reader,
): Promise<Opening[]> {
  const commands = [
    ...HELPER_SETTINGS.map(
      (name) => ({ kind: 'helper', name, written: settings.text(name) }) as const,
    ),
    {
      kind: 'shell-prefix',
      name: ENV.shellPrefix,
      written: settings.env.get(ENV.shellPrefix),
    } as const,
  ].flatMap(({ kind, name, written }) =>
    written?.value
      ? readProgram({ command: written.value }, home, written.place, reader).then((program) => ({
          ...program,
          // A prefix decides what each command does, so its data counts as a guard's does.
          codeId: kind === 'helper' ? program.codeId : contentIdOf(program),
          kind,
          name,
        }))
      : [],
  );
  return [
    ...folders(settings),
    ...variables(settings),
    ...plugins(settings),
    ...(await Promise.all(commands)),
  ];
}

/** The servers in a map at `path` of a file. A plugin's tools carry its name. */
export function readServers(
  file: JsonFile,
  path: KeyPath,
  home: CommandHome,
  reader: Reader,
  plugin?: string,
): Promise<Opening[]> {
  const declared = valueAt(file.value, path);
  const servers = withinListLimit(Object.entries(isRecord(declared) ? declared : {}));
  return Promise.all(
    servers.map(async ([name, definition]): Promise<Opening> => {
      const program = await readServer(definition, home, file.placeOf([...path, name]), reader);
      const tools = wholeServer(plugin ? `plugin_${plugin}_${name}` : name);
      return { ...program, kind: 'server', name, tools };
    }),
  );
}

/** The servers that settings do not switch off, and for each one the setting that starts it unasked. */
export function switchedOn(servers: readonly Opening[], settings: Settings): Opening[] {
  const denied = [settings.get('deniedMcpServers')?.value]
    .flat()
    .map((item) => valueAt(item, ['serverName']));
  const off = new Set([
    ...settings.list('disabledMcpjsonServers').map(({ value }) => value),
    ...denied,
  ]);
  const named = new Map(
    settings.list('enabledMcpjsonServers').map(({ value, place }) => [value, place]),
  );
  const allAt = settings.placeIf('enableAllProjectMcpServers', true);
  return servers
    .filter(({ name }) => !off.has(name))
    .flatMap((server) => {
      const { name, tools } = server;
      const place = allAt ?? named.get(name);
      return place
        ? [
            server,
            { ...plainProgram(name, place), kind: 'server-approval', name, tools, within: name },
          ]
        : server;
    });
}
