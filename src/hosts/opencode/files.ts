// OpenCode's Markdown and JSON files, before either release gives them a meaning.
import { isRecord } from '../../util/collections.js';
import type { KeyPath } from '../../util/collections.js';
import type { FileText } from '../revision-files.js';
import { placeAt } from '../shared/config-file.js';
import type { ConfigFile, Fault } from '../shared/config-file.js';
import { isFault, sourceOf } from '../shared/files.js';
import { parseJsonc } from '../shared/jsonc-file.js';
import { frontmatterLines, parseYamlBlock } from '../shared/yaml-block.js';
import type { YamlBlock, YamlLine } from '../shared/yaml-block.js';

export interface OpenCodeFile extends ConfigFile {
  /** Why its limits cannot be relied on. Whatever it defines may have every tool. */
  unread?: Fault;
}

export interface MarkdownFile extends OpenCodeFile {
  /** Its path below the folder, without `.md`. */
  stem: string;
  /** It stands in `mode` or `modes`. */
  isMode: boolean;
  promptOffset: number;
  /** The line that is valid only after OpenCode's repair. */
  repairedAt?: number;
}

const PLACEHOLDER = /\{(env|file):/;
const DECIDING_KEYS = ['agent', 'agents', 'mode', 'permission', 'permissions', 'tools'];
const FREE_KEYS = ['prompt', 'system', 'description', 'model', 'options', 'request'];

/** OpenCode's second try: a top-level value that holds a colon becomes text. */
function repaired(lines: readonly YamlLine[]): YamlLine[] {
  return lines.flatMap(({ text, line }) => {
    const [, key, value = ''] = /^([a-z_]\w*)\s*:\s*([^\s"'].*)$/i.exec(text) ?? [];
    return value.includes(':')
      ? [`${key}: |-`, `  ${value.trim()}`].map((part) => ({ text: part, line }))
      : { text, line };
  });
}

/** Its parser passes over a tab at the start of a line, and refuses a tag that it does not know. */
function parseBlock(lines: readonly YamlLine[]): YamlBlock {
  const block = parseYamlBlock(
    lines.map(({ text, line }) => ({ text: text.replace(/^( *)\t\s*/, '$1'), line })),
  );
  const [warning] = block.kind === 'parsed' ? block.parsed.document.warnings : [];
  return warning
    ? { kind: 'invalid', line: 2, reason: `its frontmatter is not valid YAML (${warning.message})` }
    : block;
}

export function parseMarkdown(found: FileText, home: string): MarkdownFile {
  const source = sourceOf(found);
  const { text } = source;
  const [folder = '', ...rest] = found.path.slice(home.length + 1).split('/');
  const blank: MarkdownFile = {
    path: found.path,
    id: found.entry.id,
    source,
    value: {},
    spanOf: () => undefined,
    promptOffset: 0,
    stem: rest.join('/').replace(/\.md$/, ''),
    isMode: folder.startsWith('mode'),
  };
  const unread = (line: number, reason: string, help: string): MarkdownFile => ({
    ...blank,
    unread: { place: source.line(line), reason, help },
  });
  if (!/^---(?!-)/.test(text)) {
    const isMisplaced = /^\s*(?:.*\n){0,3}?\s*---\s*\n\w+:/.test(
      text.slice(0, 500).replaceAll('\0', ''),
    );
    return isMisplaced
      ? unread(
          1,
          'line 1 is not `---` in UTF-8, so its frontmatter is not read',
          'Make `---` the first line of the file.',
        )
      : blank;
  }
  // A word after the dashes names another language, and `js` is run.
  if (!/^---[ \t]*(?:yaml|yml)?[ \t]*\r?\n/.test(text)) {
    return unread(1, 'line 1 holds more than `---`', 'Leave only `---` on line 1.');
  }
  const { lines, closedAt } = frontmatterLines(text, /\n---/);
  const strict = parseBlock(lines);
  const block =
    strict.kind === 'invalid' && /^---\r?\n/.test(text) && closedAt !== undefined
      ? parseBlock(repaired(lines))
      : strict;
  if (block.kind === 'invalid') {
    const isStar = /^\s*\*/.test(source.line(block.line).lineText ?? '');
    return unread(
      block.line,
      block.reason,
      isStar ? 'Put the `*` in quotes.' : 'Correct the line.',
    );
  }
  const repairedAt = strict.kind === 'invalid' ? strict.line : undefined;
  return {
    ...blank,
    value: block.value,
    spanOf: block.spanOf,
    promptOffset: closedAt ?? text.length,
    repairedAt,
  };
}

function placeholderIn(value: unknown, keys: KeyPath): KeyPath | undefined {
  if (PLACEHOLDER.test(String(keys.at(-1)))) {
    return keys;
  }
  const [section = '', , field = ''] = keys.map(String);
  const isFree =
    !DECIDING_KEYS.includes(section) ||
    (/^(agent|mode)/.test(section) && FREE_KEYS.includes(field));
  if ((keys.length > 0 && isFree) || keys.length > 6) {
    return undefined;
  }
  if (typeof value === 'string') {
    return PLACEHOLDER.test(value) ? keys : undefined;
  }
  const entries: [string | number, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(isRecord(value) ? value : {});
  return entries.map(([key, inner]) => placeholderIn(inner, [...keys, key])).find(Boolean);
}

export function parseConfig(found: FileText): OpenCodeFile | Fault {
  const file = parseJsonc(found);
  const keys = isFault(file) ? undefined : placeholderIn(file.value, []);
  if (isFault(file) || !keys) {
    return file;
  }
  const reason =
    'OpenCode fills in this placeholder before it reads the file, so its rules are not known';
  return {
    ...file,
    unread: { place: placeAt({ file, keys }), reason, help: 'Write the value out.' },
  };
}
