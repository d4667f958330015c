import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import { loadPolicy, parseRemote, presetNamed } from '../policy/load.js';
import type { LoadedPolicy, PolicyLibrary } from '../policy/load.js';
import { PolicyError } from '../policy/parse.js';
import { invalidPolicyFailure } from '../check/policies.js';
import type { CheckContext } from '../check/context.js';
import { CheckError } from '../util/errors.js';
import { inlineCode } from '../util/text.js';
import { today } from '../local/clock.js';
import { diskTree } from '../local/disk.js';
import type { Workspace } from '../local/workspace.js';
import type { Arguments } from './arguments.js';
import { NO_PROGRESS } from './progress.js';
import type { Progress } from './progress.js';

function libraryFor(progress: Progress): PolicyLibrary {
  let connected: Promise<PolicyLibrary> | undefined;
  return {
    async remote(file) {
      connected ??= import('./remote.js').then(({ remoteLibrary }) => remoteLibrary(progress));
      return (await connected).remote(file);
    },
  };
}

/** Loads what `--policy` names. A file is read from disk, with those that it extends. */
function loadNamedPolicy(
  reference: string,
  { root }: Workspace,
  library: PolicyLibrary,
): Promise<LoadedPolicy> {
  const isNamed = presetNamed(reference) ?? (parseRemote(reference) && !existsSync(reference));
  if (isNamed) {
    return loadPolicy(diskTree(root), library, reference);
  }
  if (!existsSync(reference) || statSync(reference).isDirectory()) {
    throw new CheckError(
      `There is no policy file ${inlineCode(reference)}. Name a file, a preset or \`owner/repo/file.yml@ref\`.`,
    );
  }
  const file = realpathSync(reference);
  const inside = relative(root, file);
  const [folder, path] =
    inside.startsWith('..') || isAbsolute(inside)
      ? [dirname(file), basename(file)]
      : [root, inside];
  return loadPolicy(diskTree(folder), library, `./${path.replaceAll(sep, '/')}`);
}

export async function contextFor(
  workspace: Workspace,
  { policy, 'minimum-policy': minimumPolicy }: Arguments = {},
  progress: Progress = NO_PROGRESS,
): Promise<CheckContext> {
  const library = libraryFor(progress);
  try {
    return {
      library,
      minimumPolicy,
      today: today(),
      fixedPolicy: policy ? await loadNamedPolicy(policy, workspace, library) : undefined,
    };
  } catch (error) {
    throw error instanceof PolicyError ? invalidPolicyFailure(error) : error;
  }
}
