// An agent with all that either release gives it.
import type { Hook } from '../../model/hook.js';
import type { Project } from '../../model/project.js';
import { stringsIn, unique } from '../../util/collections.js';
import { plainProgram } from '../claude/programs.js';
import { grantOf, modelOf, plainAgent } from '../shared/agent.js';
import type { DefinedAgent } from '../shared/agent.js';
import { idOfSpot, placeAt } from '../shared/config-file.js';
import type { Spot } from '../shared/config-file.js';
import { mapAt } from '../shared/shapes.js';
import { accessOf, callRulesOf, isOffered, outsideRulesOf } from './access.js';
import type { Access, Server } from './access.js';
import type { MarkdownFile } from './files.js';
import type { Definition } from './reading.js';

export interface OpenCodeAgent extends DefinedAgent {
  /** For each tool and each release that loads it, also where the tool is denied. */
  access: readonly Access[];
  /** Each map that adds to it. */
  spots: readonly Spot[];
}

export interface Surroundings {
  project: Project;
  /** MCP servers, and the files of the project's own tools. */
  servers: readonly Server[];
  /** Whether a subagent can start one of its own. */
  allowsNesting: boolean;
}

/** Rules that deny or ask by default might stop a command. Nothing shows that they stop all that write. */
function guardOf(shells: readonly Access[]): Hook[] {
  const defaults = shells.map(({ rules }) =>
    rules.findLast(({ resource }) => /^\*+$/.test(resource)),
  );
  const spot = defaults[0]?.spot;
  if (!spot || defaults.some((rule) => rule?.effect === 'allow')) {
    return [];
  }
  const isShell = (tool: string): boolean => tool === 'Bash';
  return [
    {
      // What the rules let through is compared as call rules, so an edit leaves this the same hook.
      ...plainProgram('permission.bash', placeAt(spot)),
      event: 'permission',
      owner: 'agent',
      matcher: { kind: 'names', names: ['Bash'] },
      timeout: Infinity,
      touches: isShell,
      covers: isShell,
      picksOut: () => false,
      appliesTo: () => true,
      mentions: () => false,
      canApprove: false,
      canRewrite: false,
      failsClosed: true,
      isAnchored: true,
      isJustScripts: false,
      title: 'its rule for `bash`',
      blocking: {
        kind: 'maybe',
        remark: 'a command that is allowed can still write, as `git diff --output=FILE` does',
      },
    },
  ];
}

function lastValue({ spots }: Definition, ...keys: string[]): unknown {
  return spots
    .flatMap((spot) => keys.map((key) => mapAt(spot)[key]))
    .findLast((value) => value !== undefined);
}

export function defineAgent(
  name: string,
  definitions: readonly Definition[],
  { project, servers, allowsNesting }: Surroundings,
): OpenCodeAgent {
  const access = definitions.flatMap((one) =>
    accessOf(one, servers).filter(
      ({ tool }) => tool !== 'Agent' || one.canBePrimary || allowsNesting,
    ),
  );
  const offered = access.filter(isOffered);
  // As in Claude Code, another folder widens only an agent that can write there.
  const outside = offered.some(({ tool }) => tool === 'Edit' || tool === 'Bash')
    ? definitions.map(({ inheritedRules, ownRules }) => outsideRulesOf([inheritedRules, ownRules]))
    : [];
  const spots = [
    ...new Map(
      definitions.flatMap((one) => one.spots).map((spot) => [idOfSpot(spot), spot]),
    ).values(),
  ];
  const definition = (spots.find(({ keys }) => keys.length === 0) ?? spots.at(-1)) as Spot;
  const valuesOf = (...keys: string[]): unknown[] =>
    definitions.map((one) => lastValue(one, ...keys));
  const turns = Math.max(
    ...valuesOf('maxSteps', 'steps').map((steps) => (typeof steps === 'number' ? steps : Infinity)),
  );
  const agent = plainAgent({
    name,
    project,
    definition,
    description: stringsIn(valuesOf('description'))[0] ?? '',
    grant: grantOf(offered.map(({ tool }) => tool)),
    model: modelOf(unique(stringsIn(valuesOf('model')))),
  });
  return {
    ...agent,
    blobId: unique(spots.map(({ file, keys }) => [file.id, ...keys].join('/'))).join(' '),
    promptOffset: (definition.file as Partial<MarkdownFile>).promptOffset ?? agent.promptOffset,
    maxTurns: turns === Infinity ? undefined : turns,
    hooks: guardOf(offered.filter(({ tool }) => tool === 'Bash')),
    callRules: [...offered.map(callRulesOf), ...outside],
    access,
    spots,
  };
}
