import { askGit, recordsOf } from '../local/git.js';
import type { Workspace } from '../local/workspace.js';
import { printable, shellWord } from '../util/text.js';

/** A guard that git ignores is never committed, so it guards nobody else and the check does not see it. */
export async function stepsForIgnored(
  { root, isGit }: Workspace,
  paths: readonly string[],
): Promise<string[]> {
  const input = paths.map((path) => `${path}\0`).join('');
  const found = isGit ? await askGit(root, ['check-ignore', '-z', '--stdin'], input) : undefined;
  const ignored = recordsOf(found ?? '').map(shellWord);
  return ignored.length > 0
    ? [printable(`Git ignores some of these files. Run \`git add --force ${ignored.join(' ')}\`.`)]
    : [];
}
