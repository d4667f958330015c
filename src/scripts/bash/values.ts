import type {
  ParameterExpansionPart,
  PipelineNode,
  AndOr,
  Script,
  SyntaxNode,
  Word,
  WordPart,
} from 'unbash';
import { getOrCreate } from '../../util/collections.js';
import { soughtBy } from '../commands/implied.js';
import {
  anyOf,
  concatenated,
  ENTRY,
  GIT_ROOT,
  GLOB,
  parents,
  seenFrom,
  SELF,
  START,
  UNKNOWN,
  variable,
  withFallback,
  withoutExtension,
} from '../symbolic-path.js';
import { parameterOf, wordsOf } from './syntax.js';

/** Each variable's assignments, wherever they are. One that is filled from input has an undefined among them. */
function assignmentsIn(nodes: SyntaxNode[]): Map<string, (Word | undefined)[]> {
  const assignments = new Map<string, (Word | undefined)[]>();
  const add = (name: string, words: readonly (Word | undefined)[]): void =>
    words.forEach((word) => getOrCreate(assignments, name, () => []).push(word));
  for (const node of nodes) {
    if (node.type === 'Assignment') {
      add(node.name, node.value.type === 'Word' ? [node.value] : node.value.elements);
    } else if (node.type === 'For') {
      add(node.name.value, node.wordlist ?? [undefined]);
    } else if (node.type === 'Command' && node.name?.value === 'read') {
      wordsOf(node).forEach(({ value }) => add(value, [undefined]));
    }
  }
  return assignments;
}

/** Works out the values that a script's words may have, whichever way the script goes. */
export class ShellValues {
  /** Where the last `cd` led. */
  folder?: string;
  private readonly assignments: Map<string, (Word | undefined)[]>;
  private readonly known = new Map<string, string[]>();

  constructor(nodes: SyntaxNode[]) {
    this.assignments = assignmentsIn(nodes);
  }

  valuesOf(word: Word | undefined): string[] {
    if (!word) {
      return [UNKNOWN];
    }
    return word.parts ? this.valuesOfParts(word.parts) : [word.value];
  }

  valuesOfParts(parts: readonly WordPart[]): string[] {
    return concatenated(parts.map((part) => this.valuesOfPart(part)));
  }

  private valuesOfPart(part: WordPart): string[] {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return [part.value];
      case 'DoubleQuoted':
        return this.valuesOfParts(part.parts);
      case 'Glob':
      case 'BraceExpansion':
        return [GLOB];
      case 'SimpleExpansion':
        return this.valuesOfVariable(parameterOf(part) ?? '');
      case 'ParameterExpansion':
        return this.expanded(part);
      case 'CommandExpansion':
        return this.printedBy(part.script);
      default:
        return [UNKNOWN];
    }
  }

  private valuesOfVariable(name: string): string[] {
    const builtIn = { 0: ENTRY, BASH_SOURCE: SELF, PWD: this.folder ?? START };
    if (Object.hasOwn(builtIn, name)) {
      return [builtIn[name as keyof typeof builtIn]];
    }
    const assigned = this.assignments.get(name);
    if (assigned && !this.known.has(name)) {
      // In `X=${X:-default}`, the inner X comes from the environment.
      this.known.set(name, [variable(name)]);
      this.known.set(name, anyOf(assigned.flatMap((word) => this.valuesOf(word))));
    }
    return this.known.get(name) ?? [variable(name)];
  }

  private expanded({ parameter, prefix, operation }: ParameterExpansionPart): string[] {
    const values = prefix ? [UNKNOWN] : this.valuesOfVariable(parameter);
    if (!operation || (operation.type === 'Default' && operation.operator.endsWith('?'))) {
      return values;
    }
    if (operation.type === 'Default' && !operation.operator.endsWith('+')) {
      return withFallback(values, () => this.valuesOf(operation.operand));
    }
    if (operation.type === 'Remove' && operation.operator.startsWith('%')) {
      const suffix = operation.operand.text;
      if (suffix.startsWith('.')) {
        return withoutExtension(values);
      }
      // `%%/*` keeps only the first name of a path.
      const dropsLastName = operation.operator === '%' && suffix === '/*';
      return dropsLastName ? parents(values) : suffix === '/' ? values : [UNKNOWN];
    }
    if (operation.type === 'Replace' && /\.\w+$/.test(operation.replacement.text)) {
      return concatenated([withoutExtension(values), this.valuesOf(operation.replacement)]);
    }
    return [UNKNOWN];
  }

  /** Knows the usual ways to find a folder, such as `$(cd "$(dirname "$0")" && pwd)`. */
  private printedBy(script: Script | undefined): string[] {
    const steps = (script?.commands ?? []).flatMap(
      ({ command }): readonly (PipelineNode | AndOr)[] =>
        command.type === 'AndOr' && !command.operators.includes('||')
          ? command.commands
          : [command],
    );
    const [first, second] = steps;
    if (first?.type === 'AndOr' && !second) {
      return anyOf(first.commands.flatMap((command) => this.printedByCommand(command)));
    }
    if (steps.length === 2 && nameOf(first) === 'cd' && nameOf(second) === 'pwd') {
      return this.operandOf(first).map((path) => seenFrom(this.folder ?? START, path));
    }
    return first && !second ? this.printedByCommand(first) : [UNKNOWN];
  }

  private printedByCommand(command: PipelineNode | AndOr): string[] {
    const words = command.type === 'Command' ? wordsOf(command) : [];
    switch (nameOf(command)) {
      case 'pwd':
        return [this.folder ?? START];
      case 'dirname':
        return parents(this.operandOf(command));
      case 'realpath':
      case 'readlink':
      case 'echo':
        return this.operandOf(command);
      case 'find':
        return soughtBy(words.map((word) => this.valuesOf(word)));
      case 'git':
        return [
          words.at(-1)?.value === '--show-toplevel' && words.length === 3 ? GIT_ROOT : UNKNOWN,
        ];
      default:
        return [UNKNOWN];
    }
  }

  /** The values of a command's only operand. */
  operandOf(command: SyntaxNode | undefined): string[] {
    const words = command?.type === 'Command' ? wordsOf(command).slice(1) : [];
    const operands = words.filter(({ value }) => !value.startsWith('-'));
    return this.valuesOf(operands.length === 1 ? operands[0] : undefined);
  }
}

function nameOf(node: SyntaxNode | undefined): string | undefined {
  return node?.type === 'Command' ? node.name?.value : undefined;
}
