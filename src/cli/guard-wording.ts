// What `guard` and `init --guard` say about the guards that they wired.
import type { Agent } from '../model/agent.js';
import { guardsOver } from '../model/guards.js';
import { HOST_TITLES } from '../model/project.js';
import { causeOfDoubt } from '../rules/violations/edit.js';
import { runsAnything } from '../shell/patterns.js';
import { groupBy, unique } from '../util/collections.js';
import { inlineCode, listOf, printable } from '../util/text.js';
import type { WiringRequest } from './guard-plan.js';

const DENY_LIST_NOTE =
  'Every subagent is refused well-known destructive commands. That stops accidents, not intent, and makes no agent read-only.';
const START_FOLDER_NOTE =
  'Start Claude Code in the folder that holds `.claude`. In a subfolder it loads the agents without the settings, and so without the guard.';

function describe({ agents, limit, keepsLists }: WiringRequest): string[] {
  if (limit.kind === 'deny-list') {
    return [DENY_LIST_NOTE];
  }
  const names = unique(agents.map(({ name }) => inlineCode(name)));
  return [
    `${listOf(names)} may run only ${listOf(limit.entries.map(inlineCode), 'and', Infinity)}${keepsLists ? ', unless `guard` gave it another list' : ''}.`,
    ...limit.entries
      .filter(runsAnything)
      .map(
        (entry) =>
          `Warning: ${inlineCode(entry)} can run any program, so this list limits nothing.`,
      ),
  ];
}

/** One warning for each thing in the repository that could defeat these guards. */
function describeDoubts(requests: readonly WiringRequest[], agents: readonly Agent[]): string[] {
  const names = new Set(requests.flatMap((request) => request.agents.map(({ name }) => name)));
  const doubted = agents
    .filter(({ name }) => names.has(name))
    .flatMap((agent) => {
      const doubts = agent.grant.shells
        .flatMap((tool) => guardsOver(agent, tool))
        .filter(({ ownGuard }) => requests.some(({ limit }) => limit.kind === ownGuard?.kind))
        .flatMap(({ doubt }) => doubt ?? []);
      const { host } = agent.project;
      const where = host === 'claude' ? '' : ` in ${HOST_TITLES[host]}`;
      return doubts.map(causeOfDoubt).map(({ reason, help }) => ({
        name: inlineCode(agent.name),
        text: `${where}: ${reason as string}. ${help as string}`,
      }));
    });
  return [...groupBy(doubted, ({ text }) => text)].map(
    ([text, same]) =>
      `Warning: the guard may not hold for ${listOf(unique(same.map(({ name }) => name)))}${text}`,
  );
}

/** `agents` are loaded with the guards in place. */
export function describeGuards(
  requests: readonly WiringRequest[],
  agents: readonly Agent[],
): string {
  const isInProject = requests.some((one) => one.agents.some(({ isInPlugin }) => !isInPlugin));
  const lines = [
    ...requests.flatMap(describe),
    ...describeDoubts(requests, agents),
    ...(isInProject ? [START_FOLDER_NOTE] : []),
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}
