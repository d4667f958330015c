import { isRecord } from '../../util/collections.js';
import { codeNode, stringNode } from './syntax.js';
import type { CodeKind, CodeNode } from './syntax.js';

type EsNode = Record<string, unknown> & { type: string };

const LAYOUT_FIELDS = new Set(
  'type start end loc range raw extra comments errors shorthand sourceType interpreter leadingComments trailingComments innerComments'.split(
    ' ',
  ),
);

/** For each type that the analysis looks into: its kind, and the fields that come first among its children. */
const SHAPES: Record<string, [CodeKind, ...string[]]> = {
  CallExpression: ['call', 'callee', 'arguments'],
  NewExpression: ['call', 'callee', 'arguments'],
  MemberExpression: ['member', 'object', 'property'],
  VariableDeclarator: ['assign', 'id', 'init'],
  AssignmentExpression: ['assign', 'left', 'right'],
  AssignmentPattern: ['assign', 'left', 'right'],
  Property: ['pair', 'key', 'value'],
  PropertyDefinition: ['pair', 'key', 'value'],
  TaggedTemplateExpression: ['other', 'tag', 'quasi'],
  ArrayExpression: ['list', 'elements'],
  ForOfStatement: ['loop', 'left', 'right'],
  LogicalExpression: ['either', 'left', 'right'],
  ConditionalExpression: ['either', 'consequent', 'alternate'],
  ExpressionStatement: ['statement', 'expression'],
  FunctionDeclaration: ['function'],
  FunctionExpression: ['function'],
  ArrowFunctionExpression: ['function'],
  IfStatement: ['branch'],
  SwitchStatement: ['branch'],
  TryStatement: ['branch'],
};

const isEsNode = (value: unknown): value is EsNode =>
  isRecord(value) && typeof value.type === 'string';

const nameOf = (node: unknown): string | undefined =>
  isEsNode(node) && node.type === 'Identifier' ? String(node.name) : undefined;

function lowerTemplate({ quasis, expressions }: EsNode, isTagged: boolean): CodeNode {
  const texts = (quasis as { value: { raw: string; cooked: string } }[]).map(({ value }) =>
    stringNode(isTagged ? value.raw : value.cooked),
  );
  const parts = texts.flatMap((text, at) => {
    const expression = (expressions as unknown[])[at];
    return expression ? [text, lowerEstree(expression)] : [text];
  });
  return (parts.length === 1 && parts[0]) || codeNode('concat', 'template', parts);
}

function lowerField(node: EsNode, key: string): CodeNode {
  const value = node[key];
  const namesModule = key === 'source' || node.type === 'TSExternalModuleReference';
  if (namesModule && isEsNode(value) && typeof value.value === 'string') {
    return codeNode('module', 'module', [], value.value);
  }
  if (key === 'quasi' && isEsNode(value)) {
    return lowerTemplate(value, true);
  }
  // `if (a) b;` is the same with braces.
  const isBody =
    /^(If|For\w*|While)Statement$/.test(node.type) && /^(consequent|alternate|body)$/.test(key);
  if (isBody && isEsNode(value) && value.type !== 'BlockStatement') {
    return lowerEstree({ type: 'BlockStatement', body: [value] });
  }
  // `{ a: 1 }` and `{ 'a': 1 }` are the same, and in `x.a` there is no variable `a`.
  const name = (key === 'key' || key === 'property') && !node.computed ? nameOf(value) : undefined;
  return name === undefined ? lowerEstree(value) : stringNode(name);
}

function shapeOf(node: EsNode): [CodeKind, ...string[]] {
  if (node.type === 'BinaryExpression') {
    return [node.operator === '+' ? 'concat' : 'compare', 'left', 'right'];
  }
  return SHAPES[node.type] ?? ['other'];
}

function lowerFields(node: EsNode): CodeNode {
  const [kind, ...leading] = shapeOf(node);
  const children = leading.flatMap((key) => {
    const value = node[key];
    return Array.isArray(value) ? value.map(lowerEstree) : value ? [lowerField(node, key)] : [];
  });
  let label = node.type;
  for (const [key, value] of Object.entries(node)) {
    if (LAYOUT_FIELDS.has(key) || leading.includes(key) || value === null || value === undefined) {
      continue;
    }
    label += typeof value === 'object' ? ` ${key}` : ` ${key}=${value as string}`;
    if (typeof value === 'object') {
      children.push(lowerField(node, key));
    }
  }
  if (kind === 'function') {
    const parameters = (node.params as unknown[]).map((parameter) => nameOf(parameter) ?? '');
    return { ...codeNode(kind, label, children, nameOf(node.id)), parameters };
  }
  const key = kind === 'member' && children[1]?.kind === 'string' ? children[1].value : undefined;
  return codeNode(kind, label, children, key);
}

/** Brings a syntax tree in the ESTree format into the common shape. */
export function lowerEstree(node: unknown): CodeNode {
  if (Array.isArray(node)) {
    const items = node.filter((item) => !isEsNode(item) || item.type !== 'EmptyStatement');
    return codeNode('other', 'items', items.map(lowerEstree));
  }
  if (!isEsNode(node)) {
    return codeNode('other', JSON.stringify(node));
  }
  switch (node.type) {
    case 'Identifier':
      return { ...lowerFields(node), kind: 'name', value: String(node.name) };
    case 'TemplateLiteral':
      return lowerTemplate(node, false);
    case 'MetaProperty':
      return codeNode('name', 'meta', [], `${nameOf(node.meta)}.${nameOf(node.property)}`);
    case 'ImportExpression':
      return codeNode('call', 'import', [
        codeNode('name', 'import', [], 'import'),
        ...[node.source, node.options].filter(Boolean).map(lowerEstree),
      ]);
    case 'Literal':
      if (typeof node.value === 'string') {
        return stringNode(node.value);
      }
      return typeof node.value === 'number'
        ? codeNode('number', 'number', [], String(node.value))
        : codeNode('other', 'literal', [], String(node.raw));
    default:
      return lowerFields(node);
  }
}
