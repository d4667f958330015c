// Runs the rules of one policy on both sides of a change.
import type { LoadCache } from '../hosts/load-cache.js';
import { isUntouched } from '../model/agent.js';
import type { Agent } from '../model/agent.js';
import type { Snapshot } from '../model/snapshot.js';
import { PolicyIndex } from '../policy/policy-index.js';
import type { Policy } from '../policy/policy.js';
import { RULES } from '../rules/index.js';
import type { AgentContext, Revision } from '../rules/rule.js';
import { AgentContexts } from './agent-context.js';
import { toFindings } from './finding.js';
import { markAgentDebt, markFileDebt } from './old-debt.js';
import { outsideWidenings } from './outside-widenings.js';
import { displacements, pairAgents } from './pairing.js';
import type { Pairing } from './pairing.js';
import { projectChanges } from './project-changes.js';
import { assertComplete, judgedPart } from './revision.js';
import { findUnreadGuards } from './unread-guards.js';
import { evaluateAgent, evaluateFiles, settle } from './evaluate.js';
import type { Evaluation } from './evaluate.js';

export interface AgentComparison {
  pairing: Pairing;
  touched: AgentContext[];
  untouched: Agent[];
}

export function compareAgents(
  before: Revision,
  after: Revision,
  contexts: AgentContexts,
): AgentComparison {
  const pairing = pairAgents(before.snapshot.agents, after.snapshot.agents);
  const displacedBy = displacements(before, after, pairing);
  const byProject = outsideWidenings(before, after, contexts);
  const comparison: AgentComparison = { pairing, touched: [], untouched: [] };
  for (const agent of after.snapshot.agents) {
    const [former, displaced] = [pairing.formerOf.get(agent), displacedBy.get(agent)];
    const fromOutside = byProject.get(agent.project.id);
    if (former && !displaced && !fromOutside && isUntouched(former, agent)) {
      comparison.untouched.push(agent);
    } else {
      comparison.touched.push(
        contexts.of(agent, after.snapshot, { before: former, displaced, fromOutside }),
      );
    }
  }
  return comparison;
}

/** Judges a change, telling its new findings from those that the base had. */
export async function evaluateChange(
  change: { before: Snapshot; after: Snapshot; cache: LoadCache },
  policy: Policy,
  today: string,
): Promise<Evaluation> {
  const [before, after] = [judgedPart(change.before, policy), judgedPart(change.after, policy)];
  const { snapshot } = after;
  assertComplete(snapshot);
  const contexts = new AgentContexts(new PolicyIndex(policy));
  const { index } = contexts;
  const { pairing, touched, untouched } = compareAgents(before, after, contexts);
  const removed = pairing.removed.map((agent) => contexts.of(agent, before.snapshot));
  const inProjects = projectChanges(before, after, pairing, contexts);
  const unreadGuards = await findUnreadGuards(
    before.snapshot.tree,
    snapshot.tree,
    policy,
    change.cache,
  );

  const ofTouched = touched.flatMap((context) => {
    const findings = evaluateAgent(context);
    return context.before && findings.length > 0
      ? markAgentDebt(findings, evaluateAgent(contexts.of(context.before, before.snapshot)))
      : findings;
  });
  const ofFiles = evaluateFiles({ ...after, index, change: { before, inProjects, unreadGuards } });
  const findings = [
    ...ofTouched,
    ...untouched.flatMap((agent) => evaluateAgent(contexts.of(agent, snapshot), 'existing')),
    ...removed.flatMap((context) =>
      RULES.flatMap(({ id, checkRemoval }) =>
        toFindings(id, checkRemoval?.(context, snapshot) ?? [], policy, context),
      ),
    ),
    ...(ofFiles.length > 0 ? markFileDebt(ofFiles, evaluateFiles({ ...before, index })) : []),
  ];
  return {
    findings: settle(findings, index, today),
    snapshot,
    index,
    touched,
    removed,
    inProjects,
  };
}
