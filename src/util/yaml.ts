import { isAlias, isMap, isScalar, isSeq } from 'yaml';
import type { Document, ParsedNode, YAMLError, YAMLMap } from 'yaml';
import { isRecord } from './collections.js';
import { LimitError } from './errors.js';
import { MAX_YAML_ALIASES } from './input-caps.js';
import { composeDocuments } from './yaml-documents.js';

export interface YamlProblem {
  message: string;
  offset: number;
}

/** One key of a map, and where it was written. */
export interface YamlEntry {
  key: string;
  value: unknown;
  start: number;
  end: number;
  /** The key came in through `<<`. */
  merged: boolean;
}

export interface ParsedYaml {
  document: Document.Parsed;
  value: unknown;
  /** The top-level keys in the order written, repeats included. */
  entries: YamlEntry[];
  /** Keys at any depth that repeat an earlier key of their map. */
  repeats: YamlEntry[];
}

/** Turns nodes into plain values as Claude Code's parser does: the last repeat wins, and keys become strings. */
class ValueReader {
  readonly repeats: YamlEntry[] = [];
  problem?: YamlProblem;
  private aliases = 0;

  constructor(private readonly document: Document.Parsed) {}

  read(node: ParsedNode | null): unknown {
    if (isScalar(node)) {
      return node.value;
    }
    if (isSeq(node)) {
      return node.items.map((item) => this.read(item));
    }
    if (isMap(node)) {
      return this.collect(this.entries(node));
    }
    if (!isAlias(node)) {
      return null;
    }
    // Each expansion counts, so a bomb or a cycle stops here too.
    if (++this.aliases > MAX_YAML_ALIASES) {
      throw new LimitError(`the YAML expands more than the limit of ${MAX_YAML_ALIASES} aliases`);
    }
    const target = node.resolve(this.document) as ParsedNode | undefined;
    if (!target) {
      this.problem ??= { message: `*${node.source} names no anchor`, offset: node.range[0] };
    }
    return this.read(target ?? null);
  }

  entries(map: YAMLMap.Parsed): YamlEntry[] {
    const entries: YamlEntry[] = [];
    for (const pair of map.items) {
      const key = asText(this.read(pair.key));
      const value = this.read(pair.value);
      const [start, keyEnd] = pair.key.range;
      const end = Math.max(keyEnd, pair.value?.range[1] ?? 0);
      const sources = key === '<<' ? [value].flat().filter(isRecord) : [];
      if (sources.length === 0) {
        entries.push({ key, value, start, end, merged: false });
      }
      for (const [key, value] of sources.flatMap((source) => Object.entries(source))) {
        entries.push({ key, value, start, end, merged: true });
      }
    }
    return entries;
  }

  collect(entries: YamlEntry[]): Record<string, unknown> {
    const record = Object.create(null) as Record<string, unknown>;
    for (const entry of entries) {
      if (entry.key in record && entry.merged) {
        continue;
      }
      if (entry.key in record) {
        this.repeats.push(entry);
      }
      record[entry.key] = entry.value;
    }
    return record;
  }
}

/** What `String` makes of a value in Claude Code. These records have no prototype, so it would throw here. */
export function asText(key: unknown): string {
  if (Array.isArray(key)) {
    return key.map(asText).join(',');
  }
  return isRecord(key) ? '[object Object]' : String(key);
}

const LOOKALIKES: [RegExp, string][] = [
  [/\u00a0/, 'a no-break space stands where a plain one is needed'],
  [/^[^:]*\uff1a/, 'a full-width colon stands where a plain one is needed'],
  [/^```/, 'a Markdown code fence is not YAML'],
];

/** The parser's own words do not help when the fault cannot be seen. */
function describeError(source: string, { message, pos: [offset] }: YAMLError): YamlProblem {
  const line =
    source.slice(source.lastIndexOf('\n', offset) + 1, offset + 200).split('\n', 1)[0] ?? '';
  return { message: LOOKALIKES.find(([pattern]) => pattern.test(line))?.[1] ?? message, offset };
}

/** Parses one YAML document. Throws a LimitError for input that would cost too much. */
export function parseYaml(source: string): ParsedYaml | YamlProblem {
  const [document, second] = composeDocuments(source);
  if (!document) {
    return { message: 'It is empty', offset: 0 };
  }
  const [error] = document.errors;
  if (error) {
    return describeError(source, error);
  }
  if (second) {
    return { message: 'A second YAML document starts here', offset: second.range[0] };
  }

  const reader = new ValueReader(document);
  const root = document.contents;
  const entries = isMap(root) ? reader.entries(root) : [];
  const value = isMap(root) ? reader.collect(entries) : reader.read(root);
  return reader.problem ?? { document, value, entries, repeats: reader.repeats };
}
