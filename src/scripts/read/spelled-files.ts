// A path can be built in more ways than are followed. So a file beside a script counts as one that
// it reads whenever the code spells its name, which holds in any language.
import { unique } from '../../util/collections.js';
import type { Reference, Script } from '../script.js';
import { SCRIPT_NAME, SELF } from '../symbolic-path.js';

const MAX_NAMES = 500;
const FILE_NAME = /\w\.[a-z]\w*$/i;
// Hooks name these in their messages, among the files that they protect, and as their own logs.
const SELDOM_READ =
  /(^|\/)(readme|claude\.md|skill\.md|(settings|hooks|package|tsconfig)\b.*json$)|\blogs?\b/i;

/** `a/b/c.txt`, `b/c.txt` and `c.txt`. */
function endsOf(path: string): string[] {
  const names = path
    .split('/')
    .filter((name) => !/^\.*$/.test(name))
    .slice(-4);
  return names.map((_, from) => names.slice(from).join('/'));
}

/** Other scripts count only where this one opens or starts something that is not known. */
export function spelledFiles(text: string, { usesUnknownFile }: Script): Reference {
  const paths = unique(text.match(/[\w./-]+/g) ?? []).filter(
    (word) =>
      word.length <= 200 &&
      FILE_NAME.test(word) &&
      !SELDOM_READ.test(word) &&
      (usesUnknownFile || !SCRIPT_NAME.test(word)),
  );
  const values = unique(paths.flatMap(endsOf)).slice(0, MAX_NAMES);
  return { use: 'parse', values: values.map((path) => `${SELF}/../${path}`), isNearbyOnly: true };
}
