// npm run bench -- --help
import { fileURLToPath } from 'node:url';
import { choose } from '../../src/cli/arguments.js';
import { runOffline } from '../conformance/offline.js';
import { inScratchFolder } from '../conformance/scratch.js';
import { readArguments } from '../script-arguments.js';
import { parseOptions, USAGE } from './options.js';
import { installPeers } from './peers.js';
import { KINDS } from './samples/kinds.js';
import { repositoryOf } from './samples/sample.js';
import { SHAPES } from './samples/shapes.js';

const args = process.argv.slice(2);
const { leave, size, seed, suites } = readArguments(USAGE, parseOptions);

if (leave) {
  const shapes = Object.entries(SHAPES).map(([name, { make }]) => [name, make] as const);
  const make = choose('sample', leave, { ...KINDS, ...Object.fromEntries(shapes) });
  console.log(repositoryOf(make(size, seed)).path);
} else {
  process.exitCode = await inScratchFolder(async (folder) => {
    if (suites.includes('peers')) {
      installPeers(folder);
    }
    return runOffline(fileURLToPath(new URL('run-suites.ts', import.meta.url)), [folder, ...args]);
  });
}
