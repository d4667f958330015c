// The files that a program uses although no word of its command names them.
import type { Reference } from '../script.js';
import { GIT_ROOT, GLOB, UNKNOWN } from '../symbolic-path.js';
import { RUNNER_FILES } from './programs.js';

/** For each word, the values that it may have. */
type Words = string[][];

const PYTHON_RUNNER = /^(uvx?|poetry|pipenv|pdm|pipx)$/;
const FROM_COMMIT = /^(?:[^\s:-][^\s:]*)?:(.+)/;

/** The values of an option, written as `--name value` or `--name=value`. */
function valuesOfOption(words: Words, option: RegExp): string[] {
  return words.flatMap(([first = '', ...others], at) => {
    const [name = '', value] = first.split(/=(.*)/s);
    if (!option.test(name)) {
      return [];
    }
    return value === undefined
      ? (words[at + 1] ?? [])
      : [first, ...others].map((word) => word.slice(name.length + 1));
  });
}

/** The files that `find DIR -name '*.sh'` lists. */
export function soughtBy(words: Words): string[] {
  const [pattern = '', another] = valuesOfOption(words, /^-name$/);
  const suffix = (!another && /^\*(\.\w+)$/.exec(pattern)?.[1]) || '';
  return (words[1] ?? [UNKNOWN]).map((folder) => `${folder}/${GLOB}${suffix}`);
}

/** The source files that a build tool compiles and runs. A project at the root is too large to count. */
function compiledBy(name: string | undefined, words: Words): string[] {
  switch (words[1]?.[0] === 'run' && name) {
    case 'go':
      return (words.slice(2).find(([word]) => !word?.startsWith('-')) ?? []).map(
        (folder) => `${folder}/${GLOB}.go`,
      );
    case 'cargo':
      return valuesOfOption(words, /^--manifest-path$/).map((file) => `${file}/../src/${GLOB}.rs`);
    case 'dotnet':
      return valuesOfOption(words, /^--project$/).map(
        (path) => `${path.replace(/\/[^/]*proj$/, '')}/${GLOB}.cs`,
      );
    default:
      return [];
  }
}

/** `words` start at the program. */
export function impliedBy(name: string | undefined, words: Words): Reference {
  const operands = words.slice(1).flat();
  switch (name) {
    case 'find':
      return { use: 'named', values: soughtBy(words), isNearbyOnly: true };
    case 'ls':
      return { use: 'named', values: operands, isNearbyOnly: true };
    case 'git': {
      const paths = operands.flatMap((word) => FROM_COMMIT.exec(word)?.[1] ?? []);
      return { use: 'read', values: paths.map((path) => `${GIT_ROOT}/${path}`) };
    }
    case 'run-parts':
      return {
        use: 'run',
        values: operands.map((folder) => `${folder}/${GLOB}`),
        isOptional: true,
      };
    default:
      return {
        use: 'run',
        values: RUNNER_FILES.get(name ?? '') ?? compiledBy(name, words),
        language: 'other',
        isOptional: true,
      };
  }
}

/** `uv run guard` may start a module of the repository. `words` are the whole command. */
export function entryPointsIn(words: Words): Reference {
  const at = words.findIndex(([word = '']) => PYTHON_RUNNER.test(word));
  const commands = at < 0 ? [] : words.slice(at + 1).flat();
  const [project = '.'] = valuesOfOption(words, /^--(project|from|spec)$/);
  return { use: 'python-import', values: commands, project, operands: [], isOptional: true };
}
