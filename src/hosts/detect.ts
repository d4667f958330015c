import { HOST_IDS } from '../model/project.js';
import type { HostId } from '../model/project.js';
import { readPath } from '../tree/links.js';
import { findPaths, isRegularFile } from '../tree/tree.js';
import type { Tree } from '../tree/tree.js';

interface Sign {
  host: HostId;
  path: RegExp;
  /** For a settings file, what shows that it may define an agent. */
  content?: RegExp;
  /** Only a link or a submodule counts. It may hold agents, whatever it is called. */
  isForFolders?: true;
}

// A path that ends at one of the folders is a link or a submodule too.
const SIGNS: Sign[] = [
  { host: 'copilot', path: /(^|\/)\.github\/agents(\/.*\.md)?$/is },
  { host: 'copilot', path: /(^|\/)\.github\/agents\//i, isForFolders: true },
  { host: 'opencode', path: /(^|\/)\.opencode(\/(agent|mode)s?(\/.*)?)?$/is },
  {
    host: 'opencode',
    path: /(^|\/)opencode\.jsonc?$/i,
    content: /"(agents?|mode)"|\\u|\{(env|file):[^}]*\}[^"]*"\s*:/,
  },
  { host: 'codex', path: /(^|\/)\.codex(\/agents(\/.*\.toml)?)?$/is },
  { host: 'codex', path: /(^|\/)\.codex\/agents\//i, isForFolders: true },
  {
    host: 'codex',
    path: /(^|\/)\.codex\/config\.toml$/i,
    content: /^[\ufeff \t["']*agents\b|\\[uUx]/m,
  },
];
const ANY_SIGN = /\.github\/agents|opencode|\.codex/i;

async function hostsIn(tree: Tree): Promise<HostId[]> {
  const paths = findPaths(tree, (path) => ANY_SIGN.test(path));
  const shows = async ({ path, content, isForFolders }: Sign): Promise<boolean> => {
    const matching = paths.filter((one) => path.test(one));
    if (!content) {
      return matching.some((one) => !isForFolders || !isRegularFile(tree.entry(one)));
    }
    const files = await Promise.all(matching.map((one) => readPath(tree, one)));
    return files.some(
      (file) => file && (file.kind !== 'file' || file.text === null || content.test(file.text)),
    );
  };
  const shown = await Promise.all(SIGNS.map(shows));
  return SIGNS.filter((_, index) => shown[index]).map(({ host }) => host);
}

/** The hosts that are judged when the policy names none: Claude Code, and each that has agents of its own. */
export async function detectHosts(trees: readonly Tree[]): Promise<HostId[]> {
  const found = (await Promise.all(trees.map(hostsIn))).flat();
  return HOST_IDS.filter((host) => host === 'claude' || found.includes(host));
}
