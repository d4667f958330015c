// Whether an agent's shells meet the policy's `bash`. Both `bash-guard` and `read-only` report the result.
import { placeOfEdit } from '../../model/diff/program-edit.js';
import { allowListOf, allowListOn, guardsOver, holdsTo, isEffective } from '../../model/guards.js';
import type { Hook } from '../../model/hook.js';
import type { Project } from '../../model/project.js';
import { THE_TOOLS } from '../../model/violation.js';
import type { Cause, GuardRequest, Requirement, Violation } from '../../model/violation.js';
import { readOnlyConstraint } from '../../policy/constraints.js';
import type { Constraint } from '../../policy/constraints.js';
import { runsOnly } from '../../policy/policy-index.js';
import { entriesBeyond } from '../../shell/entries.js';
import { inlineCode, inlineCodeUpTo, listOf, shellWord } from '../../util/text.js';
import type { AgentContext } from '../rule.js';
import { causeOfDoubt, nameOfHook } from './edit.js';
import { heldTool, HOLDS } from './held-tool.js';
import { allowsOnly, requirement } from './requirement.js';

// As sizes, so that going from no guard to a doubtful one is old debt, and the reverse is new.
export const UNGUARDED = 2;
const DOUBTFUL = 1;

/** What one constraint asks of a guard. */
interface Demand {
  requirement: Requirement;
  /** The only commands that may run. Undefined when any effective guard will do. */
  commands?: readonly string[];
  isMetBy: (hook: Hook) => boolean;
}

function demandOf(
  { constraints, trust, index: { policy } }: AgentContext,
  constraint: Constraint<string | string[]>,
): Demand {
  const { value, role } = constraint;
  const isTrusted = (hook: Hook): boolean => !hook.ownGuard && isEffective(hook, trust);
  if (Array.isArray(value)) {
    const { guards } = role === undefined ? policy.defaults : (policy.roles[role] ?? {});
    return {
      requirement:
        value.join() === 'read'
          ? requirement(constraint, 'allows only commands that read')
          : allowsOnly({ role, value }, 'commands'),
      commands: value,
      isMetBy: (hook) => holdsTo(hook, value) || (isTrusted(hook) && runsOnly(guards, hook)),
    };
  }
  const needsGuard = requirement(constraint, 'needs a guard on every shell');
  if (readOnlyConstraint(constraints)) {
    return {
      requirement: needsGuard,
      commands: ['read'],
      isMetBy: (hook) => holdsTo(hook, ['read']) || isTrusted(hook),
    };
  }
  // A team that lists its guards has not settled for a deny list.
  const isMetBy = (hook: Hook): boolean =>
    constraints.guards.length > 0 && hook.ownGuard
      ? allowListOf(hook) !== undefined
      : isEffective(hook, trust);
  return { requirement: needsGuard, isMetBy };
}

/** Our guard always allows reading, so it cannot meet a list that does not. */
function guardFor(
  { agent, host, constraints }: AgentContext,
  demands: Demand[],
): GuardRequest | undefined {
  const lists = demands.flatMap(({ commands }) => (commands ? [commands] : []));
  const isInAll = (entry: string): boolean =>
    lists.every((list) => entriesBeyond(list, [entry]).length === 0);
  if (host.guardFileOf(agent) === undefined || !isInAll('read')) {
    return undefined;
  }
  return lists.length === 0 && constraints.guards.length === 0
    ? { kind: 'deny-list' }
    : {
        kind: 'allow-list',
        agent: agent.name,
        entries: (lists[0] ?? []).filter((entry) => entry !== 'read' && isInAll(entry)),
      };
}

/** `others` are further agents that need the same guard. */
export function commandLineOf(request: GuardRequest, others: readonly string[] = []): string {
  const words =
    request.kind === 'deny-list'
      ? ['--all']
      : [
          ...[request.agent, ...others].map(shellWord),
          ...request.entries.map((entry) => `--allow ${shellWord(entry)}`),
        ];
  return `subagent-policy guard ${words.join(' ')}`;
}

