// The half of the run that needs no network. main.ts starts it with the path of the program it installed.
import { checkCatalog } from './checks/catalog.js';
import { checkFixtures } from './checks/fixtures.js';
import { checkGenerated } from './checks/generated.js';
import { checkGuard } from './checks/guard.js';
import type { Outcome } from './checks/outcome.js';
import { checkSchemas } from './checks/schemas.js';
import { checkUsage } from './checks/usage.js';
import { observeBaseline } from './claude/baseline.js';
import { parseOptions } from './options.js';

const [binary, ...args] = process.argv.slice(2);
if (!binary) {
  throw new Error('Start this with `npm run conformance`.');
}
const options = parseOptions(args);
const { claude, toolPool } = await observeBaseline(binary);

const chosen: Outcome[] =
  options.generate === undefined
    ? [
        ...(await checkFixtures(claude, options)),
        ...(await checkGuard(claude, options.only)),
        ...(await checkSchemas(claude, options)),
        ...(await checkUsage(claude, options)),
      ]
    : [await checkGenerated(claude, options.generate, options)];
const NOTHING_CHOSEN = { passed: false, details: [], total: '--only matches no case' };
const outcomes = [checkCatalog(toolPool), ...(chosen.length > 0 ? chosen : [NOTHING_CHOSEN])];

for (const detail of outcomes.flatMap(({ details }) => details)) {
  console.log(detail);
}
for (const { passed, total } of outcomes) {
  console.log(`${passed ? 'pass' : 'FAIL'}  ${total}`);
}
process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1;
