import { descriptionChars, toTokens } from '../model/descriptions.js';
import type { GuardRating } from '../model/guards.js';
import type { PermissionRule } from '../model/permission-rules.js';
import type { HostId, Opening, Project } from '../model/project.js';
import type { Snapshot } from '../model/snapshot.js';
import type { ToolClass } from '../model/tools.js';
import { PolicyIndex } from '../policy/policy-index.js';
import type { Policy } from '../policy/policy.js';
import type { Exception } from '../policy/schema.js';
import { unique } from '../util/collections.js';
import { profileOf } from './profile.js';
import type { Profile } from './profile.js';
import { assertComplete, judgedPart } from './revision.js';

/** In an organisation's inventory, each entry says which repository it is from, as `owner/name`. */
interface Located {
  repository?: string;
}

export interface InventoryAgent extends Omit<Profile, 'guard'>, Located {
  host: HostId;
  roles: readonly string[];
  /** The classes of the tools that it holds. */
  capabilities: ToolClass[];
  bashGuard: GuardRating;
  /** What runs on its behalf, whatever its tools. */
  commands: string[];
  descriptionTokens: number;
  /** Its part of `maxDescriptionTokens`, from 0 to 1. Null when the policy has no budget. */
  budgetShare: number | null;
  /** The path of the definition that wins over this one. */
  overriddenBy?: string;
}

/** The main conversation of a folder, or a plugin. */
export interface InventoryProject extends Located {
  path: string;
  host: HostId;
  plugin?: string;
  permissionMode: string;
  mainAgent?: string;
  rules: Record<PermissionRule['effect'], string[]>;
  hooks: { event: string; command: string }[];
  /** Servers, plugins, extra folders, helper commands and the like. */
  openings: Pick<Opening, 'kind' | 'name'>[];
  restrictions: string[];
}

export interface InventorySkill extends Located {
  name: string;
  path: string;
  preapproved: string[];
  /** Its shell lines and hooks. */
  commands: string[];
  runsAs?: string;
}

export interface Inventory {
  agents: InventoryAgent[];
  /** Only those that set anything. */
  projects: InventoryProject[];
  skills: InventorySkill[];
  exceptions: (Exception & Located)[];
  skipped: ({ path: string; reason: string } & Located)[];
  /** In an organisation's inventory, what became of each repository. */
  repositories?: RepositoryOutcome[];
}

export interface RepositoryOutcome {
  name: string;
  status: 'read' | 'empty' | 'failed';
  archived: boolean;
  /** Why it failed, or why its own policy was not used. */
  reason?: string;
}

const textsOf = (items: readonly { text: string }[]): string[] => items.map(({ text }) => text);

function projectEntry({
  id,
  host,
  plugin,
  mode,
  mainAgent,
  rules,
  hooks,
  openings,
  restrictions,
}: Project): InventoryProject[] {
  if (
    !mode &&
    !mainAgent &&
    rules.length + hooks.length + openings.length + restrictions.length === 0
  ) {
    return [];
  }
  const rulesOf = (effect: string): string[] =>
    textsOf(rules.filter((rule) => rule.effect === effect));
  return [
    {
      path: id,
      host,
      plugin,
      permissionMode: mode?.value ?? 'default',
      mainAgent: mainAgent?.value,
      rules: { allow: rulesOf('allow'), ask: rulesOf('ask'), deny: rulesOf('deny') },
      hooks: hooks.map(({ event, text }) => ({ event, command: text })),
      openings: openings.map(({ kind, name }) => ({ kind, name })),
      restrictions: restrictions.map(({ name }) => name),
    },
  ];
}

function notLoadedIn({ skipped, lints, unreadable, projects }: Snapshot): Inventory['skipped'] {
  return [
    ...[...skipped, ...projects.flatMap(({ ignoredFiles }) => ignoredFiles)].map(
      ({ path, reason }) => ({ path, reason }),
    ),
    ...lints
      .filter(({ rule }) => rule === 'misplaced-file')
      .map(({ cause }) => ({ path: cause.place.path, reason: 'no agent loads from this path' })),
    ...unreadable.map(({ path }) => ({
      path,
      reason: 'what is checked out there is not in the repository, so it could not be read',
    })),
  ];
}

export function inventoryOf(whole: Snapshot, policy: Policy): Inventory {
  const { snapshot } = judgedPart(whole, policy);
  assertComplete(snapshot);
  const index = new PolicyIndex(policy);
  const budget = policy.maxDescriptionTokens;
  const agents = snapshot.agents.map((agent): InventoryAgent => {
    const { roles, trust } = index.termsOf(agent);
    const { guard = 'none', ...profile } = profileOf(agent, trust);
    const descriptionTokens = toTokens(descriptionChars(agent));
    return {
      ...profile,
      host: agent.project.host,
      roles,
      capabilities: unique(
        profile.tools
          .filter((tool) => !agent.grant.onlyOnWindows?.includes(tool))
          .map(index.classOf),
      ),
      bashGuard: guard,
      commands: textsOf(agent.commands),
      descriptionTokens,
      budgetShare: budget ? Number((descriptionTokens / budget).toFixed(5)) : null,
    };
  });
  const skills = snapshot.projects
    .flatMap((project) => project.skills)
    .map(({ name, path, preapproved, shellLines, hooks, runsAs }) => ({
      name,
      path,
      preapproved: textsOf(preapproved),
      commands: textsOf([...shellLines, ...hooks]),
      runsAs: runsAs?.value,
    }));
  return {
    agents,
    projects: snapshot.projects.flatMap(projectEntry),
    skills,
    exceptions: policy.exceptions,
    skipped: notLoadedIn(snapshot),
  };
}

/** Several inventories as one. `relabel` marks each entry with where it is from. */
export function joinInventories(
  parts: { inventory: Inventory; relabel: <Entry extends Located>(entry: Entry) => Entry }[],
): Inventory {
  return {
    agents: parts.flatMap(({ inventory, relabel }) => inventory.agents.map(relabel)),
    projects: parts.flatMap(({ inventory, relabel }) => inventory.projects.map(relabel)),
    skills: parts.flatMap(({ inventory, relabel }) => inventory.skills.map(relabel)),
    exceptions: parts.flatMap(({ inventory, relabel }) => inventory.exceptions.map(relabel)),
    skipped: parts.flatMap(({ inventory, relabel }) => inventory.skipped.map(relabel)),
  };
}
