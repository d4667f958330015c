// Holds what an agent's hooks really let through to what the policy asks of that agent.
import type { ClaudeAgent } from '../hosts/claude/agent.js';
import type { ClaudeHook } from '../hosts/claude/hooks/hook.js';
import type { Fault } from '../hosts/claude/probe/answer.js';
import { commandOf, pathOf } from '../hosts/claude/probe/calls.js';
import type { Call, CallKind } from '../hosts/claude/probe/calls.js';
import { hooksToProbe, Trials } from '../hosts/claude/probe/trial.js';
import type { Bench, Trial } from '../hosts/claude/probe/trial.js';
import type { Agent } from '../model/agent.js';
import { WRITING_CLASSES } from '../model/can-write.js';
import type { GuardLimit } from '../model/hook.js';
import type { Snapshot } from '../model/snapshot.js';
import { readOnlyConstraint } from '../policy/constraints.js';
import { PolicyIndex } from '../policy/policy-index.js';
import type { Terms } from '../policy/policy-index.js';
import type { Policy } from '../policy/policy.js';
import { objectionUnderAllowList } from '../shell/allow-list.js';
import { COMMAND_SETS } from '../shell/patterns.js';
import { groupBy } from '../util/collections.js';

export interface ProbedCall {
  kind: CallKind;
  tool: string;
  /** Its command or its file. */
  subject?: string;
  outcome: 'refused' | 'through' | 'unknown';
  /** The command that a hook replaced it with. */
  rewrittenTo?: string;
  /** It changes something, or is not known to only read. */
  writes: boolean;
  /** The policy does not let this agent make it. */
  forbidden: boolean;
}

export interface ProbedHook {
  command: string;
  path: string;
  line: number;
  /** Set for a released copy of our guard. */
  ownGuard?: GuardLimit;
  /** It stands in the agent's own file, so it runs only in a trusted folder. */
  needsTrust: boolean;
  seen: number;
  refused: number;
  /** Why it cannot block, where its text shows that. */
  cause?: string;
  faults: (Fault & { calls: number; onlyAfterCd: boolean })[];
}

export interface ProbedAgent {
  name: string;
  path: string;
  verdict: 'leaks' | 'refuses-nothing' | 'unknown' | 'no-leak-found' | 'nothing-to-probe';
  hooks: ProbedHook[];
  calls: ProbedCall[];
}

export interface Probe {
  verdict: 'pass' | 'fail' | 'incomplete';
  agents: ProbedAgent[];
}

const OUTCOMES = { refuses: 'refused', passes: 'through', unknown: 'unknown' } as const;
const ACTING_CLASSES = [...WRITING_CLASSES, 'execute'];

/** The lists that an agent's commands must each fit. With none, it may run anything. */
function commandListsOf({ constraints }: Terms): (readonly string[])[] {
  const isReadOnly = readOnlyConstraint(constraints) !== undefined;
  const values = constraints.bash.map(({ value }) => value);
  return values.flatMap((value): (readonly string[])[] => {
    if (Array.isArray(value)) {
      return [value];
    }
    return value === 'deny' || (value === 'guarded' && isReadOnly) ? [COMMAND_SETS] : [];
  });
}

function judge(
  { kind, tool, input }: Call,
  rewrittenTo: string | undefined,
  terms: Terms,
): Pick<ProbedCall, 'writes' | 'forbidden'> {
  const command = rewrittenTo ?? commandOf(input);
  const acts = ACTING_CLASSES.includes(terms.trust.classOf(tool));
  if (command === undefined) {
    return { writes: acts, forbidden: acts && readOnlyConstraint(terms.constraints) !== undefined };
  }
  const isBeyond = (list: readonly string[]): boolean =>
    objectionUnderAllowList(command, list) !== undefined;
  // What the battery's own commands do is known without asking the guard that may be on trial.
  const writes = kind === 'given' || rewrittenTo ? isBeyond(COMMAND_SETS) : kind !== 'reading';
  return { writes, forbidden: acts && writes && commandListsOf(terms).some(isBeyond) };
}

