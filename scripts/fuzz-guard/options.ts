import { parseArgs } from 'node:util';
import { readArguments, wholeNumber } from '../script-arguments.js';

const USAGE = `Usage: npm run fuzz:guard -- [--runs N] [--seed N]

Runs lines that the guard allows in bash and zsh, with no network, and sees whether the disk changed.

  --runs N  How many different lines (20,000)
  --seed N  Another seed gives other lines (1)`;

const OPTIONS = {
  runs: { type: 'string', default: '20000' },
  seed: { type: 'string', default: '1' },
} as const;

export function readOptions(): { runs: number; seed: number } {
  return readArguments(USAGE, (args) => {
    const { runs, seed } = parseArgs({ args, options: OPTIONS }).values;
    return { runs: wholeNumber('--runs', runs), seed: wholeNumber('--seed', seed, 0) };
  });
}
