// npm run conformance -- [--release VERSION] [--record] [--generate N --seed S] [--only REGEX]
import { fileURLToPath } from 'node:url';
import { installClaudeCode } from './install.js';
import { runOffline } from './offline.js';
import { parseOptions } from './options.js';
import { inScratchFolder } from './scratch.js';

const args = process.argv.slice(2);
const { release } = parseOptions(args);

process.exitCode = await inScratchFolder(async (folder) => {
  const { version, binary } = installClaudeCode(release, folder);
  console.log(`Claude Code ${version}`);
  return runOffline(fileURLToPath(new URL('run-checks.ts', import.meta.url)), [binary, ...args]);
});
