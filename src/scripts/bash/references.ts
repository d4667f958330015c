import type { Command, Redirection, SyntaxNode, Word } from 'unbash';
import { isInstalled } from '../../tree/tree.js';
import { changesStart, loadedThrough } from '../commands/environment.js';
import { isUtility, readsNoInput } from '../commands/programs.js';
import { isFileTest, referencesOfCommand } from '../commands/references.js';
import type { SimpleCommand } from '../commands/references.js';
import type { Reference, ShellCall, Use } from '../script.js';
import {
  PROJECT,
  SCRIPT_NAME,
  seenFrom,
  START,
  startsElsewhere,
  UNKNOWN,
} from '../symbolic-path.js';
import {
  childrenOf,
  descriptorOf,
  keepsStderr,
  parameterOf,
  targetOf,
  wordsOf,
  writesFile,
} from './syntax.js';
import { ShellValues } from './values.js';

const WINDOWS_SCRIPT_PATH = /[\w}"]\\[\w.].*\.(sh|bash|py|[cm]?[jt]s|rb|ps1|cmd|bat)["']?$/;

const feedsStdin = (redirects: readonly Redirection[]): boolean =>
  redirects.some((redirect) => descriptorOf(redirect) === 0);

/** One walk over a script, which finds what it runs and reads. */
export class ShellSurvey {
  readonly references: Reference[] = [];
  readonly referenceAt = new Map<SyntaxNode, Reference>();
  readonly calls = new Map<Command, ShellCall>();
  readonly moduleFolders: string[] = [];
  mayReadStdin = false;
  capturesStderr = false;
  startsPrograms = false;
  interferes = false;
  feedsScripts = false;
  private readonly words: ShellValues;
  private readonly functions: Set<string | undefined>;
  private readonly privateVariables: Set<string | undefined>;

  constructor(nodes: SyntaxNode[]) {
    this.words = new ShellValues(nodes);
    this.functions = new Set(
      nodes.flatMap((node) => (node.type === 'Function' ? [node.name.value] : [])),
    );
    const exported = new Set(nodes.flatMap(exportedBy));
    this.privateVariables = new Set(
      nodes.map(parameterOf).filter((name) => name && !exported.has(name)),
    );
    this.capturesStderr = ['echo', 'printf', 'cat'].some((name) => this.functions.has(name));
  }

  /** `isFed`: standard input here is a pipe or a file, and no longer the call. */
  visit(node: SyntaxNode, isFed: boolean): void {
    const { folder } = this.words;
    childrenOf(node).forEach((child) => this.visit(child, isFed || feeds(node, child)));
    switch (node.type) {
      case 'Command':
        return this.command(node, isFed);
      case 'Subshell':
      case 'CommandExpansion':
      case 'Function':
        this.words.folder = folder;
        return;
      case 'Pipeline':
        this.capturesStderr ||= node.operators.includes('|&');
        return;
      case 'Redirected':
        this.capturesStderr ||= keepsStderr(node.redirects);
        return;
      case 'Redirect':
        this.mayReadStdin ||= /^(0|\/dev\/(stdin|fd\/0)|\/proc\/self\/fd\/0)$/.test(
          targetOf(node) ?? '',
        );
        this.interferes ||= writesFile(node);
        return node.operator === '<' ? this.addWord('read', node.target) : undefined;
      case 'TestUnary':
        return isFileTest(node.operator) ? this.addWord('test', node.operand) : undefined;
      case 'Assignment':
        this.interferes ||= changesStart(node.name);
        // A variable that this script exports, or never uses, is there for another one.
        if (node.value.type === 'Word') {
          this.addWord(this.privateVariables.has(node.name) ? 'test' : 'named', node.value);
          this.setVariable(node.name, this.words.valuesOf(node.value));
        }
    }
  }

  private add(reference: Reference, node?: SyntaxNode): void {
    this.references.push(reference);
    if (node) {
      this.referenceAt.set(node, reference);
    }
  }

  private addWord(use: Use, word: Word | undefined): void {
    this.add({ use, values: this.words.valuesOf(word), folder: this.words.folder }, word);
  }

