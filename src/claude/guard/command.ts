import { posix } from 'node:path';
import { readPath } from '../../repo/links.js';
import type { Outside, ReadFile } from '../../repo/links.js';
import type { Tree } from '../../repo/tree.js';
import { SourceFile } from '../../shared/source.js';
import { code, withoutBom } from '../../shared/text.js';
import { withinTimeLimit } from '../../shared/time-limit.js';
import { withinListLimit } from '../tools.js';
import { Decision, Status, unknownBehaviour } from './behaviour.js';
import type { Behaviour } from './behaviour.js';
import { invocationOf, runtimeOf } from './invocation.js';
import type { Invocation, Runtime } from './invocation.js';
import { mentionedScripts, packageScripts, SCRIPT_NAME } from './mentions.js';
import { scanScript } from './script-text.js';
import { followShell } from './shell-flow.js';
import type { Words } from './shell-words.js';

/** A command as it is configured: a shell line, or a program with `args`. */
export interface CommandLine {
  command: string;
  args?: string[];
  /** The folder that Claude Code was started in. Unknown for a plugin. */
  projectFolder?: string;
  /** Further variables that name a folder of the repository. */
  folders?: Record<string, string>;
}

/** A repository file that a command runs or is handed. */
export interface UsedFile {
  path: string;
  /** Differs whenever what the command does with the file may differ. */
  stamp: string;
  /** `named`: a script that it seems to run. `data`: any other file that it is handed. */
  role: 'run' | 'named' | 'data';
  source?: SourceFile;
}

export interface CommandAnalysis extends Behaviour {
  files: UsedFile[];
  /** The script whose absence, mode or encoding the remark is about. */
  faultyScript?: string;
  /** Its script could block, but the command line loses the answer. */
  isDiscarded: boolean;
  /** The command line acts and decides only through the scripts that it runs. */
  isJustScripts: boolean;
}

type Use = Pick<UsedFile, 'role'> & { isDirect?: boolean };
type Found = ReadFile | Outside | undefined;

