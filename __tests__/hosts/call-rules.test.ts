import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loosenedCalls } from '../../src/model/call-rules.js';
import type { CallRule } from '../../src/model/call-rules.js';

const EFFECTS = ['deny', 'ask', 'allow'] as const;
const textsUpTo = (length: number): string[] =>
  length === 0
    ? ['']
    : ['', ...textsUpTo(length - 1).flatMap((text) => [...'ab '].map((one) => one + text))];
const CALLS = textsUpTo(4);

const effect = fc.constantFrom(...EFFECTS);
const pattern = fc.string({ unit: fc.constantFrom(...'ab *?', ' *'), minLength: 1, maxLength: 3 });
const lists = fc
  .tuple(
    fc.record({ pattern: fc.constant('*'), effect }),
    fc.array(fc.record({ pattern, effect }), { maxLength: 5 }),
  )
  .map(([first, rest]) => [first, ...rest]);

function strictnessOf(rules: CallRule[]) {
  const compiled = rules.map(({ pattern, effect }) => {
    const source = pattern
      .replaceAll('?', '.')
      .replaceAll('*', '.*')
      .replace(/ \.\*$/, '( .*)?');
    return { matcher: new RegExp(`^${source}$`), effect };
  });
  return (call: string) =>
    -EFFECTS.indexOf(compiled.findLast(({ matcher }) => matcher.test(call))!.effect);
}

const loosened = (before: CallRule[], after: CallRule[]) =>
  loosenedCalls([{ tool: 'Bash', rules: before }], [{ tool: 'Bash', rules: after }]);

test('every change that lets a call further is found', () => {
  const edits = lists.chain(([first, ...rest]) =>
    fc.tuple(
      fc.constant([first!, ...rest]),
      fc.oneof(
        lists,
        fc.shuffledSubarray(rest).map((kept) => [first!, ...kept]),
      ),
    ),
  );
  fc.assert(
    fc.property(edits, ([before, after]) => {
      const [was, now] = [strictnessOf(before), strictnessOf(after)];
      fc.pre(CALLS.some((call) => now(call) < was(call)));
      expect(loosened(before, after)).not.toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test('a denial at the end never loosens a list', () => {
  fc.assert(
    fc.property(lists, pattern, (before, pattern) => {
      expect(loosened(before, [...before, { pattern, effect: 'deny' }])).toEqual([]);
    }),
    { numRuns: 500 },
  );
});
