import type { Reference, ShellCall, Use } from '../script.js';
import { seenFrom, START, UNKNOWN } from '../symbolic-path.js';
import { entryPointsIn, impliedBy } from './implied.js';
import { invocationOf } from './invocation.js';
import type { Invocation } from './invocation.js';
import { isUtility, readsOperands } from './programs.js';

export interface SimpleCommand {
  /** For each word, the values that it may have. */
  words: string[][];
  folder?: string;
  /** What is redirected to its standard input. */
  input?: { kind: 'text' | 'file'; values: string[] };
}

interface CommandReferences {
  call: ShellCall;
  /** `at` is the word that the reference stands for, if it stands for a whole word. */
  references: { reference: Reference; at?: number }[];
}

const FILE_TEST = /^-[efrsx]$/;
const WORKSPACE_OPTION = /^(-[wrF]|--(workspaces?|filter|recursive)(=.*)?|workspaces?)$/;
const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];

export function isFileTest(operator: string): boolean {
  return FILE_TEST.test(operator);
}

/** The one value of a word. Of several, only their being a path is kept. */
function soleValue(values: string[]): string {
  return values.length === 1 ? (values[0] ?? '') : UNKNOWN;
}

function mainReference(
  invocation: Invocation,
  { words, input }: SimpleCommand,
): Reference | undefined {
  const values = words[invocation.at] ?? [UNKNOWN];
  const operands = words.slice(invocation.at + 1).map(soleValue);
  switch (invocation.kind) {
    case 'script':
      return { use: 'run', values, operands, language: invocation.language };
    case 'inline':
      return { use: 'inline', values, operands, language: invocation.language };
    case 'stdin':
      return (
        input && {
          use: input.kind === 'text' ? 'inline' : 'run',
          values: input.values,
          operands,
          language: invocation.language,
        }
      );
    case 'source':
      return { use: 'source', values, operands };
    case 'package-script': {
      const inWorkspaces = words.some(([word = '']) => WORKSPACE_OPTION.test(word));
      const namesSeveral = inWorkspaces || /run-(all|s|p)$/.test(values[0] ?? '');
      return {
        use: 'package-script',
        values: namesSeveral ? [...values, ...operands] : values,
        inWorkspaces,
      };
    }
    case 'module':
      return {
        use: 'python-import',
        operands,
        values: values.map((name) => name.replaceAll('.', '/')),
      };
    case 'make': {
      const fileAt = operands.findIndex((word) => /^(-[a-z]*f|--file|--makefile)$/.test(word));
      const isTarget = (word: string, at: number): boolean =>
        !/^-|=/.test(word) &&
        !/^(-[a-z]*[fC]|--file|--makefile|--directory)$/.test(operands[at - 1] ?? '');
      const files = fileAt < 0 ? MAKEFILE_NAMES : operands.slice(fileAt + 1, fileAt + 2);
      return { use: 'make', values: files, operands: operands.filter(isTarget) };
    }
    case 'program':
      return undefined;
  }
}

/** What a command does with the file that a word may name. */
function useOfOperand(name: string | undefined, before: string): Use | undefined {
  if (name === '[' || name === 'test') {
    return isFileTest(before) ? 'test' : undefined;
  }
  if (readsOperands(name)) {
    return name !== 'jq' ? 'read' : /^(-[a-z]*f|--from-file)$/.test(before) ? 'named' : 'parse';
  }
  if (name === 'git') {
    return /^(-f|--file)$/.test(before) ? 'read' : undefined;
  }
  return isUtility(name) ? undefined : 'named';
}

/** What one command runs, and the files that it may use. */
export function referencesOfCommand(command: SimpleCommand): CommandReferences {
  const words = command.words.map(soleValue);
  const invocation = invocationOf(words);
  const folder = invocation.folder
    ? seenFrom(command.folder ?? START, invocation.folder)
    : command.folder;
  const name = invocation.kind === 'program' ? invocation.name : undefined;
  const main = mainReference(invocation, command);
  const reference = main && { ...main, folder, hasOptions: invocation.hasOptions };
  const isMainAWord = !/^(stdin|make|package-script)$/.test(invocation.kind);

  const references: CommandReferences['references'] = reference
    ? [{ reference, at: isMainAWord ? invocation.at : undefined }]
    : [];
  command.words.forEach((values, at) => {
    const isHanded = invocation.kind === 'script' && at > invocation.at;
    const use = isHanded ? 'handed' : useOfOperand(name, words[at - 1] ?? '');
    if (use && at > 0 && at !== invocation.at && invocation.kind !== 'make') {
      const paths = values.map((value) => value.replace(/^(--?)?[\w-]+=/, ''));
      const isWhole = paths.every((path, index) => path === values[index]);
      references.push({ reference: { use, values: paths, folder }, at: isWhole ? at : undefined });
    }
  });
  const implied =
    invocation.kind === 'program'
      ? [impliedBy(name, command.words.slice(invocation.at)), entryPointsIn(command.words)]
      : [];
  for (const one of implied.filter(({ values }) => values.length > 0)) {
    references.push({ reference: { ...one, folder } });
  }
  return { call: reference ? { kind: 'code', reference } : { kind: 'program', name }, references };
}
