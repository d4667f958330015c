import type { AgentModel } from '../../model/agent.js';
import { normalizeName } from '../../model/names.js';
import { getOrCreate } from '../../util/collections.js';
import type { ClaudeAgent } from './agent.js';
import { ENV } from './catalog.js';
import { serversIn, valueOf } from './field-values.js';
import { computeGrant } from './grant.js';
import { effectiveModel } from './model.js';
import { isOn } from './settings/settings.js';
import { parseToolList } from './tools.js';

export type AgentFile = Pick<
  ClaudeAgent,
  'name' | 'path' | 'blobId' | 'source' | 'project' | 'frontmatter' | 'unparsed'
>;

type Reach = Pick<
  ClaudeAgent,
  'listed' | 'disallowed' | 'grant' | 'permissionMode' | 'needsRealTool'
>;

/** For one project, by the fields that decide them. Many of its agents agree on all of those. */
export class DefinitionCache {
  readonly reaches = new Map<string, Reach>();
  readonly models = new Map<unknown, AgentModel>();
}

const REACH_KEYS = ['tools', 'disallowedTools', 'memory', 'mcpServers', 'permissionMode'];
const NONE: readonly never[] = [];

export function isMainAgent({ name, project: { mainAgent } }: AgentFile): boolean {
  return mainAgent !== undefined && normalizeName(mainAgent.value) === normalizeName(name);
}

function reachOf(file: AgentFile, cache: Map<string, Reach>): Reach {
  const values = REACH_KEYS.map((key) => valueOf(file, key));
  const isMain = isMainAgent(file);
  return getOrCreate(cache, JSON.stringify([values[0] === undefined, isMain, values]), () => {
    const [tools, disallowedTools, memory, mcpServers, mode] = values;
    const { settings } = file.project;
    const permissionMode = mode as string | undefined;
    const listed = tools === undefined ? undefined : parseToolList(tools);
    const disallowed = parseToolList(disallowedTools);
    const servers = serversIn(mcpServers);
    const memoryDisabledAt = settings.placeIf('autoMemoryEnabled', false);
    const grant = computeGrant({
      listed,
      disallowed,
      memory: memory as string | undefined,
      servers: servers.map(([name]) => name),
      inlineServers: servers.filter(([, definition]) => definition).map(([name]) => name),
      planMode: permissionMode === 'plan',
      isMain,
      hasPowerShell: isOn(settings.env.get(ENV.powerShell)?.value),
      settingsDenials: settings.denials,
      memoryDisabled: memoryDisabledAt && { entry: 'autoMemoryEnabled', place: memoryDisabledAt },
    });
    // An agent that denies itself all that it lists still starts, with no tools.
    const isSelfDenied = (tool: string): boolean =>
      grant.withheld.has(tool) && !grant.withheld.get(tool)?.place;
    const needsRealTool = listed?.some(({ tool }) => !isSelfDenied(tool)) ?? false;
    return { listed, disallowed, grant, permissionMode, needsRealTool };
  });
}

/** An agent as far as its own file and the settings decide it. `withCommands` adds the rest. */
export function defineAgent(file: AgentFile, cache: DefinitionCache): ClaudeAgent {
  const { name, path, blobId, source, project, frontmatter, unparsed } = file;
  const { listed, disallowed, grant, permissionMode, needsRealTool } = reachOf(file, cache.reaches);
  const requested = valueOf(file, 'model');
  const model = getOrCreate(cache.models, requested, () =>
    effectiveModel(requested, project.settings),
  );
  const description = valueOf(file, 'description');
  const written = valueOf(file, 'maxTurns');
  const turns = typeof written === 'string' ? parseInt(written, 10) : written;
  return {
    name,
    path,
    blobId,
    source,
    project,
    frontmatter,
    unparsed,
    description: typeof description === 'string' ? description : '',
    promptOffset: frontmatter.closingOffset,
    listed,
    disallowed,
    grant,
    model,
    permissionMode,
    needsRealTool,
    maxTurns: Number.isInteger(turns) && Number(turns) > 0 ? Number(turns) : undefined,
    isIsolated: valueOf(file, 'isolation') !== undefined,
    writtenHooks: NONE,
    hooks: NONE,
    commands: NONE,
    preapproved: NONE,
    missingSkills: NONE,
  };
}
