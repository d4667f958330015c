import type { Tree } from '../tree/tree.js';
import type { Place } from '../util/source-file.js';
import type { Agent } from './agent.js';
import type { Host } from './host.js';
import { distinctAgents } from './names.js';
import type { HostId, Project } from './project.js';
import type { Lint, NamedViolation } from './violation.js';

/** A file at a path that agents load from, which the host passes over. */
export interface SkippedFile {
  host: HostId;
  path: string;
  place: Place;
  reason: string;
  help: string;
  /** Whether it was written to be an agent, rather than as a note beside them. */
  isAgent: 'surely' | 'maybe' | 'no';
}

/** A path whose content on someone's disk is not what the repository shows. */
export interface UnreadablePath {
  path: string;
  /** The file to point at. */
  via: string;
  kind: 'link' | 'submodule' | 'lfs' | 'encoding' | 'other-case';
  /** The link's target, the commit, the pointer's id, the encoding, or the judged path that it collides with. */
  target: string;
  /** Differs whenever what is checked out there may. */
  contentId: string;
  /** Only skills load from it, and a change to those does not block by default. */
  isSkill?: boolean;
}

/** Everything that the hosts would load from one revision, and what they would not. */
export interface Snapshot {
  tree: Tree;
  hosts: readonly Host[];
  projects: readonly Project[];
  agents: readonly Agent[];
  skipped: readonly SkippedFile[];
  unreadable: readonly UnreadablePath[];
  /** What the hosts' own lints say of settings, skills and misplaced files. */
  lints: readonly Lint<NamedViolation & { host: HostId }>[];
  /** Input beyond a cap. Nothing is known about it, so no check of this revision can pass. */
  refused: readonly { path: string; reason: string }[];
}

/** A file that several hosts load counts once. */
export function countAgents({ agents, hosts }: Snapshot): number {
  return hosts.length > 1 ? distinctAgents(agents).length : agents.length;
}

/** What one host makes of a revision, or of one folder in it. */
export type Loaded = Pick<Snapshot, 'projects' | 'agents' | 'skipped' | 'lints'>;

export function joinLoaded(parts: readonly Loaded[]): Loaded {
  return {
    projects: parts.flatMap(({ projects }) => projects),
    agents: parts.flatMap(({ agents }) => agents),
    skipped: parts.flatMap(({ skipped }) => skipped),
    lints: parts.flatMap(({ lints }) => lints),
  };
}

export function hostOf({ hosts }: Snapshot, id: HostId): Host {
  return hosts.find((host) => host.id === id) as Host;
}
