import type { ScriptScope } from '../hosts/claude/reader.js';
import { detectHosts } from '../hosts/detect.js';
import { loadSnapshot } from '../hosts/load.js';
import type { HostId } from '../model/project.js';
import type { Snapshot } from '../model/snapshot.js';
import type { LoadedPolicy } from '../policy/load.js';
import { PolicyError } from '../policy/parse.js';
import type { Tree } from '../tree/tree.js';
import { unique } from '../util/collections.js';
import type { CheckContext } from './context.js';
import { loadPolicies } from './policies.js';

export async function hostsOf(
  policies: readonly (LoadedPolicy | PolicyError)[],
  trees: Tree[],
): Promise<HostId[]> {
  const named = policies.flatMap((loaded) =>
    loaded instanceof PolicyError ? [] : [loaded.policy.hosts],
  );
  return unique([
    ...named.flatMap((hosts) => hosts ?? []),
    ...(named.includes(undefined) ? await detectHosts(trees) : []),
  ]);
}

/** A revision's agents, its own policy, and the minimum policy if there is one. */
export async function loadRevision(
  tree: Tree,
  context: CheckContext,
  scope?: ScriptScope,
): Promise<[Snapshot, LoadedPolicy, ...LoadedPolicy[]]> {
  const policies = loadPolicies(tree, context);
  const hosts = policies.then((loaded) => hostsOf(loaded, [tree]));
  const [loaded, snapshot] = await Promise.all([
    policies,
    loadSnapshot(tree, hosts, context.cache, scope),
  ]);
  return [snapshot, ...loaded];
}