// Stands for the repository's root in expanded words. No real path starts with it.
const ROOT = '/\0';
const MAX_INLINE_DEPTH = 8;
const TESTS = /^(\[|test|[ef]?grep|jq|read|which|type|cmp|diff)$/;
const CHORES =
  /^(cat|tee|date|mkdir|touch|sleep|tr|cut|sed|head|tail|wc|sort|uniq|ls|rm|cp|mv|logger|basename|dirname|pwd|shift|printf|echo)$/;
const WRITERS = /^(tee|mkdir|touch|sed|sort|rm|cp|mv)$/;
const NO_OPS = /^(true|:|export|local|declare|readonly|unset|shopt|break|continue|umask|wait|popd)$/;

function programBehaviour(name: string | undefined): Behaviour {
  const ending = (statuses: number): Behaviour => ({ statuses, decisions: 0 });
  if (name === undefined) return unknownBehaviour('what it runs is only known when it runs');
  if (name === 'false') return ending(Status.fails);
  if (NO_OPS.test(name)) return ending(Status.ok);
  if (TESTS.test(name)) return ending(Status.ok | Status.fails);
  if (CHORES.test(name)) return ending(Status.ok | Status.breaks);
  return unknownBehaviour(`it runs ${code(name)}, whose code is not seen`);
}

const isShell = (runtime: Runtime | undefined): runtime is 'sh' | 'bash' => runtime === 'sh' || runtime === 'bash';

/** The runtime that a `#!` line names. With no such line, the shell runs the file itself. */
function runtimeOfScript(text: string): Runtime | undefined {
  if (!text.startsWith('#!')) return text.includes('\0') ? undefined : 'sh';
  const words = (text.split('\n', 1)[0] ?? '').split(/[\s/]+/);
  return words.includes('uv') ? 'python' : words.map(runtimeOf).find(Boolean);
}

/** One pass over a command line, with the files found so far. */
class CommandRun {
  readonly used = new Map<string, Use>();
  faultyScript?: string;
  /** Some script that it runs could block, whatever the command line makes of that. */
  scriptCanBlock = false;
  /** The command line itself runs something that may run a script in turn. */
  isOpaque = false;
  /** The command line itself does more than test and print. */
  acts = false;
  private depth = 0;
  private readonly variables = new Map<string, string | undefined>();

  constructor(
    private readonly line: CommandLine,
    private readonly found: Map<string, Found>,
    /** Takes every script to let the call through, which shows what the command line does by itself. */
    private readonly scriptsPass = false,
  ) {
    const { projectFolder, folders } = line;
    const project = projectFolder === undefined ? {} : { PWD: projectFolder, CLAUDE_PROJECT_DIR: projectFolder };
    for (const [name, folder] of Object.entries({ ...project, ...folders })) {
      this.variables.set(name, `${ROOT}/${folder}`);
    }
  }

  behaviour(): Behaviour {
    const { command, args } = this.line;
    if (!args) return this.inline(command, 'sh', true);
    if (/^[^/]* /.test(command)) {
      return {
        statuses: Status.fails,
        decisions: 0,
        remark: 'with `args`, the whole of `command` is one program name',
      };
    }
    // With no shell, only Claude Code's own placeholders are filled in.
    const fill = (word: string): string =>
      word.replace(/\$\{(CLAUDE_\w+)\}/g, (placeholder, name: string) => this.variables.get(name) ?? placeholder);
    return this.run([command, ...args].map(fill), undefined, true);
  }

  /** `seesFiles` is false inside a script: the files that it loads in turn are not followed. */
  private inline(text: string | undefined, runtime: Runtime, seesFiles: boolean): Behaviour {
    if (text === undefined || this.depth >= MAX_INLINE_DEPTH) return programBehaviour(undefined);
    if (!isShell(runtime)) return scanScript(text, runtime);
    this.depth++;
    const behaviour = followShell(text, {
      variables: seesFiles ? this.variables : new Map<string, string>(),
      isBash: runtime === 'bash',
      topLevel: this.line.projectFolder === undefined ? undefined : ROOT,
      run: (words, stdin) => this.run(words, stdin, seesFiles),
    });
    this.depth--;
    return behaviour;
  }

  private run(words: Words, stdin: string | undefined, seesFiles: boolean): Behaviour {
    const invocation = invocationOf(words);
    if (seesFiles) this.note(invocation, words);
    if (invocation.kind === 'program') return programBehaviour(invocation.name);
    if (invocation.kind === 'stdin') return this.inline(stdin, invocation.runtime, seesFiles);
    if (invocation.kind === 'inline') return this.inline(invocation.code, invocation.runtime, seesFiles);
    if (!seesFiles) return unknownBehaviour('it leaves the decision to another script');

    const path = this.pathOf(invocation.path);
    this.isOpaque ||= path === undefined;
    if (path === undefined) return unknownBehaviour('its script is not in the repository');
    this.used.set(path, { role: 'run', isDirect: invocation.kind === 'direct' });
    if (this.scriptsPass) return { statuses: Status.ok, decisions: 0 };
    const behaviour = this.script(path, invocation.kind === 'script' ? invocation.runtime : undefined);
    this.scriptCanBlock ||= Boolean(behaviour.statuses & Status.blocks || behaviour.decisions & Decision.deny);
    return behaviour;
  }

  /** A rules file handed to a guard is part of the guard. A file that is only shown or searched is not. */
  private note(invocation: Invocation, words: Words): void {
    const isUtility = invocation.kind === 'program' && !(programBehaviour(invocation.name).statuses & Status.unknown);
    const name = invocation.kind === 'program' ? invocation.name : undefined;
    const isScript = invocation.kind === 'script' || invocation.kind === 'direct';
    const isShellLine = invocation.kind === 'inline' && isShell(invocation.runtime);
    this.isOpaque ||= !isScript && !isShellLine && !isUtility && name !== 'git';
    this.acts ||= !isScript && !isShellLine && (!isUtility || WRITERS.test(name ?? ''));
    words.forEach((word, index) => {
      if (index === 0 || (isUtility && !/^-\w*f$/.test(words[index - 1] ?? ''))) return;
      const path = this.pathOf(word?.replace(/^--[\w-]+=/, ''));
      if (path && !this.used.has(path))
        this.used.set(path, { role: isScript && SCRIPT_NAME.test(path) ? 'named' : 'data' });
    });
  }

  private pathOf(word: string | undefined): string | undefined {
    if (word === undefined || word.length > 1024 || /^[~-]/.test(word)) return undefined;
    const absolute = posix.normalize(word.startsWith('/') ? word : `${this.variables.get('PWD')}/${word}`);
    return absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : undefined;
  }

  /** `runtime` is undefined when the script is run directly. */
  private script(path: string, runtime: Runtime | undefined): Behaviour {
    const fault = (problem: string, statuses: number = Status.fails): Behaviour => {
      this.faultyScript = path;
      return { statuses, decisions: 0, remark: `${code(path)} ${problem}` };
    };
    const file = this.found.get(path);
    if (!this.found.has(path) || (file && 'via' in file))
      return unknownBehaviour(`${code(path)} is not in the repository`);
    // Python and some shells exit with 2 when they find no script, which refuses every call.
    if (!file) return fault('is missing', runtime === 'python' || runtime === 'sh' ? Status.unknown : Status.fails);
    if (!runtime && file.entry.kind !== 'executable') return fault('is not executable');
    const { text } = file;
    if (text === null) return unknownBehaviour(`${code(path)} is too large to read`);
    if (!runtime && /^#!.*\r\n/.test(text)) return fault('has a CRLF line end on its `#!` line, so it cannot start');
    const language = runtime ?? runtimeOfScript(withoutBom(text));
    // Without a `#!` as its first bytes a file starts only through a shell, which takes it for a shell script.
    if (!runtime && !text.startsWith('#!') && (this.line.args || (language && !isShell(language)))) {
      return fault(text.startsWith('\ufeff') ? 'has a byte order mark before its `#!` line' : 'has no `#!` line');
    }
    if (!language) return unknownBehaviour(`${code(path)} is in a language that is not analysed`);
    if (isShell(language) && text.includes('\r\n')) {
      return fault('has CRLF line ends, which a shell misreads', Status.unknown);
    }
    return this.inline(text, language, false);
  }
}

function usedFile(path: string, file: Found, use: Use): UsedFile[] {
  if (!file) return [];
  if ('via' in file) return [{ path, stamp: file.target, role: use.role }];
  const stamp = use.isDirect ? `${file.entry.id} ${file.entry.kind}` : file.entry.id;
  return [{ path, stamp, role: use.role, source: new SourceFile(file.entry.path, file.text ?? '') }];
}

/** Works out how a command can end, reading the repository scripts that it runs. Nothing is executed. */
export async function analyseCommand(line: CommandLine, tree: Tree): Promise<CommandAnalysis> {
  // The first pass knows no file, so it takes every branch and learns which files to read.
  const found = new Map<string, Found>();
  const survey = new CommandRun(line, found);
  const follow = (run: CommandRun): Behaviour =>
    withinTimeLimit(`the analysis of ${code(line.command)} runs`, () => run.behaviour());
  follow(survey);
  const text = survey.isOpaque ? [line.command, ...(line.args ?? [])].join(' ') : '';
  const folders = [line.projectFolder ?? '', ...Object.values(line.folders ?? {})];
  const packaged = await packageScripts(text, line.projectFolder ?? '', tree);
  for (const path of mentionedScripts([text, ...packaged.map(({ stamp }) => stamp)].join(' '), folders, tree)) {
    if (survey.used.get(path)?.role !== 'run') survey.used.set(path, { role: 'named' });
  }
  const paths = withinListLimit([...survey.used.keys()]);
  await Promise.all(paths.map(async (path) => found.set(path, await readPath(tree, path))));

  const run = new CommandRun(line, found);
  const behaviour = follow(run);
  const alone = follow(new CommandRun(line, found, true));
  const isJustScripts = !survey.acts && !(alone.statuses & Status.blocks) && alone.decisions === 0;
  const isDiscarded = run.scriptCanBlock && !(behaviour.statuses & (Status.blocks | Status.unknown));
  return {
    ...behaviour,
    remark: isDiscarded ? "the command throws away its script's exit status" : behaviour.remark,
    files: [...[...survey.used].flatMap(([path, use]) => usedFile(path, found.get(path), use)), ...packaged],
    faultyScript: run.faultyScript,
    isDiscarded,
    isJustScripts,
  };
}
