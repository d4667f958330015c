// A script is read once, wherever it lives, so the paths in it are worked out as text with markers.
// `"$(dirname "$0")/lib.sh"` comes to `${ENTRY}/../lib.sh`, and locate.ts fills the marker in.
import { unique } from '../util/collections.js';

export const variable = (name: string): string => `\ue000${name}\ue001`;
export const VARIABLE = /\ue000([^\ue001]*)\ue001/g;

/** The file that holds the code. */
export const SELF = variable('<self>');
/** The file that the process was started with. */
export const ENTRY = variable('<entry>');
/** The folder that the script starts in. */
export const START = variable('<start>');
export const GIT_ROOT = variable('<git>');
export const PROJECT = variable('CLAUDE_PROJECT_DIR');
export const PLUGIN_ROOT = 'CLAUDE_PLUGIN_ROOT';
/** `${CLAUDE_PLUGIN_ROOT:-.}`, which lets a hook work both in a plugin and outside one. */
export const PLUGIN_ROOT_OR_START = variable('<plugin>');
/** Text that only running the script would tell. */
export const UNKNOWN = '\ue002';
/** The `*` of a pattern that is really expanded. */
export const GLOB = '\ue003';
/** The repository's root, once the variables are filled in. */
export const ROOT = '\ue004';
/** The same, in a path that only holds until the conversation runs `cd`. */
export const DRIFTING_ROOT = '\ue005';
/** The extension of the name before it is taken off, as in `${0%.sh}`. */
const CUT_EXTENSION = '\ue006';

/** UNKNOWN or GLOB, either of which may stand for many names. */
export const WILD = /[\ue002\ue003]/;
/** An UNKNOWN folder at the start of a path, with any steps up from it. */
export const UNKNOWN_START = /^\ue002(\/\.\.)*\//;
/** ROOT or DRIFTING_ROOT at the start of a path. */
export const ROOTED = /^[\ue004\ue005]\//;

export const SCRIPT_NAME = /\.(sh|bash|zsh|py|[cm]?[jt]sx?|rb|p[lm]|php|psm?1|go|lua|awk|jq|mk)$/;

const MAX_VALUES = 64;
// Doubling a variable line after line would otherwise fill the memory.
const MAX_VALUE_LENGTH = 64 * 1024;

export function isLiteral(value: string): boolean {
  return !/[\ue000-\ue006]/.test(value);
}

/** Whether a path starts at something that is not known to be a folder of the repository. */
export function startsElsewhere(path: string): boolean {
  return /^(\ue002|\ue000(?!<|CLAUDE_))/.test(path);
}

export function anyOf(values: string[]): string[] {
  const distinct = unique(values);
  return distinct.length > MAX_VALUES ? [...distinct.slice(0, MAX_VALUES), UNKNOWN] : distinct;
}

function combine(parts: string[][], join: (left: string, right: string) => string): string[] {
  const joinShort = (left: string, right: string): string =>
    left.length + right.length > MAX_VALUE_LENGTH ? UNKNOWN : join(left, right);
  const step = (lefts: string[], rights: string[]): string[] => {
    const added = lefts.length * rights.length > MAX_VALUES * 2 ? [UNKNOWN] : rights;
    return anyOf(lefts.flatMap((left) => added.map((right) => joinShort(left, right))));
  };
  return parts.reduce(step, ['']);
}

export function concatenated(parts: string[][]): string[] {
  return combine(parts, (left, right) => left + right);
}

export function joined(parts: string[][]): string[] {
  return combine(parts, (left, right) => (left ? `${left}/${right}` : right));
}

export function parents(paths: string[]): string[] {
  return paths.map((path) => `${path}/..`);
}

export function withoutExtension(paths: string[]): string[] {
  return paths.map((path) => path + CUT_EXTENSION);
}

/** Carries out `withoutExtension`, once the variables are filled in. */
export function cutExtensions(path: string): string {
  return path.replace(/(\.\w{1,20})?\ue006/g, '');
}

export function globbed(pattern: string): string {
  return pattern.replace(/[*?]/g, GLOB);
}

/** A pattern with a `*` for each UNKNOWN and GLOB. */
export function asWildcard(value: string): string {
  return value.replace(/[\ue002\ue003]+/g, '*');
}

/** A path as seen from `folder`. */
export function seenFrom(folder: string, path: string): string {
  return /^[/~\ue000\ue002\ue004\ue005]/.test(path) ? path : `${folder}/${path}`;
}

/** A variable with a fallback. Claude Code always sets its project folder. */
export function withFallback(values: string[], fallback: () => string[]): string[] {
  const [only] = values.length === 1 ? values : [];
  if (only === PROJECT) {
    return values;
  }
  const others = fallback();
  return only === variable(PLUGIN_ROOT) && others.join() === '.'
    ? [PLUGIN_ROOT_OR_START]
    : anyOf([...values, ...others]);
}
