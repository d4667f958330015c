// What widens for a project's agents although it is written in another project.
import type { ProjectWidening } from '../model/diff/widening.js';
import type { Opening, Project } from '../model/project.js';
import type { Revision } from '../rules/rule.js';
import { fileOf } from '../rules/violations/project-widening.js';
import { groupBy } from '../util/collections.js';
import type { AgentContexts } from './agent-context.js';

type Projects = ReadonlyMap<string, Project>;

interface Reaching {
  /** The project whose agents it may reach. */
  id: string;
  widening: ProjectWidening;
}

/** A plugin's agents run under the settings of each project that loads it. */
function intoPlugins(former: Project, project: Project, contexts: AgentContexts): Reaching[] {
  const plugins = (project.loads ?? []).filter((id) => former.loads?.includes(id));
  // What comes from a plugin's own files is judged with that plugin, whose agents lean on no hook but its own.
  const isOwn = (widening: ProjectWidening): boolean =>
    widening.kind !== 'hook-loosened' && project.configPaths.includes(fileOf(widening));
  const widenings =
    plugins.length > 0 ? contexts.diffProjects(former, project).reaching.filter(isOwn) : [];
  return plugins.flatMap((id) => widenings.map((widening) => ({ id, widening })));
}

/** A folder has the servers of those above it too, and the closest wins a name. */
function serversOf({ chain }: Project, projects: Projects): Map<string, Opening> {
  const openings = chain.toReversed().flatMap((id) => projects.get(id)?.openings ?? []);
  return new Map(openings.filter(({ kind }) => kind === 'server').map((one) => [one.name, one]));
}

function fromOuterServers(
  project: Project,
  earlier: Map<string, Opening>,
  servers: Map<string, Opening>,
): Reaching[] {
  const own = new Set(project.openings);
  return [...servers.values()]
    .map((opening) => ({ kind: 'opening', opening, former: earlier.get(opening.name) }) as const)
    .filter(({ opening, former }) => !own.has(opening) && opening.codeId !== former?.codeId)
    .map((widening) => ({ id: project.id, widening }));
}

/** By the id of the project or plugin that they reach. */
export function outsideWidenings(
  before: Revision,
  after: Revision,
  contexts: AgentContexts,
): Map<string, ProjectWidening[]> {
  const byId = ({ snapshot }: Revision): Projects =>
    new Map(snapshot.projects.map((project) => [project.id, project]));
  const [earlier, later] = [byId(before), byId(after)];
  const found = after.snapshot.projects.flatMap((project) => {
    const former = earlier.get(project.id);
    return former
      ? [
          ...intoPlugins(former, project, contexts),
          ...fromOuterServers(project, serversOf(former, earlier), serversOf(project, later)),
        ]
      : [];
  });
  return new Map(
    [...groupBy(found, ({ id }) => id)].map(([id, all]) => [
      id,
      all.map(({ widening }) => widening),
    ]),
  );
}
