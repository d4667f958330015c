import { getOrCreate } from '../../util/collections.js';
import {
  anyOf,
  concatenated,
  ENTRY,
  GIT_ROOT,
  GLOB,
  globbed,
  joined,
  parents,
  SELF,
  START,
  UNKNOWN,
  variable,
  withFallback,
  withoutExtension,
} from '../symbolic-path.js';
import { callOf, codeNode, dottedName } from './syntax.js';
import type { Call, CodeNode } from './syntax.js';

const FIXED_VALUES = new Map([
  ['__file__', SELF],
  ['__filename', SELF],
  ['import.meta.url', SELF],
  ['import.meta.filename', SELF],
  ['import.meta.path', SELF],
  ['__dirname', `${SELF}/..`],
  ['import.meta.dirname', `${SELF}/..`],
  ['import.meta.dir', `${SELF}/..`],
  ['sys.argv.0', ENTRY],
]);
const ENVIRONMENT = /^((os\.)?environ|(process|Bun|Deno)\.env)$/;
/** Calls that give back the path that they are given, or are called on. */
const KEEPS_PATH =
  /^(str|String|fspath|abspath|realpath|realpathSync|normpath|normalize|expanduser|expandvars|fileURLToPath|pathToFileURL|absolute|as_posix|toString|strip|trim|sorted|sort|filter|list|Set|freeze)$/;
const BUILDS_PATH = /^(join|joinpath|resolve|Path|PurePath|dirname|with_name|URL)$/;
const LISTS_FOLDER = /^(listdir|readdir|readdirSync|iterdir|scandir|r?glob|iglob|globSync)$/;

/** Whether a call only works out a path, and does nothing with it. */
export function buildsPath({ name }: Call): boolean {
  return KEEPS_PATH.test(name) || BUILDS_PATH.test(name) || LISTS_FOLDER.test(name);
}

/** The name under which a target's values are kept. `self.rules` and `CONFIG.rules` share one. */
export function keyOfTarget(target: CodeNode | undefined): string | undefined {
  if (target?.kind === 'name' || target?.kind === 'member') {
    return target.value && `${target.kind === 'member' ? '.' : ''}${target.value}`;
  }
  // The `const x` of a loop.
  return target && target.children.length === 1 ? keyOfTarget(target.children[0]) : undefined;
}

/** The functions of a file by name, whether declared or assigned. */
export function functionsIn(nodes: CodeNode[]): Map<string, CodeNode[]> {
  const functions = new Map<string, CodeNode[]>();
  for (const node of nodes) {
    const [target, value] = node.kind === 'assign' ? node.children : [node, node];
    if (value?.kind === 'function' && target?.value) {
      getOrCreate(functions, target.value, () => []).push(value);
    }
  }
  return functions;
}

function returnedBy(node: CodeNode): CodeNode[] {
  return node.children.flatMap((child) => {
    if (child.label.startsWith('ReturnStatement')) {
      return child.children.slice(-1);
    }
    return child.kind === 'function' ? [] : returnedBy(child);
  });
}

/** `a + b` for `a += b`, and `a / b` for `a /= b`. */
function updatedValue({ label, children }: CodeNode): CodeNode | undefined {
  const [target, middle] = children;
  const operator = label === 'UpdateStatement' ? middle?.label : /operator=(.=)/.exec(label)?.[1];
  const kind = operator === '+=' ? 'concat' : operator === '/=' ? 'divide' : undefined;
  return kind && target && codeNode(kind, operator ?? '', [target, ...children.slice(-1)]);
}

/** Works out the text that an expression may come to. Scopes and order are ignored, which only adds values. */
export class CodeValues {
  private readonly sources = new Map<string, CodeNode[]>();
  private readonly known = new Map<string, string[]>();
  private readonly evaluated = new Map<CodeNode, string[]>();

  constructor(nodes: CodeNode[]) {
    const functions = functionsIn(nodes);
    for (const [name, [definition]] of functions) {
      (definition ? returnedBy(definition) : []).forEach((value) => this.bind(`${name}()`, value));
    }
    for (const node of nodes) {
      const [first, second] = node.children;
      const updated = updatedValue(node);
      if (updated) {
        this.bind(keyOfTarget(first), updated);
      } else if (node.kind === 'assign' || node.kind === 'loop') {
        this.bind(keyOfTarget(first), second);
      } else if (node.kind === 'pair' && first?.kind === 'string') {
        this.bind(`${first.label === 'keyword' ? '' : '.'}${first.value}`, second);
      } else if (node.kind === 'call') {
        this.bindArguments(callOf(node), functions);
      } else {
        // The `for x in y` of a comprehension.
        const at = node.children.findIndex(({ label }) => label === 'in');
        this.bind(keyOfTarget(node.children[at - 1]), node.children[at + 1]);
      }
    }
  }

  private bind(key: string | undefined, value: CodeNode | undefined): void {
    if (key && value) {
      getOrCreate(this.sources, key, () => []).push(value);
    }
  }

  private bindArguments(
    { name, receiver, positional }: Call,
    functions: Map<string, CodeNode[]>,
  ): void {
    const parameters = functions.get(name)?.[0]?.parameters?.filter((each) => each !== 'self');
    parameters?.forEach((parameter, at) => this.bind(parameter, positional[at]));
    // As in `files.map((file) => ...)`.
    this.bind(positional[0]?.parameters?.[0], receiver);
  }

