// Puts our guard's hook into the text of a settings file, or of a plugin's `hooks.json`.
import { isRecord, unique, valueAt } from '../../../util/collections.js';
import { CheckError } from '../../../util/errors.js';
import { isTooDeep, MAX_JSON_DEPTH } from '../../../util/input-caps.js';
import { parseObject } from '../../../util/json.js';
import { inlineCode, looksLikeUtf16 } from '../../../util/text.js';
import { invalidSetting } from '../schemas/settings.js';
import { GUARD_MATCHER, guardCommand, readGuardCommand } from './command.js';
import type { GuardWiring } from './command.js';
import { withItemAdded, withItemRemoved, withValueReplaced } from './json-edit.js';

const GROUPS = ['hooks', 'PreToolUse'];
/** Any other key, such as `if` or `async`, may keep the hook from seeing or stopping a call. */
const HARMLESS_KEYS = ['type', 'command', 'statusMessage', 'onFailure'];

interface WiredHook {
  wiring: GuardWiring;
  path: (string | number)[];
  /** Its group, when it is alone there. */
  pathToRemove: (string | number)[];
  /** It is matched and run as we would have written it. */
  isIntact: boolean;
}

/** Why the guard cannot be wired in this file, or would never run from it. */
function faultOf(text: string, root: GuardWiring['root']): string | undefined {
  const file = parseObject(text);
  if (looksLikeUtf16(text) || text.includes('\uFFFD')) {
    return 'it is not saved as UTF-8';
  }
  if (!file) {
    return 'it is not an object in strict JSON, which has no comments or trailing commas';
  }
  if (isTooDeep(file)) {
    return `it is nested deeper than the limit of ${MAX_JSON_DEPTH} levels`;
  }
  const { hooks = {}, disableAllHooks } = file;
  if (!isRecord(hooks)) {
    return '`hooks` is not an object';
  }
  if ('PreToolUse' in hooks && !Array.isArray(hooks.PreToolUse)) {
    return '`hooks.PreToolUse` is not a list';
  }
  if (disableAllHooks === true) {
    return '`disableAllHooks` switches every hook off';
  }
  const invalid = root === 'project' ? invalidSetting(file) : undefined;
  return (
    invalid && `Claude Code ignores it whole, as ${inlineCode(invalid.path.join('.'))} is invalid`
  );
}

function itemsAt(value: unknown, path: string[]): unknown[] {
  const list = valueAt(value, path);
  return Array.isArray(list) ? list : [];
}

function wiredHooksIn(text: string): WiredHook[] {
  return itemsAt(parseObject(text), GROUPS).flatMap((group, groupIndex) =>
    itemsAt(group, ['hooks']).flatMap((hook, index, hooks) => {
      const wiring =
        isRecord(hook) && typeof hook.command === 'string' && readGuardCommand(hook.command);
      if (!wiring) {
        return [];
      }
      const path = [...GROUPS, groupIndex, 'hooks', index];
      const isIntact =
        valueAt(group, ['matcher']) === GUARD_MATCHER &&
        hook.type === 'command' &&
        Object.keys(hook).every((key) => HARMLESS_KEYS.includes(key));
      return { wiring, path, pathToRemove: hooks.length > 1 ? path : path.slice(0, -2), isIntact };
    }),
  );
}

function limitKey({ limit }: GuardWiring): string {
  return limit.kind === 'allow-list' ? JSON.stringify(limit.entries.toSorted()) : limit.kind;
}

function isSameSort(one: GuardWiring, other: GuardWiring): boolean {
  return one.limit.kind === other.limit.kind && (one.agents === 'all') === (other.agents === 'all');
}

const namesOf = ({ agents }: GuardWiring): string[] => (agents === 'all' ? [] : agents);

function withAgents(text: string, { wiring, path }: WiredHook, agents: string[]): string {
  const command = guardCommand({ ...wiring, agents });
  return agents.length === namesOf(wiring).length
    ? text
    : withValueReplaced(text, [...path, 'command'], command);
}

export function withoutListedAgents(wanted: GuardWiring, text: string): GuardWiring {
  const listed = new Set(
    wiredHooksIn(text)
      .filter(({ wiring, isIntact }) => isIntact && isSameSort(wiring, wanted))
      .flatMap(({ wiring }) => namesOf(wiring)),
  );
  return wanted.agents === 'all'
    ? wanted
    : { ...wanted, agents: wanted.agents.filter((name) => !listed.has(name)) };
}

/**
 * Every hook must allow a call, so an agent is taken off the list that it had. Agents with the same
 * list share a hook. `path` is for messages.
 */
export function withGuardWired(original: string, path: string, wanted: GuardWiring): string {
  const start = original.trim() === '' ? `${original}{}\n` : original;
  const fault = faultOf(start, wanted.root);
  if (fault) {
    throw new CheckError(
      `The guard cannot be wired in ${inlineCode(path)}: ${fault}. No file was changed.`,
    );
  }
  const hooks = wiredHooksIn(start).filter(({ wiring }) => isSameSort(wiring, wanted));
  const shared = hooks.find(
    ({ wiring, isIntact }) =>
      isIntact &&
      wiring.root === wanted.root &&
      wiring.scriptPath === wanted.scriptPath &&
      limitKey(wiring) === limitKey(wanted),
  );
  // From the last to the first, so that a removal does not move the hooks that are still to come.
  const edited = hooks.reduceRight((text, hook) => {
    const names = namesOf(hook.wiring);
    if (hook === shared) {
      return withAgents(text, hook, unique([...names, ...namesOf(wanted)]));
    }
    const others = names.filter((name) => !namesOf(wanted).includes(name));
    return others.length > 0
      ? withAgents(text, hook, others)
      : withItemRemoved(text, hook.pathToRemove);
  }, start);
  const group = {
    matcher: GUARD_MATCHER,
    hooks: [{ type: 'command', command: guardCommand(wanted) }],
  };
  const namesNobody = wanted.agents !== 'all' && wanted.agents.length === 0;
  return shared || namesNobody ? edited : withItemAdded(edited, GROUPS, group);
}
