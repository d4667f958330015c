// The patterns of `.gitattributes`. Glob libraries differ from git in small ways, and each of those
// would let a line reach a file unseen. Patterns and paths are given a byte to a character.
import { nameOf } from './tree.js';

export interface MatchOptions {
  /** As on macOS and Windows. */
  ignoresCase: boolean;
  /** Older git reads `a**` at the start of a pattern as `a`, then a `**` that crosses folders. */
  splitsAfterPrefix: boolean;
}

type Step =
  | { kind: 'byte'; accepts: (byte: string) => boolean }
  /** `*` stays within a name, `**` takes anything, and `**` before a slash takes whole folders. */
  | { kind: 'in-name' | 'anything' | 'folders' };

const NAMED_CLASSES = new Map(
  Object.entries({
    alnum: /[a-z\d]/i,
    alpha: /[a-z]/i,
    blank: /[ \t]/,
    cntrl: /[^ -~\x80-\xff]/,
    digit: /\d/,
    graph: /[!-~]/,
    lower: /[a-z]/,
    print: /[ -~]/,
    punct: /[!-/:-@[-`{-~]/,
    space: /[ \t\r\n]/,
    upper: /[A-Z]/,
    xdigit: /[a-f\d]/i,
  }),
);
const CLASS_MEMBER = /\[:([^\]]*):\]|\\?([^])(?:-(?!\])\\?([^]))?/y;

/** The `[...]` that opens at `start`. Undefined for a malformed one, which matches nothing. */
function readClass(pattern: string, start: number): { step: Step; end: number } | undefined {
  const isNegated = /[!^]/.test(pattern.charAt(start + 1));
  const members: ((byte: string) => boolean)[] = [];
  let at = start + (isNegated ? 2 : 1);
  do {
    CLASS_MEMBER.lastIndex = at;
    const [whole, name, from = '', to = from] = CLASS_MEMBER.exec(pattern) ?? [];
    const named = name === undefined ? undefined : NAMED_CLASSES.get(name);
    if (!whole || (name !== undefined && !named)) {
      return undefined;
    }
    members.push((byte) => named?.test(byte) ?? (byte === from || (from <= byte && byte <= to)));
    at += whole.length;
  } while (pattern[at] !== ']');
  const accepts = (byte: string): boolean =>
    byte !== '/' && members.some((holds) => holds(byte)) !== isNegated;
  return { step: { kind: 'byte', accepts }, end: at + 1 };
}

function readStars(
  pattern: string,
  start: number,
  opensName: boolean,
): { step: Step; end: number } {
  let end = start;
  while (pattern[end] === '*') {
    end++;
  }
  if (opensName && end - start > 1) {
    if (pattern[end] === '/') {
      return { step: { kind: 'folders' }, end: end + 1 };
    }
    if (end === pattern.length || pattern.startsWith('\\/', end)) {
      return { step: { kind: 'anything' }, end };
    }
  }
  return { step: { kind: 'in-name' }, end };
}

function readByte(pattern: string, start: number): { step: Step; end: number } {
  if (pattern[start] === '?') {
    return { step: { kind: 'byte', accepts: (byte) => byte !== '/' }, end: start + 1 };
  }
  const at = pattern[start] === '\\' ? start + 1 : start;
  return { step: { kind: 'byte', accepts: (byte) => byte === pattern[at] }, end: at + 1 };
}

/** `reached[n]` says whether the pattern so far can take the first `n` bytes of the text. */
function advance(reached: boolean[], step: Step, text: string): boolean[] {
  if (step.kind === 'byte') {
    return reached.map((_, at) => reached[at - 1] === true && step.accepts(text.charAt(at - 1)));
  }
  let isOpen = false;
  return reached.map((isHere, at) => {
    const followsSlash = text[at - 1] === '/';
    isOpen = isHere || (isOpen && !(step.kind === 'in-name' && followsSlash));
    return isHere || (isOpen && (step.kind !== 'folders' || followsSlash));
  });
}

function matchesWhole(pattern: string, text: string, splitsAfterPrefix: boolean): boolean {
  const prefixEnd = splitsAfterPrefix ? pattern.search(/[*?[\\]/) : 0;
  let reached = Array.from({ length: text.length + 1 }, (_, at) => at === 0);
  for (let at = 0; at < pattern.length;) {
    const read =
      pattern[at] === '*'
        ? readStars(pattern, at, at === prefixEnd || pattern[at - 1] === '/')
        : (pattern[at] === '[' ? readClass : readByte)(pattern, at);
    if (!read || !reached.includes(true)) {
      return false;
    }
    reached = advance(reached, read.step, text);
    at = read.end;
  }
  return reached[text.length] === true;
}

const lowerAscii = (text: string): string => text.replace(/[A-Z]+/g, (run) => run.toLowerCase());

/** A quick test that rules most paths out, whatever the options: the plain text at the end must fit. */
export function mayMatch(pattern: string): (path: string) => boolean {
  const ending = (pattern.split(/[*?\]\\/]/).at(-1) ?? '').toLowerCase();
  return (path) => path.slice(path.length - ending.length).toLowerCase() === ending;
}

/** `path` is a file's, from the folder that holds the `.gitattributes`. */
export function matchesGitPattern(pattern: string, path: string, options: MatchOptions): boolean {
  const fold = options.ignoresCase ? lowerAscii : String;
  return pattern.includes('/')
    ? matchesWhole(fold(pattern.replace(/^\//, '')), fold(path), options.splitsAfterPrefix)
    : matchesWhole(fold(pattern), fold(nameOf(path)), false);
}
