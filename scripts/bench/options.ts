import { parseArgs } from 'node:util';
import { choose } from '../../src/cli/arguments.js';
import { wholeNumber } from '../script-arguments.js';
import { KINDS } from './samples/kinds.js';
import { SHAPES } from './samples/shapes.js';

export const SUITES = {
  peers: '`check` against other linters, and against release 0.1.0',
  commands: 'every command and format',
  scale: 'very large repositories',
  growth: 'four times the input, in each shape',
  hosts: "Copilot's, OpenCode's and Codex's agents",
  history: '1,000 commits',
  usage: 'large transcripts',
  probe: 'hooks run on sample calls',
  guard: "the guard's hook",
  pr: '`check --pr`',
  org: '`--org`',
  action: 'the Action',
};
export type SuiteName = keyof typeof SUITES;

export const USAGE = `Usage: npm run bench -- [SUITE]... [--seed N] [--rounds N] [--tiny]
       npm run bench -- --leave SAMPLE [--size N] [--seed N]

Measures the bundles in dist/ and prints Markdown tables. It needs Linux and GNU time.

${Object.entries(SUITES)
  .map(([name, what]) => `  ${name.padEnd(10)}${what}`)
  .join('\n')}

  --rounds N  Run each command N times, rather than as often as its suite has time for
  --tiny      Use small inputs, only to see that the suites work
  --leave     Write a repository to a temporary folder and print its path, for profiling.
              The branch \`change\` is checked out, and \`main\` is its base:

  cd "$(npm run -s bench -- --leave full --size 2000)"
  node --cpu-prof PROJECT/dist/cli/index.js check --base main

Samples: ${[...Object.keys(KINDS), ...Object.keys(SHAPES)].join(', ')}`;

const OPTIONS = {
  seed: { type: 'string', default: '1' },
  rounds: { type: 'string' },
  tiny: { type: 'boolean', default: false },
  leave: { type: 'string' },
  size: { type: 'string', default: '200' },
} as const;

export interface Options {
  suites: SuiteName[];
  seed: number;
  rounds: number | undefined;
  isTiny: boolean;
  leave: string | undefined;
  size: number;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  positionals.forEach((name) => choose('suite', name, SUITES));
  return {
    suites: (positionals.length > 0 ? positionals : Object.keys(SUITES)) as SuiteName[],
    seed: wholeNumber('--seed', values.seed),
    rounds: values.rounds ? wholeNumber('--rounds', values.rounds) : values.tiny ? 1 : undefined,
    isTiny: values.tiny,
    leave: values.leave,
    size: wholeNumber('--size', values.size),
  };
}
