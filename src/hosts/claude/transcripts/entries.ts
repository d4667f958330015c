// What one line of a transcript says. The format is undocumented: the conformance run checks this.
import { canonicalTool, classOf } from '../../../model/tools.js';
import { isRecord, valueAt } from '../../../util/collections.js';
import { parseObject } from '../../../util/json.js';
import { clip } from '../../../util/text.js';

export const MAX_COMMAND_LENGTH = 4000;

export interface Call {
  tool: string;
  /** For a shell. A longer one than `MAX_COMMAND_LENGTH` is cut to that length. */
  command?: string;
}

/** `denied` is by a deny rule or a hook, which some releases do not tell apart. */
export type RefusalReason = 'denied' | 'not-approved' | 'not-held';

export type TranscriptEvent =
  | { kind: 'agent'; name: string }
  | { kind: 'reply'; model: string }
  | { kind: 'call'; id: string; call: Call }
  | { kind: 'result'; id: string; refusal?: RefusalReason; missingAgent?: string };

export interface Entry {
  folder?: string;
  /** In milliseconds since 1970. */
  time?: number;
  events: TranscriptEvent[];
}

type Json = Record<string, unknown>;

const BOOKKEEPING = new Set(
  `attachment system summary progress queue-operation last-prompt file-history-snapshot cost-state
  tools-used atis-latch api-request api-request-blob api-request-route api-request-shape`.split(
    /\s+/,
  ),
);
/** The model of a reply that Claude Code wrote itself, such as an API error. */
const NO_MODEL = '<synthetic>';
const MISSING_AGENT = /^(?:<tool_use_error>)?Agent type '(.{1,256}?)' not found/;
const MISSING_TOOL = /^<tool_use_error>Error: No such tool available/;

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

function blocksOf(message: Json, type: string): Json[] {
  const blocks: unknown[] = Array.isArray(message.content) ? message.content : [];
  return blocks.filter(isRecord).filter((block) => block.type === type);
}

function callEvent({ id, name, input }: Json): TranscriptEvent | [] {
  if (typeof name !== 'string') {
    return [];
  }
  const tool = canonicalTool(name);
  const command = classOf(tool) === 'execute' ? textOf(valueAt(input, ['command'])) : undefined;
  const call = { tool, command: command && clip(command, MAX_COMMAND_LENGTH) };
  return { kind: 'call', id: textOf(id) ?? '', call };
}

/** A call that ran and failed is an error too, but has no `toolDenialKind`. */
function refusalOf({ toolDenialKind }: Json, error: string): RefusalReason | undefined {
  if (typeof toolDenialKind === 'string') {
    return toolDenialKind === 'user-rejected' ? 'not-approved' : 'denied';
  }
  return MISSING_TOOL.test(error) ? 'not-held' : undefined;
}

function resultEvent(line: Json, block: Json): TranscriptEvent {
  const id = textOf(block.tool_use_id) ?? '';
  if (block.is_error !== true) {
    return { kind: 'result', id };
  }
  const error = textOf(block.content) ?? textOf(valueAt(block.content, [0, 'text'])) ?? '';
  const missingAgent = MISSING_AGENT.exec(error)?.[1];
  return { kind: 'result', id, refusal: refusalOf(line, error), missingAgent };
}

function agentEvents(name: unknown): TranscriptEvent[] {
  return typeof name === 'string' ? [{ kind: 'agent', name }] : [];
}

function eventsOf(line: Json): TranscriptEvent[] | undefined {
  const { type, message } = line;
  if (type === 'agent-setting') {
    return agentEvents(line.agentSetting);
  }
  if (type === 'user' && isRecord(message)) {
    return blocksOf(message, 'tool_result').map((block) => resultEvent(line, block));
  }
  if (type === 'assistant' && isRecord(message) && typeof message.model === 'string') {
    return [
      ...agentEvents(line.isSidechain === true && line.attributionAgent),
      ...(message.model === NO_MODEL ? [] : [{ kind: 'reply', model: message.model } as const]),
      ...blocksOf(message, 'tool_use').flatMap(callEvent),
    ];
  }
  return BOOKKEEPING.has(textOf(type) ?? '') ? [] : undefined;
}

/** Undefined for a line of a type or shape that we do not know. */
export function readEntry(text: string): Entry | undefined {
  const line = parseObject(text);
  const events = line && eventsOf(line);
  if (!events) {
    return undefined;
  }
  const time = Date.parse(textOf(line.timestamp) ?? '') || undefined;
  return { folder: textOf(line.cwd), time, events };
}

/** The agent that a run's `.meta.json` names. */
export function agentInMeta(text: string): string | undefined {
  return textOf(parseObject(text)?.agentType);
}
