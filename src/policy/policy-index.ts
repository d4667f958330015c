import type { Agent } from '../model/agent.js';
import type { Trust } from '../model/guards.js';
import type { Hook } from '../model/hook.js';
import { classOf } from '../model/tools.js';
import type { ToolClass } from '../model/tools.js';
import { getOrCreate } from '../util/collections.js';
import { matchesPath, plainGlob } from '../util/glob.js';
import { GlobIndex } from '../util/glob-index.js';
import { constraintsFor } from './constraints.js';
import type { Constraints } from './constraints.js';
import { comparableName, comparableNames, matchesName, matchesTool } from './matching.js';
import type { Policy } from './policy.js';
import type { Exception } from './schema.js';

/** What the policy holds one agent to. */
export interface Terms {
  roles: readonly string[];
  /** Those roles, and the ones that it had before the change. */
  everyRole: readonly string[];
  constraints: Constraints;
  trust: Trust;
}

/** Whether a hook does nothing but run scripts that match the globs. */
export function runsOnly(
  globs: readonly string[] | undefined,
  { isJustScripts, files }: Hook,
): boolean {
  const scripts = files.filter(({ role }) => role === 'run');
  return (
    isJustScripts && scripts.length > 0 && scripts.every(({ path }) => matchesPath(globs, path))
  );
}

/** A policy, ready to be asked about thousands of agents. */
export class PolicyIndex {
  private readonly rolesByNameOrPath: GlobIndex<string>;
  private readonly exceptionsByName: GlobIndex<Exception>;
  private readonly terms = new Map<string, Terms>();
  private readonly classes = new Map<string, ToolClass>();

  constructor(readonly policy: Policy) {
    this.rolesByNameOrPath = new GlobIndex(Object.keys(policy.roles), (role) => {
      const { names = [], paths = [] } = policy.roles[role] ?? {};
      return [...names.map(comparableName), ...paths.map(plainGlob)];
    });
    this.exceptionsByName = new GlobIndex(policy.exceptions, ({ agent }) => [
      comparableName(agent),
    ]);
  }

  /** A tool's class, once the tools that the policy vouches for count as reading. */
  readonly classOf = (tool: string): ToolClass =>
    getOrCreate(this.classes, tool, () => (this.vouchesFor(tool) ? 'read' : classOf(tool)));

  readonly vouchesFor = (tool: string): boolean => matchesTool(this.policy.readTools, tool);

  rolesOf({ name, path, source }: Agent): string[] {
    return this.rolesByNameOrPath
      .candidates(() => [...comparableNames(name), path, source.path])
      .filter((role) => {
        const { names, paths } = this.policy.roles[role] ?? {};
        return (
          matchesName(names, name) || matchesPath(paths, path) || matchesPath(paths, source.path)
        );
      });
  }

  /** The exceptions that name an agent, whatever their rules and dates. */
  exceptionsFor(name: string): Exception[] {
    return this.exceptionsByName
      .candidates(() => comparableNames(name))
      .filter(({ agent }) => matchesName([agent], name));
  }

  /** By the roles that it has now, whatever it had before. */
  termsOf(agent: Agent): Terms {
    return this.termsFor(this.rolesOf(agent));
  }

  termsFor(roles: readonly string[], formerRoles?: readonly string[]): Terms {
    return getOrCreate(
      this.terms,
      `${roles.join('\0')}\n${formerRoles?.join('\0') ?? '\n'}`,
      () => {
        const constraints = constraintsFor(this.policy, roles, formerRoles);
        const { guards } = constraints;
        const isListed = (hook: Hook): boolean =>
          guards.length > 0 && guards.every(({ value }) => runsOnly(value, hook));
        const everyRole = [...new Set([...roles, ...(formerRoles ?? [])])];
        return { roles, everyRole, constraints, trust: { classOf: this.classOf, isListed } };
      },
    );
  }
}
