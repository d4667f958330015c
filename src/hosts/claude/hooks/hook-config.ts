import { isRecord, memoizeWeakly } from '../../../util/collections.js';
import type { KeyPath } from '../../../util/collections.js';
import { inlineCode, listOf, squash } from '../../../util/text.js';
import { BLOCKING_HOOK_EVENTS, FREE_FORM_KEYS, HOOK_EVENTS, HOOK_TYPES } from '../catalog.js';
import { invalidHookKey } from '../schemas/hooks.js';
import { withinListLimit } from '../../../util/input-caps.js';

/** One hook as it is written. */
export interface HookConfig {
  event: string;
  /** The keys that lead to it from the map of events. */
  path: KeyPath;
  matcher?: string;
  type: string;
  /** Its command, address or prompt. */
  action: string;
  /** When present, the command runs with these arguments and no shell. */
  args?: string[];
  /** Whatever else decides what it does, as JSON. */
  details: string;
  shell?: string;
  /** Its `if`. */
  condition?: string;
  isAsync: boolean;
  /** `onFailure: block` */
  failsClosed: boolean;
  timeout?: number;
}

export interface HookProblem {
  reason: string;
  /** Under an event that can block, a fault makes Claude Code drop the whole file. Elsewhere, only that hook. */
  isFatal: boolean;
}

export interface HookConfigs {
  hooks: readonly HookConfig[];
  problems: readonly HookProblem[];
}

const MAX_STRAY_DEPTH = 5;

function readHook(
  event: string,
  path: KeyPath,
  matcher: string | undefined,
  hook: unknown,
): HookConfig | string {
  const required = isRecord(hook) && typeof hook.type === 'string' && HOOK_TYPES.get(hook.type);
  if (!required) {
    return `a hook needs a \`type\` of ${listOf([...HOOK_TYPES.keys()].map(inlineCode), 'or')}`;
  }
  const wrongKey = invalidHookKey(hook)?.path[0];
  if (wrongKey) {
    return `a hook's ${inlineCode(String(wrongKey))} is missing or invalid`;
  }
  return {
    event,
    path: [...path, required[0] ?? 'type'],
    matcher,
    type: hook.type as string,
    action: required.map((key) => hook[key] as string).join(' '),
    args: hook.type === 'command' ? (hook.args as string[] | undefined) : undefined,
    details: JSON.stringify([hook.headers, hook.allowedEnvVars, hook.input]),
    shell: hook.shell as string | undefined,
    condition: hook.if as string | undefined,
    isAsync: hook.async === true || hook.asyncRewake === true,
    failsClosed: hook.onFailure === 'block',
    timeout: hook.timeout as number | undefined,
  };
}

function readEvent(event: string, groups: unknown): (HookConfig | string)[] {
  if (!Array.isArray(groups)) {
    return groups === null ? [] : [`${inlineCode(event)} must be a list`];
  }
  return groups.flatMap((group: unknown, groupIndex) => {
    if (!isRecord(group) || !Array.isArray(group.hooks)) {
      return `each item of ${inlineCode(event)} needs a \`hooks\` list`;
    }
    const { matcher } = group;
    if (matcher !== undefined && typeof matcher !== 'string') {
      return '`matcher` must be text';
    }
    return group.hooks.map((hook: unknown, index) =>
      readHook(event, [event, groupIndex, 'hooks', index], matcher, hook),
    );
  });
}

// Agents with the same `hooks` share one parsed value, and the loader and the lints each ask about it.
const readEvents = memoizeWeakly((events: Record<string, unknown>): HookConfigs => {
  const hooks: HookConfig[] = [];
  const problems: HookProblem[] = [];
  for (const [event, groups] of Object.entries(events)) {
    for (const result of withinListLimit(readEvent(event, groups))) {
      if (typeof result !== 'string') {
        hooks.push(result);
      } else {
        problems.push({ reason: result, isFatal: BLOCKING_HOOK_EVENTS.includes(event) });
      }
    }
  }
  return { hooks: withinListLimit(hooks), problems };
});

export function readHookConfigs(value: unknown): HookConfigs {
  return isRecord(value) ? readEvents(value) : { hooks: [], problems: [] };
}

/** Whether something that looks like a guard stands where no guard is read. `isGroup` is true where a group belongs. */
function holdsStrayGuard(value: unknown, depth: number, isGroup = false): boolean {
  if (typeof value !== 'object' || value === null || depth > MAX_STRAY_DEPTH) {
    return false;
  }
  if (Array.isArray(value)) {
    return value.some((item) => holdsStrayGuard(item, depth + 1, isGroup));
  }
  return Object.entries(value).some(([key, inner]: [string, unknown]) => {
    const isEmpty = inner === null || (Array.isArray(inner) && inner.length === 0);
    if (BLOCKING_HOOK_EVENTS.includes(key)) {
      return !isEmpty;
    }
    if (key === 'hooks' && Array.isArray(inner) && !isEmpty && !isGroup) {
      return true;
    }
    return holdsStrayGuard(inner, depth + 1, HOOK_EVENTS.includes(key));
  });
}

/** Claude Code drops an agent or a settings file whole rather than run without a guard that it seems to have. */
export function fatalHookProblem(key: string, value: unknown): string | undefined {
  const stray = 'a guard stands outside `hooks`, or at the wrong level of it';
  if (key !== 'hooks') {
    const isSuspect =
      typeof value === 'object'
        ? !FREE_FORM_KEYS.includes(key)
        : BLOCKING_HOOK_EVENTS.includes(key);
    return isSuspect && holdsStrayGuard({ [key]: value }, 0) ? stray : undefined;
  }
  const fatal = readHookConfigs(value).problems.find(({ isFatal }) => isFatal);
  if (fatal || !isRecord(value)) {
    return fatal?.reason ?? (holdsStrayGuard(value, 0) ? stray : undefined);
  }
  const hasStray = Object.entries(value).some(([event, groups]) =>
    event === 'hooks'
      ? holdsStrayGuard({ hooks: groups }, 0)
      : holdsStrayGuard(groups, 1, Array.isArray(groups) || HOOK_EVENTS.includes(event)),
  );
  return hasStray ? stray : undefined;
}

/** The event that a name misspells. Any other unknown name may be a newer event, and is taken to fire. */
export function misspelledEvent(event: string): string | undefined {
  return HOOK_EVENTS.find((known) => known !== event && squash(known) === squash(event));
}
