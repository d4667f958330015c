// Puts into words what a change to a project, or to one of its skills, lets happen.
import type { ProjectWidening } from '../../model/diff/widening.js';
import { contentIdOf } from '../../model/hook.js';
import type { Hook } from '../../model/hook.js';
import { isOpenEnded } from '../../model/permission-rules.js';
import type { PermissionRule } from '../../model/permission-rules.js';
import type { Opening, Project } from '../../model/project.js';
import { canonicalTool, isMcp } from '../../model/tools.js';
import { THE_TOOLS } from '../../model/violation.js';
import type { Violation } from '../../model/violation.js';
import { inlineCode, inlineCodeUpTo } from '../../util/text.js';
import { callsLoosened } from './calls.js';
import { causeOfEdit, causeOfLooserHook, causeOfLoss, nameOfHook } from './edit.js';

type Of<Kind extends ProjectWidening['kind']> = Extract<ProjectWidening, { kind: Kind }>;

function ruleAdded({ rule, skill }: Of<'rule-added'>): Violation {
  const { text, place } = rule;
  const where = skill ? 'the skill pre-approves' : 'settings now allow';
  const shared = {
    subject: `allow ${text}`,
    tool: text,
    effect: ['lets ', THE_TOOLS, ' run without a prompt'],
  };
  // A rule for one tool of a server cannot be made any narrower.
  const isOneServerTool = isMcp(text) && !canonicalTool(text).includes('*');
  if (isOpenEnded(rule) && !isOneServerTool) {
    const reach = rule.calls.kind === 'commands' ? 'can run any program' : 'takes in every call';
    return {
      ...shared,
      cause: {
        place,
        reason: `${where} ${inlineCode(text)}, which ${reach}`,
        help: 'Allow only the calls that are needed.',
      },
    };
  }
  const reason = skill ? 'pre-approved while the skill is in use' : 'new in the allow list';
  return {
    ...shared,
    cause: {
      place,
      id: `${place.path} allows`,
      reason,
      help: 'Remove what should still be asked about.',
    },
  };
}

function ruleDropped({ text, effect, place }: PermissionRule, project: Project): Violation {
  const cause = causeOfLoss(
    place,
    project,
    `the ${effect} rule ${inlineCode(text)} is gone, or no longer matches`,
    'Put the rule back.',
  );
  return {
    subject: `${effect} ${text}`,
    tool: text,
    effect: [effect === 'deny' ? 'no longer refuses ' : 'no longer asks before ', THE_TOOLS],
    cause: cause.deleted ? { ...cause, id: `${place.path} drops rules` } : cause,
  };
}

function modeRaised({ from, to }: Of<'mode-raised'>, project: Project): Violation {
  const [was, now] = [from?.value ?? 'default', to?.value ?? 'default'];
  const reason = `the default permission mode goes from ${inlineCode(was)} to ${inlineCode(now)}`;
  const help = `Keep it at ${inlineCode(was)}.`;
  const cause =
    to || !from
      ? { place: to?.place ?? { path: project.id, line: 1 }, reason, help }
      : causeOfLoss(from.place, project, reason, help);
  return {
    subject: 'defaultMode',
    contentId: now,
    effect: 'lets more happen without a prompt',
    cause,
  };
}

const OPENINGS: Record<
  Opening['kind'],
  (name: string, text: string) => [effect: string, what: string, does: string]
> = {
  folder: (name) => [
    'reaches outside the project',
    `the folder ${name}`,
    'can be used without a prompt',
  ],
  sandbox: (name) => ['loosens the sandbox', `the setting ${name}`, 'is added'],
  environment: (name) => [
    'changes how commands run or where requests go',
    `the variable ${name}`,
    'is set for every agent',
  ],
  'shell-prefix': (name, text) => [
    'wraps every shell command',
    `the shell prefix ${text}`,
    `is set by ${name}, and no guard sees it`,
  ],
  helper: (name, text) => ['runs a command unasked', `the command in ${name}`, `is ${text}`],
  plugin: (name) => [
    "loads a plugin, with that plugin's hooks and servers",
    `the plugin ${name}`,
    'is switched on',
  ],
  server: (name, text) => [
    'gives agents the tools of an MCP server',
    `the server ${name}`,
    `is added, as ${text}`,
  ],
  'server-approval': (name) => [
    'starts an MCP server without asking',
    `the server ${name}`,
    'is approved in advance',
  ],
};

function opened({ opening, former }: Of<'opening'>): Violation {
  const { kind, name, text, place } = opening;
  const [effect, what, does] = OPENINGS[kind](inlineCode(name), inlineCodeUpTo(80, text));
  const cause = former
    ? causeOfEdit(former, opening, what)
    : { place, reason: `${what} ${does}`, help: 'Remove it, unless that is meant.' };
  return {
    subject: `${kind} ${name}`,
    contentId: contentIdOf(opening),
    effect: former && kind === 'server' ? 'uses a changed MCP server' : effect,
    cause,
  };
}

