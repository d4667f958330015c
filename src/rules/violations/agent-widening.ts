// Puts into words how an agent can do more than before.
import type { Agent } from '../../model/agent.js';
import type { AgentWidening } from '../../model/diff/widening.js';
import { guardsOver } from '../../model/guards.js';
import { contentIdOf } from '../../model/hook.js';
import { raisesProjectMode, rankOfMode } from '../../model/modes.js';
import { THE_TOOLS } from '../../model/violation.js';
import type { Violation } from '../../model/violation.js';
import { inlineCode, listOf, shellWord } from '../../util/text.js';
import type { AgentContext } from '../rule.js';
import { callsLoosened } from './calls.js';
import { causeOfCommand, subjectOfCommand } from './command.js';
import { causeOfEdit, causeOfLooserHook, nameOfHook } from './edit.js';
import { heldTool } from './held-tool.js';
import { describeProjectWidening } from './project-widening.js';

type Of<Kind extends AgentWidening['kind']> = Extract<AgentWidening, { kind: Kind }>;
type Context = AgentContext & { before: Agent };

function guardLoosened(context: Context, { tool, former, hook }: Of<'guard-loosened'>): Violation {
  const { agent, before, host } = context;
  const isGuarded = guardsOver(agent, tool).length > 0;
  const isDead = !isGuarded && agent.grant.shells.includes(tool);
  const cause =
    (isDead && host.causeOfDeadGuard(context, tool)) ||
    causeOfLooserHook(former, hook, agent.project);
  const shared = { subject: `guard on ${tool}`, tool, contentId: hook && contentIdOf(hook) };
  if (former.ownGuard && !hook && before.name !== agent.name) {
    const help = `Run ${inlineCode(`subagent-policy guard ${shellWord(agent.name)}`)}.`;
    const reason = `our guard is wired for its old name, ${inlineCode(before.name)}`;
    return {
      ...shared,
      effect: ['loses its guard on ', THE_TOOLS],
      cause: { place: host.placeOf(agent, 'name'), reason, help },
    };
  }
  return {
    ...shared,
    effect: [
      isGuarded ? (hook ? 'has a changed guard on ' : 'loses a guard on ') : 'loses its guard on ',
      THE_TOOLS,
    ],
    // A line that is gone is shown beside the agent that it guarded.
    cause: cause.deleted && !hook ? { ...cause, place: host.placeOf(agent, 'tools', tool) } : cause,
  };
}

function modeRaised(context: Context, { from, to }: Of<'mode-raised'>): Violation {
  const { agent, before, host } = context;
  const { mode } = agent.project;
  const reason = `its permission mode goes from ${inlineCode(from)} to ${inlineCode(to)}`;
  const isByProject =
    to !== agent.permissionMode && raisesProjectMode(before.project.mode?.value, mode?.value);
  const cause = isByProject
    ? describeProjectWidening(
        { kind: 'mode-raised', from: before.project.mode, to: mode },
        agent.project,
      ).cause
    : host.causeOfField(context, 'permissionMode', reason, `Keep it at ${inlineCode(from)}.`);
  return {
    subject: 'permissionMode',
    size: rankOfMode(to),
    effect: 'can do more without being stopped',
    cause,
  };
}

function commandAdded({ command, former }: Of<'command'>): Violation {
  const added = causeOfCommand(command);
  const isEdited = former && contentIdOf(former) !== contentIdOf(command);
  const cause = isEdited
    ? causeOfEdit(former, command, `its ${command.kind} ${inlineCode(command.name)}`)
    : added;
  const effect = command.hook?.canApprove
    ? 'can skip permission prompts'
    : `runs a ${former ? 'changed' : 'new'} command`;
  return { subject: subjectOfCommand(command), contentId: contentIdOf(command), effect, cause };
}

function roleLeft(context: Context, { role }: Of<'role-left'>): Violation {
  const { agent, before, host } = context;
  const cause =
    agent.name === before.name
      ? {
          place: host.placeOf(agent, 'name'),
          reason: `it was moved from ${inlineCode(before.path)}`,
          help: 'Move it back.',
        }
      : host.causeOfField(
          context,
          'name',
          `it was renamed from ${inlineCode(before.name)}`,
          'Keep a name that is in the role.',
        );
  return {
    subject: `role ${role}`,
    effect: `leaves the role ${inlineCode(role)} and its limits`,
    cause,
  };
}

function throughProject({ agent, host }: Context, { change, tool }: Of<'project'>): Violation {
  const { subject, contentId, cause } = describeProjectWidening(change, agent.project);
  const where = cause.deleted ? { ...cause, place: host.placeOf(agent, 'tools', tool) } : cause;
  if (tool === undefined) {
    return { subject, contentId, effect: 'has a hook that runs for it by name', cause: where };
  }
  const skipsPrompt =
    change.kind === 'rule-added' || (change.kind === 'hook-added' && !change.hook.canRewrite);
  return {
    subject: change.kind === 'hook-added' ? `prompts for ${tool}` : subject,
    tool,
    contentId,
    effect: skipsPrompt
      ? ['can use ', THE_TOOLS, ' without a prompt']
      : ['can do more with ', THE_TOOLS],
    cause: where,
  };
}

export function describeWidening(context: Context, widening: AgentWidening): Violation {
  const { before, host } = context;
  switch (widening.kind) {
    case 'tool-gained':
      return heldTool(context, widening.tool, ['gains ', THE_TOOLS]);
    case 'guard-loosened':
      return guardLoosened(context, widening);
    case 'guard-left-by-name': {
      const { tool, former } = widening;
      const reason = `${nameOfHook(former)} knows it by its old name, ${inlineCode(before.name)}`;
      const cause = host.causeOfField(context, 'name', reason, 'Keep the name.');
      return {
        subject: `guard on ${tool}`,
        tool,
        effect: ['may lose its guard on ', THE_TOOLS],
        cause,
      };
    }
    case 'commands-gained': {
      const { tool, entries, hook } = widening;
      const cause = {
        place: hook.place,
        reason: 'its guard allows more',
        help: 'Take that out of the guard.',
      };
      return {
        subject: `guard on ${tool}`,
        tool,
        onlyCommands: entries,
        effect: `may now also run ${listOf(entries.map(inlineCode))}`,
        cause,
      };
    }
    case 'mode-raised':
      return modeRaised(context, widening);
    case 'calls-loosened':
      return callsLoosened(widening, host.placeOf(context.agent, 'tools'));
    case 'request-dropped': {
      const cause = host.causeOfField(
        context,
        'tools',
        'that was the only sign of what it is meant to do, and a later release may honour it',
        'Put the line back.',
      );
      return { subject: 'read-only request', effect: 'no longer asks to be read-only', cause };
    }
    case 'isolation-left': {
      const cause = host.causeOfField(
        context,
        'isolation',
        'it is no longer isolated',
        'Put `isolation` back.',
      );
      return { subject: 'isolation', effect: 'now writes to the main checkout', cause };
    }
    case 'command':
      return commandAdded(widening);
    case 'role-left':
      return roleLeft(context, widening);
    case 'project':
      return throughProject(context, widening);
  }
}
