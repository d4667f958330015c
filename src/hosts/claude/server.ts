// An MCP server: the command that it starts or the address that it calls, and all its other keys.
import type { Program } from '../../model/hook.js';
import { joinPath } from '../../tree/tree.js';
import { isRecord, sortedJson, stringsIn } from '../../util/collections.js';
import type { Place } from '../../util/source-file.js';
import { plainProgram, readProgram, settingsNamed } from './programs.js';
import type { CommandHome } from './programs.js';
import type { Reader } from './reader.js';

// A server's other data is what it serves or keeps, such as notes or a database, and changes every day.
const SETTINGS_FILE = /(?<!(^|\/)package(-lock)?)\.(jsonc?|ya?ml|toml|ini|conf|cfg|env|rego)$/;
const NAMES_SETTINGS = /CONFIG|SETTINGS|POLICY|RULES|^NODE_OPTIONS$|^BASH_ENV$/i;

function wordsNamingSettings(env: unknown): string[] {
  return Object.entries(isRecord(env) ? env : {})
    .filter(([name]) => NAMES_SETTINGS.test(name))
    .flatMap(([, value]) =>
      stringsIn(value)
        .join()
        .split(/[\s=]+/),
    );
}

/** The server's program, and then whatever else its definition could make it load. */
function readParts(
  { command, args, cwd, env, headersHelper, url, type }: Record<string, unknown>,
  home: CommandHome,
  place: Place,
  reader: Reader,
): [Promise<Program>, ...Promise<Program>[]] {
  if (typeof command !== 'string') {
    const [[text = ''], [helper]] = [stringsIn(url), stringsIn(headersHelper)];
    return helper
      ? [readProgram({ command: helper }, home, place, reader).then((one) => ({ ...one, text }))]
      : [Promise.resolve(plainProgram(text, place, stringsIn(type).join()))];
  }
  const line = { command, args: stringsIn(args) };
  const words = wordsNamingSettings(env);
  // Not every host honours `cwd`, so the command counts from both folders.
  const [, folder] = /^(?:\.\/)?(\w[\w./-]*?)\/?$/.exec(stringsIn(cwd).join()) ?? [];
  const elsewhere = folder && {
    ...home,
    projectFolder: joinPath(home.projectFolder ?? '', folder),
  };
  return [
    readProgram(line, home, place, reader),
    ...(elsewhere ? [readProgram(line, elsewhere, place, reader)] : []),
    ...(words.length > 0
      ? [readProgram({ command: 'server', args: words }, home, place, reader)]
      : []),
  ];
}

export async function readServer(
  definition: unknown,
  home: CommandHome,
  place: Place,
  reader: Reader,
): Promise<Program> {
  const keys = isRecord(definition) ? definition : {};
  const isEmpty = (value: unknown): boolean => isRecord(value) && Object.keys(value).length === 0;
  const said = Object.entries(keys).filter(
    ([key, value]) => !/^(command|args|type|description)$/.test(key) && !isEmpty(value),
  );
  const details = sortedJson(Object.fromEntries(said));
  const parts = await Promise.all(readParts(keys, home, place, reader));
  const [program] = parts;
  const files = parts.flatMap((part) => part.files);
  const settingsFiles = files.filter(
    ({ role, path }) => role === 'data' && SETTINGS_FILE.test(path),
  );
  // Claude Code fills in `${NAME}` anywhere in a definition.
  const filledIn = settingsNamed(details.match(/(?<=\$\{)\w+/g) ?? [], home);
  return {
    ...program,
    files,
    codeId: [
      ...parts.map(({ codeId }) => codeId),
      ...settingsFiles.map(({ contentId }) => contentId),
      details,
      ...filledIn.keys(),
    ].join(' '),
    settings: new Map([...program.settings, ...filledIn]),
  };
}
