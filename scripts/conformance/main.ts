// npm run conformance -- --help
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readArguments } from '../script-arguments.js';
import { DRIVERS } from './hosts/drivers.js';
import { CLAUDE_CODE, install } from './install.js';
import { runOffline } from './offline.js';
import { parseOptions, USAGE } from './options.js';
import { inScratchFolder } from './scratch.js';

const { host, release } = readArguments(USAGE, parseOptions);
const [packages, script] =
  host === 'claude'
    ? [[CLAUDE_CODE], 'run-checks.ts']
    : [DRIVERS[host].packages, 'hosts/run-checks.ts'];
const releases = release.split(',');

process.exitCode = await inScratchFolder(async (folder) => {
  const binaries = packages.map((hostPackage, index) => {
    const { version, binary } = install(
      hostPackage,
      releases[index] ?? 'latest',
      join(folder, String(index)),
    );
    console.log(`${hostPackage.name} ${version}`);
    return binary;
  });
  return runOffline(fileURLToPath(new URL(script, import.meta.url)), [
    binaries.join(delimiter),
    ...process.argv.slice(2),
  ]);
});
