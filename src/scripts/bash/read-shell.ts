import { parse } from 'unbash';
import type { ParsedScript, SyntaxNode } from 'unbash';
import { lineAt } from '../script.js';
import type { Script } from '../script.js';
import { UNKNOWN } from '../symbolic-path.js';
import { ShellOutliner } from './outline.js';
import { ShellSurvey } from './references.js';
import { childrenOf, endsInExit2, isPositional, nodesIn } from './syntax.js';

/** The parser passes over this, and a shell stops at it. */
const STRAY_SEMICOLON = /(^|;[ \t])[ \t]*;(?![;&])/m;

function substitutionsIn(node: SyntaxNode): SyntaxNode[] {
  return node.type === 'Script' ? [node] : childrenOf(node).flatMap(substitutionsIn);
}

function usesOwnArguments(node: SyntaxNode): boolean {
  return (
    node.type !== 'Function' && (isPositional(node) || childrenOf(node).some(usesOwnArguments))
  );
}

function textOf(node: SyntaxNode): string[] {
  // A substitution may hold comments, and its own words come up in turn.
  if (node.type === 'Word') {
    return node.text.includes('$(') && node.text.includes('\n')
      ? [node.text.replace(/^[ \t]*#.*/gm, '')]
      : [node.text];
  }
  if (node.type === 'Assignment') {
    return [node.name];
  }
  return node.type === 'HereDocBody' || node.type === 'ArithmeticWord'
    ? ['text' in node ? node.text : node.value]
    : [];
}

/** A hook's line without what only hardens it: a first `cd "$CLAUDE_PROJECT_DIR" &&` and a last `|| exit 2`. */
function withoutHardening(root: ParsedScript, survey: ShellSurvey): ParsedScript {
  const commands = root.commands.map((statement, at) => {
    const { command } = statement;
    if (command.type !== 'AndOr') {
      return statement;
    }
    const from =
      at === 0 && command.operators[0] === '&&' && survey.isCdToProject(command.commands[0])
        ? 1
        : 0;
    const to = at === root.commands.length - 1 && endsInExit2(root) ? -1 : undefined;
    const kept = {
      ...command,
      commands: command.commands.slice(from, to),
      operators: command.operators.slice(from, to),
    };
    return { ...statement, command: (kept.operators.length === 0 && kept.commands[0]) || kept };
  });
  return { type: 'Script', pos: root.pos, end: root.end, shebang: undefined, commands };
}

export function readShell(source: string, isCommandLine: boolean): Script {
  const root = parse(source);
  const nodes = nodesIn(root);
  const survey = new ShellSurvey(nodes);
  survey.visit(root, false);
  const [error] = root.errors ?? [];
  const isMisread =
    STRAY_SEMICOLON.test(source) ||
    nodes.some((node) => node.type === 'Script' && node.errors?.length);
  const outliner = new ShellOutliner(source, nodes, survey.referenceAt);
  return {
    outline: isMisread
      ? source
      : outliner.outline(isCommandLine ? withoutHardening(root, survey) : root),
    text: nodes.flatMap(textOf).join(' '),
    references: survey.references,
    ending: {
      kind: 'shell',
      root,
      calls: survey.calls,
      substitutions: new Map(
        nodes.flatMap((node) => (node.type === 'Command' ? [[node, substitutionsIn(node)]] : [])),
      ),
    },
    syntaxError: error && { line: lineAt(source, error.pos) },
    mayReadStdin: survey.mayReadStdin,
    readsArguments: usesOwnArguments(root),
    capturesStderr: survey.capturesStderr,
    startsPrograms: survey.startsPrograms,
    moduleFolders: survey.moduleFolders,
    usesUnknownFile: [...survey.calls.values()].some((call) =>
      call.kind === 'program' ? call.name === undefined : call.reference.values.includes(UNKNOWN),
    ),
    interferes: survey.interferes || (survey.feedsScripts && !survey.mayReadStdin),
  };
}
