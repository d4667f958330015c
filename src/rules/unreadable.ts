import type { UnreadablePath } from '../model/snapshot.js';
import type { Cause } from '../model/violation.js';
import { readOnlyConstraint } from '../policy/constraints.js';
import { stemOf } from '../tree/tree.js';
import { unique } from '../util/collections.js';
import { inlineCode } from '../util/text.js';
import { agentText } from './example.js';
import type { RevisionContext, Rule } from './rule.js';

const COMMIT = 'Commit the files here, or have the target reviewed.';

function explain({ kind, via, target }: UnreadablePath): Pick<Cause, 'reason' | 'help'> {
  const path = inlineCode(via);
  switch (kind) {
    case 'link':
      return {
        reason: `${path} links to ${inlineCode(target)}, outside the repository`,
        help: COMMIT,
      };
    case 'submodule':
      return {
        reason: `${path} is a submodule, at ${inlineCode(target.slice(0, 12))}`,
        help: COMMIT,
      };
    case 'lfs':
      return {
        reason: `${path} is a Git LFS pointer, so its content is not in the repository`,
        help: 'Keep it out of LFS in `.gitattributes`, and commit it again.',
      };
    case 'encoding':
      return {
        reason: `\`.gitattributes\` has ${path} checked out as ${inlineCode(target)}, which is read differently`,
        help: 'Remove `working-tree-encoding` for it.',
      };
    case 'other-case':
      return {
        reason: `on macOS and Windows, ${path} is checked out at ${inlineCode(target)}`,
        help: `Spell it ${inlineCode(target)}, or give it another name.`,
      };
  }
}

/** Whether a path that skills load from may hold the skill of this name. */
function mayHold({ path }: UnreadablePath, skill: string): boolean {
  const [, name] = /(?:^|\/)(?:skills|commands)\/([^/]+?)(?:\.md$|\/|$)/.exec(path) ?? [];
  return name === undefined || skill.split(':').includes(name);
}

/** A preloaded skill can run commands, so a read-only agent is not known to be so without it. */
function unseenSkillsOfReaders({ snapshot, index }: RevisionContext): string[] {
  return snapshot.agents
    .filter(
      (agent) =>
        agent.missingSkills.length > 0 && readOnlyConstraint(index.termsOf(agent).constraints),
    )
    .flatMap(({ missingSkills }) => missingSkills);
}

export const unreadable: Rule = {
  severity: 'error',
  catches:
    "A judged path whose content on someone's disk is not what the repository shows: a link that leads outside, a submodule, a Git LFS pointer, a file that is checked out in another encoding, or a second spelling in another letter case. It is new again whenever that content may have changed, and a warning when only skills load from it and no read-only agent preloads one of those.",
  why: 'What cannot be read cannot be judged, and it could be anything.',
  fix: 'Commit the files to this repository. Otherwise have an approver look at the target and sign off.',
  example: {
    base: { 'team/scout.md': agentText('scout', 'tools: Read') },
    fails: { '.claude/agents/scout.md': { symlink: '../../../other/scout.md' } },
    passes: { '.claude/agents/scout.md': { symlink: '../../team/scout.md' } },
  },
  checkRevision(context) {
    const { unreadable: paths } = context.snapshot;
    const needed = paths.length > 0 ? unique(unseenSkillsOfReaders(context)) : [];
    return paths.map((found) => ({
      agent: stemOf(found.via),
      subject: 'target',
      contentId: found.contentId,
      severity:
        found.isSkill && !needed.some((skill) => mayHold(found, skill)) ? 'warning' : undefined,
      effect: 'cannot be checked',
      cause: { place: { path: found.via, line: 1 }, ...explain(found) },
    }));
  },
};
