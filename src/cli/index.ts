#!/usr/bin/env node
// Node 22 and later keep compiled code between runs, keyed by its content. It covers only what loads afterwards.
const modules = process.getBuiltinModule?.('node:module') as
  { enableCompileCache?: () => unknown } | undefined;
modules?.enableCompileCache?.();

// Node exits when it has nothing left to wait for, even in mid-run. That must not be a pass.
process.exitCode = 2;

void import('./run.js').then(
  async ({ runCli }) => (process.exitCode = await runCli(process.argv.slice(2))),
);
