import { eitherBehaviour, unknownBehaviour } from '../behaviour.js';
import type { Behaviour } from '../behaviour.js';
import type { Script } from '../script.js';
import { behaviourOfCode, liveStatements } from './endings.js';
import { outlineOfCode } from './outline.js';
import { CodeSurvey } from './references.js';
import type { CodeLanguage } from './references.js';
import { callOf, codeNodesIn, dottedName, textOfCode } from './syntax.js';
import type { CodeNode } from './syntax.js';

const isRequire = ({ kind, value }: CodeNode): boolean => kind === 'name' && value === 'require';

function surelyRequires(node: CodeNode): boolean {
  if (/^(function|branch|either|loop)$/.test(node.kind)) {
    // The test of an `if` always runs, as in `if (require.main === module)`.
    return node.label.startsWith('IfStatement') && node.children.slice(0, 1).some(surelyRequires);
  }
  return isRequire(node) || node.children.some(surelyRequires);
}

function needsRequire(root: CodeNode, nodes: CodeNode[]): boolean {
  const used = new Set(
    nodes.flatMap(({ kind, children }) =>
      kind === 'call' || kind === 'member' ? children.slice(0, 1) : [],
    ),
  );
  // Any other mention defines it, or tests for it.
  return nodes.every((node) => !isRequire(node) || used.has(node)) && surelyRequires(root);
}

function readsDescriptorZero(node: CodeNode): boolean {
  const call = node.kind === 'call' ? callOf(node) : undefined;
  const isZero = call?.positional[0]?.value === '0' || call?.positional[0]?.kind === 'name';
  return call?.path === 'input' || (isZero && /read|open/i.test(call?.name ?? ''));
}

/** `sys.argv[1]`, `sys.argv[1:]`, `process.argv[2]` or `process.argv.slice`. */
function isFirstArgument({ kind, children: [list, key] }: CodeNode): boolean {
  const start = key?.label === 'Slice' ? key.children[0] : key;
  return (
    kind === 'member' &&
    /^(sys\.argv 1|process\.argv (2|slice))$/.test(`${dottedName(list)} ${start?.value}`)
  );
}

/** Reads Python, JavaScript or TypeScript from its syntax tree. */
export function readCode(root: CodeNode, language: CodeLanguage): Script {
  const nodes = codeNodesIn(root);
  const survey = new CodeSurvey(nodes, language);
  const text = textOfCode(root);
  const behaviourOf = (statements: CodeNode[]): Behaviour => {
    const own = behaviourOfCode(statements, language === 'python');
    return survey.handsOver
      ? eitherBehaviour(own, unknownBehaviour('it starts a program whose code is not seen'))
      : own;
  };
  const live = liveStatements(root, nodes);
  const whenImported = behaviourOf(root.children);
  const replacesStderr = (node: CodeNode): boolean =>
    (node.kind === 'assign' && /stderr|^console\b|^print$/.test(dottedName(node.children[0]))) ||
    (node.kind === 'function' && node.value === 'print') ||
    node.value === 'redirect_stderr' ||
    node.value === 'dup2';
  return {
    outline: outlineOfCode(root, nodes, survey.referenceAt),
    text,
    references: survey.references,
    ending: {
      kind: 'known',
      whenRun: live.length === root.children.length ? whenImported : behaviourOf(live),
      whenImported,
    },
    mayReadStdin:
      survey.handsOver || /stdin|fileinput|\/fd\/0/i.test(text) || nodes.some(readsDescriptorZero),
    readsArguments: nodes.some(isFirstArgument),
    capturesStderr: nodes.some(replacesStderr),
    startsPrograms: survey.startsPrograms,
    usesUnknownFile: survey.usesUnknownFile,
    moduleFolders: survey.moduleFolders,
    needsRequire: language === 'javascript' && needsRequire(root, nodes),
  };
}
