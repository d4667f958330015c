// The contents of the files that make the check run, and make it binding, on GitHub.
import { readFileSync } from 'node:fs';
import { askGit } from '../local/git.js';
import type { Workspace } from '../local/workspace.js';

export const UNPINNED_ACTION = `OWNER/subagent-policy@${'0'.repeat(40)}`;
export const PLACEHOLDER_OWNER = '@YOUR-ORG/YOUR-TEAM';

/** The id of the GitHub Actions app on github.com. */
const GITHUB_ACTIONS_APP = 15368;
const REPOSITORY_ADMIN_ROLE = 5;
const USUAL_BRANCHES = ['main', 'master', 'trunk'];

/** The default branch as the remote names it, or else a guess, which the user has to confirm. */
export async function findDefaultBranch({
  root,
  isGit,
}: Workspace): Promise<{ name: string; isGuess: boolean }> {
  const ask = async (...args: string[]): Promise<string[]> =>
    ((isGit && (await askGit(root, args))) || '').split('\n').filter(Boolean);
  const branchOf = (ref: string): string => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');

  const [named] = [
    ...(await ask('symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD')),
    ...(await ask('for-each-ref', '--format=%(symref)', 'refs/remotes/*/HEAD')),
  ];
  if (named) {
    return { name: branchOf(named), isGuess: false };
  }
  const usual = ['remotes/origin', 'heads'].flatMap((place) =>
    USUAL_BRANCHES.map((branch) => `refs/${place}/${branch}`),
  );
  const existing = await ask('for-each-ref', '--format=%(refname)', ...usual);
  const [current = 'main'] = await ask('symbolic-ref', '--quiet', 'HEAD');
  return { name: branchOf(usual.find((ref) => existing.includes(ref)) ?? current), isGuess: true };
}

/** A branch's name as a filter that matches nothing else, and that YAML reads as text. */
function branchFilter(branch: string): string {
  const isPlain = /^[a-z][\w/.-]*$/i.test(branch) && !/^(true|false|null)$/i.test(branch);
  return isPlain ? branch : JSON.stringify(branch.replace(/[+!]/g, '\\$&'));
}

export function checkWorkflow(branch: string, action: string): string {
  return readFileSync(new URL('./templates/workflow.yml', import.meta.url), 'utf8')
    .replaceAll('[main]', () => `[${branchFilter(branch)}]`)
    .replace(UNPINNED_ACTION, () => action);
}

export function reviewWorkflow(): string {
  return readFileSync(new URL('./templates/review.yml', import.meta.url), 'utf8');
}

export function rerunWorkflow(checkFileName: string, action: string): string {
  return readFileSync(new URL('./templates/rerun.yml', import.meta.url), 'utf8')
    .replace('rerun: subagent-policy.yml', `rerun: ${checkFileName}`)
    .replace(UNPINNED_ACTION, () => action);
}

/**
 * CODEOWNERS with an owner for `.github`, or undefined if it has one, or our lines. In a file that
 * exists the lines are commented out: the last match wins, so they would displace a real owner.
 */
export function withCodeOwner(path: string, existing: Buffer | undefined): Buffer | undefined {
  const text = existing?.toString() ?? '';
  const hasOwner = /^\ufeff?\/?\.github\/?(\*\*)?[ \t]+\S*@/m.test(text);
  if (hasOwner || text.includes(`/.github/ ${PLACEHOLDER_OWNER}`)) {
    return undefined;
  }
  const patterns = ['/.github/', ...(path.startsWith('.github/') ? [] : [`/${path}`])];
  const lines = [
    ...(text === '' || text.endsWith('\n') ? [] : ['']),
    '# A pull request runs its own copy of a workflow, so a change here needs an owner to review it.',
    ...patterns.map((pattern) => `${existing ? '# ' : ''}${pattern} ${PLACEHOLDER_OWNER}`),
    '',
  ];
  const added = Buffer.from(lines.join(text.includes('\r\n') ? '\r\n' : '\n'));
  return existing ? Buffer.concat([existing, added]) : added;
}

export function ruleset(): string {
  const rules = [
    {
      type: 'required_status_checks',
      parameters: {
        required_status_checks: [
          { context: 'subagent-policy', integration_id: GITHUB_ACTIONS_APP },
        ],
        strict_required_status_checks_policy: false,
      },
    },
    {
      type: 'pull_request',
      parameters: {
        require_code_owner_review: true,
        required_approving_review_count: 0,
        dismiss_stale_reviews_on_push: false,
        require_last_push_approval: false,
        required_review_thread_resolution: false,
      },
    },
  ];
  const definition = {
    name: 'subagent-policy',
    target: 'branch',
    enforcement: 'active',
    conditions: { ref_name: { include: ['~DEFAULT_BRANCH'], exclude: [] } },
    // Without this, a broken workflow or a sole code owner would lock the repository.
    bypass_actors: [
      {
        actor_type: 'RepositoryRole',
        actor_id: REPOSITORY_ADMIN_ROLE,
        bypass_mode: 'pull_request',
      },
    ],
    rules,
  };
  return `${JSON.stringify(definition, null, 2)}\n`;
}
