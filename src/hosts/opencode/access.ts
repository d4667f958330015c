// Which tools a list of rules leaves an agent, and which of their calls.
import { mayOverlap } from '../../model/call-rules.js';
import type { CallRule, CallRules } from '../../model/call-rules.js';
import { serverTool } from '../../model/tools.js';
import { getOrCreate, memoizeWeakly, unique } from '../../util/collections.js';
import { matchesWildcard } from '../../util/wildcard.js';
import { withinListLimit } from '../../util/input-caps.js';
import { placeAt } from '../shared/config-file.js';
import { valueOf } from '../shared/shapes.js';
import { ACTIONS } from './catalog.js';
import type { Release } from './catalog.js';
import type { Definition, Reading } from './reading.js';
import type { Rule } from './rules.js';

export interface Server {
  name: string;
  /** It is a file in `.opencode/tools`, whose default export is a tool with the file's own name. */
  isToolFile: boolean;
}

/** The rules that govern one tool in one release. */
export interface Access {
  tool: string;
  /** What a rule must name to govern it. */
  action: string;
  release: Release;
  rules: readonly Rule[];
  /** The last of them. */
  deciding: Rule;
}

/** As OpenCode matches an action: `?` is any one character, and ` *` at the end may be left out. */
function matchesAction(pattern: string, action: string): boolean {
  if (pattern.endsWith(' *') && matchesAction(pattern.slice(0, -2), action)) {
    return true;
  }
  if (!pattern.includes('?')) {
    return matchesWildcard(pattern, action);
  }
  // For each length of `action`, whether the pattern so far matches that much of it.
  let reached = [true, ...[...action].map(() => false)];
  for (const character of pattern) {
    const [previous, first] = [reached, reached.indexOf(true)];
    reached = previous.map((_, length) =>
      character === '*'
        ? first >= 0 && length >= first
        : previous[length - 1] === true && (character === '?' || character === action[length - 1]),
    );
  }
  return reached.at(-1) === true;
}

/** A tool is taken away only when the last rule for it denies exactly `*`. */
export function isOffered({ deciding }: Access): boolean {
  return deciding.effect !== 'deny' || deciding.resource !== '*';
}

// Many agents inherit one list of rules, so what is worked out from a list is kept with it.
const unrefusedActions = memoizeWeakly((rules: readonly Rule[]) =>
  unique(rules.filter(({ effect }) => effect !== 'deny').map(({ action }) => action)),
);
const rulesByAction = memoizeWeakly((rules: readonly Rule[]) => {
  const known = new Map<string, Rule[]>();
  return (action: string): Rule[] =>
    getOrCreate(known, action, () => rules.filter((rule) => matchesAction(rule.action, action)));
});

/** A server's tools are the actions `server_tool`. Each `unrefused` action that may name some of them gets an entry. */
function serverActions(
  { name, isToolFile }: Server,
  unrefused: readonly string[],
): [tool: string, action: string][] {
  const prefix = `${name.replace(/[^\w-]/g, '_')}_`;
  const named = unrefused
    .filter((action) => !matchesWildcard(action, `${prefix}*`))
    .map((action) => action.replaceAll('?', '*'))
    .filter(
      (action) =>
        action === name ||
        (mayOverlap(action, `${prefix}*`) && (action.startsWith(prefix) || action.includes('*'))),
    );
  const toolOf = (action: string): string =>
    serverTool(name, action.startsWith(prefix) ? action.slice(prefix.length) : '*');
  const actions = unique([...(isToolFile ? [name] : []), ...named]);
  return [`${prefix}*`, ...withinListLimit(actions)].map((action) => [toolOf(action), action]);
}

export function accessOf(
  {
    inheritedRules,
    ownRules,
    release,
  }: Pick<Definition, 'inheritedRules' | 'ownRules' | 'release'>,
  servers: readonly Server[],
): Access[] {
  const unrefused = [inheritedRules, ownRules].flatMap(unrefusedActions);
  const actions = [
    ...ACTIONS.map((names) => [names.tool, names[release]] as const),
    ...servers.flatMap((server) => serverActions(server, unrefused)),
  ];
  return actions.flatMap(([tool, action]) => {
    const inherited = rulesByAction(inheritedRules)(action);
    const own = rulesByAction(ownRules)(action);
    const rules = withinListLimit(own.length > 0 ? [...inherited, ...own] : inherited);
    const deciding = rules.at(-1);
    return deciding ? { tool, action, release, rules, deciding } : [];
  });
}

/** What the project's rules leave an agent that has none of its own. */
export function globalAccess(
  { globalRules, release }: Reading,
  servers: readonly Server[],
): Access[] {
  return accessOf({ inheritedRules: globalRules, ownRules: [], release }, servers);
}

/** A rule as its file has it, such as `edit: allow`. */
export function textOf({ spot, action, resource, effect }: Rule): string {
  const key = spot?.keys.at(-1);
  if (!spot || typeof key !== 'string') {
    return `${action} ${resource}: ${effect}`;
  }
  return `${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${String(valueOf(spot))}`;
}

function writtenAt(rule: Rule): CallRule['written'] {
  const { unread, spot } = rule;
  if (unread) {
    return { text: textOf(rule), place: unread.place };
  }
  return (
    spot && {
      text: textOf(rule),
      // Finding a place takes a search, and few rules are ever pointed at.
      get place() {
        return placeAt(spot);
      },
    }
  );
}

const asCallRule = memoizeWeakly((rule: Rule): CallRule => ({
  pattern: rule.resource,
  effect: rule.effect,
  written: writtenAt(rule),
}));

/** No rule above the last `*` decides a call. */
const callRulesIn = memoizeWeakly((rules: readonly Rule[]) => {
  const lastForAll = rules.findLastIndex(({ resource }) => resource === '*');
  return rules.slice(Math.max(0, lastForAll)).map(asCallRule);
});

export function callRulesOf({ tool, rules }: Access): CallRules {
  return { tool, rules: callRulesIn(rules) };
}

const OUTSIDE = 'external_directory';
const ASKS_FOR_OUTSIDE: Rule = { action: OUTSIDE, resource: '*', effect: 'ask' };

/** Which folders outside the project may be used unasked. It is compared as though it were a tool. */
export function outsideRulesOf(rules: readonly (readonly Rule[])[]): CallRules {
  const written = rules
    .flatMap((list) => rulesByAction(list)(OUTSIDE))
    .filter(({ action }) => action === OUTSIDE);
  return { tool: OUTSIDE, rules: callRulesIn([ASKS_FOR_OUTSIDE, ...written]) };
}
