import type { Opening, Project } from '../../model/project.js';
import { wholeServer } from '../../model/tools.js';
import { stemOf } from '../../tree/tree.js';
import { valueAt } from '../../util/collections.js';
import { plainProgram } from '../claude/programs.js';
import type { Reader } from '../claude/reader.js';
import type { FileText } from '../revision-files.js';
import { plainProject } from '../shared/agent.js';
import { spotAt } from '../shared/config-file.js';
import type { ConfigFile, Spot } from '../shared/config-file.js';
import { openingAt, serverAt } from '../shared/openings.js';
import { entriesAt, mapAt, valueOf } from '../shared/shapes.js';
import { callRulesOf, globalAccess, outsideRulesOf } from './access.js';
import type { Surroundings } from './agent.js';
import { RUNNING_KEYS } from './catalog.js';
import type { ProjectFiles, Reading } from './reading.js';

/** Release 1 lists servers under `mcp`, and release 2 also under `mcp.servers`. */
function serversIn(file: ConfigFile): Spot[] {
  return [spotAt(file, 'mcp'), spotAt(file, 'mcp', 'servers')]
    .flatMap((map) => entriesAt(map).map(([, server]) => server))
    .filter((spot) => {
      const { type, enabled, disabled } = mapAt(spot);
      return (
        enabled === true || (typeof type === 'string' && enabled !== false && disabled !== true)
      );
    });
}

/** A tool that the project wrote itself can do anything, so it counts as a server of that name. */
function codeOpening({ path, entry }: FileText): Opening {
  const program = plainProgram(path, { path: entry.path, line: 1 }, entry.id);
  return /\/tools?\/[^/]+$/.test(path)
    ? { ...program, kind: 'server', name: stemOf(path), tools: wholeServer(stemOf(path)) }
    : { ...program, kind: 'plugin', name: path };
}

function settingsThatRun(file: ConfigFile): Opening[] {
  return RUNNING_KEYS.map((key) => spotAt(file, key))
    .filter((spot) => valueOf(spot))
    .map((spot) =>
      openingAt(String(spot.keys[0]).startsWith('plugin') ? 'plugin' : 'helper', spot),
    );
}

/** `code` is the project's plugins and tools. */
export async function readSurroundings(
  {
    folder,
    configs,
    code,
  }: Pick<ProjectFiles, 'configs'> & { folder: string; code: readonly FileText[] },
  readings: readonly Reading[],
  reader: Reader,
): Promise<Surroundings> {
  const started = await Promise.all(
    configs.flatMap(serversIn).map((spot) => serverAt(spot, folder, reader)),
  );
  const ofCode = code.map(codeOpening);
  const openings = [...started, ...ofCode, ...configs.flatMap(settingsThatRun)];
  const toolFiles = ofCode.filter(({ kind }) => kind === 'server');
  const servers = [
    ...started.map(({ name }) => ({ name, isToolFile: false })),
    ...toolFiles.map(({ name }) => ({ name, isToolFile: true })),
  ];
  const depths = configs.flatMap(({ value }) => [
    value.subagent_depth,
    valueAt(value, ['experimental', 'subagent_depth']),
  ]);
  const project: Project = {
    ...plainProject('opencode', folder, '.opencode'),
    openings,
    configPaths: configs.map(({ source }) => source.path),
    callRules: readings.flatMap((reading) => [
      ...globalAccess(reading, servers).map(callRulesOf),
      outsideRulesOf([reading.globalRules]),
    ]),
    // A bad value in one agent's file stops release 1 for all of them.
    changeKey: [
      ...configs.map(({ id }) => id),
      ...openings.map(({ codeId }) => codeId),
      ...readings.map(({ globalRules }) => globalRules.length),
    ].join('\0'),
  };
  return {
    project,
    servers,
    allowsNesting: depths.some((depth) => typeof depth === 'number' && depth > 1),
  };
}
