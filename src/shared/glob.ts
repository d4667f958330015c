import { Minimatch } from 'minimatch';
import { getOrCreate } from './collections.js';

const GLOB_SYNTAX = /[*?[{(\\]/;
const compiled = new Map<string, Minimatch>();

function matches(pattern: string, text: string): boolean {
  if (pattern === text) return true;
  if (!GLOB_SYNTAX.test(pattern)) return false;
  const options = { dot: true, nonegate: true, nocomment: true };
  return getOrCreate(compiled, pattern, () => new Minimatch(pattern, options)).match(text);
}

/** Whether a repository path matches one of the globs, or lies in a folder that one names. */
export function matchesPath(patterns: readonly string[] | undefined, path: string): boolean {
  return (patterns ?? []).some((written) => {
    const pattern = written.replace(/^\.?\/|\/$/g, '');
    return matches(pattern, path) || path.startsWith(`${pattern}/`);
  });
}

/** Whether a name matches one of the globs. Letter case is ignored, and a slash is no boundary. */
export function matchesWord(patterns: readonly string[] | undefined, word: string): boolean {
  const flatten = (text: string): string => text.toLowerCase().replaceAll('/', '-');
  const flat = flatten(word);
  return (patterns ?? []).some((pattern) => matches(flatten(pattern), flat));
}
