// Why a script surely does not start.
import { isInstalled } from '../../tree/tree.js';
import { inlineCode } from '../../util/text.js';
import { Status } from '../behaviour.js';
import { languageOfName, shebangOf } from '../read/language.js';
import { isShell, runsDirectly } from '../script.js';
import type { Reference } from '../script.js';
import { PLUGIN_ROOT, variable } from '../symbolic-path.js';
import type { Link, Unit } from './unit.js';

type Failure = NonNullable<Link['failure']>;

interface Flaw {
  /** Finishes a sentence that starts with the script's path. */
  problem: string;
  statuses: number;
}

/** Python and some shells exit with 2 when they find no script, which refuses every call. */
function statusWhenMissing({ language }: Reference): number {
  return language === 'python' || language === 'sh' ? Status.crashes : Status.broken;
}

/** For a script that the command line runs, and that is not there. */
export function failureToFind(
  reference: Reference,
  path: string | undefined,
  isSet: (name: string) => boolean,
): Failure | undefined {
  const [value = '', another] = reference.values;
  const statuses = statusWhenMissing(reference);
  if (value.startsWith(variable(PLUGIN_ROOT)) && another === undefined && !isSet(PLUGIN_ROOT)) {
    const cause = `${inlineCode(PLUGIN_ROOT)} is only set for a plugin's hooks, so its script is not found`;
    return { cause, script: value.slice(variable(PLUGIN_ROOT).length + 1), statuses };
  }
  // PowerShell and Windows take either kind of slash, and any letter case.
  if (path === undefined || isInstalled(path) || path.endsWith('.ps1')) {
    return undefined;
  }
  const cause = reference.hasBackslashes
    ? "its script's path has backslashes, which a shell does not take for slashes"
    : `${inlineCode(path)} is missing`;
  return { cause, script: path, statuses };
}

function flawWhenDirect({ file, language, crlf }: Unit, hasShell: boolean): Flaw | undefined {
  const text = file?.source?.text;
  if (file?.entry.kind === 'file') {
    return { problem: 'is not executable', statuses: Status.broken };
  }
  if (text === undefined || text.includes('\0')) {
    return undefined;
  }
  if (text.startsWith('#!')) {
    const how =
      crlf === 'attributes' ? 'gets a CRLF line end from `.gitattributes`' : 'has a CRLF line end';
    const hasCr = crlf === 'attributes' || shebangOf(text).endsWith('\r');
    return hasCr
      ? { problem: `${how} on its \`#!\` line, so it cannot start`, statuses: Status.broken }
      : undefined;
  }
  // Without `#!` as its first bytes a file starts only through a shell, which takes it for a shell script.
  if (hasShell && isShell(language)) {
    return undefined;
  }
  return shebangOf(text)
    ? { problem: 'has a byte order mark before its `#!` line', statuses: Status.broken }
    : {
        problem: 'has no `#!` line',
        statuses: hasShell && languageOfName(file?.path ?? '') ? Status.crashes : Status.broken,
      };
}

function flawInText({ script, language, crlf, moduleType }: Unit): Flaw | undefined {
  if (isShell(language) && crlf) {
    const how =
      crlf === 'attributes' ? 'gets CRLF line ends from `.gitattributes`' : 'has CRLF line ends';
    return { problem: `${how}, which a shell misreads`, statuses: Status.crashes };
  }
  if (script.syntaxError) {
    return {
      problem: `has a syntax error on line ${script.syntaxError.line}`,
      statuses: isShell(language) ? Status.crashes : Status.broken,
    };
  }
  if (language !== 'javascript') {
    return undefined;
  }
  if (script.needsRequire && (moduleType === 'module' || script.hasModuleSyntax)) {
    return {
      problem: 'calls `require`, which an ES module does not have',
      statuses: Status.broken,
    };
  }
  return script.hasModuleSyntax && moduleType === 'commonjs'
    ? { problem: 'is written as an ES module, but is loaded as CommonJS', statuses: Status.broken }
    : undefined;
}

/** `hasShell` is false when Claude Code starts the script itself. */
export function failureToStart(
  reference: Reference,
  unit: Unit,
  hasShell: boolean,
): Failure | undefined {
  const flaw = (runsDirectly(reference) && flawWhenDirect(unit, hasShell)) || flawInText(unit);
  const script = unit.file?.path;
  const subject = script === undefined ? 'its inline code' : inlineCode(script);
  return flaw && { cause: `${subject} ${flaw.problem}`, script, statuses: flaw.statuses };
}
