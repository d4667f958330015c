// How the command line is split into files. V8 scans every byte that is loaded, and in a small
// repository that takes as long as the check itself.
import { basename, resolve } from 'node:path';
import type { ChunkingContext, CodeSplittingGroup } from 'rolldown';

/** Code that the core imports, and that most runs never call. A wrong entry costs time, and no more. */
const SELDOM_CALLED = {
  globs: /node_modules.minimatch/,
  'yaml-writing':
    /yaml.browser.dist.(stringify.(?!stringifyNumber)|parse.cst-|visit|doc.(applyReviver|anchors))/,
  'shell-commands':
    /src.shell.(syntax|forms|allow-list|expansion|argument|variables|languages.(?!wrappers))/,
  comparing:
    /src.(model.(diff.(?!program-edit)|call-rules)|rules.violations.(\w+-widening|calls)|check.(profile|unread-guards)|policy.diff|hosts.claude.causes.edits)/,
  schemas: /node_modules.valibot|src.(policy.schema|hosts.claude.schemas.(values|hooks))/,
  hooks:
    /src.hosts.claude.(hooks.(hook|hook-conduct|matcher)\.ts|own-guard.(command|agent-name)|programs|server)/,
  'git-objects': /src.(local.git-(objects|settings)|tree.batched-reader)/,
};

/** One file for some modules and all that they import, less what an earlier group took. */
function groupFrom(name: string, ...roots: string[]): CodeSplittingGroup {
  let members: Set<string> | undefined;
  const membersIn = (graph: ChunkingContext): Set<string> => {
    const found = new Set(roots.map((root) => resolve(root)));
    for (const id of found) {
      graph.getModuleInfo(id)?.importedIds.forEach((imported) => found.add(imported));
    }
    return found;
  };
  return {
    debugName: name,
    name: (id, graph) => ((members ??= membersIn(graph)).has(id) ? name : null),
  };
}

export const CHUNK_GROUPS: CodeSplittingGroup[] = [
  ...Object.entries(SELDOM_CALLED).map(([name, test]) => ({ name, test })),
  groupFrom('run', 'src/cli/run.ts'),
  groupFrom('core', 'src/cli/check-workspace.ts', 'src/report/text.ts'),
];

/** The start of a chunk: it puts off loading those files until one of their exports is used. */
export function introFor({ imports }: { imports: string[] }): string {
  const deferred = imports
    .filter((file) => basename(file, '.js') in SELDOM_CALLED)
    .map((file) => `./${file}`);
  return deferred.length === 0
    ? ''
    : `{
        const load = require;
        require = (id) => {
          let loaded;
          const get = (_, name) => (loaded ??= load(id))[name];
          return ${JSON.stringify(deferred)}.includes(id) ? new Proxy({}, { get }) : load(id);
        };
      }`;
}
