// The one definition of "can write", for the rules, the diff and the inventory alike.
import { COMMAND_SETS } from '../shell/patterns.js';
import type { Agent } from './agent.js';
import { guardsOver, holdsTo, isEffective, rateTool } from './guards.js';
import type { Trust } from './guards.js';
import { onlyBlocks } from './hook.js';
import type { Command } from './project.js';
import { TOOLS } from './tools.js';

export type WayToWrite =
  /** It writes, delegates, or calls an MCP server that nobody has vouched for. */
  | { kind: 'tool'; tool: string }
  /** A shell that nothing is known to hold to reading. */
  | { kind: 'shell'; tool: string }
  | { kind: 'command'; command: Command };

export const WRITING_CLASSES: readonly string[] = ['write', 'delegate', 'mcp'];

export function isHeldToReading(agent: Agent, tool: string, trust: Trust): boolean {
  return (
    agent.project.sandbox === 'read-only' ||
    guardsOver(agent, tool).some((hook) =>
      hook.ownGuard ? holdsTo(hook, COMMAND_SETS) : isEffective(hook, trust),
    )
  );
}

/** A hook that is a shell's only hope of a guard is judged with that shell, not a second time. */
function isGuard(agent: Agent, { hook }: Command, trust: Trust): boolean {
  if (!hook) {
    return false;
  }
  const guardsOpenShell = (tool: string): boolean =>
    hook.covers(tool) && rateTool(agent, tool, trust) === 'unverified';
  return trust.isListed(hook) || (onlyBlocks(hook) && agent.grant.shells.some(guardsOpenShell));
}

/** A hook on a shell or a writing tool never runs for an agent that lacks the tool. Gaining that is a widening. */
function neverRuns({ grant }: Agent, { hook }: Command): boolean {
  const matched = hook ? [...TOOLS].filter(([tool]) => hook.touches(tool)) : [];
  return (
    matched.length > 0 &&
    matched.every(([, toolClass]) => toolClass !== 'read') &&
    !grant.tools.some((tool) => hook?.touches(tool))
  );
}

/** Every way in which an agent may change something. With none, it is read-only. */
export function waysToWrite(agent: Agent, trust: Trust): WayToWrite[] {
  const { shells, tools } = agent.grant;
  return [
    ...shells
      .filter((tool) => trust.classOf(tool) !== 'read' && !isHeldToReading(agent, tool, trust))
      .map((tool): WayToWrite => ({ kind: 'shell', tool })),
    ...tools
      .filter((tool) => WRITING_CLASSES.includes(trust.classOf(tool)))
      .map((tool): WayToWrite => ({ kind: 'tool', tool })),
    ...agent.commands
      .filter((command) => !isGuard(agent, command, trust) && !neverRuns(agent, command))
      .map((command): WayToWrite => ({ kind: 'command', command })),
  ];
}

export function canWrite(agent: Agent, trust: Trust): boolean {
  return waysToWrite(agent, trust).length > 0;
}