function offer({ agent, host }: AgentContext, guard: GuardRequest): string {
  const does =
    guard.kind === 'deny-list'
      ? 'refuses destructive commands in every subagent'
      : 'limits what its shell can run';
  return `Run ${inlineCodeUpTo(600, commandLineOf(guard))}, which wires a guard in ${inlineCode(host.guardFileOf(agent) ?? '')} that ${does}.`;
}

/** What has to be done before any hook can run, as a sentence that leads up to the offer. */
function obstacleToWiring({
  hooksDisabledAt,
  ignoredFiles: [ignored],
}: Project): string | undefined {
  if (hooksDisabledAt) {
    return `First remove the setting in ${inlineCode(hooksDisabledAt.path)} that switches every hook off. `;
  }
  return ignored && `First correct ${inlineCode(ignored.path)}, which is ignored whole. `;
}

function unguarded(
  context: AgentContext,
  tool: string,
  guard: GuardRequest | undefined,
): Violation {
  const { agent, before, host } = context;
  const held = heldTool(context, tool, [...HOLDS, ' with no working guard']);
  const [gone] = before?.grant.shells.includes(tool) ? guardsOver(before, tool) : [];
  const lost = gone && {
    place: held.cause.place,
    deleted: gone.place,
    reason: `${nameOfHook(gone)} no longer guards it`,
    help: gone.title ? 'Put it back.' : 'Put the hook back.',
  };
  const cause = host.causeOfDeadGuard(context, tool) ?? lost;
  const isGained =
    before && !before.grant.shells.includes(tool) && agent.grant.shells.includes(tool);
  if (!guard || (cause && gone)) {
    return { ...held, size: UNGUARDED, cause: cause ?? held.cause };
  }
  const obstacle = obstacleToWiring(agent.project);
  const wirable = { ...held, size: UNGUARDED, guard: obstacle ? undefined : guard };
  // A hook that never worked would be unverified once repaired, so our guard is the shorter way.
  if (cause && typeof cause.help === 'string') {
    const help = obstacle
      ? cause.help
      : `${offer(context, guard)} Or repair the hook. ${cause.help}`;
    return { ...wirable, cause: { ...cause, help } };
  }
  // Taking the shell away is offered as an edit only where that undoes the change: a reviewer needs it to read the diff.
  const help = [`${obstacle ?? ''}${offer(context, guard)} Or take `, THE_TOOLS, ' away.'];
  return {
    ...wirable,
    cause: { ...held.cause, help, edits: isGained ? held.cause.edits : undefined },
  };
}

/** What keeps a hook that might block from meeting the demand. */
function causeOfShortfall(
  context: AgentContext,
  tool: string,
  hook: Hook,
  { commands }: Demand,
  guard?: GuardRequest,
): Cause {
  const { agent, host, trust } = context;
  const ourOffer = guard ? `${offer(context, guard)} ` : '';
  if (hook.doubt) {
    return causeOfDoubt(hook.doubt);
  }
  const place = hook.owner === 'agent' ? hook.place : host.causeOfTool(context, tool, false).place;
  if (hook.ownGuard?.kind === 'allow-list') {
    const reason = `its guard also allows ${listOf(entriesBeyond(commands ?? [], hook.ownGuard.entries).map(inlineCode))}`;
    return {
      place: hook.place,
      reason,
      help: 'Take that out of the guard, or add it to `bash` in the policy.',
    };
  }
  if (hook.ownGuard) {
    return {
      place,
      reason: 'its guard only refuses destructive commands, which stops accidents and no more',
      help: ourOffer.trim() || 'Take the shell away.',
    };
  }
  const remark = hook.blocking.kind === 'maybe' ? hook.blocking.remark : hook.blocking.cause;
  const doubt =
    trust.isListed(hook) && commands
      ? 'the role that lists the commands does not list it in `guards`'
      : 'nobody has vouched for what it lets through';
  const script = hook.isJustScripts ? 'its script' : 'a script that does the same';
  const vouch = `read the hook, try it with \`subagent-policy probe\`, and list ${script} in the policy's \`guards\`.`;
  return {
    place,
    id:
      hook.owner === 'project' && !commands
        ? `${hook.place.path}:${hook.place.line} is unverified`
        : undefined,
    reason: `${nameOfHook(hook)} may block, but ${remark ?? doubt}`,
    help:
      host.guardFileOf(agent) === undefined
        ? 'Deny the shell, or accept that it may run anything.'
        : `${ourOffer}${guard ? 'Or' : 'To trust it,'} ${vouch}`,
  };
}

