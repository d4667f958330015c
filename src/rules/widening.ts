import type { Agent } from '../model/agent.js';
import { canWrite } from '../model/can-write.js';
import { governedBy } from '../model/diff/reach.js';
import type { AgentWidening } from '../model/diff/widening.js';
import type { AgentIndex } from '../model/names.js';
import type { NamedViolation, Violation } from '../model/violation.js';
import { strictest } from '../policy/constraints.js';
import { inlineCode } from '../util/text.js';
import { agentFile } from './example.js';
import type { AgentContext, ProjectChange, RevisionContext, Rule, Widened } from './rule.js';
import { describeWidening } from './violations/agent-widening.js';
import { describeProjectWidening } from './violations/project-widening.js';
import { requirement } from './violations/requirement.js';

type Level = Pick<Violation, 'severity' | 'requirement'>;

/** What the policy makes of a widening. Undefined when it allows it. */
function levelOf(
  { widening }: AgentContext['constraints'],
  stopsOnlyReading: boolean,
): Level | undefined {
  const level = strictest(widening, ['block', 'keep-read-only', 'warn']);
  if (level?.value === 'block') {
    return { requirement: requirement(level, 'allows no widening') };
  }
  return level?.value === 'keep-read-only' && stopsOnlyReading
    ? { requirement: requirement(level, 'keeps a read-only agent read-only') }
    : level && { severity: 'warning' };
}

function checkWidened(context: AgentContext, { from, widenings }: Widened): Violation[] {
  const { agent, constraints, trust } = context;
  const isBesideThePoint = (widening: AgentWidening): boolean =>
    widening.kind === 'tool-gained' && /network|unknown/.test(trust.classOf(widening.tool));
  const dropsRequest = widenings.some(({ kind }) => kind === 'request-dropped');
  const stopsOnlyReading = (dropsRequest || !canWrite(from, trust)) && canWrite(agent, trust);
  return widenings.flatMap((widening) => {
    const level = levelOf(constraints, stopsOnlyReading && !isBesideThePoint(widening));
    if (!level) {
      return [];
    }
    const violation = { ...describeWidening({ ...context, before: from }, widening), ...level };
    if (from === context.before) {
      return violation;
    }
    const reason = `this file now answers to the name in place of ${inlineCode(from.path)}`;
    const cause = {
      place: violation.cause.place,
      reason,
      help: 'Give it no more than that file does, or another name.',
    };
    return { ...violation, subject: `${violation.subject} over ${from.path}`, cause };
  });
}

/** The agent that a skill ran as, if a change lets it do more than that agent could in it. */
function agentOutgrown(
  { project, widening }: ProjectChange,
  agents: AgentIndex,
): Agent | undefined {
  if (widening.kind === 'agent-lost') {
    return widening.agent;
  }
  const name = widening.skill?.runsAs?.value;
  const agent = name ? agents.namedIn(project, name) : undefined;
  const regainsTool =
    agent && widening.kind === 'rule-dropped' && governedBy(widening.rule, agent).length > 0;
  return regainsTool ? agent : undefined;
}

/** A skill that forks into an agent is judged by that agent's roles. */
function widenedForks({ index, agents, change }: RevisionContext): NamedViolation[] {
  return (change?.inProjects ?? []).flatMap(({ project, widening }) => {
    const { skill } = widening;
    const agent = agentOutgrown({ project, widening }, agents);
    if (!skill || !agent) {
      return [];
    }
    const { constraints, trust, roles } = index.termsOf(agent);
    const level = levelOf(constraints, !canWrite(agent, trust));
    return level
      ? {
          ...describeProjectWidening(widening, project),
          ...level,
          agent: skill.path,
          host: project.host,
          roles,
        }
      : [];
  });
}

function unreadGuards({ change }: RevisionContext): NamedViolation[] {
  return (change?.unreadGuards ?? []).map(({ path, kind, contentId, place, roles }) => ({
    agent: path,
    roles,
    subject: 'guard',
    contentId,
    effect: 'would be trusted as a guard, and has not been read yet',
    cause: {
      place,
      reason: `this change ${kind === 'added' ? 'adds it under' : 'edits a script in'} the policy's \`guards\``,
      help: 'Have an approver read it and sign off.',
    },
  }));
}

export const widening: Rule = {
  severity: 'error',
  catches:
    "A change that lets an existing agent do more: it gains a tool that does not just read, loses or loosens a guard, moves up the permission modes, leaves its isolation, runs a new or changed command, is reached by wider settings, leaves a blocking role, or is replaced by a wider definition. The policy's `widening` key says whether that blocks, warns or is allowed. A new or edited script under `guards` always blocks.",
  why: 'A few characters, often in another file, can give an agent that people trust a new reach. Nobody sees that in a diff.',
  fix: 'Undo the part of the change that widens it. If it is meant, ask an approver to sign off.',
  example: {
    base: agentFile('code-reviewer', 'tools: Read'),
    fails: agentFile('code-reviewer', 'tools: Read, WebFetch'),
    passes: agentFile('code-reviewer', 'tools: Read, Grep'),
  },
  checkAgent: (context) => context.widened.flatMap((widened) => checkWidened(context, widened)),
  checkRevision: (context) => [...widenedForks(context), ...unreadGuards(context)],
};
