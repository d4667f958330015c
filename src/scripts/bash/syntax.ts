import type { Command, ParsedScript, Redirection, SyntaxNode, Word, WordPart } from 'unbash';
import { memoizeWeakly } from '../../util/collections.js';

/** A node's fields. The parser works some out lazily, and lists them all only when serialising. */
export function fieldsOf(node: SyntaxNode): [string, unknown][] {
  return Object.entries((node as { toJSON?(): object }).toJSON?.() ?? node);
}

export function isNode(value: unknown): value is SyntaxNode {
  return typeof value === 'object' && value !== null && 'type' in value;
}

/** A script is walked several times, and listing a node's fields is most of each walk. */
export const childrenOf = memoizeWeakly((node: SyntaxNode): readonly SyntaxNode[] => {
  const children: SyntaxNode[] = [];
  for (const [, value] of fieldsOf(node)) {
    for (const item of Array.isArray(value) ? value : [value]) {
      if (isNode(item)) {
        children.push(item);
      }
    }
  }
  return children;
});

/** A node and all below it, in the order of the text. */
export function nodesIn(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(node);
  childrenOf(node).forEach((child) => nodesIn(child, found));
  return found;
}

export function wordsOf(command: Command): Word[] {
  return command.name ? [command.name, ...command.args.filter((arg) => arg.type === 'Word')] : [];
}

/** A word's parts, with those between double quotes among them. */
export function partsOf(word: Word): WordPart[] {
  return (word.parts ?? []).flatMap((part): readonly WordPart[] =>
    part.type === 'DoubleQuoted' ? part.parts : [part],
  );
}

/** The variable that a node expands, if it is an expansion. */
export function parameterOf(node: SyntaxNode): string | undefined {
  if (node.type === 'SimpleExpansion') {
    return node.text.slice(1);
  }
  return node.type === 'ParameterExpansion' ? node.parameter : undefined;
}

export function isPositional(node: SyntaxNode): boolean {
  return /^([1-9]\d*|[@*])$/.test(parameterOf(node) ?? '');
}

export function descriptorOf({ descriptor, operator }: Redirection): number | undefined {
  if (!descriptor) {
    return operator.startsWith('<') ? 0 : 1;
  }
  return descriptor.type === 'FileDescriptor' ? descriptor.value : undefined;
}

export function targetOf(redirect: Redirection): string | undefined {
  return redirect.type === 'Redirect' ? redirect.target?.value : undefined;
}

/** Whether standard output goes to a file. */
export function writesFile(redirect: Redirection): boolean {
  return (
    descriptorOf(redirect) === 1 &&
    !/^(\d|-|\/dev\/(null|stdout|stderr))$/.test(targetOf(redirect) ?? '')
  );
}

export function sendsOutputToStderr(redirects: readonly Redirection[]): boolean {
  const [only, ...others] = redirects.filter((redirect) => descriptorOf(redirect) !== 0);
  if (!only || others.length > 0 || descriptorOf(only) !== 1) {
    return false;
  }
  return targetOf(only) === (only.operator === '>&' ? '2' : '/dev/stderr');
}

/** Whether standard error goes somewhere from which it could be read. */
export function keepsStderr(redirects: readonly Redirection[]): boolean {
  const dropsOutput = (redirect: Redirection): boolean =>
    descriptorOf(redirect) === 1 && targetOf(redirect) === '/dev/null';
  return redirects.some(
    (redirect, at) =>
      (descriptorOf(redirect) === 2 || redirect.operator.startsWith('&')) &&
      targetOf(redirect) !== '/dev/null' &&
      !(targetOf(redirect) === '1' && redirects.slice(0, at).some(dropsOutput)),
  );
}

export function endsInExit2(root: ParsedScript): boolean {
  const last = root.commands.at(-1);
  if (last?.command.type !== 'AndOr' || last.background || last.command.operators.at(-1) !== '||') {
    return false;
  }
  const exit = last.command.commands.at(-1);
  return (
    exit?.type === 'Command' &&
    exit.prefix.length + exit.suffix.length === 1 &&
    wordsOf(exit)
      .map(({ value }) => value)
      .join(' ') === 'exit 2'
  );
}
