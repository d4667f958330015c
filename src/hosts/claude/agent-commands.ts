// What runs on an agent's behalf, whatever its tools.
import { isReadingLine } from '../../model/project.js';
import type { Command } from '../../model/project.js';
import { stringsIn, unique, valueAt } from '../../util/collections.js';
import { placeOf } from './agent.js';
import type { ClaudeAgent } from './agent.js';
import { ENV } from './catalog.js';
import { isMainAgent } from './define-agent.js';
import { serversIn, valueOf } from './field-values.js';
import { readHookConfigs } from './hooks/hook-config.js';
import { readHook } from './hooks/hook.js';
import { plainProgram } from './programs.js';
import { runningHooks } from './project.js';
import type { Reader } from './reader.js';
import { readServer } from './server.js';
import { isOn } from './settings/settings.js';
import type { SkillIndex } from './skill-index.js';
import { splitList } from './tools.js';

const KEYS_THAT_RUN = ['hooks', 'skills', 'mcpServers', 'observer', 'initialPrompt'];

export function mayHaveCommands(
  { frontmatter, name, project }: ClaudeAgent,
  skills: SkillIndex,
): boolean {
  return (
    KEYS_THAT_RUN.some((key) => frontmatter.fields.has(key)) ||
    skills.forkingInto(name, project).length > 0
  );
}

function readInlineServers(agent: ClaudeAgent, reader: Reader): Promise<Command[]> {
  const inline = serversIn(valueOf(agent, 'mcpServers')).filter(
    ([, definition]) => definition !== undefined,
  );
  return Promise.all(
    inline.map(async ([name, definition]): Promise<Command> => {
      const place = placeOf(
        agent,
        'mcpServers',
        stringsIn(valueAt(definition, ['command']))[0] ?? name,
      );
      const program = await readServer(definition, agent.project.home, place, reader);
      return {
        ...program,
        kind: 'server',
        name,
        text: program.text || name,
        codeId: `${name} ${program.codeId}`,
      };
    }),
  );
}

function observers(agent: ClaudeAgent): Command[] {
  const name = valueOf(agent, 'observer');
  return typeof name === 'string' && isOn(agent.project.settings.env.get(ENV.observers)?.value)
    ? [{ ...plainProgram(name, placeOf(agent, 'observer')), kind: 'observer', name }]
    : [];
}

/** The shell lines of the skills that it preloads, that fork into it, or that its first prompt calls. */
function skillsOf(
  agent: ClaudeAgent,
  index: SkillIndex,
): Pick<ClaudeAgent, 'commands' | 'preapproved' | 'missingSkills'> {
  const { project } = agent;
  const linesOf = (name: string, skills: { shellLines: readonly Command[] }[]): Command[] =>
    skills.flatMap(({ shellLines }) =>
      shellLines.filter((line) => !isReadingLine(line)).map((line) => ({ ...line, name })),
    );
  const preloads = splitList(valueOf(agent, 'skills'));
  const called = isMainAgent(agent)
    ? /^\s*\/(\S+)/.exec(stringsIn(valueOf(agent, 'initialPrompt')).join())?.[1]
    : undefined;
  const running = unique([
    ...index.forkingInto(agent.name, project),
    ...(called ? index.powerfulNamed(called, project) : []),
  ]);
  const commands = [
    ...preloads.flatMap((name) =>
      linesOf(
        name,
        index.powerfulNamed(name, project).filter((skill) => index.isPreloadable(skill)),
      ),
    ),
    ...running.flatMap((skill) => linesOf(skill.name, [skill])),
  ];
  return {
    commands: project.settings.placeIf('disableSkillShellExecution', true) ? [] : commands,
    preapproved: running.flatMap(({ preapproved }) => preapproved),
    missingSkills: preloads.filter((name) => !index.has(name, project)),
  };
}

export async function withCommands(
  agent: ClaudeAgent,
  index: SkillIndex,
  reader: Reader,
): Promise<ClaudeAgent> {
  const { project } = agent;
  const [writtenHooks, servers] = await Promise.all([
    Promise.all(
      readHookConfigs(valueOf(agent, 'hooks')).hooks.map((config) =>
        readHook(
          config,
          { place: placeOf(agent, 'hooks', config.action), owner: 'agent' },
          project.home,
          reader,
        ),
      ),
    ),
    readInlineServers(agent, reader),
  ]);
  const hooks = runningHooks(writtenHooks, project);
  // A prompt hook only asks a model a question, and our guard only refuses.
  const hookCommands = hooks
    .filter(({ config, ownGuard }) => config.type !== 'prompt' && !ownGuard)
    .map((hook): Command => ({ ...hook, kind: 'hook', name: hook.config.event, hook }));
  const skills = skillsOf(agent, index);
  const commands = [...hookCommands, ...servers, ...skills.commands, ...observers(agent)];
  return { ...agent, ...skills, writtenHooks, hooks, commands };
}