function checkShell(
  context: AgentContext,
  tool: string,
  demand: Demand,
  guard?: GuardRequest,
): Violation {
  const { agent, before, constraints, host } = context;
  const guards = guardsOver(agent, tool);
  const isLenient = !demand.commands && constraints.guards.length === 0;
  const hook =
    guards.find(allowListOf) ??
    guards.find(({ ownGuard }) => ownGuard) ??
    guards.find(({ blocking }) => blocking.kind === 'maybe') ??
    guards[0];
  if (!hook) {
    // Where we have no guard to offer, an error would leave no way through.
    const severity =
      !demand.commands && host.guardFileOf(agent) === undefined ? 'warning' : undefined;
    return { ...unguarded(context, tool, guard), severity };
  }
  // A broken script blocks only by accident, and only on some systems.
  if (hook.blocking.kind === 'crashes' && guards.every(({ failsClosed }) => !failsClosed)) {
    const former = before && guardsOver(before, tool).find(({ text }) => text === hook.text);
    const cause = {
      ...placeOfEdit(former, hook),
      reason: hook.blocking.cause,
      help: 'Repair the script.',
    };
    return {
      subject: tool,
      tool,
      size: UNGUARDED,
      effect: ['has a broken guard on ', THE_TOOLS],
      cause,
    };
  }
  return {
    subject: tool,
    tool,
    size: DOUBTFUL,
    severity: isLenient ? 'warning' : undefined,
    onlyCommands: allowListOn(agent, tool),
    guard: hook.doubt || allowListOf(hook) ? undefined : guard,
    effect: [
      hook.ownGuard && !hook.doubt ? 'can run too much through ' : 'has an unverified guard on ',
      THE_TOOLS,
    ],
    cause: causeOfShortfall(context, tool, hook, demand, guard),
  };
}

function isMetBySandbox({ agent: { project } }: AgentContext, { commands }: Demand): boolean {
  return commands
    ? project.sandbox === 'read-only' && commands.includes('read')
    : project.sandbox !== undefined;
}

export function shellViolations(context: AgentContext): Violation[] {
  const { agent, constraints } = context;
  if (
    agent.grant.shells.length === 0 ||
    (agent.asksToOnlyRead && readOnlyConstraint(constraints))
  ) {
    return [];
  }
  const denial = constraints.bash.find(({ value }) => value === 'deny');
  if (denial) {
    return agent.grant.shells.map((tool) => ({
      ...heldTool(context, tool, HOLDS, requirement(denial, 'allows no shell')),
      size: UNGUARDED,
    }));
  }
  const demands = constraints.bash
    .filter(({ value }) => value !== 'allow')
    .map((constraint) => demandOf(context, constraint))
    .sort((a, b) => Number(!a.commands) - Number(!b.commands));
  return agent.grant.shells.flatMap((tool) => {
    const guards = guardsOver(agent, tool);
    const unmet = demands.find(
      (demand) => !guards.some(demand.isMetBy) && !isMetBySandbox(context, demand),
    );
    return unmet
      ? {
          ...checkShell(context, tool, unmet, guardFor(context, demands)),
          requirement: unmet.requirement,
        }
      : [];
  });
}
