import { patternFor } from '../../model/grant.js';
import type { Grant } from '../../model/grant.js';
import {
  ALL_MCP_TOOLS,
  classOf,
  includesTool,
  isMcp,
  TOOLS,
  wholeServer,
} from '../../model/tools.js';
import { unique } from '../../util/collections.js';
import type { Place } from '../../util/source-file.js';
import { nearest } from '../../util/text.js';
import {
  COMPANION_TOOLS,
  MAIN_THREAD_TOOLS,
  MEMORY_TOOLS,
  PLAN_MODE_TOOLS,
  PLATFORM_SHELLS,
  RETIRED_TOOLS,
} from './catalog.js';
import { isValidMcp } from './tools.js';
import type { ToolEntry } from './tools.js';

/** How an agent comes by a tool. `entry` is the text in the frontmatter that does it. */
export type Route =
  { kind: 'inherited' } | { kind: 'listed' | 'star' | 'memory' | 'server'; entry: string };

/** What takes a tool away. */
export interface Denial {
  tool: string;
  entry: string;
  /** Where it stands in settings. Without one, it is in the agent's `disallowedTools`. */
  place?: Place;
}

export interface ClaudeGrant extends Grant {
  routes: Map<string, Route>;
  /** What the agent would hold but for a denial. */
  withheld: Map<string, Denial>;
}

export interface GrantInputs {
  /** Undefined when there is no `tools` key. */
  listed: ToolEntry[] | undefined;
  disallowed: ToolEntry[];
  memory: string | undefined;
  servers: string[];
  /** Those of the servers that the agent defines itself. Settings do not take their tools off its list. */
  inlineServers: string[];
  planMode: boolean;
  /** The `agent` setting makes it the main conversation. */
  isMain: boolean;
  hasPowerShell: boolean;
  settingsDenials: readonly Denial[];
  /** The setting that switches agent memory off. */
  memoryDisabled: Omit<Denial, 'tool'> | undefined;
}

const INHERITED_TOOLS = [...TOOLS.keys(), ALL_MCP_TOOLS];
const POWERFUL_NAMES = new Set(
  [...TOOLS.keys()].filter((tool) => classOf(tool) !== 'read').map((tool) => tool.toLowerCase()),
);

/** Whether a name that we lack could be a newer tool, or a try at a powerful one. Stray words are neither. */
function mayBeTool(name: string): boolean {
  return !RETIRED_TOOLS.has(name) && (/^[A-Z][A-Za-z0-9]*$/.test(name) || POWERFUL_NAMES.has(name));
}

function inheritedRoute({ listed }: GrantInputs): Route | undefined {
  if (!listed) {
    return { kind: 'inherited' };
  }
  return listed.some(({ text }) => text === '*') ? { kind: 'star', entry: '*' } : undefined;
}

function routesOf(inputs: GrantInputs, inherited?: Route): Map<string, Route> {
  const { listed, memory, servers, planMode, isMain } = inputs;
  const routes = new Map<string, Route>();
  const add = (tool: string, route: Route): void => {
    const isGiven =
      isMain || !MAIN_THREAD_TOOLS.has(tool) || (planMode && PLAN_MODE_TOOLS.includes(tool));
    if (isGiven && !routes.has(tool)) {
      routes.set(tool, route);
    }
  };
  for (const { tool, text } of listed ?? []) {
    if (TOOLS.has(tool) || isValidMcp(tool) || mayBeTool(tool)) {
      add(tool, { kind: 'listed', entry: text });
    }
  }
  if (inherited) {
    for (const tool of INHERITED_TOOLS) {
      add(tool, inherited);
    }
  }
  if (memory) {
    for (const tool of MEMORY_TOOLS) {
      add(tool, { kind: 'memory', entry: memory });
    }
  }
  for (const server of servers) {
    add(wholeServer(server), { kind: 'server', entry: server });
  }
  return routes;
}

function denialsOf({ disallowed, settingsDenials, inlineServers }: GrantInputs): Denial[] {
  // A `*` here does not deny everything: it voids the list.
  const own = disallowed.some(({ text }) => text === '*') ? [] : disallowed;
  const named = own
    // Only settings know globs.
    .filter(({ tool }) => !tool.includes('*') || tool === ALL_MCP_TOOLS || isValidMcp(tool))
    .map(({ tool, text }) => ({ tool, entry: text }));
  const inline = inlineServers.map(wholeServer);
  const fromSettings = settingsDenials.filter(
    ({ tool }) =>
      !inline.some((server) => includesTool(server, tool) || includesTool(tool, server)),
  );
  return [...named, ...fromSettings].flatMap((denial) => {
    const companions = [...COMPANION_TOOLS].flatMap(([tool, others]) =>
      includesTool(denial.tool, tool) ? others : [],
    );
    return [denial, ...companions.map((tool) => ({ ...denial, tool }))];
  });
}

export function computeGrant(inputs: GrantInputs): ClaudeGrant {
  const inherited = inheritedRoute(inputs);
  const routes = routesOf(inputs, inherited);
  const denials = denialsOf(inputs);
  const withheld = new Map<string, Denial>();

  for (const [tool, route] of routes) {
    const switchedOff = route.kind === 'memory' &&
      inputs.memoryDisabled && { ...inputs.memoryDisabled, tool };
    const denial = denials.find((candidate) => includesTool(candidate.tool, tool)) ?? switchedOff;
    if (!denial) {
      continue;
    }
    routes.delete(tool);
    withheld.set(tool, denial);
  }
  const tools = [...routes.keys()];
  // A name close to a known one is a typo, and correcting that must not read as dropping a denial.
  const isNewerTool = (tool: string): boolean =>
    !TOOLS.has(tool) && mayBeTool(tool) && !nearest(tool, TOOLS.keys(), 2);
  const carved = denials.filter(({ tool }) =>
    isMcp(tool) ? !tool.endsWith('__') && patternFor(tools, tool) : inherited && isNewerTool(tool),
  );
  for (const denial of carved) {
    withheld.set(denial.tool, denial);
  }

  const dormant = inputs.hasPowerShell ? [] : tools.filter((tool) => PLATFORM_SHELLS.has(tool));
  const needsGuard = (tool: string): boolean =>
    classOf(tool) === 'execute' && (!dormant.includes(tool) || routes.get(tool)?.kind === 'listed');
  return {
    tools,
    inheritsAll: inherited !== undefined,
    holdsEverything: inherited !== undefined && withheld.size === 0,
    except: unique(carved.map(({ tool }) => tool)),
    shells: tools.filter(needsGuard),
    dormant,
    routes,
    withheld,
  };
}
