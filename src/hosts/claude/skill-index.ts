import { normalizeName } from '../../model/names.js';
import type { Project } from '../../model/project.js';
import { groupBy, stringsIn, unique } from '../../util/collections.js';
import type { Reader } from './reader.js';
import { frontmatterOfSkill } from './skills.js';
import type { ClaudeSkill } from './skills.js';

export interface HomedSkill {
  skill: ClaudeSkill;
  project: Pick<Project, 'id' | 'chain' | 'plugin' | 'folder'>;
}

function isVisibleIn({ chain }: Project, { project }: HomedSkill): boolean {
  return project.plugin !== undefined || project.folder === '' || chain.includes(project.id);
}

/** Its path, and each end of that. */
function pathNamesOf({ name }: ClaudeSkill): string[] {
  const parts = name.split(':');
  return parts.map((_, from) => parts.slice(from).join(':'));
}

/** Looks skills up by the names that `namesOf` gives them, which are worked out at the first call. */
function finder(
  skills: readonly HomedSkill[],
  namesOf: (skill: ClaudeSkill) => string[],
): (name: string, project: Project) => ClaudeSkill[] {
  const aliasesOf = (homed: HomedSkill): { homed: HomedSkill; alias: string }[] => {
    const { plugin } = homed.project;
    return unique(namesOf(homed.skill))
      .flatMap((name) => (plugin ? [name, `${plugin}:${name}`] : name))
      .map((alias) => ({ homed, alias }));
  };
  let byName: Map<string, { homed: HomedSkill }[]> | undefined;
  return (name, project) => {
    byName ??= groupBy(skills.flatMap(aliasesOf), ({ alias }) => alias);
    return (byName.get(name) ?? [])
      .filter(({ homed }) => isVisibleIn(project, homed))
      .map(({ homed }) => homed.skill);
  };
}

/** Finds the skills that run on an agent's behalf. Most skills are prose alone, and those are parsed last. */
export class SkillIndex {
  /** The skills of a name that run or approve something. All count: which one wins is not settled. */
  readonly powerfulNamed: ReturnType<typeof finder>;
  private readonly byPath: ReturnType<typeof finder>;
  private readonly byAnyName: ReturnType<typeof finder>;
  private readonly byAgent: Map<string, HomedSkill[]>;

  constructor(
    skills: readonly HomedSkill[],
    private readonly reader: Reader,
  ) {
    const namesOf = (skill: ClaudeSkill): string[] => [
      ...pathNamesOf(skill),
      ...stringsIn(this.valueIn(skill, 'name')),
    ];
    const powerful = skills.filter(
      ({ skill }) => skill.shellLines.length + skill.preapproved.length > 0,
    );
    this.powerfulNamed = finder(powerful, namesOf);
    this.byPath = finder(skills, pathNamesOf);
    this.byAnyName = finder(skills, namesOf);
    const forked = skills.filter(({ skill }) => skill.runsAs);
    this.byAgent = groupBy(forked, ({ skill }) => normalizeName(skill.runsAs?.value ?? ''));
  }

  has(name: string, project: Project): boolean {
    return this.byPath(name, project).length > 0 || this.byAnyName(name, project).length > 0;
  }

  isPreloadable(skill: ClaudeSkill): boolean {
    return this.valueIn(skill, 'disable-model-invocation') !== true;
  }

  /** The skills that fork into an agent. Within its plugin, the prefix can be left out. */
  forkingInto(name: string, { id, plugin, chain }: Project): ClaudeSkill[] {
    if (this.byAgent.size === 0) {
      return [];
    }
    const naming = (written: string): HomedSkill[] =>
      this.byAgent.get(normalizeName(written)) ?? [];
    const found = plugin
      ? [
          ...naming(name),
          ...naming(name.slice(plugin.length + 1)).filter(({ project }) => project.id === id),
        ]
      : naming(name).filter(
          ({ project }) => project.chain.includes(id) || chain.includes(project.id),
        );
    return found.map(({ skill }) => skill);
  }

  private valueIn({ file }: ClaudeSkill, key: string): unknown {
    return frontmatterOfSkill(file, this.reader).fields.get(key)?.value;
  }
}
