import { isUtility } from '../commands/programs.js';
import { referencesOfCommand } from '../commands/references.js';
import { isImport } from '../script.js';
import type { Reference, Use } from '../script.js';
import {
  GLOB,
  isLiteral,
  joined,
  PROJECT,
  SELF,
  UNKNOWN,
  UNKNOWN_START,
} from '../symbolic-path.js';
import { callOf, dottedName, stderrArguments } from './syntax.js';
import type { Call, CodeNode } from './syntax.js';
import { buildsPath, CodeValues, keyOfTarget } from './values.js';

export type CodeLanguage = 'python' | 'javascript';

const READS =
  /^(open|openSync|read_text|read_bytes|readFile|readFileSync|createReadStream|readTextFile(Sync)?|file)$/;
/** A list that such a call is given is a list of files to open. */
const LOADS = /^_?(read|load)/;
const TESTS = /^(exists|existsSync|isfile|is_file|access|accessSync|stat|statSync)$/;
const WRITES =
  /^(write|append|createWrite|mkdir|makedirs|unlink|remove|rm|touch|rename|chmod|FileHandler|basicConfig)/;
/** Calls that only compare, collect or print text. A list of protected files is not a list of dependencies. */
const HANDLES_TEXT =
  /^(print|log|info|debug|warn|warning|error|push|add|extend|has|get|includes|indexOf|(starts|ends)[wW]ith|test|match|fullmatch|search|compile|RegExp|fnmatch|minimatch|replace|replaceAll|split|lower|toLowerCase|len|basename|relative|relpath|relative_to|some|every|map|forEach|find|format|stringify|dumps|isdir|is_dir)$/;
const STARTS_PROCESS =
  /^(subprocess\.(run|call|check_call|check_output|Popen|get\w*output)|check_call|check_output|Popen|os\.(system|popen|exec\w+|spawn\w+)|([\w.]*\.)?(spawn|spawnSync|execSync|execFile|execFileSync|fork)|(cp\.|child_?[pP]rocess\.)?exec)$/;
const RUNS_FILE = /^(run_path|spec_from_file_location|SourceFileLoader|Worker)$/;

function opensToWrite({ name, positional, keyword }: Call): boolean {
  const modes = [...positional.slice(0, 2), keyword('mode')];
  return (
    name.startsWith('open') &&
    modes.some((mode) => mode?.kind === 'string' && /^[wax][bt]?$/.test(mode.value ?? ''))
  );
}

/** `..rules.shell` as a path. */
function pathOfModule(name: string): string {
  const [, dots = '', rest = ''] = /^(\.*)(.*)$/.exec(name) ?? [];
  const path = rest.replaceAll('.', '/');
  return dots ? `${SELF}${'/..'.repeat(dots.length)}${path && `/${path}`}` : path;
}

/** Finds the files that Python or JavaScript code imports, runs and reads. */
export class CodeSurvey {
  readonly references: Reference[] = [];
  readonly referenceAt = new Map<CodeNode, Reference>();
  readonly moduleFolders: string[] = [];
  startsPrograms = false;
  /** It starts a process that could answer, or exit, in its place. */
  handsOver = false;
  readonly usesUnknownFile: boolean;
  private readonly values: CodeValues;
  /** The names under which `require` goes. */
  private readonly importers = new Set<string | undefined>(['require', 'import']);
  private readonly uses = new Map<string | undefined, number>();

  constructor(
    nodes: CodeNode[],
    private readonly language: CodeLanguage,
  ) {
    this.values = new CodeValues(nodes);
    for (const node of nodes.filter(({ kind }) => kind === 'name')) {
      this.uses.set(node.value, (this.uses.get(node.value) ?? 0) + 1);
    }
    for (const {
      kind,
      children: [target, value],
    } of nodes) {
      if (kind === 'assign' && value?.kind === 'call' && callOf(value).name === 'createRequire') {
        this.importers.add(target?.value);
      }
    }
    nodes.forEach((node) => this.visit(node));
    this.usesUnknownFile = this.handsOver || nodes.some((node) => this.readsUnknownFile(node));
  }

  private readsUnknownFile(node: CodeNode): boolean {
    const call = node.kind === 'call' ? callOf(node) : undefined;
    if (!call || !READS.test(call.name) || opensToWrite(call)) {
      return false;
    }
    const [first] = call.positional;
    const isStdin = first?.kind === 'number' || dottedName(first).includes('stdin');
    const isKnown = (path?: CodeNode): boolean =>
      this.values.of(path).every((value) => !value.includes(UNKNOWN));
    return !isStdin && !isKnown(first) && !isKnown(call.receiver);
  }

  private add(reference: Reference, node?: CodeNode): void {
    if (reference.values.some((value) => value !== UNKNOWN) || isImport(reference)) {
      this.references.push(reference);
      if (node) {
        this.referenceAt.set(node, reference);
      }
    }
  }

  private addPath(use: Use, node: CodeNode | undefined): void {
    this.add({ use, values: this.values.of(node) }, node);
  }

