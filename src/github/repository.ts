import type { Octokit } from '@octokit/rest';
import { batchedReader } from '../repo/batched-reader.js';
import type { Revisions } from '../repo/merge.js';
import { kindOfMode, listedTree } from '../repo/tree.js';
import type { Entry, ReadBlobs, Tree } from '../repo/tree.js';
import { getOrCreate } from '../shared/collections.js';
import { CheckError } from '../shared/errors.js';
import { code } from '../shared/text.js';
import { mustRead } from './api-error.js';
import { fetchBlobs } from './blobs.js';
import type { RepositoryName } from './blobs.js';

type TreeItem = Awaited<ReturnType<Octokit['git']['getTree']>>['data']['tree'][number];

const CONTENTS = 'contents: read';

function toEntries(items: TreeItem[]): Entry[] {
  return items
    .filter(({ type }) => type !== 'tree')
    .map(({ path, mode, sha, size }) => ({ path, kind: kindOfMode(mode), id: sha, size }));
}

/** A repository's revisions, read through the API. */
export class Repository {
  private readonly trees = new Map<string, Promise<Tree>>();
  private readonly listings = new Map<string, Promise<Entry[]>>();
  private readonly read: ReadBlobs;

  constructor(
    readonly octokit: Octokit,
    readonly name: RepositoryName,
  ) {
    this.read = batchedReader((entries) => fetchBlobs(octokit, name, entries));
  }

  tree(commit: string): Promise<Tree> {
    return getOrCreate(this.trees, commit, async () => {
      const what = `the files of ${this.name.owner}/${this.name.repo} at ${code(commit)}`;
      return listedTree([...(await mustRead(what, CONTENTS, this.list(commit)))], this.read);
    });
  }

  /** The commit that a branch is at now. An event's payload can be weeks behind. */
  async tip(branch: string): Promise<string> {
    const request = this.octokit.git.getRef({ ...this.name, ref: `heads/${branch}` });
    return (await mustRead(`the branch ${code(branch)}`, CONTENTS, request)).data.object.sha;
  }

  async revisions(tipCommit: string | Promise<string>, headCommit: string): Promise<Revisions> {
    const [tip, ancestor, head] = await Promise.all([
      Promise.resolve(tipCommit).then((commit) => this.tree(commit)),
      Promise.resolve(tipCommit).then((commit) => this.ancestor(commit, headCommit)),
      this.tree(headCommit),
    ]);
    return { tip, ancestor, head };
  }

  /** One commit against another that it replaces, with no merge between them. */
  async succession(before: string, after: string): Promise<Revisions> {
    const [tip, head] = await Promise.all([this.tree(before), this.tree(after)]);
    return { tip, ancestor: tip, head };
  }

  private async ancestor(tip: string, head: string): Promise<Tree> {
    const request = this.octokit.repos.compareCommitsWithBasehead({
      ...this.name,
      basehead: `${tip}...${head}`,
      per_page: 1,
    });
    return this.tree((await mustRead('the merge base', CONTENTS, request)).data.merge_base_commit.sha);
  }

  /** A listing that GitHub truncates is walked folder by folder. Revisions share the folders that they have in common. */
  private list(tree_sha: string): Promise<Entry[]> {
    return getOrCreate(this.listings, tree_sha, async () => {
      const whole = (await this.octokit.git.getTree({ ...this.name, tree_sha, recursive: '1' })).data;
      if (!whole.truncated) return toEntries(whole.tree);
      const level = (await this.octokit.git.getTree({ ...this.name, tree_sha })).data;
      if (level.truncated)
        throw new CheckError('A folder holds more entries than GitHub will list. Use `check --base` on a checkout.');
      const folders = level.tree
        .filter(({ type }) => type === 'tree')
        .map(async ({ path, sha }) =>
          (await this.list(sha)).map((entry) => ({ ...entry, path: `${path}/${entry.path}` })),
        );
      return toEntries(level.tree).concat((await Promise.all(folders)).flat());
    });
  }
}
