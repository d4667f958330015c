// Looks for crashes, hangs and runaway memory in everything that reads a stranger's text.
import { parseArgs } from 'node:util';
import { choose } from '../../src/cli/arguments.js';
import { groupBy } from '../../src/util/collections.js';
import { readArguments, wholeNumber } from '../script-arguments.js';
import { Supervisor } from './supervisor.js';
import type { Outcome } from './supervisor.js';
import { TARGETS, trialOf } from './trials.js';
import type { Series } from './trials.js';

const USAGE = `Usage: npm run fuzz -- [TARGET]... [--runs N] [--seed N] [--large N] [--show N]

  --runs N   Inputs for each target (1,000)
  --seed N   Another seed gives other inputs (1)
  --large N  Make one input in N large or deep, up to 1 MiB (200)
  --show N   Print that input as JSON, and run it in this process

Targets: ${Object.keys(TARGETS).join(', ')}`;

const OPTIONS = {
  runs: { type: 'string', default: '1000' },
  seed: { type: 'string', default: '1' },
  large: { type: 'string', default: '200' },
  show: { type: 'string' },
} as const;

let worker: Supervisor | undefined;

/** A worker that dies is followed by another, from the next input. */
async function fuzz(series: Series, runs: number): Promise<void> {
  const outcomes: Outcome[] = [];
  for (let done = 0; done < runs; done = outcomes.at(-1)?.last ?? runs) {
    worker = worker?.isAlive ? worker : new Supervisor();
    outcomes.push(await worker.run({ ...series, first: done + 1, last: runs }));
  }
  const refused = outcomes.reduce((sum, outcome) => sum + outcome.refused, 0);
  const faults = outcomes.flatMap((outcome) => outcome.faults);
  console.log(
    `${series.target}: ${runs} inputs, ${refused} refused with a message, ${faults.length} faults`,
  );
  for (const [what, alike] of groupBy(faults, (fault) => fault.what)) {
    console.log(
      `  ${what} (inputs ${alike
        .slice(0, 5)
        .map(({ number }) => number)
        .join(', ')})`,
    );
    process.exitCode = 1;
  }
}

const { targets, runs, seed, largeOneIn, show } = readArguments(USAGE, (args) => {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  positionals.forEach((name) => choose('target', name, TARGETS));
  return {
    targets: positionals.length > 0 ? positionals : Object.keys(TARGETS),
    runs: wholeNumber('--runs', values.runs),
    seed: wholeNumber('--seed', values.seed, 0),
    largeOneIn: wholeNumber('--large', values.large, 0),
    show: values.show === undefined ? undefined : wholeNumber('--show', values.show),
  };
});
for (const target of targets) {
  const series = { target, seed, largeOneIn };
  if (show) {
    const { input, run } = trialOf(series, show);
    console.log(JSON.stringify(input));
    await run();
  } else {
    await fuzz(series, runs);
  }
}
worker?.end();
