// The lines of a `.gitattributes`, read as git reads them.
import { withoutBom } from '../util/text.js';

/** `text` is true, `-text` is false, `text=auto` is `'auto'` and `!text` is undefined. */
export type AttributeValue = boolean | string | undefined;

export interface AttributeLine {
  /** A `macro` line gives a name to its attributes, and a `pattern` line gives them to files. */
  kind: 'macro' | 'pattern';
  /** The name or the pattern, a byte to a character. */
  subject: string;
  attributes: [name: string, value: AttributeValue][];
  /** Newer git skips it, for its length or for a reserved name, and older git does not. */
  isOdd: boolean;
}

const MAX_LINE_BYTES = 2047;
const MACRO = '[attr]';
const NAME = /^[\w.][\w.-]*$/;
const WORD = /[^ \t\r]+/g;
const ESCAPE = /\\([0-3][0-7]{2}|[abfnrtv\\"])/g;
const ESCAPED: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

export const bytesOf = (text: string): string => Buffer.from(text).toString('latin1');

/** The pattern in C's quotes that a line starts with. Git takes a badly quoted one as it stands. */
function readQuoted(line: string): { subject: string; rest: string } | undefined {
  const end = line.startsWith('"') ? line.replace(/\\./gs, '__').indexOf('"', 1) : -1;
  const inner = line.slice(1, end);
  if (end < 0 || inner.replace(ESCAPE, '').includes('\\')) {
    return undefined;
  }
  const unescaped = inner.replace(ESCAPE, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPED[code] ?? code),
  );
  return { subject: beforeNul(unescaped), rest: line.slice(end + 1) };
}

function beforeNul(text: string): string {
  return text.split('\0', 1)[0] ?? '';
}

function readAttribute(word: string): [string, AttributeValue] {
  const [, sign, name = '', value] = /^([-!]?)([^=]*)(?:=(.*))?/s.exec(word) ?? [];
  return [name, sign === '!' ? undefined : sign !== '-' && (value ?? true)];
}

function readLine(whole: string): AttributeLine[] {
  const line = whole.replace(/^[ \t\r]+/, '');
  const [first = ''] = line.match(WORD) ?? [];
  const { subject, rest } = readQuoted(line) ?? { subject: first, rest: line.slice(first.length) };
  const attributes = (rest.match(WORD) ?? []).map(readAttribute);
  const names = attributes.map(([name]) => name);
  if (line.startsWith('#') || subject.startsWith('!') || !names.every((name) => NAME.test(name))) {
    return [];
  }
  const isOdd = whole.length > MAX_LINE_BYTES || names.some((name) => name.startsWith('builtin_'));
  return subject.startsWith(MACRO) && subject !== MACRO
    ? [{ kind: 'macro', subject: subject.slice(MACRO.length), attributes, isOdd }]
    : [{ kind: 'pattern', subject, attributes, isOdd }];
}

export function readAttributeLines(text: string): AttributeLine[] {
  return bytesOf(beforeNul(withoutBom(text)))
    .split('\n')
    .filter(Boolean)
    .flatMap(readLine);
}
