// Copilot runs hooks in Claude Code's layout and in a flat one of its own.
import type { Hook } from '../../model/hook.js';
import { isRecord, sortedJson, stringsIn } from '../../util/collections.js';
import { withinListLimit } from '../../util/input-caps.js';
import { capitalised, shellWord } from '../../util/text.js';
import type { HookConfig } from '../claude/hooks/hook-config.js';
import { readHook } from '../claude/hooks/hook.js';
import type { Reader } from '../claude/reader.js';
import { below, placeAt } from '../shared/config-file.js';
import type { Spot } from '../shared/config-file.js';
import { homeIn } from '../shared/openings.js';
import { entriesAt, mapAt, textAt, valueOf } from '../shared/shapes.js';

const ACTION_KEYS = ['bash', 'command', 'powershell', 'url', 'prompt'];

function itemsAt(spot: Spot): Spot[] {
  const value = valueOf(spot);
  return Array.isArray(value) ? withinListLimit(value).map((_, index) => below(spot, index)) : [];
}

/** A hook with a line for each platform is one hook for each. */
function configsAt(spot: Spot, event: string, matcher: string | undefined): HookConfig[] {
  const hook = mapAt(spot);
  const [timeout] = [hook.timeout, hook.timeoutSec].filter((value) => typeof value === 'number');
  return ACTION_KEYS.flatMap((key) => {
    const action = hook[key];
    if (typeof action !== 'string') {
      return [];
    }
    return {
      event: capitalised(event),
      path: [...spot.keys, key],
      // Copilot's name for the shell is `bash`.
      matcher: matcher?.replace(/\bbash\b/, 'Bash'),
      type: typeof hook.type === 'string' ? hook.type : 'command',
      action,
      args: Array.isArray(hook.args) ? stringsIn(hook.args) : undefined,
      details: JSON.stringify([hook.headers, hook.allowedEnvVars, hook.input]),
      shell: key === 'powershell' ? key : undefined,
      condition: typeof hook.if === 'string' ? hook.if : undefined,
      isAsync: hook.async === true,
      // Under an event in Copilot's own spelling, any failure refuses the call.
      failsClosed: event !== capitalised(event),
      timeout,
    };
  });
}

/** The hook as a shell line that first moves to its `cwd`, so that the right scripts are read. */
function startedIn(cwd: string | undefined, config: HookConfig): HookConfig {
  const { type, action, args } = config;
  if (type !== 'command' || !cwd || /^\.\/?$/.test(cwd)) {
    return config;
  }
  const line = args ? [action, ...args].map(shellWord).join(' ') : action;
  return { ...config, action: `cd ${shellWord(cwd)} && ${line}`, args: undefined };
}

async function readOne(
  item: Spot,
  config: HookConfig,
  owner: Hook['owner'],
  folder: string,
  reader: Reader,
): Promise<Hook> {
  const place = placeAt({ file: item.file, keys: config.path });
  const started = startedIn(textAt(below(item, 'cwd')), config);
  const hook = await readHook(started, { place, owner }, homeIn(folder), reader);
  if (hook.ownGuard) {
    return { ...hook, doubt: { kind: 'unnamed-agent', name: '--agent', place } };
  }
  const { env } = mapAt(item);
  return isRecord(env) ? { ...hook, codeId: `${hook.codeId} ${sortedJson(env)}` } : hook;
}

/** The hooks in a map of events. */
export function readHooks(
  events: Spot,
  owner: Hook['owner'],
  folder: string,
  reader: Reader,
): Promise<Hook[]> {
  const reading = entriesAt(events).flatMap(([event, groups]) =>
    itemsAt(groups).flatMap((group) => {
      const matcher = textAt(below(group, 'matcher'));
      return [group, ...itemsAt(below(group, 'hooks'))].flatMap((item) =>
        configsAt(item, event, matcher).map((config) =>
          readOne(item, config, owner, folder, reader),
        ),
      );
    }),
  );
  return Promise.all(reading);
}
