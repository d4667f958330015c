import { parseArgs } from 'node:util';
import { HOST_IDS, type HostId } from '../../src/model/project.js';
import { wholeNumber } from '../script-arguments.js';

export const USAGE = `Usage: npm run conformance -- [OPTIONS]

Installs a host from npm in a temporary folder, and compares the product with what it really does.

  --host NAME        ${HOST_IDS.join(', ')} (claude)
  --release VERSION  The release to install (latest). OpenCode takes two, as in 1.19.5,2.2.5
  --only REGEX       Only the cases whose id matches
  --record           Rewrite the fixtures that \`npm test\` replays
  --generate N       Try N generated agent files in place of the fixtures
  --seed N           ... from this seed (1)`;

export interface Options {
  host: HostId;
  release: string;
  record: boolean;
  /** How many generated files to check in place of the fixtures. */
  generate?: number;
  seed: number;
  only: RegExp;
}

export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      host: { type: 'string', default: 'claude' },
      release: { type: 'string', default: 'latest' },
      record: { type: 'boolean', default: false },
      generate: { type: 'string' },
      seed: { type: 'string', default: '1' },
      only: { type: 'string', default: '' },
    },
  });
  if (values.record && values.generate) {
    throw new Error('--record rewrites the fixtures, so it cannot go with --generate.');
  }
  const host = HOST_IDS.find((id) => id === values.host);
  if (!host) {
    throw new Error(`--host takes one of ${HOST_IDS.join(', ')}, not "${values.host}".`);
  }
  return {
    host,
    release: values.release,
    record: values.record,
    generate:
      values.generate === undefined ? undefined : wholeNumber('--generate', values.generate),
    seed: wholeNumber('--seed', values.seed, 0),
    only: new RegExp(values.only),
  };
}
