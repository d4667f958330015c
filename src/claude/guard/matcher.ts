import { runInNewContext } from 'node:vm';
import { getOrCreate } from '../../shared/collections.js';
import { LimitError } from '../../shared/errors.js';
import { MAX_MATCHER_MS } from '../../shared/limits.js';
import { code } from '../../shared/text.js';
import { TOOLS } from '../catalog.js';
import { canonicalTool, withCompanions } from '../tools.js';

const NAMES = [...TOOLS.keys()];
const PLAIN_NAMES = /^[\w|, -]+$/;
const matched = new Map<string, Set<string> | LimitError>();

/** The matcher comes from a pull request, so it runs where a timeout can stop it. */
function matchRegularExpression(matcher: string): string[] | LimitError {
  try {
    const context = { pattern: new RegExp(matcher), names: NAMES };
    return runInNewContext('names.filter((name) => pattern.test(name))', context, {
      timeout: MAX_MATCHER_MS,
    }) as string[];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') return [];
    return new LimitError(`the hook matcher ${code(matcher)} backtracks past the limit of ${MAX_MATCHER_MS} ms`);
  }
}

function match(matcher: string): string[] | LimitError {
  if (matcher === '' || matcher === '*') return NAMES;
  if (!PLAIN_NAMES.test(matcher)) return matchRegularExpression(matcher);
  return matcher.split(/[|,]/).map((name) => canonicalTool(name.trim()));
}

/** The built-in tools whose calls a hook with this matcher sees. */
export function toolsMatching(matcher = ''): Set<string> {
  const result = getOrCreate(matched, matcher, () => {
    const tools = match(matcher);
    return tools instanceof LimitError ? tools : new Set(tools.flatMap(withCompanions));
  });
  if (result instanceof LimitError) throw result;
  return result;
}
