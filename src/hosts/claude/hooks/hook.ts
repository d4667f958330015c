import type { Hook } from '../../../model/hook.js';
import { classOf, TOOLS } from '../../../model/tools.js';
import type { Place } from '../../../util/source-file.js';
import { AGENT_EVENTS, GUARD_EVENT, TOOL_EVENT } from '../catalog.js';
import type { CommandHome } from '../programs.js';
import type { Reader } from '../reader.js';
import { isUnrestricted, parseToolEntry, withCompanions } from '../tools.js';
import type { HookConfig } from './hook-config.js';
import { readConduct, unreadConduct } from './hook-conduct.js';
import { ANY_NAME } from './matcher.js';

export interface ClaudeHook extends Hook {
  config: HookConfig;
}

const DEFAULT_TIMEOUT_SECONDS = 60;
const SHELLS = [...TOOLS.keys()].filter((tool) => classOf(tool) === 'execute');

/** An `if` that is narrower than a whole tool lets every other call pass unseen. */
function passesCondition(condition: string | undefined, tool: string): boolean {
  const entry = condition ? parseToolEntry(condition.trim()) : undefined;
  return !entry || (isUnrestricted(entry) && withCompanions(entry.tool).includes(tool));
}

/** Joins a hook's wiring with what its command can do. */
export async function readHook(
  config: HookConfig,
  origin: { place: Place; owner: Hook['owner'] },
  home: CommandHome,
  reader: Reader,
): Promise<ClaudeHook> {
  const { event, condition, isAsync } = config;
  const compiled = reader.matcher(config.matcher ?? '');
  const isForTools = TOOL_EVENT.test(event);
  const isForAgents = AGENT_EVENTS.includes(event) && origin.owner === 'project';
  const decides = !isAsync && (event === GUARD_EVENT || event === 'PermissionRequest');
  const bearsOnAgents =
    origin.owner === 'agent' || (decides && SHELLS.some((tool) => compiled.touches(tool)));
  const conduct =
    bearsOnAgents || reader.scope === 'all'
      ? await readConduct(config, origin, home, reader)
      : unreadConduct(config, origin);
  // Claude Code runs an agent's own `Stop` hook as `SubagentStop`.
  const isOwnStop = origin.owner === 'agent' && event === 'Stop';
  const isNarrowed = condition && !isUnrestricted(parseToolEntry(condition.trim()));
  return {
    ...conduct,
    config,
    event: isOwnStop ? 'SubagentStop' : event,
    owner: origin.owner,
    matcher: compiled.matcher,
    codeId: isNarrowed ? `${conduct.codeId} if ${condition}` : conduct.codeId,
    touches: (tool) => isForTools && compiled.touches(tool),
    covers: (tool) => isForTools && compiled.covers(tool) && passesCondition(condition, tool),
    picksOut: (name) =>
      isForAgents && compiled.matchesName(name) && !compiled.matchesName(ANY_NAME),
    canApprove: decides && conduct.canApprove,
    canRewrite: decides && conduct.canRewrite,
    failsClosed: config.failsClosed || conduct.failsClosed,
    timeout: Math.min(config.timeout ?? Infinity, DEFAULT_TIMEOUT_SECONDS),
  };
}
