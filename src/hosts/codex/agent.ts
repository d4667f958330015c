import { serverTool } from '../../model/tools.js';
import { stringsIn } from '../../util/collections.js';
import { grantOf, modelOf, plainAgent } from '../shared/agent.js';
import type { DefinedAgent } from '../shared/agent.js';
import { below, placeAt } from '../shared/config-file.js';
import type { Spot } from '../shared/config-file.js';
import { textAt } from '../shared/shapes.js';
import type { CodexProject } from './project.js';
import { modeIn } from './sandbox.js';
import { Settings } from './settings.js';

export interface CodexAgent extends DefinedAgent {
  project: CodexProject;
}

export interface Role {
  name: string;
  description: string;
  /** Its own file, or else its table in `config.toml`. */
  definition: Spot;
}

function serverTools({ settings, openings }: CodexProject): string[] {
  return openings.flatMap(({ kind, name, tools = '' }) => {
    const only = settings.value('mcp_servers', name, 'enabled_tools');
    return kind !== 'server'
      ? []
      : Array.isArray(only)
        ? stringsIn(only).map((tool) => serverTool(name, tool))
        : tools;
  });
}

/** An agent's file can take the shell away, and that is all. Everything else is the project's. */
function toolsOf(own: Settings, project: CodexProject): string[] {
  const { settings, sandboxSettings } = project;
  const hasShell = [own, settings].every((one) => one.value('features', 'shell_tool') !== false);
  const canNest =
    Number(settings.value('agents', 'max_depth')) > 1 ||
    Boolean(settings.value('features', 'multi_agent_v2'));
  return [
    ...(hasShell ? ['Bash'] : []),
    ...(sandboxSettings.mode === 'read-only' ? [] : ['Write', 'Edit']),
    ...(canNest ? ['Agent'] : []),
    ...(settings.value('web_search') === 'disabled' ? [] : ['WebSearch']),
    ...serverTools(project),
  ];
}

export function defineAgent(
  { name, description, definition }: Role,
  project: CodexProject,
): CodexAgent {
  const own = new Settings(definition.keys.length === 0 ? [definition.file] : []);
  const model = own.value('model') ?? project.settings.value('agents', 'default_subagent_model');
  const agent = plainAgent({
    name,
    description,
    definition,
    project,
    grant: grantOf(toolsOf(own, project)),
    model: modelOf(stringsIn(model)),
  });
  const inTable = below(definition, 'sandbox_mode');
  const asked = own.files.length > 0 ? modeIn(own) : { mode: textAt(inTable), spot: inTable };
  return {
    ...agent,
    project,
    blobId: [agent.blobId, ...definition.keys].join('/'),
    asksToOnlyRead: asked.mode === 'read-only' && asked.spot ? placeAt(asked.spot) : undefined,
  };
}
