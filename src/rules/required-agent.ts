import { cannotLaunch } from '../model/agent.js';
import type { Agent } from '../model/agent.js';
import { hostOf } from '../model/snapshot.js';
import type { Cause, NamedViolation } from '../model/violation.js';
import { POLICY_PATH } from '../policy/paths.js';
import { matchesName } from '../policy/matching.js';
import { inlineCode } from '../util/text.js';
import { agentFile, policyFile } from './example.js';
import type { RevisionContext, Rule } from './rule.js';

function isDenied({ project, name }: Agent): boolean {
  return project.rules.some(
    ({ effect, tools, calls }) =>
      effect === 'deny' &&
      tools.includes('Agent') &&
      calls.kind === 'other' &&
      calls.pattern === name,
  );
}

/** An agent of that name whose folder is still there, and no longer has one that loads. */
function stranded(
  name: string,
  working: Agent[],
  { snapshot, change }: RevisionContext,
): Agent | undefined {
  return change?.before.snapshot.agents.find(
    ({ name: former, project }) =>
      matchesName([name], former) &&
      !project.plugin &&
      !working.some((agent) => project.chain.includes(agent.project.id)) &&
      (project.folder === '' || snapshot.tree.list(project.folder).length > 0),
  );
}

function checkName(name: string, context: RevisionContext): NamedViolation[] {
  const { snapshot, index, change } = context;
  const named = snapshot.agents.filter((agent) => matchesName([name], agent.name));
  const working = named.filter((agent) => !cannotLaunch(agent, index.classOf) && !isDenied(agent));
  const left = working.length > 0 ? stranded(name, working, context) : undefined;
  if (working.length > 0 && !left) {
    return [];
  }

  const placeOfName = (agent: Agent): Cause['place'] =>
    hostOf(snapshot, agent.project.host).placeOf(agent, 'name');
  const [present] = working.length > 0 ? working : named;
  const former =
    left ?? change?.before.snapshot.agents.find((agent) => matchesName([name], agent.name));
  const whyNot = present && (isDenied(present) ? 'settings deny calls to it' : 'it cannot launch');
  const cause = {
    place: present ? placeOfName(present) : { path: former?.source.path ?? POLICY_PATH, line: 1 },
    deleted: !present && former ? placeOfName(former) : undefined,
    reason: left
      ? `it no longer loads where ${inlineCode(left.path)} did`
      : (whyNot ?? 'no agent of that name loads'),
    help: 'Restore it, or take it out of `requiredAgents`.',
  };
  return [{ agent: name, subject: name, effect: 'is required but not available', cause }];
}

export const requiredAgent: Rule = {
  severity: 'error',
  catches:
    'A name in `requiredAgents` that no agent answers to, whose agent cannot launch or is denied in settings, or that a change moves out of a folder where it loaded.',
  why: 'A review step that is deleted, renamed or broken stops without anyone being told.',
  fix: 'Restore the agent, or take its name out of `requiredAgents`.',
  example: {
    base: {
      ...policyFile('requiredAgents: [security-reviewer]'),
      ...agentFile('security-reviewer', 'tools: Read'),
    },
    fails: { '.claude/agents/security-reviewer.md': null },
    passes: agentFile('security-reviewer', 'tools: Read, Grep'),
  },
  checkRevision: (context) =>
    (context.index.policy.requiredAgents ?? []).flatMap((name) => checkName(name, context)),
};
