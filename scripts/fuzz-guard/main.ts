// npm run fuzz:guard -- --help
import { fileURLToPath } from 'node:url';
import { runOffline } from '../conformance/offline.js';
import { readOptions } from './options.js';

// Help and mistakes are answered here, as not every machine can take the network away.
readOptions();
process.exitCode = runOffline(
  fileURLToPath(new URL('run.ts', import.meta.url)),
  process.argv.slice(2),
);
