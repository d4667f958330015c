// Several agents can share a name. A host uses the one that is closest to where it was started.
import { groupBy } from '../util/collections.js';
import type { Agent } from './agent.js';
import type { Project } from './project.js';

/** Names are looked up without regard to case, with space, `_` and `-` alike. */
export function normalizeName(name: string): string {
  if (/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name)) {
    return name;
  }
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
}

export function nameKeyOf({ project, name }: Agent): string {
  return `${project.id}\0${normalizeName(name)}`;
}

/** Agents by project and name. */
export class AgentIndex {
  /** Several agents under one key are duplicates. */
  readonly groups: Map<string, [Agent, ...Agent[]]>;

  constructor(agents: readonly Agent[]) {
    this.groups = groupBy(agents, nameKeyOf);
  }

  /** The closest definition of a name in the given projects. */
  lookUp(projectIds: readonly string[], name: string): Agent | undefined {
    const normal = normalizeName(name);
    return projectIds.map((id) => this.groups.get(`${id}\0${normal}`)?.[0]).find(Boolean);
  }

  /** The agent that a skill or a setting names. Within a plugin, its prefix can be left out. */
  namedIn({ chain, plugin }: Project, name: string): Agent | undefined {
    return (
      this.lookUp(chain, name) ?? (plugin ? this.lookUp(chain, `${plugin}:${name}`) : undefined)
    );
  }

  /** The definition further out that this agent overrides. */
  outerOf({ project: { chain }, name }: Agent): Agent | undefined {
    return chain.length > 1 ? this.lookUp(chain.slice(1), name) : undefined;
  }
}

/** A file that several hosts load is one agent. Each group holds what those hosts make of it. */
export function distinctAgents<Item extends { repository?: string; path: string; name: string }>(
  items: readonly Item[],
): [Item, ...Item[]][] {
  const keyOf = ({ repository, path, name }: Item): string => `${repository}\0${path}\0${name}`;
  return [...groupBy(items, keyOf).values()];
}
