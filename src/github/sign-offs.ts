import type { Octokit } from '@octokit/rest';
import type { Revisions } from '../repo/merge.js';
import { SIGN_OFF_LINE } from '../review/sign-off.js';
import type { SignOff } from '../review/sign-off.js';
import { chunks, groupBy } from '../shared/collections.js';
import { CheckError } from '../shared/errors.js';
import { code } from '../shared/text.js';
import { mustRead, refusalOf } from './api-error.js';
import type { Repository } from './repository.js';

type Review = Awaited<ReturnType<Octokit['pulls']['listReviews']>>['data'][number];

const DECISIVE = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
const PERMISSION = 'pull-requests: read';
const EDITORS = 'query($ids: [ID!]!) { nodes(ids: $ids) { ... on PullRequestReview { id editor { login } } } }';

/** A line that is quoted, fenced or commented out is talk about signing off. */
function holdsSignOff({ body }: Review): boolean {
  const spoken = (body ?? '').replace(/^(```|~~~)[^]*?(^\1|$(?![^]))|<!--[^]*?(-->|$(?![^]))/gm, '');
  return spoken.split('\n').some((line) => line.trim().toLowerCase() === SIGN_OFF_LINE);
}

/** Who last edited each review. Anyone with write access can edit another's review into a sign-off. */
async function editorsOf(octokit: Octokit, reviews: Review[]): Promise<Map<string, string | undefined>> {
  type Answer = { nodes: ({ id: string; editor: { login: string } | null } | null)[] };
  const requests = chunks(reviews, 100).map((batch) =>
    octokit.graphql<Answer>(EDITORS, { ids: batch.map(({ node_id }) => node_id) }),
  );
  const nodes = (await mustRead('who edited the reviews', PERMISSION, Promise.all(requests))).flatMap(
    (answer) => answer.nodes,
  );
  return new Map(nodes.flatMap((node) => (node ? [[node.id, node.editor?.login]] : [])));
}

function objectionTo(
  review: Review,
  decisive: Review | undefined,
  editors: Map<string, string | undefined>,
): string | undefined {
  if (review.state === 'DISMISSED') return 'their review was dismissed';
  if (review.state !== 'APPROVED') return 'the line has to be in an approving review';
  if (review !== decisive) return 'a later review of theirs replaced it';
  if (!editors.has(review.node_id)) return 'GitHub did not say whether their review was edited';
  const editor = editors.get(review.node_id);
  return editor && editor !== review.user?.login ? `${code(editor)} edited their review` : undefined;
}

/** `revisionsAt` gives the change as it stood at a reviewed commit, or undefined for the one being judged. */
export async function readSignOffs(
  { octokit, name }: Repository,
  pull_number: number,
  revisionsAt: (commit: string) => Promise<Revisions | undefined>,
): Promise<SignOff[]> {
  const request = octokit.paginate(octokit.pulls.listReviews, { ...name, pull_number, per_page: 100 });
  const reviews = (await mustRead('the reviews', PERMISSION, request)).filter(
    ({ user, state }) => user && state !== 'PENDING',
  );
  const claims = [...groupBy(reviews, ({ user }) => user?.login ?? '')].flatMap(([login, own]) => {
    const decisive = own.findLast(({ state }) => DECISIVE.includes(state));
    const review = decisive && holdsSignOff(decisive) ? decisive : own.findLast(holdsSignOff);
    return review ? { login, review, decisive } : [];
  });
  const editors = await editorsOf(
    octokit,
    claims.map(({ review }) => review).filter(({ state }) => state === 'APPROVED'),
  );

  const readable = async (commit: string | null): Promise<Revisions | undefined | null> => {
    try {
      return commit === null ? null : await revisionsAt(commit);
    } catch (error) {
      // A force-push can leave the reviewed commit behind for good.
      if (error instanceof CheckError && [404, 422].includes(refusalOf(error.cause) ?? 0)) return null;
      throw error;
    }
  };
  return claims.map(({ login, review, decisive }) => ({
    login,
    objection: objectionTo(review, decisive, editors),
    revisions: () => readable(review.commit_id),
  }));
}
