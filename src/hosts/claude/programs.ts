import type { Program } from '../../model/hook.js';
import type { Written } from '../../model/project.js';
import type { CommandAnalysis, CommandLine } from '../../scripts/analysis.js';
import type { Place } from '../../util/source-file.js';
import type { Reader } from './reader.js';

/** Where a project's or a plugin's commands start, and the `env` that they get. */
export interface CommandHome extends Pick<CommandLine, 'projectFolder' | 'folders'> {
  env: ReadonlyMap<string, Written>;
}

type Line = Pick<CommandLine, 'command' | 'args' | 'shell'>;

export function analyseIn(home: CommandHome, line: Line, reader: Reader): Promise<CommandAnalysis> {
  const env = new Map([...home.env].map(([name, { value }]) => [name, value]));
  return reader.analyse({ ...line, ...home, env });
}

export function settingsNamed(
  variables: readonly string[],
  { env }: CommandHome,
): Program['settings'] {
  return new Map(
    variables.flatMap((name) => {
      const setting = env.get(name);
      return setting ? [[`${name}=${setting.value}`, setting.place] as const] : [];
    }),
  );
}

function textOf({ command, args = [] }: Line): string {
  return [command, ...args].join(' ');
}

export function programOf(
  line: Line,
  analysis: CommandAnalysis,
  home: CommandHome,
  place: Place,
): Program {
  const { commandId, codeId, dataId, files, variables } = analysis;
  return {
    text: textOf(line),
    place,
    commandId,
    codeId,
    dataId,
    files,
    settings: settingsNamed(variables, home),
  };
}

/** A command that is no hook, and so guards nothing. */
export async function readProgram(
  line: Line,
  home: CommandHome,
  place: Place,
  reader: Reader,
): Promise<Program> {
  return reader.scope === 'all'
    ? programOf(line, await analyseIn(home, line, reader), home, place)
    : plainProgram(textOf(line), place);
}

/** Something that runs elsewhere or is only a value, and so has no files. */
export function plainProgram(text: string, place: Place, id = text): Program {
  return { text, place, commandId: id, codeId: id, dataId: '', files: [], settings: new Map() };
}
