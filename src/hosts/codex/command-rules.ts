// The files in `.codex/rules`, which are Starlark programs. A command that a rule allows runs outside
// the sandbox, so every statement counts as an opening unless it is plainly a refusal.
import type { Opening, Restriction } from '../../model/project.js';
import { plainProgram } from '../claude/programs.js';
import type { FileText } from '../revision-files.js';
import { sourceOf } from '../shared/files.js';

export interface CommandRules {
  openings: Opening[];
  restrictions: Restriction[];
}

interface Statement {
  offset: number;
  tokens: string[];
}

interface Refusal {
  isForbidden: boolean;
  /** The items of its pattern, each followed by a comma. Undefined unless they are written out. */
  prefix?: string;
}

// Strings and comments come first, so that what is inside them is passed over.
const TOKEN =
  /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|#[^\n]*|\w+|\S/g;
const OPENS = /^[([{]$/;
const CLOSES = /^[)\]}]$/;

/** A statement starts in the first column, outside brackets. Comments, quote style and trailing commas are dropped. */
function statementsIn(text: string): Statement[] {
  const statements: Statement[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) {
      continue;
    }
    if (statements.length === 0 || (depth === 0 && text[index - 1] === '\n')) {
      statements.push({ offset: index, tokens: [] });
    }
    const { tokens } = statements.at(-1) as Statement;
    if (CLOSES.test(token) && tokens.at(-1) === ',') {
      tokens.pop();
    }
    tokens.push(token.replace(/^'([^'"\\]*)'$/, '"$1"'));
    depth += Number(OPENS.test(token)) - Number(CLOSES.test(token));
  }
  return statements;
}

function textOf(tokens: readonly string[]): string {
  const touchesPrevious = (token: string, previous = '('): boolean =>
    OPENS.test(previous) || /^[()\]},:]$/.test(token);
  return tokens
    .map((token, index) => (touchesPrevious(token, tokens[index - 1]) ? token : ` ${token}`))
    .join('');
}

/** The tokens of each argument, if the statement is one call of `prefix_rule` and no more. */
function argumentsOfRule([name, opening, ...rest]: readonly string[]): string[][] | undefined {
  const inside = rest.slice(0, -1);
  if (name !== 'prefix_rule' || opening !== '(' || inside.includes('(') || inside.includes(')')) {
    return undefined;
  }
  const found: string[][] = [[]];
  let depth = 0;
  for (const token of inside) {
    depth += Number(OPENS.test(token)) - Number(CLOSES.test(token));
    if (token === ',' && depth === 0) {
      found.push([]);
    } else {
      found.at(-1)?.push(token);
    }
  }
  return found;
}

function refusalIn(tokens: readonly string[]): Refusal | undefined {
  const given = argumentsOfRule(tokens);
  const valueOf = (key: string): string[] =>
    given?.find(([first, second]) => first === key && second === '=')?.slice(2) ?? [];
  const decision = valueOf('decision').join('');
  if (decision !== '"forbidden"' && decision !== '"prompt"') {
    return undefined;
  }
  const pattern = valueOf('pattern');
  const isWrittenOut = pattern[0] === '[' && pattern.every((token) => /^["'[\],]/.test(token));
  return {
    isForbidden: decision === '"forbidden"',
    prefix: isWrittenOut ? `${pattern.slice(1, -1).join('')},` : undefined,
  };
}

/** Whether a rule refuses all that another did, and as firmly. */
function refusesAsMuch({ isForbidden, prefix }: Refusal, otherText: string): boolean {
  const other = refusalIn(statementsIn(otherText)[0]?.tokens ?? []);
  return (
    prefix !== undefined &&
    other?.prefix?.startsWith(prefix) === true &&
    (isForbidden || !other.isForbidden)
  );
}

export function readCommandRules(found: FileText): CommandRules {
  const source = sourceOf(found);
  const rules: CommandRules = { openings: [], restrictions: [] };
  for (const { offset, tokens } of statementsIn(source.text)) {
    const [name, place, refusal] = [textOf(tokens), source.atOffset(offset), refusalIn(tokens)];
    if (refusal) {
      const takesIn = (other: string): boolean => refusesAsMuch(refusal, other);
      rules.restrictions.push({ kind: 'sandbox', name, place, takesIn });
    } else {
      rules.openings.push({ ...plainProgram(name, place), kind: 'sandbox', name });
    }
  }
  return rules;
}
