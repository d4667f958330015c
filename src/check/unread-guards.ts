// A script under `guards` is trusted because someone has read it. Nobody has read a new or edited one,
// whether or not a hook runs it yet: the pull request that wires it later would show no script at all.
import type { LoadCache } from '../hosts/load-cache.js';
import { placeOfEdit } from '../model/diff/program-edit.js';
import { contentIdOf } from '../model/hook.js';
import type { Program } from '../model/hook.js';
import type { Policy } from '../policy/policy.js';
import type { UnreadGuard } from '../rules/rule.js';
import { parentOf } from '../tree/tree.js';
import type { Tree } from '../tree/tree.js';
import { getOrCreate, groupBy, unique } from '../util/collections.js';
import { matchesPath, plainGlob } from '../util/glob.js';
import { literalStartOf } from '../util/glob-index.js';

type Scripts = Map<string, Promise<Program | undefined>>;

export function pathsUnder(tree: Tree, globs: readonly string[]): string[] {
  const candidates = globs.map(plainGlob).flatMap((glob) => {
    const start = literalStartOf(glob);
    return start === glob ? [glob, ...tree.list(glob)] : tree.list(parentOf(start));
  });
  return unique(candidates).filter((path) => tree.entry(path) && matchesPath(globs, path));
}

export async function findUnreadGuards(
  before: Tree,
  after: Tree,
  { defaults, roles }: Policy,
  cache: LoadCache,
): Promise<UnreadGuard[]> {
  const lists = [[undefined, defaults] as const, ...Object.entries(roles)].flatMap(
    ([role, { guards }]) => (guards?.length ? { role, guards } : []),
  );
  if (lists.length === 0) {
    return [];
  }
  const { readListedScript } = await import('../hosts/listed-script.js');
  const scriptsUnder = async (tree: Tree, known: Scripts, globs: string[]): Promise<Program[]> => {
    const read = pathsUnder(tree, globs).map((path) =>
      getOrCreate(known, path, () => readListedScript(path, tree, cache)),
    );
    return (await Promise.all(read)).filter((script) => script !== undefined);
  };
  const earlier: Scripts = new Map();
  const current: Scripts = new Map();

  const found = await Promise.all(
    lists.map(async ({ role, guards }) => {
      const [old, scripts] = await Promise.all([
        scriptsUnder(before, earlier, guards),
        scriptsUnder(after, current, guards),
      ]);
      const read = new Set(old.map(contentIdOf));
      const byPath = new Map(old.map((script) => [script.text, script]));
      return scripts
        .filter((script) => !read.has(contentIdOf(script)))
        .map((script) => ({ role, script, former: byPath.get(script.text) }));
    }),
  );
  return [...groupBy(found.flat(), ({ script }) => script.text)].map(([path, listings]) => {
    const [{ script, former }] = listings;
    const { place } = placeOfEdit(former, script);
    return {
      path,
      kind: former ? 'edited' : 'added',
      contentId: contentIdOf(script),
      place,
      roles: listings.flatMap(({ role }) => role ?? []),
    };
  });
}
