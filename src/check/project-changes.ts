// Pairs the projects and skills of two revisions, and gathers what widens in them.
import { diffSkillsAndMainAgent } from '../model/diff/skill-diff.js';
import { emptied } from '../model/project.js';
import type { Project, Skill } from '../model/project.js';
import type { ProjectChange, Revision } from '../rules/rule.js';
import { groupBy } from '../util/collections.js';
import type { AgentContexts } from './agent-context.js';
import type { Pairing } from './pairing.js';

/** A project that moved is known by its agents, or by having the very same settings. */
function pairProjects(
  before: Revision,
  after: Revision,
  { formerOf }: Pairing,
): [Project, Project][] {
  const earlier = new Map(before.snapshot.projects.map((project) => [project.id, project]));
  const ids = new Set(after.snapshot.projects.map(({ id }) => id));
  const gone = new Set(before.snapshot.projects.filter(({ id }) => !ids.has(id)));
  const byAgents = new Map(
    gone.size > 0
      ? [...formerOf]
          .filter(([, former]) => gone.has(former.project))
          .map(([agent, former]) => [agent.project, former.project])
      : [],
  );
  const bySettings = groupBy(gone, ({ changeKey }) => changeKey);
  const pairs = after.snapshot.projects.map((project): [Project, Project] => [
    earlier.get(project.id) ??
      byAgents.get(project) ??
      bySettings.get(project.changeKey)?.[0] ??
      emptied(project),
    project,
  ]);
  // Where the folder is still there, people go on working in it without its deny rules and hooks.
  const paired = new Set(pairs.map(([former]) => former));
  const isBared = (project: Project): boolean =>
    !paired.has(project) && !project.plugin && after.snapshot.tree.list(project.folder).length > 0;
  return [
    ...pairs,
    ...[...gone].filter(isBared).map((project): [Project, Project] => [project, emptied(project)]),
  ];
}

/** A skill is found by its path, or if that is gone, by its name: a command can become a skill, or move to a plugin. */
function skillFinder(before: Revision, after: Revision): (skill: Skill) => Skill | undefined {
  const skillsOf = ({ snapshot }: Revision): Skill[] =>
    snapshot.projects.flatMap(({ skills }) => skills);
  const earlier = skillsOf(before);
  const paths = new Set(skillsOf(after).map(({ path }) => path));
  const byPath = new Map(earlier.map((skill) => [skill.path, skill]));
  const gone = earlier.filter(({ path }) => !paths.has(path));
  const powersOf = ({ preapproved, shellLines, hooks }: Skill): string =>
    [...preapproved, ...shellLines, ...hooks].map(({ text }) => text).join('\0');
  const [byName, byPowers] = [
    groupBy(gone, ({ name }) => name),
    groupBy(gone.filter(powersOf), powersOf),
  ];
  return (skill) =>
    byPath.get(skill.path) ?? byName.get(skill.name)?.[0] ?? byPowers.get(powersOf(skill))?.[0];
}

export function projectChanges(
  before: Revision,
  after: Revision,
  pairing: Pairing,
  contexts: AgentContexts,
): ProjectChange[] {
  const formerSkill = skillFinder(before, after);
  return pairProjects(before, after, pairing).flatMap(([former, project]) => {
    const comparison = {
      before: former,
      after: project,
      classOf: contexts.index.classOf,
      agentBefore: (name: string) => before.agents.namedIn(former, name),
      agentAfter: (name: string) => after.agents.namedIn(project, name),
    };
    const widenings = [
      ...contexts.diffProjects(former, project).all,
      ...diffSkillsAndMainAgent(comparison, formerSkill),
    ];
    return widenings.map((widening) => ({ project, widening }));
  });
}
