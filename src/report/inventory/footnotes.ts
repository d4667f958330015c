import type { Inventory } from '../../check/inventory.js';
import { count, inlineCode, listOf } from '../../util/text.js';
import { distinctAgents } from '../../model/names.js';
import { hasPowers, shellCellOf } from './tables.js';

const LEGEND = [
  [
    'unverified',
    'something may refuse some commands, but nobody has vouched for it. Count the shell as open.',
  ],
  [
    'deny list',
    'our guard refuses destructive commands. That stops accidents, and the shell can still write.',
  ],
  ['trusted script', "a script in the policy's `guards`. What it lets through is taken on trust."],
] as const;

/** The files and repositories that the tables leave out or may have wrong. */
export function describeGaps({ skipped, repositories }: Inventory): string[] {
  return [
    ...skipped.map(
      ({ repository, path, reason }) =>
        `Not loaded: ${inlineCode(repository ? `${repository}: ${path}` : path)}, as ${reason}.`,
    ),
    ...(repositories ?? []).flatMap(({ name, status, reason }) =>
      reason ? `${status === 'failed' ? 'Failed' : 'Note'}: ${inlineCode(name)}: ${reason}` : [],
    ),
  ];
}

/** What text and Markdown say below their tables. */
export function footnotes(inventory: Inventory): string[] {
  const { agents: entries, skills, repositories } = inventory;
  const agents = distinctAgents(entries);
  const reviewers = agents.filter(([{ roles }]) => roles.includes('reviewer'));
  const shells = new Set(entries.map(shellCellOf));
  const plainSkills = skills.filter((skill) => !hasPowers(skill)).length;
  const writers = reviewers
    .filter((inHosts) => inHosts.some(({ canWrite }) => canWrite))
    .map(([{ repository, name }]) => inlineCode(repository ? `${repository}: ${name}` : name));
  const exposure = `${writers.length} of ${count(reviewers.length, 'reviewer')} may be able to write: by a tool, by delegation, or by a shell or command that is not known to only read`;
  const outcomes = ['read', 'empty', 'failed'].map(
    (status) => `${repositories?.filter((one) => one.status === status).length} ${status}`,
  );
  return [
    ...LEGEND.flatMap(([word, meaning]) =>
      shells.has(word) ? `${inlineCode(word)}: ${meaning}` : [],
    ),
    ...(plainSkills > 0
      ? [
          `Not listed: ${count(plainSkills, 'skill')} with no tools or commands of ${plainSkills > 1 ? 'their' : 'its'} own.`,
        ]
      : []),
    ...describeGaps(inventory),
    `${count(agents.length, 'agent')}${repositories ? ` in ${count(repositories.length, 'repository', 'repositories')} (${outcomes.join(', ')})` : ''}.`,
    ...(reviewers.length > 0
      ? [`${exposure}${writers.length > 0 ? `: ${listOf(writers)}` : ''}.`]
      : []),
  ];
}
