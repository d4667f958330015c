import { isRecord } from '../../util/collections.js';
import { parseObject } from '../../util/json.js';
import { matchesWildcard } from '../../util/wildcard.js';
import { withinDepthLimit } from '../../util/input-caps.js';
import { unanalysedScript } from '../opaque.js';
import type { Reference, Script } from '../script.js';
import { asWildcard, UNKNOWN, VARIABLE } from '../symbolic-path.js';

const MAX_MAP_DEPTH = 6;
const ALIASES = new Map([
  ['t', 'test'],
  ['tst', 'test'],
]);

/** Undefined if Node would refuse the file. */
export function parseManifest(text: string): Record<string, unknown> | undefined {
  return withinDepthLimit(parseObject(text), 'a `package.json`');
}

/** `target`, with its `*` replaced by what the `*` of `pattern` stands for in `key`. */
export function filledFrom(key: string, pattern: string, target: string): string {
  const [start = '', end] = pattern.split('*');
  return end === undefined
    ? target
    : target.split('*').join(key.slice(start.length, key.length - end.length));
}

/** The paths that `imports` or `exports` may give for a key, under any condition. */
export function pathsMappedFrom(key: string, map: unknown, depth = 0): string[] {
  if (typeof map === 'string') {
    return depth > 0 || key === '.' ? [map] : [];
  }
  const entries =
    typeof map === 'object' && map && depth < MAX_MAP_DEPTH ? Object.entries(map) : [];
  return entries.flatMap(([pattern, target]) => {
    if (/^[.#]/.test(pattern) && !matchesWildcard(pattern, key)) {
      return [];
    }
    return pathsMappedFrom(key, target, depth + 1).map((path) => filledFrom(key, pattern, path));
  });
}

/** The scripts with these names, and their `pre` and `post` scripts. Undefined if there is none. */
export function readPackageScripts(
  manifest: Record<string, unknown> | undefined,
  names: string[],
): Script | undefined {
  const patterns = names
    .map((name) => ALIASES.get(name) ?? asWildcard(name.replace(VARIABLE, UNKNOWN)))
    .flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const scripts = Object.entries(isRecord(manifest?.scripts) ? manifest.scripts : {})
    .filter(([name]) => patterns.some((pattern) => matchesWildcard(pattern, name)))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  if (scripts.length === 0) {
    return undefined;
  }
  const steps = scripts.map(([name, line]) => {
    const spelled = typeof line === 'string' ? line : '';
    const reference: Reference = { use: 'inline', values: [spelled], language: 'sh' };
    return {
      name,
      reference,
      outline: { kind: 'reference', reference, spelled, rest: [] as string[] } as const,
    };
  });
  return unanalysedScript('it runs through a package script', {
    outline: steps.map(({ name, outline }) => [name, outline]),
    text: '',
    references: steps.map(({ reference }) => reference),
  });
}
