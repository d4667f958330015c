import type { CheckResult } from '../check/result.js';
import { batchedReader } from '../tree/batched-reader.js';
import { withEdits } from '../tree/tree.js';
import type { Tree } from '../tree/tree.js';
import { groupBy } from '../util/collections.js';
import { applyEdit } from './apply-edit.js';
import { findFixes } from './find-fixes.js';
import type { Fix } from './find-fixes.js';

/**
 * Every fix for the errors in a tree, in the order to apply them, and what is left after them. A file
 * gets one fix a round, so that each is tried on the text that it is applied to.
 */
export async function fixAll(
  tree: Tree,
  check: (tree: Tree) => Promise<CheckResult>,
): Promise<{ fixes: Fix[]; result: CheckResult }> {
  const fixes: Fix[] = [];
  const edited = new Map<string, string>();
  // Every round loads the whole tree again, and should share one copy of each file.
  const remembered = { ...tree, read: batchedReader(tree.read) };
  for (;;) {
    const result = await check(withEdits(remembered, new Map(edited)));
    const round = groupBy([...(await findFixes(result)).values()].flat(), ({ path }) => path);
    if (round.size === 0) {
      return { fixes, result };
    }
    const texts = new Map(result.snapshot.agents.map(({ source }) => [source.path, source.text]));
    for (const [path, [fix]] of round) {
      edited.set(path, applyEdit(texts.get(path) ?? '', fix));
      fixes.push(fix);
    }
  }
}