function powersOf({ canApprove, canRewrite }: Hook): string {
  return canRewrite
    ? ', and it can replace a call after the guards have seen it'
    : canApprove
      ? ', and it can approve calls without a prompt'
      : '';
}

function hookAdded({ hook, former }: Of<'hook-added'>): Violation {
  const event = inlineCode(hook.event);
  const isOnlyRematched = former && contentIdOf(former) === contentIdOf(hook);
  const cause =
    former && !isOnlyRematched
      ? causeOfEdit(former, hook, nameOfHook(former))
      : {
          place: hook.place,
          reason: `${nameOfHook(hook)} ${former ? 'is matched to more' : `runs on ${event}`}`,
          help: 'Read what it runs. Remove it, unless that is meant.',
        };
  return {
    subject: `hook ${hook.event}: ${hook.text}`,
    contentId: `${contentIdOf(hook)} ${JSON.stringify(hook.matcher)}`,
    effect: `runs ${former ? 'a changed' : 'a new'} hook unasked`,
    cause: { ...cause, reason: cause.reason + powersOf(hook) },
  };
}

function agentLost({ skill, from, to }: Of<'agent-lost'>, project: Project): Violation {
  const was = inlineCode(from.value);
  const help = `Let it run as ${was} again, or as an agent that can do no more.`;
  const reason =
    to?.value === from.value ? `no agent is named ${was} any more` : `it no longer runs as ${was}`;
  return {
    subject: 'agent',
    contentId: to?.value,
    effect: skill
      ? 'runs with more tools, or fewer guards'
      : 'gives the main conversation more tools, or fewer guards',
    cause: to ? { place: to.place, reason, help } : causeOfLoss(from.place, project, reason, help),
  };
}

/** The effect follows the name of the file that it is in. `project` is as it is after the change. */
export function describeProjectWidening(widening: ProjectWidening, project: Project): Violation {
  switch (widening.kind) {
    case 'rule-added':
      return ruleAdded(widening);
    case 'rule-dropped':
      return ruleDropped(widening.rule, project);
    case 'calls-loosened':
      return callsLoosened(widening, { path: fileOf(widening), line: 1 });
    case 'mode-raised':
      return modeRaised(widening, project);
    case 'opening':
      return opened(widening);
    case 'restriction-dropped': {
      const { kind, name, place } = widening.restriction;
      const cause = causeOfLoss(
        place,
        project,
        `the setting ${inlineCode(name)} is gone or switched off`,
        'Put it back.',
      );
      return {
        subject: `${kind} ${name}`,
        effect: kind === 'sandbox' ? 'loosens the sandbox' : 'lifts a restriction',
        cause,
      };
    }
    case 'hook-added':
      return hookAdded(widening);
    case 'hook-loosened': {
      const { former, hook } = widening;
      const cause = causeOfLooserHook(former, hook, project);
      return {
        subject: `guard ${former.event}: ${former.text}`,
        contentId: hook && contentIdOf(hook),
        effect: 'may let calls through that a hook stopped',
        cause,
      };
    }
    case 'shell-line': {
      const { command, former } = widening;
      const what = `the shell line ${inlineCodeUpTo(80, command.text)}`;
      const cause = former
        ? causeOfEdit(former, command, what)
        : {
            place: command.place,
            reason: `${what} is new, and no hook sees it`,
            help: 'Remove it, unless that is meant.',
          };
      return {
        subject: `shell ${command.text}`,
        contentId: contentIdOf(command),
        effect: 'runs a command whenever it is used',
        cause,
      };
    }
    case 'agent-lost':
      return agentLost(widening, project);
  }
}

/** The file that declares what has changed. An edit to a script is told of the settings that run it. */
export function fileOf(widening: ProjectWidening): string {
  if (widening.skill) {
    return widening.skill.path;
  }
  switch (widening.kind) {
    case 'rule-added':
    case 'rule-dropped':
      return widening.rule.place.path;
    case 'calls-loosened':
      return (widening.rule.written ?? widening.former.written)?.place.path ?? '';
    case 'mode-raised':
    case 'agent-lost':
      return (widening.to ?? widening.from)?.place.path ?? '';
    case 'opening':
      return widening.opening.place.path;
    case 'restriction-dropped':
      return widening.restriction.place.path;
    case 'hook-added':
      return widening.hook.place.path;
    case 'hook-loosened':
      return (widening.hook ?? widening.former).place.path;
    case 'shell-line':
      return widening.command.place.path;
  }
}
