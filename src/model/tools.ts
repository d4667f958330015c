// The names by which a policy speaks of tools. They are Claude Code's, and each host maps its own onto them.
import { matchesWildcard } from '../util/wildcard.js';

export const TOOL_CLASSES = ['read', 'network', 'write', 'execute', 'delegate', 'mcp'] as const;
export type ToolClass = (typeof TOOL_CLASSES)[number] | 'unknown';

const TOOLS_BY_CLASS: [ToolClass, string][] = [
  ['execute', 'Bash Monitor PowerShell'],
  ['write', 'Write Edit NotebookEdit EnterWorktree ExitWorktree Artifact'],
  ['delegate', 'Agent Skill CronCreate CronDelete RemoteTrigger Workflow'],
  ['network', 'WebFetch WebSearch SendMessage TaskStop PushNotification SendUserFile'],
  ['network', 'ShareOnboardingGuide'],
  ['read', 'Read Grep Glob LSP ToolSearch CronList ListAgents ListMcpResourcesTool'],
  ['read', 'ReadMcpResourceTool TodoWrite TaskCreate TaskGet TaskList TaskUpdate ReportFindings'],
  ['read', 'SubagentHandback AskUserQuestion EnterPlanMode ExitPlanMode ScheduleWakeup'],
  ['read', 'EndConversation WaitForMcpServers'],
];

/** Every current built-in tool, the most powerful first. */
export const TOOLS: ReadonlyMap<string, ToolClass> = new Map(
  TOOLS_BY_CLASS.flatMap(([toolClass, names]) =>
    names.split(' ').map((name) => [name, toolClass] as const),
  ),
);

const FORMER_NAMES = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
  ['KillBash', 'TaskStop'],
]);

export const ALL_MCP_TOOLS = 'mcp__*';

export function isMcp(tool: string): boolean {
  return tool.startsWith('mcp__');
}

export function serverOf(tool: string): string {
  return tool.split('__')[1] ?? '';
}

export function wholeServer(server: string): string {
  return `mcp__${server.replace(/[^\w-]/g, '_')}__*`;
}

export function serverTool(server: string, tool: string): string {
  return wholeServer(server).replace('*', () => tool);
}

/** A tool's current name. A whole MCP server is `mcp__server__*`. */
export function canonicalTool(name: string): string {
  const isServer = isMcp(name) && name.split('__').length === 2 && !name.includes('*');
  return isServer ? `${name}__*` : (FORMER_NAMES.get(name) ?? name);
}

/** Whether `pattern`, a tool or a wildcard such as a whole server, takes in all of `tool`. */
export const includesTool = matchesWildcard;

/** Whether two names, either of which may be a wildcard, have a tool in common. */
export function overlapsTool(a: string, b: string): boolean {
  return includesTool(a, b) || includesTool(b, a);
}

export function classOf(tool: string): ToolClass {
  return TOOLS.get(tool) ?? (isMcp(tool) ? 'mcp' : 'unknown');
}

const RANKS = new Map([...TOOLS.keys()].map((tool, index) => [tool, index]));

/** The most powerful first. MCP and unknown tools come just ahead of those that only read. */
export function byPower(a: string, b: string): number {
  const rank = (tool: string): number => RANKS.get(tool) ?? (RANKS.get('Read') ?? 0) - 0.5;
  return rank(a) - rank(b) || (a < b ? -1 : 1);
}
