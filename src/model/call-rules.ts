// Some hosts decide each call of a tool by a list of patterns, in which the last match wins.
import { groupBy, memoizeWeakly, unique } from '../util/collections.js';
import type { Place } from '../util/source-file.js';
import { matchesParts } from '../util/wildcard.js';
import { includesTool } from './tools.js';

const STRICTEST_FIRST = ['deny', 'ask', 'allow'] as const;

export interface CallRule {
  /** `*` stands for any text, and `?` for one character. A ` *` at the end may be left out. */
  pattern: string;
  effect: (typeof STRICTEST_FIRST)[number];
  /** Undefined for a default of the host's. */
  written?: { text: string; place: Place };
}

export interface CallRules {
  tool: string;
  /** The first matches every call. */
  rules: readonly CallRule[];
}

/** Some call that `former` decided is now decided by the looser `rule`. */
export interface LoosenedCalls {
  tool: string;
  rule: CallRule;
  former: CallRule;
  /** Every rule that gave way to it, `former` first. */
  overruled: readonly CallRule[];
  /** The cause is that `former` was deleted, and not that `rule` was added, edited or moved. */
  isFormerGone: boolean;
}

type Rules = CallRules['rules'];

/** A pattern in which nothing may be left out: `git *` makes two, `git` and `git *`. */
interface Wildcard {
  text: string;
  /** The text between its stars. */
  parts: string[];
  /** What every call that it matches starts and ends with. */
  start: string;
  end: string;
  isExact: boolean;
}

interface Entry extends Wildcard {
  rule: CallRule;
  position: number;
}

function wildcardsOf(pattern: string): Wildcard[] {
  return (pattern.endsWith(' *') ? [pattern.slice(0, -2), pattern] : [pattern]).map((text) => {
    const fixed = text.split(/[*?]/);
    const [start = '', end = ''] = [fixed[0], fixed.at(-1)];
    return { text, parts: text.split('*'), start, end, isExact: fixed.length === 1 };
  });
}

function endsAgree(a: Wildcard, b: Wildcard): boolean {
  const agree = (side: 'start' | 'end', test: 'startsWith' | 'endsWith'): boolean =>
    a[side] === b[side] ||
    (!b.isExact && a[side][test](b[side])) ||
    (!a.isExact && b[side][test](a[side]));
  return agree('start', 'startsWith') && agree('end', 'endsWith');
}

/** Errs towards yes: it compares only how two patterns start and end. */
export function mayOverlap(a: string, b: string): boolean {
  return wildcardsOf(a).some((one) => wildcardsOf(b).some((other) => endsAgree(one, other)));
}

function covers(outer: Wildcard, { text }: Wildcard): boolean {
  return outer.parts.length > 1 ? matchesParts(outer.parts, text) : outer.text === text;
}

/** A list of rules by how their patterns start, so that a rule is compared only with its kin. */
class RuleIndex {
  readonly entries: Entry[];
  private readonly byStart: Map<string, Entry[]>;
  private readonly startLengths: number[];
  private readonly written: Set<string>;

  constructor(rules: Rules) {
    this.entries = rules.flatMap((rule, position) =>
      wildcardsOf(rule.pattern).map((wildcard) => ({ ...wildcard, rule, position })),
    );
    this.byStart = groupBy(this.entries, ({ start }) => start);
    this.startLengths = unique(this.entries.map(({ start }) => start.length));
    this.written = new Set(rules.map(textOf));
  }

  has(rule: CallRule): boolean {
    return this.written.has(textOf(rule));
  }

  /** The entries whose start is that of `wildcard`, or a first part of it. */
  leadingTo({ start }: Wildcard): Entry[] {
    const groups = this.startLengths
      .filter((length) => length <= start.length)
      .map((length) => this.byStart.get(start.slice(0, length)) ?? []);
    return ([] as Entry[]).concat(...groups);
  }

  /** The position of the last rule that matches every call that `wildcard` does. */
  readonly lastCovering = memoizeWeakly((wildcard: Wildcard): number =>
    this.leadingTo(wildcard).reduce(
      (last, entry) => (entry.position > last && covers(entry, wildcard) ? entry.position : last),
      -1,
    ),
  );
}

function textOf({ effect, pattern }: CallRule): string {
  return `${effect} ${pattern}`;
}

function isLooser(rule: CallRule, than: CallRule): boolean {
  return STRICTEST_FIRST.indexOf(rule.effect) > STRICTEST_FIRST.indexOf(than.effect);
}

function loosenedIn(before: RuleIndex, after: RuleIndex): Omit<LoosenedCalls, 'tool'>[] {
  // Two rules decide the calls that they share, unless a later one takes in all of either.
  const givesWay = (old: Entry, now: Entry): boolean =>
    isLooser(now.rule, old.rule) &&
    endsAgree(old, now) &&
    Math.max(before.lastCovering(old), before.lastCovering(now)) <= old.position &&
    Math.max(after.lastCovering(old), after.lastCovering(now)) <= now.position;
  // Of two patterns that share a call, the start of one leads to that of the other.
  const pairs = [
    ...after.entries.flatMap((now) =>
      before
        .leadingTo(now)
        .filter((old) => givesWay(old, now))
        .map((old) => ({ old, now })),
    ),
    ...before.entries.flatMap((old) =>
      after
        .leadingTo(old)
        .filter((now) => now.start !== old.start && givesWay(old, now))
        .map((now) => ({ old, now })),
    ),
  ].sort((a, b) => a.now.position - b.now.position || a.old.position - b.old.position);
  return [...groupBy(pairs, ({ now }) => now.rule)].map(([rule, losing]) => {
    const former = losing[0].old.rule;
    const overruled = unique(losing.map(({ old }) => old.rule));
    return { rule, former, overruled, isFormerGone: before.has(rule) && !after.has(former) };
  });
}

// Agents that add no rule to the project's share its list, which is then compared once.
const keyOf = memoizeWeakly((rules: Rules) => rules.map(textOf).join('\0'));
const loosenedFrom = memoizeWeakly((before: Rules) =>
  memoizeWeakly((after: Rules) => loosenedIn(new RuleIndex(before), new RuleIndex(after))),
);

function distinct(lists: readonly CallRules[]): CallRules[] {
  return [...groupBy(lists, ({ tool }) => tool).values()].flatMap((ofTool) => [
    ...new Map(ofTool.map((list) => [keyOf(list.rules), list])).values(),
  ]);
}

/**
 * Each way in which more of a tool's calls get through. A tool has a list for each
 * release of its host, and a list is looser only when it is looser than all that the tool had.
 */
export function loosenedCalls(
  before: readonly CallRules[],
  after: readonly CallRules[],
): LoosenedCalls[] {
  const known = distinct(before);
  const found = distinct(after).flatMap(({ tool, rules }) => {
    const earlier = known.filter((old) => includesTool(old.tool, tool));
    if (earlier.some((old) => keyOf(old.rules) === keyOf(rules))) {
      return [];
    }
    const changes = earlier.map((old) => loosenedFrom(old.rules)(rules));
    const loosened = changes.some(({ length }) => length === 0) ? [] : (changes[0] ?? []);
    return loosened.map((calls) => ({ tool, ...calls }));
  });
  return [...new Map(found.map((one) => [`${one.tool} ${one.rule.pattern}`, one])).values()];
}
