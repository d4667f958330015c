import type { Agent } from '../model/agent.js';
import { diffAgents } from '../model/diff/agent-diff.js';
import { diffProjects } from '../model/diff/project-diff.js';
import { mayReachAgents } from '../model/diff/reach.js';
import type { ProjectWidening } from '../model/diff/widening.js';
import type { Project } from '../model/project.js';
import { hostOf } from '../model/snapshot.js';
import type { Snapshot } from '../model/snapshot.js';
import type { PolicyIndex, Terms } from '../policy/policy-index.js';
import type { AgentContext, Widened } from '../rules/rule.js';
import { getOrCreate, unique } from '../util/collections.js';

/** What an agent is compared with. */
export interface Earlier extends Pick<AgentContext, 'before' | 'displaced'> {
  /** What has widened in the folders above its own, or in the projects that load its plugin. */
  fromOutside?: readonly ProjectWidening[];
}

interface ProjectDiff {
  all: ProjectWidening[];
  /** Those that can widen an agent too. */
  reaching: ProjectWidening[];
}

/** Joins agents with their terms under one policy, and with how they have widened. */
export class AgentContexts {
  private readonly projectDiffs = new Map<Project, Map<Project, ProjectDiff>>();

  constructor(readonly index: PolicyIndex) {}

  of(
    agent: Agent,
    snapshot: Snapshot,
    { before, displaced, fromOutside = [] }: Earlier = {},
  ): AgentContext {
    const { index } = this;
    const roles = index.rolesOf(agent);
    const host = hostOf(snapshot, agent.project.host);
    const earlier =
      before || displaced ? [before, displaced].filter((other) => other !== undefined) : undefined;
    const terms = index.termsFor(
      roles,
      earlier && unique(earlier.flatMap((other) => index.rolesOf(other))),
    );
    const widened = (earlier ?? []).map((from) =>
      this.widenedFrom(from, agent, terms, from === before, fromOutside),
    );
    const { everyRole, constraints, trust } = terms;
    return { agent, host, index, roles, everyRole, constraints, trust, before, displaced, widened };
  }

  /** Each pair of projects is compared once, however many agents it has. */
  diffProjects(before: Project, after: Project): ProjectDiff {
    const fromBefore = getOrCreate(
      this.projectDiffs,
      before,
      () => new Map<Project, ProjectDiff>(),
    );
    return getOrCreate(fromBefore, after, () => {
      const all = diffProjects(before, after, this.index.classOf);
      return { all, reaching: all.filter(mayReachAgents) };
    });
  }

  private widenedFrom(
    from: Agent,
    agent: Agent,
    { roles, constraints, trust }: Terms,
    isItself: boolean,
    fromOutside: readonly ProjectWidening[],
  ): Widened {
    const { policy } = this.index;
    const blocks = (role: string): boolean =>
      (policy.roles[role]?.widening ?? policy.defaults.widening) === 'block';
    const widenings = diffAgents({
      before: from,
      agent,
      trust,
      acceptsAnyGuard: constraints.bash.some(({ value }) => value === 'guarded'),
      leftRoles: isItself
        ? this.index.rolesOf(from).filter((role) => !roles.includes(role) && blocks(role))
        : [],
      inProject: [...this.diffProjects(from.project, agent.project).reaching, ...fromOutside],
    });
    return { from, widenings };
  }
}

export function hasWidened({ widened }: AgentContext): boolean {
  return widened.some(({ widenings }) => widenings.length > 0);
}