  /** Notes what a variable such as `PATH` or `PYTHONPATH` makes other programs load. */
  private setVariable(name: string, assigned: string[]): void {
    if (name === 'PYTHONPATH') {
      this.moduleFolders.push(...assigned.flatMap((value) => value.split(':')).filter(Boolean));
    }
    // `$HOME/bin` and what is installed in `node_modules` are no part of the repository.
    const loaded = assigned
      .flatMap((value) => loadedThrough(name, value))
      .filter((path) => !startsElsewhere(path) && !isInstalled(path));
    if (loaded.length > 0) {
      this.add({ use: 'named', values: loaded, folder: this.words.folder });
    }
  }

  private inputOf(node: Command): (SimpleCommand['input'] & { node?: SyntaxNode }) | undefined {
    const redirect = node.redirects.findLast((each) => descriptorOf(each) === 0);
    if (redirect?.type === 'HereDoc') {
      const { parts, text } = redirect.body;
      return {
        kind: 'text',
        values: parts ? this.words.valuesOfParts(parts) : [text],
        node: redirect.body,
      };
    }
    const kind = redirect?.type === 'HereString' ? 'text' : 'file';
    return redirect && { kind, values: this.words.valuesOf(redirect.target) };
  }

  private command(node: Command, isFed: boolean): void {
    const words = wordsOf(node);
    if (words.length === 0) {
      return;
    }
    const input = this.inputOf(node);
    // The shell drops the backslashes of `.claude\guard.sh`, which leaves no sign of a path.
    const values = words.map((word, at) =>
      at === 0 && WINDOWS_SCRIPT_PATH.test(word.text) && !word.parts
        ? [`./${word.value}`]
        : this.words.valuesOf(word),
    );
    const found = referencesOfCommand({ words: values, folder: this.words.folder, input });
    let { call } = found;
    for (const { reference, at } of found.references) {
      const word = at === undefined ? undefined : words[at];
      if (
        call.kind === 'code' &&
        reference === call.reference &&
        WINDOWS_SCRIPT_PATH.test(word?.text ?? '')
      ) {
        call = { kind: 'code', reference: { ...reference, hasBackslashes: true } };
        this.add(call.reference, word);
      } else {
        this.add(reference, word ?? (reference.use === 'inline' ? input?.node : undefined));
      }
    }
    this.calls.set(node, call);

    const name = call.kind === 'program' ? call.name : undefined;
    const isOwnCode = call.kind === 'code' || this.functions.has(name);
    this.mayReadStdin ||= !isOwnCode && !readsNoInput(name) && !isFed && !input;
    this.startsPrograms ||= !isOwnCode && !isUtility(name) && name !== 'git';
    const handsOn = found.references.some(({ reference }) =>
      reference.values.some((value) => SCRIPT_NAME.test(value)),
    );
    this.capturesStderr ||=
      (isOwnCode || handsOn || name === 'exec') && keepsStderr(node.redirects);
    this.feedsScripts ||= call.kind === 'code' && (isFed || Boolean(input));
    // As in `env PATH=bin guard`.
    for (const word of values.flat()) {
      const [variableName = '', value] = word.split(/=(.*)/s);
      if (value !== undefined && changesStart(variableName)) {
        this.interferes = true;
        this.setVariable(variableName, [value]);
      }
    }
    if (name === 'cd' || name === 'pushd') {
      const [target = UNKNOWN, ...others] = this.words.operandOf(node);
      this.words.folder =
        others.length > 0 ? UNKNOWN : seenFrom(this.words.folder ?? START, target);
    }
  }

  isCdToProject(node: SyntaxNode | undefined): boolean {
    const isCd =
      node?.type === 'Command' && node.name?.value === 'cd' && node.redirects.length === 0;
    return isCd && this.words.operandOf(node).join() === PROJECT;
  }
}

function exportedBy(node: SyntaxNode): string[] {
  if (node.type !== 'Command' || !node.name) {
    return [];
  }
  return [...node.prefix, ...(node.name.value === 'export' ? node.args : [])].flatMap((item) =>
    item.type === 'Assignment' ? [item.name] : item.type === 'Word' ? [item.value] : [],
  );
}

function feeds(parent: SyntaxNode, child: SyntaxNode): boolean {
  if (parent.type === 'Redirected') {
    return child === parent.command && feedsStdin(parent.redirects);
  }
  return parent.type === 'Pipeline' && child !== parent.commands[0];
}
