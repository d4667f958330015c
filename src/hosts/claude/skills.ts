// Skills and slash commands, which Claude Code treats alike, and workflows.
import type { Command, Skill, Written } from '../../model/project.js';
import { classOf } from '../../model/tools.js';
import { parentOf, stemOf } from '../../tree/tree.js';
import { unique } from '../../util/collections.js';
import { LimitError } from '../../util/errors.js';
import { MAX_AGENT_FILES, withinListLimit } from '../../util/input-caps.js';
import { SourceFile } from '../../util/source-file.js';
import type { FileText, RevisionFiles } from '../revision-files.js';
import { placeOf } from './agent.js';
import { NO_FRONTMATTER } from './frontmatter/frontmatter.js';
import type { Frontmatter } from './frontmatter/frontmatter.js';
import { readHookConfigs } from './hooks/hook-config.js';
import { readHook } from './hooks/hook.js';
import { readProgram } from './programs.js';
import type { CommandHome } from './programs.js';
import type { Reader, ScriptScope } from './reader.js';
import { readRules } from './settings/permission-rules.js';
import { splitList } from './tools.js';

export interface SkillFile extends FileText {
  /** What follows the slash, with `:` between folders. */
  name: string;
}

export interface ClaudeSkill extends Skill {
  file: SkillFile;
}

interface SkillPaths {
  skillPaths: string[];
  commandPaths: string[];
  workflowPaths?: string[];
}

const SHELL_LINE = /(?<=^|\s)!`([^`]+)`|```!([^]*?)```/g;
// Most skills are prose alone, and need no parsing. A backslash could spell any of these words.
// What a skill approves and the hooks that it brings bear on no agent until they change.
const SIGNS_OF_POWER: Record<ScriptScope, RegExp> = {
  all: /allowed-tools|hooks|fork|\\/,
  guards: /fork|\\/,
};
const NO_POWERS = { preapproved: [], withheld: [], shellLines: [], hooks: [] };

export async function readSkillFiles(
  { skillPaths, commandPaths, workflowPaths = [] }: SkillPaths,
  files: RevisionFiles,
): Promise<SkillFile[]> {
  const read = async (start: string, pattern: RegExp, extension = '.md'): Promise<SkillFile[]> => {
    const below = (path: string): string =>
      path.slice(start ? start.length + 1 : 0) || `${stemOf(path)}.md`;
    const options = { isSkill: true, most: MAX_AGENT_FILES };
    const found = await files.readBelow(
      start,
      (path) => path.endsWith(extension) && pattern.test(below(path)),
      options,
    );
    return found.map((file) => {
      const name = pattern.exec(below(file.path))?.[1] ?? stemOf(start);
      return { ...file, name: name.replaceAll('/', ':') };
    });
  };
  const found = await Promise.all([
    ...skillPaths.map((start) => read(start, /^(?:([^/]+)\/)?SKILL\.md$/)),
    ...commandPaths.map((start) => read(start, /^(.+?)(?:\/SKILL)?\.md$/)),
    ...workflowPaths.map((start) => read(start, /^([^/]+)\.js$/, '.js')),
  ]);
  return [...new Map(found.flat().map((file) => [file.path, file])).values()];
}

export function frontmatterOfSkill(file: SkillFile, reader: Reader): Frontmatter {
  const read = reader.frontmatter(file);
  return read.kind === 'parsed' ? read : NO_FRONTMATTER;
}

export async function readSkill(
  file: SkillFile,
  projectHome: CommandHome,
  runsShellLines: boolean,
  reader: Reader,
): Promise<ClaudeSkill> {
  const { name, path, entry, text } = file;
  if (text === null) {
    throw new LimitError('it is larger than the limit of 1 MiB');
  }
  if (path.endsWith('.js')) {
    const { readWorkflowSteps } = await import('./workflow-steps.js');
    return {
      name,
      path,
      file,
      ...NO_POWERS,
      steps: readWorkflowSteps(new SourceFile(entry.path, text)),
    };
  }
  const hasLines = runsShellLines && (text.includes('!`') || text.includes('```!'));
  const head = text.slice(0, Math.max(0, text.indexOf('---', 5)));
  if (!hasLines && !SIGNS_OF_POWER[reader.scope].test(head)) {
    return { name, path, file, ...NO_POWERS };
  }
  const parsed = {
    source: new SourceFile(entry.path, text),
    frontmatter: frontmatterOfSkill(file, reader),
  };
  const { source, frontmatter } = parsed;
  const valueOf = (key: string): unknown => frontmatter.fields.get(key)?.value;
  const entriesOf = (key: string): Written[] =>
    splitList(valueOf(key)).map((value) => ({ value, place: placeOf(parsed, key, value) }));
  const preapproved = readRules('allow', entriesOf('allowed-tools'));
  const home = {
    ...projectHome,
    folders: { ...projectHome.folders, CLAUDE_SKILL_DIR: parentOf(entry.path) },
  };

  const body = hasLines ? text.slice(frontmatter.closingOffset).replaceAll('\r\n', '\n') : '';
  const lines = unique(
    [...body.matchAll(SHELL_LINE)].map(([, inline, fenced]) => (inline ?? fenced ?? '').trim()),
  );
  const readLine = async (command: string): Promise<Command> => {
    const place = source.find(command, frontmatter.closingLine) ?? source.line(1);
    const program = await readProgram({ command }, home, place, reader);
    const forShells = preapproved.filter(({ tools }) =>
      tools.some((tool) => classOf(tool) === 'execute'),
    );
    return { ...program, kind: 'skill', name, preapproved: forShells };
  };
  const [shellLines, hooks] = await Promise.all([
    Promise.all(withinListLimit(lines).map(readLine)),
    Promise.all(
      readHookConfigs(valueOf('hooks')).hooks.map((config) =>
        readHook(
          config,
          { place: placeOf(parsed, 'hooks', config.action), owner: 'project' },
          home,
          reader,
        ),
      ),
    ),
  ]);
  const agent = valueOf('agent');
  const runsAs =
    valueOf('context') === 'fork' && typeof agent === 'string'
      ? { value: agent, place: placeOf(parsed, 'agent') }
      : undefined;
  const withheld = readRules('deny', entriesOf('disallowed-tools'));
  return { name, path, file, preapproved, withheld, shellLines, hooks, runsAs };
}
