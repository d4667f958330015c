// The `env` settings that reach a script although it never names them.
import type { Reference } from '../script.js';
import { GLOB } from '../symbolic-path.js';

const FOR_ANY_PROGRAM =
  /^(PATH|NODE_OPTIONS|NODE_PATH|BASH_ENV|BASH_FUNC_.*|SHELLOPTS|BASHOPTS|POSIXLY_CORRECT|GREP_OPTIONS|LD_.*|DYLD_.*)$/;
const FOR_SOME_INTERPRETERS =
  /^(PYTHON(?!UNBUFFERED|DONTWRITEBYTECODE)[A-Z]+|UV_.*|PERL5(OPT|LIB)|RUBY(OPT|LIB)|MAKE(FLAGS|FILES)|npm_config_.*)$/i;

/** Whether a variable changes which program starts, or what it loads first. */
export function changesStart(name: string): boolean {
  return FOR_ANY_PROGRAM.test(name) || FOR_SOME_INTERPRETERS.test(name);
}

export function reachesEveryCommand(name: string): boolean {
  return FOR_ANY_PROGRAM.test(name);
}

/** The files that one value of a variable brings into every command. */
export function loadedThrough(name: string, value: string): string[] {
  const wordsAt = (separator: RegExp): string[] => value.split(separator).filter(Boolean);
  switch (name) {
    case 'BASH_ENV':
      return wordsAt(/\n/).map((path) => path.replace(/^\$\{?CLAUDE_PROJECT_DIR\}?/, '.'));
    case 'NODE_OPTIONS':
      return wordsAt(/[\s="]/);
    case 'PATH':
      return wordsAt(/:/).map((folder) => `${folder}/${GLOB}`);
    default:
      return [];
  }
}

export function referencesOfEnvironment(env: ReadonlyMap<string, string>): Reference[] {
  const values = ['BASH_ENV', 'NODE_OPTIONS', 'PATH'].flatMap((name) =>
    loadedThrough(name, env.get(name) ?? ''),
  );
  return values.length > 0 ? [{ use: 'named', values }] : [];
}