  /** A start that is worked out at run time is most likely the project's folder. */
  private addModuleFolders(node: CodeNode | undefined): void {
    const folders = this.values.of(node);
    this.moduleFolders.push(
      ...folders.map((folder) => folder.replace(UNKNOWN_START, `${PROJECT}/`)),
    );
  }

  private visit(node: CodeNode): void {
    const [target, value] = node.children;
    if (node.kind === 'module') {
      this.module(node);
    } else if (
      /^(assign|UpdateStatement)$/.test(node.label) &&
      /^sys\.path\.?$/.test(dottedName(target))
    ) {
      this.addModuleFolders(node.children.at(-1));
    } else if (node.label.startsWith('TaggedTemplate') && /(^|\.)\$$/.test(dottedName(target))) {
      // The shell of Bun, zx and execa.
      this.add({ use: 'inline', values: this.values.of(value), language: 'sh' });
    } else if (node.kind === 'call' && !stderrArguments(node)) {
      this.call(callOf(node));
    } else if ((node.kind === 'assign' || node.kind === 'pair') && value && value.kind !== 'list') {
      // A path that this file builds but never uses is there for another file.
      const isUsed =
        node.kind === 'assign' &&
        target?.kind === 'name' &&
        (this.uses.get(keyOfTarget(target)) ?? 0) > 1;
      const isBuilt = value.kind !== 'string' && value.kind !== 'name' && value.kind !== 'member';
      if (isBuilt || (node.kind === 'assign' && !isUsed)) {
        this.addPath(isUsed ? 'test' : 'parse', value);
      }
    } else if (
      node.label.startsWith('ExportNamedDeclaration') &&
      target?.label.startsWith('VariableDeclaration')
    ) {
      target.children[0]?.children.forEach(({ children }) =>
        this.add({ use: 'parse', values: this.values.of(children[1]) }),
      );
    }
  }

  private module(node: CodeNode): void {
    if (this.language === 'javascript') {
      return this.add({ use: 'node-import', values: [node.value ?? ''] }, node);
    }
    const path = pathOfModule(node.value ?? '');
    const isPackage = node.value?.endsWith('.');
    this.add({ use: 'python-import', values: [path], isOptional: isPackage }, node);
    for (const name of node.imported ?? []) {
      this.add({ use: 'python-import', values: [`${path}/${name}`], isOptional: true });
    }
  }

  private call(call: Call): void {
    const { name, path, receiver, positional } = call;
    const [first] = positional;
    if (this.language === 'javascript' && this.importers.has(path)) {
      this.addPath('node-import', first);
    } else if (name === 'import_module' || name === '__import__') {
      this.add({ use: 'python-import', values: this.values.of(first).map(pathOfModule) });
    } else if (/^(sys\.path\.(insert|append|extend)|site\.addsitedir)$/.test(path)) {
      this.addModuleFolders(positional.at(-1));
    } else if (name === 'load_dotenv' || path === 'dotenv.config') {
      this.add({ use: 'read', values: first ? this.values.of(first) : ['.env'] });
    } else if (STARTS_PROCESS.test(path)) {
      this.process(call);
    } else if (RUNS_FILE.test(name)) {
      this.handsOver = true;
      this.add({ use: 'run', values: this.values.of(positional.at(-1)), language: this.language });
    } else if (name === 'walk') {
      const values = joined([this.values.of(first ?? receiver), [GLOB]]);
      this.add({ use: 'named', values, isNearbyOnly: true });
    } else if (READS.test(name) || TESTS.test(name)) {
      const use = TESTS.test(name) ? 'test' : 'parse';
      (opensToWrite(call) ? [] : [receiver, first]).forEach((node) => this.addPath(use, node));
    } else if (!WRITES.test(name) && !HANDLES_TEXT.test(name) && !buildsPath(call)) {
      for (const node of positional.filter(({ kind }) => kind !== 'list' || LOADS.test(name))) {
        this.add({ use: 'named', values: this.values.of(node) });
      }
    }
  }

  private process({ path, positional, keyword }: Call): void {
    const [first = keyword('args'), second] = positional;
    const lists = [first, second].flatMap((node) =>
      node?.kind === 'list' ? node.children : node === first && node ? [node] : [],
    );
    const words = lists.map((node) => {
      const interpreter =
        node.kind === 'member' && /^(executable|execPath)$/.test(node.value ?? '');
      return interpreter ? [this.language === 'python' ? 'python3' : 'node'] : this.values.of(node);
    });
    const [program = [UNKNOWN]] = words;
    if (words.length === 1 && program.some((line) => line.includes(' '))) {
      return this.add({ use: 'inline', values: program, language: 'sh' });
    }
    const found = referencesOfCommand({
      words: path.endsWith('fork') ? [['node'], ...words] : words,
    });
    for (const { reference, at } of found.references) {
      this.add(reference, at === undefined || path.endsWith('fork') ? undefined : lists[at]);
    }
    const name = found.call.kind === 'program' ? found.call.name : undefined;
    const isKnown = isUtility(name) || name === 'git';
    this.startsPrograms ||= !isKnown && found.call.kind === 'program';
    this.handsOver ||=
      !isKnown &&
      (found.call.kind === 'program' || path.startsWith('os.exec') || !program.every(isLiteral));
  }
}