  of(node: CodeNode | undefined): string[] {
    return node ? getOrCreate(this.evaluated, node, () => this.evaluate(node)) : [UNKNOWN];
  }

  private each(nodes: CodeNode[]): string[][] {
    return nodes.map((node) => this.of(node));
  }

  private evaluate(node: CodeNode): string[] {
    const fixed = FIXED_VALUES.get(dottedName(node));
    if (fixed) {
      return [fixed];
    }
    const [first, ...others] = node.children;
    switch (node.kind) {
      case 'string':
        return [node.value ?? ''];
      case 'name':
        return this.ofKey(node.value ?? '');
      case 'concat':
        return concatenated(this.each(node.children));
      case 'divide':
        return joined(this.each(node.children));
      case 'either':
        return withFallback(this.of(first), () => this.each(others).flat());
      case 'list':
        return first ? anyOf(this.each(node.children).flat()) : [UNKNOWN];
      case 'member':
        return this.ofMember(node);
      case 'call':
        return this.ofCall(callOf(node));
      default:
        return /^(Await|TSAs|TSNonNull|Chain)Expression/.test(node.label)
          ? this.of(first)
          : [UNKNOWN];
    }
  }

  private ofKey(key: string): string[] {
    const sources = this.sources.get(key);
    if (sources && !this.known.has(key)) {
      this.known.set(key, [UNKNOWN]);
      this.known.set(key, anyOf(this.each(sources).flat()));
    }
    return this.known.get(key) ?? [UNKNOWN];
  }

  private ofMember({ children: [object, index], value: key }: CodeNode): string[] {
    if (key && ENVIRONMENT.test(dottedName(object))) {
      return [variable(key)];
    }
    if (object?.kind === 'member' && object.value === 'parents' && /^\d$/.test(key ?? '')) {
      return this.of(object.children[0]).map((path) => path + '/..'.repeat(Number(key) + 1));
    }
    if (key === 'parent') {
      return parents(this.of(object));
    }
    if (index?.label === 'Slice') {
      return anyOf([...this.of(object), ...withoutExtension(this.of(object))]);
    }
    return key === undefined || /^(pathname|href|\d+)$/.test(key)
      ? this.of(object)
      : this.ofKey(`.${key}`);
  }

  private ofCall({ name, path, receiver, positional }: Call): string[] {
    const [first, second] = positional;
    if (name === 'getenv' || (name === 'get' && ENVIRONMENT.test(dottedName(receiver)))) {
      const values = first?.kind === 'string' ? [variable(first.value ?? '')] : [UNKNOWN];
      return second ? withFallback(values, () => this.of(second)) : values;
    }
    if (LISTS_FOLDER.test(name)) {
      return this.listed(
        name,
        /^(fs|os|glob)$/.test(dottedName(receiver)) ? undefined : receiver,
        first,
      );
    }
    switch (name) {
      case 'cwd':
      case 'getcwd':
        return [START];
      case 'home':
      case 'homedir':
      case 'tmpdir':
      case 'gettempdir':
        return ['~'];
      case 'dirname':
        return parents(this.of(first));
      case 'URL':
        return second ? joined([parents(this.of(second)), this.of(first)]) : this.of(first);
      case 'with_name':
        return joined([parents(this.of(receiver)), this.of(first)]);
      case 'with_suffix':
        return concatenated([withoutExtension(this.of(receiver)), this.of(first)]);
      case 'splitext':
      case 'removesuffix':
        return withoutExtension(this.of(name === 'splitext' ? first : receiver));
      case 'joinpath':
        return joined([this.of(receiver), ...this.each(positional)]);
      case 'execSync':
      case 'check_output':
        return [
          this.of(first).some((word) => word.includes('--show-toplevel')) ? GIT_ROOT : UNKNOWN,
        ];
    }
    if (name === 'replace' && second?.kind === 'string' && /\.\w+$/.test(second.value ?? '')) {
      return concatenated([withoutExtension(this.of(receiver)), this.of(second)]);
    }
    if (name === 'join' && receiver?.kind === 'list' && first?.value === '/') {
      return joined(this.each(receiver.children));
    }
    if (BUILDS_PATH.test(name) && first && receiver?.kind !== 'string') {
      return joined(this.each(positional));
    }
    if (KEEPS_PATH.test(name) || name === 'resolve') {
      return this.of(first && first.kind !== 'function' ? first : receiver);
    }
    return this.ofKey(`${path.replace(/^(self|this)?\./, '')}()`);
  }

  /** `listdir` and `readdir` give bare names, and the others whole paths. */
  private listed(
    name: string,
    receiver: CodeNode | undefined,
    argument: CodeNode | undefined,
  ): string[] {
    if (/^(listdir|readdir)/.test(name)) {
      return [GLOB];
    }
    if (!name.toLowerCase().includes('glob')) {
      return joined([this.of(argument ?? receiver), [GLOB]]);
    }
    const patterns = this.of(argument).map((pattern) =>
      globbed(name === 'rglob' ? `**/${pattern}` : pattern),
    );
    return receiver ? joined([this.of(receiver), patterns]) : patterns;
  }
}
