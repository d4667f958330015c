import type { Grant } from '../../model/grant.js';
import { serverTool } from '../../model/tools.js';
import { stringsIn } from '../../util/collections.js';
import { withinListLimit } from '../../util/input-caps.js';
import { grantOf } from '../shared/agent.js';
import { BUILT_IN_SERVERS, EVERY_TOOL, TOOL_SETS, TOOLS_BY_NAME } from './catalog.js';

export interface ToolEntry {
  text: string;
  tools: readonly string[];
}

/** An MCP tool is `server/tool`, or `server-tool` as the model sees it. */
function mcpToolsOf(text: string, servers: readonly string[]): string[] {
  const lower = text.toLowerCase();
  const known = [...servers, ...BUILT_IN_SERVERS];
  const [, prefix, tool] = /^([^/*]+)\/(\*|[^*]+)$/.exec(text) ?? [];
  if (prefix === undefined || tool === undefined) {
    const owners = known.filter((server) => lower.startsWith(`${server.toLowerCase()}-`));
    return owners.map((server) => serverTool(server, text.slice(server.length + 1)));
  }
  const server = known.find((name) => name.toLowerCase() === prefix.toLowerCase());
  return server === undefined && TOOL_SETS.includes(prefix.toLowerCase())
    ? []
    : [serverTool(server ?? prefix, tool)];
}

function toolsOf(text: string, servers: readonly string[]): readonly string[] {
  if (text === '*') {
    return EVERY_TOOL;
  }
  const builtIn = text.startsWith('/')
    ? []
    : TOOLS_BY_NAME.get(text.replace(/.*\//s, '').toLowerCase());
  return [...(builtIn ?? []), ...mcpToolsOf(text, servers)];
}

/** Text is split at commas. The items of a list are taken as they stand. */
export function parseTools(value: unknown, servers: readonly string[]): ToolEntry[] | undefined {
  if (value === undefined) {
    return undefined;
  }
  const texts =
    typeof value === 'string'
      ? value
          .split(',')
          .map((text) => text.trim())
          .filter(Boolean)
      : stringsIn(value);
  return withinListLimit(texts).map((text) => ({ text, tools: toolsOf(text, servers) }));
}

export function grantFrom(listed: readonly ToolEntry[] | undefined): Grant {
  if (!listed || listed.some(({ text }) => text === '*')) {
    return grantOf(EVERY_TOOL, { inheritsAll: true, holdsEverything: true });
  }
  const tools = listed.flatMap((entry) => entry.tools);
  return grantOf(tools, { onlyOnWindows: tools.filter((tool) => tool === 'PowerShell') });
}
