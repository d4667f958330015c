import type { Host } from '../model/host.js';
import type { HostId } from '../model/project.js';
import { joinLoaded } from '../model/snapshot.js';
import type { Loaded, Snapshot } from '../model/snapshot.js';
import type { Tree } from '../tree/tree.js';
import { CLAUDE } from './claude/host.js';
import { loadClaude } from './claude/load.js';
import type { ScriptScope } from './claude/reader.js';
import { detectHosts } from './detect.js';
import { LoadCache } from './load-cache.js';
import { RevisionFiles } from './revision-files.js';

interface HostModule {
  host: Host;
  load: (files: RevisionFiles, cache: LoadCache) => Promise<Loaded>;
}

/** A team that uses only Claude Code never loads these. */
const OTHER_HOSTS: [HostId, () => Promise<HostModule>][] = [
  ['copilot', () => import('./copilot/host.js')],
  ['opencode', () => import('./opencode/host.js')],
  ['codex', () => import('./codex/host.js')],
];

async function loadOthers(
  ids: readonly HostId[],
  files: RevisionFiles,
  cache: LoadCache,
): Promise<(Loaded & { host: Host })[]> {
  const loading = OTHER_HOSTS.filter(([id]) => ids.includes(id)).map(async ([, importHost]) => {
    const { host, load } = await importHost();
    return { host, ...(await load(files, cache)) };
  });
  return Promise.all(loading);
}

/** What the hosts would make of one revision. Claude Code's files are read while the policy that names the hosts is. */
export async function loadSnapshot(
  tree: Tree,
  hostIds: readonly HostId[] | Promise<readonly HostId[]> = detectHosts([tree]),
  cache = new LoadCache(),
  scope: ScriptScope = 'all',
): Promise<Snapshot> {
  const files = new RevisionFiles(tree);
  const [claude, others] = await Promise.all([
    loadClaude(files, cache, scope),
    Promise.resolve(hostIds).then((ids) => loadOthers(ids, files, cache)),
  ]);
  const hosts = [CLAUDE, ...others.map(({ host }) => host)];
  return { tree, hosts, ...joinLoaded([claude, ...others]), ...(await files.account()) };
}
