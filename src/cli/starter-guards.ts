import type { Agent } from '../model/agent.js';
import { readOnlyConstraint } from '../policy/constraints.js';
import { PolicyIndex } from '../policy/policy-index.js';
import type { Policy } from '../policy/policy.js';
import { allowListOf, asGuarded } from './guard-plan.js';
import type { GuardedAgent, WiringRequest } from './guard-plan.js';

/** So that the root's `.claude` is guarded, also where all agents are in plugins or subfolders today. */
const FUTURE_ROOT_AGENT: GuardedAgent = { name: '', folder: '', isInPlugin: false };

/** `read` for the reviewers that hold a shell, and the deny list for every subagent. */
export function starterGuards(all: readonly Agent[], policy: Policy): WiringRequest[] {
  const index = new PolicyIndex(policy);
  const agents = all.filter(({ project }) => project.host === 'claude');
  const reviewers = agents.filter(
    (agent) =>
      agent.grant.shells.length > 0 && readOnlyConstraint(index.termsOf(agent).constraints),
  );
  return [
    ...(reviewers.length > 0
      ? [{ agents: reviewers.map(asGuarded), limit: allowListOf(), keepsLists: true }]
      : []),
    { agents: [FUTURE_ROOT_AGENT, ...agents.map(asGuarded)], limit: { kind: 'deny-list' } },
  ];
}
