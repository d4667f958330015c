import { isDeepStrictEqual } from 'node:util';
import { observeAll } from '../claude/observe-all.js';
import type { ClaudeCode } from '../claude/transcript.js';
import { loadFixtures, saveFixtures } from '../fixture-store.js';
import { describeMismatch, findMismatches, tally } from '../mismatches.js';
import type { Options } from '../options.js';
import type { Outcome } from './outcome.js';

/** Holds the product to what this release does. A stale recording is pointed out, but is no failure by itself. */
export async function checkFixtures(
  claude: ClaudeCode,
  { only, record }: Options,
): Promise<Outcome[]> {
  const recorded = loadFixtures();
  const chosen = recorded.filter(({ id }) => only.test(id));
  if (chosen.length === 0) {
    return [];
  }
  const observed = await observeAll(claude, chosen);
  const changed = observed.filter(
    ({ expect }, index) => !isDeepStrictEqual(expect, chosen[index]?.expect),
  );
  if (record) {
    saveFixtures(recorded.map((fixture) => changed.find(({ id }) => id === fixture.id) ?? fixture));
  }

  const scored = observed.filter(({ unscored }) => !unscored);
  const mismatches = await findMismatches(scored);
  const changeLabel = record ? 'recorded anew' : 'changed since recorded';
  return [
    {
      passed: !mismatches.length,
      details: [
        ...changed.map(({ id, expect }) => `${changeLabel} ${id}: ${JSON.stringify(expect)}`),
        ...mismatches.map(describeMismatch),
      ],
      total: `fixtures: ${tally(scored.length, mismatches)}; ${observed.length - scored.length} unscored, ${changed.length} ${changeLabel}`,
    },
  ];
}
