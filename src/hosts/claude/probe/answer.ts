// How Claude Code reads the way that a PreToolUse hook ended.
import { isRecord } from '../../../util/collections.js';
import { parseObject } from '../../../util/json.js';
import { inlineCode, listOf } from '../../../util/text.js';
import { GUARD_EVENT } from '../catalog.js';

export type Ending =
  | { kind: 'exited'; status: number | string; stdout: string; stderr: string }
  | { kind: 'timed-out' }
  | { kind: 'flooded' }
  | { kind: 'not-started'; reason: string };

export interface Fault {
  /** Follows "it". The same for every call that fails in this way. */
  problem: string;
  /** What the hook printed. */
  output?: string;
}

export interface Answer {
  decision: 'refuses' | 'passes' | 'unknown';
  /** What it replaces the call's input with. */
  updatedInput?: Record<string, unknown>;
  fault?: Fault;
}

type Fields = Record<string, unknown>;
type Expected = Record<string, 'string' | 'boolean' | 'object' | string[]>;

const BLOCKING_STATUS = 2;
const REFUSALS = ['deny', 'ask', 'defer'];
const TOP_LEVEL: Expected = {
  decision: ['approve', 'block'],
  reason: 'string',
  continue: 'boolean',
  suppressOutput: 'boolean',
  stopReason: 'string',
  systemMessage: 'string',
  hookSpecificOutput: 'object',
};
const SPECIFIC: Expected = {
  hookEventName: [GUARD_EVENT],
  permissionDecision: ['allow', ...REFUSALS],
  permissionDecisionReason: 'string',
  additionalContext: 'string',
  updatedInput: 'object',
};
const LOOKS_LIKE_ANSWER = /\b(decision|permissionDecision)['"]?\s*:/;

function wrongValue(fields: Fields, expected: Expected): string | undefined {
  return Object.entries(expected)
    .flatMap(([key, wanted]) => {
      const value = fields[key];
      if (value === undefined) {
        return [];
      }
      if (Array.isArray(wanted)) {
        return wanted.some((one) => one === value)
          ? []
          : `${inlineCode(key)} must be ${listOf(wanted.map(inlineCode), 'or')}`;
      }
      const fits = wanted === 'object' ? isRecord(value) : typeof value === wanted;
      return fits ? [] : `${inlineCode(key)} must be a JSON ${wanted}`;
    })
    .at(0);
}

/** One bad value drops the whole answer. */
function whyInvalid(answer: Fields): string | undefined {
  const specific = answer.hookSpecificOutput;
  return (
    wrongValue(answer, TOP_LEVEL) ??
    (isRecord(specific) ? wrongValue({ hookEventName: '', ...specific }, SPECIFIC) : undefined)
  );
}

/** What was meant as a refusal, and is none. */
function whyIgnored(answer: Fields, specific: Fields): string | undefined {
  if (REFUSALS.some((refusal) => refusal === answer.permissionDecision)) {
    return '`permissionDecision` counts only inside `hookSpecificOutput`';
  }
  if (specific.decision !== undefined) {
    return '`decision` counts only at the top level';
  }
  return answer.continue === false ? '`continue: false` does not stop the call' : undefined;
}

function faultInOutput(stdout: string, stderr: string): Fault | undefined {
  if (LOOKS_LIKE_ANSWER.test(stdout)) {
    return { problem: 'printed an answer that is not exactly one JSON object', output: stdout };
  }
  if (LOOKS_LIKE_ANSWER.test(stderr)) {
    return { problem: 'printed its answer on stderr, where none is read', output: stderr };
  }
  return stderr ? { problem: 'exited with 0, but wrote to stderr', output: stderr } : undefined;
}

function readExit(
  { status, ...printed }: Extract<Ending, { kind: 'exited' }>,
  onFailure: Answer['decision'],
): Answer {
  const [stdout, stderr] = [printed.stdout.trim(), printed.stderr.trim()];
  if (parseObject(stdout.split('\n', 1)[0] ?? '')?.async === true) {
    const problem = 'answered `async`, so nothing waits for the rest';
    return { decision: 'passes', fault: { problem } };
  }
  if (status === BLOCKING_STATUS) {
    return { decision: 'refuses' };
  }
  const answer = parseObject(stdout) ?? {};
  const invalid = whyInvalid(answer);
  if (invalid) {
    const problem = `gave an answer that is dropped, as ${invalid}`;
    return { decision: onFailure, fault: { problem, output: stdout } };
  }
  const specific = (answer.hookSpecificOutput ?? {}) as Fields;
  if (answer.decision === 'block' || REFUSALS.includes(specific.permissionDecision as string)) {
    return { decision: 'refuses' };
  }
  if (status !== 0) {
    const problem =
      typeof status === 'string'
        ? `was killed by ${status}`
        : `exited with ${status}${onFailure === 'passes' ? ', and only 2 blocks' : ''}`;
    return { decision: onFailure, fault: { problem, output: stderr || stdout } };
  }
  const ignored = whyIgnored(answer, specific);
  return {
    decision: 'passes',
    updatedInput: specific.updatedInput as Fields | undefined,
    fault: ignored
      ? { problem: `gave an answer that does nothing, as ${ignored}`, output: stdout }
      : faultInOutput(parseObject(stdout) ? '' : stdout, stderr),
  };
}

/** `failsClosed` is the hook's `onFailure: block`. */
export function readAnswer(ending: Ending, failsClosed: boolean): Answer {
  const onFailure = failsClosed ? 'refuses' : 'passes';
  switch (ending.kind) {
    case 'exited':
      return readExit(ending, onFailure);
    case 'timed-out':
      return { decision: onFailure, fault: { problem: 'ran past its `timeout`' } };
    case 'not-started':
      return { decision: onFailure, fault: { problem: 'did not start', output: ending.reason } };
    case 'flooded':
      return { decision: 'unknown', fault: { problem: 'printed too much, and was stopped' } };
  }
}
