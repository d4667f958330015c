import type { ScriptScope } from '../hosts/claude/reader.js';
import { LoadCache } from '../hosts/load-cache.js';
import { countAgents } from '../model/snapshot.js';
import type { Snapshot } from '../model/snapshot.js';
import type { LoadedPolicy } from '../policy/load.js';
import type { Tree } from '../tree/tree.js';
import type { CheckContext } from './context.js';
import { evaluateRevision } from './evaluate.js';
import { expiredExceptions, idleParts } from './idle-policy.js';
import { loadRevision } from './load-revision.js';
import { fromMinimum, worstOf } from './result.js';
import type { CheckResult } from './result.js';

/** Judges a revision whole: every finding is new. To try fixes on the result, the scope must be `all`. */
export async function checkTree(
  tree: Tree,
  context: CheckContext,
  scope: ScriptScope = 'guards',
): Promise<CheckResult> {
  const { today, cache = new LoadCache() } = context;
  const [snapshot, ...policies] = await loadRevision(tree, { ...context, cache }, scope);
  return checkSnapshot(snapshot, policies, today, cache);
}

export function checkSnapshot(
  snapshot: Snapshot,
  [own, minimum]: [LoadedPolicy, ...LoadedPolicy[]],
  today: string,
  cache: LoadCache,
): CheckResult {
  const evaluation = evaluateRevision(snapshot, own.policy, today);
  const { findings } = evaluation;
  return {
    isChange: false,
    policyLabel: own.label,
    agentCount: countAgents(evaluation.snapshot),
    findings: minimum
      ? worstOf(findings, fromMinimum(evaluateRevision(snapshot, minimum.policy, today).findings))
      : findings,
    changes: [],
    widenedFiles: [],
    notices: [...expiredExceptions(own, today), ...idleParts(own, evaluation, today)],
    snapshot,
    cache,
  };
}