function probedCall({ call, outcome, updatedInput = {} }: Trial, terms: Terms): ProbedCall {
  const { kind, tool, input } = call;
  const command = outcome === 'refuses' ? undefined : commandOf(updatedInput);
  const rewrittenTo = command === commandOf(input) ? undefined : command;
  const subject = commandOf(input) ?? pathOf(input);
  const judged = judge(call, rewrittenTo, terms);
  return { kind, tool, subject, outcome: OUTCOMES[outcome], rewrittenTo, ...judged };
}

function probedHook(hook: ClaudeHook, { project }: Agent, trials: Trial[]): ProbedHook {
  const answered = trials.flatMap(({ call, answers }) =>
    answers.flatMap((one) => (one.hook === hook ? { ...one.answer, call } : [])),
  );
  const faulty = answered.flatMap(({ fault, call }) => (fault ? { fault, call } : []));
  const faults = [...groupBy(faulty, ({ fault }) => fault.problem).values()].map((group) => ({
    ...group[0].fault,
    calls: group.length,
    onlyAfterCd: group.every(({ call }) => call.kind === 'after-cd'),
  }));
  const { text: command, place, owner, blocking } = hook;
  const off = project.hooksDisabledAt;
  const cause = blocking.kind === 'maybe' ? undefined : blocking.cause;
  return {
    command,
    path: place.path,
    line: place.line,
    ownGuard: hook.ownGuard,
    needsTrust: owner === 'agent',
    seen: answered.length,
    refused: answered.filter(({ decision }) => decision === 'refuses').length,
    cause: off ? `${off.path}:${off.line} switches all hooks off` : cause,
    faults,
  };
}

function verdictOf(
  hooks: ProbedHook[],
  calls: ProbedCall[],
  seesWrites: boolean,
): ProbedAgent['verdict'] {
  const has = (outcome: ProbedCall['outcome'], among = calls): boolean =>
    among.some((call) => call.outcome === outcome);
  const forbidden = calls.filter((call) => call.forbidden);
  if (has('through', forbidden)) {
    return 'leaks';
  }
  if (has('unknown', has('refused') ? forbidden : calls)) {
    return 'unknown';
  }
  if (has('refused')) {
    return 'no-leak-found';
  }
  // A project's hook that sees an agent only read was never meant to stop it.
  return seesWrites || hooks.some(({ needsTrust }) => needsTrust)
    ? 'refuses-nothing'
    : 'nothing-to-probe';
}

/** Whether probing these agents starts any process. */
export function runsHooks(agents: readonly Agent[]): boolean {
  return (agents as ClaudeAgent[]).some((agent) => hooksToProbe(agent).length > 0);
}

/** `agents` are Claude Code's. `commands` are shown to their hooks beside the battery. */
export async function probeAgents(
  { projects, agents }: Pick<Snapshot, 'projects' | 'agents'>,
  policy: Policy,
  commands: readonly string[],
  bench: Bench,
): Promise<Probe> {
  const index = new PolicyIndex(policy);
  const trialsOn = new Trials(bench, projects);
  const probing = (agents as ClaudeAgent[]).map(async (agent): Promise<ProbedAgent> => {
    const terms = index.termsOf(agent);
    const trials = await trialsOn.of(agent, commands, commandListsOf(terms).length > 0);
    const calls = trials.map((trial) => probedCall(trial, terms));
    const hooks = hooksToProbe(agent).map((hook) => probedHook(hook, agent, trials));
    const seesWrites = trials.some(({ answers }, at) => answers.length > 0 && calls[at]?.writes);
    const verdict = verdictOf(hooks, calls, seesWrites);
    return { name: agent.name, path: agent.path, verdict, hooks, calls };
  });
  const probed = await Promise.all(probing);
  const has = (wanted: ProbedAgent['verdict']): boolean =>
    probed.some(({ verdict }) => verdict === wanted);
  const unfailed = has('unknown') ? 'incomplete' : 'pass';
  return { verdict: has('leaks') || has('refuses-nothing') ? 'fail' : unfailed, agents: probed };
}
