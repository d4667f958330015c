import { sample } from 'fast-check';
import { observeAll } from '../claude/observe-all.js';
import type { ClaudeCode } from '../claude/transcript.js';
import { type Fixture, LONE_AGENT_PATH, loneAgentFile } from '../fixture.js';
import { agentFile } from '../generator/agent-file.js';
import { describeMismatch, findMismatches, tally } from '../mismatches.js';
import type { Options } from '../options.js';
import type { Outcome } from './outcome.js';

export async function checkGenerated(
  claude: ClaudeCode,
  count: number,
  { seed, only }: Options,
): Promise<Outcome> {
  const cases = sample(agentFile, { numRuns: count, seed, unbiased: true })
    .map((text, index): Fixture => ({
      id: `generated/${index}`,
      files: { [LONE_AGENT_PATH]: text },
      expect: { agents: [] },
    }))
    .filter(({ id }) => only.test(id));
  const observed = await observeAll(claude, cases);
  const mismatches = await findMismatches(observed);
  const loaded = observed.filter(({ expect }) => expect.agents.length).length;
  return {
    passed: cases.length > 0 && mismatches.every(({ kind }) => kind !== 'unsafe'),
    details: mismatches.map((mismatch) => {
      // As JSON, so that tabs, carriage returns and trailing spaces show.
      return `${describeMismatch(mismatch)}\n  ${JSON.stringify(loneAgentFile(mismatch.fixture))}`;
    }),
    total: `generated (seed ${seed}): ${tally(cases.length, mismatches)}; Claude Code loaded ${loaded}`,
  };
}
