import type { Octokit } from '@octokit/rest';
import type { PolicyLibrary, RemoteFile } from '../../policy/load.js';
import type { Content } from '../../tree/tree.js';
import { getOrCreate } from '../../util/collections.js';
import { CheckError } from '../../util/errors.js';
import { MAX_FILE_BYTES } from '../../util/input-caps.js';
import { inlineCode } from '../../util/text.js';
import { mustRead } from './api-error.js';

async function fetchPolicy(
  octokit: Octokit,
  { owner, repo, path, ref }: RemoteFile,
): Promise<Content> {
  const what = `the policy ${inlineCode(`${owner}/${repo}/${path}@${ref}`)}`;
  const { data } = await mustRead(
    what,
    'contents: read',
    octokit.repos.getContent({ owner, repo, path, ref }),
  );
  if (Array.isArray(data) || data.type !== 'file') {
    throw new CheckError(`Could not read ${what}: it is not a file.`);
  }
  if (data.size > MAX_FILE_BYTES) {
    return null;
  }
  const bytes = Buffer.from(data.content, 'base64');
  if (bytes.length !== data.size) {
    throw new CheckError(`Could not read ${what}: GitHub sent only part of it.`);
  }
  return bytes.toString();
}

/** The presets, and other repositories' policies through the API. Each is fetched once, so both sides get the same. */
export function policyLibrary(octokit: Octokit): PolicyLibrary {
  const fetched = new Map<string, Promise<Content>>();
  return {
    remote: (file) =>
      getOrCreate(fetched, JSON.stringify([file.owner, file.repo, file.path, file.ref]), () =>
        fetchPolicy(octokit, file),
      ),
  };
}
