// Runs the stages of the yaml library, within the limits on input.
import { Composer, Document, Lexer, Parser } from 'yaml';
import type { CST } from 'yaml';
import { LimitError } from './errors.js';
import { MAX_YAML_DEPTH, MAX_YAML_TOKENS } from './input-caps.js';
import { formatNumber } from './text.js';

// One schema serves every document: building it costs as much as composing a short one.
// Tags such as `!!binary` stay unresolved, since Claude Code reads what follows them as text.
const { schema } = new Document(undefined, { resolveKnownTags: false });
const OPTIONS = { uniqueKeys: false, prettyErrors: false, schema };

interface Tokens {
  tokens: CST.Token[];
  /** False if they stop at a second key on one line. */
  isWhole: boolean;
}

function tokenize(source: string, stopsAtSecondKey: boolean): Tokens {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let lexemes = 0;
  let colonsOnLine = 0;
  let isWhole = true;
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_YAML_DEPTH + 2) {
      throw new LimitError(`the YAML is nested deeper than the limit of ${MAX_YAML_DEPTH} levels`);
    }
    if (++lexemes > MAX_YAML_TOKENS) {
      throw new LimitError(
        `the YAML is longer than the limit of ${formatNumber(MAX_YAML_TOKENS)} tokens`,
      );
    }
    if (lexeme === '\n' || lexeme === '\r\n') {
      colonsOnLine = 0;
    } else if (stopsAtSecondKey && lexeme === ':' && parser.stack.at(-1)?.type === 'block-map') {
      isWhole = ++colonsOnLine < 2;
      if (!isWhole) {
        break;
      }
    }
  }
  tokens.push(...parser.end());
  return { tokens, isWhole };
}

function compose({ tokens }: Tokens, length: number): (Document.Parsed | undefined)[] {
  // Each fault becomes an Error. Nobody reads their stack traces, and thousands of those take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [first, second] = new Composer(OPTIONS).compose(tokens, true, length);
    return [first, second];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/**
 * The first two documents of a text. In prose such as `description: Example: user: ...` each colon
 * opens another map, which is slow and can pass the limit on depth. So parsing stops at the second
 * one, and starts again only if that was not the fault.
 */
export function composeDocuments(source: string): (Document.Parsed | undefined)[] {
  const start = tokenize(source, true);
  const documents = compose(start, source.length);
  return start.isWhole || documents[0]?.errors[0]?.code === 'BLOCK_AS_IMPLICIT_KEY'
    ? documents
    : compose(tokenize(source, false), source.length);
}
