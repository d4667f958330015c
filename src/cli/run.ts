import { explainFailure } from '../util/errors.js';
import { printable } from '../util/text.js';
import { parseCommandLine, USAGE } from './arguments.js';
import type { Arguments, CommandName } from './arguments.js';
import { check } from './check.js';
import { COULD_NOT_CHECK, print, printError } from './output.js';

// `check` runs before every commit, so it starts here. The others load when they are called.
const COMMANDS: Record<CommandName, (args: Arguments) => Promise<number>> = {
  check,
  inventory: async (args) => (await import('./inventory.js')).inventory(args),
  history: async (args) => (await import('./history.js')).history(args),
  usage: async (args) => (await import('./usage.js')).usage(args),
  probe: async (args) => (await import('./probe.js')).probe(args),
  init: async (args) => (await import('./init.js')).init(args),
  guard: async (args) => (await import('./guard.js')).guard(args),
  fix: async (args) => (await import('./fix.js')).fix(args),
  explain: async (args) => (await import('./explain.js')).explain(args),
  demo: async () => (await import('./demo.js')).demo(),
};

/** Returns the exit code: 0 for a pass, 1 for a failure, 2 when it could not check. */
export async function runCli(argv: string[]): Promise<number> {
  try {
    const { command, args } = parseCommandLine(argv);
    if (command) {
      return await COMMANDS[command](args);
    }
    print(args.version ? `${(await import('./version.js')).readVersion()}\n` : USAGE);
    return 0;
  } catch (error) {
    printError(`subagent-policy: ${printable(explainFailure(error))}\n`);
    return COULD_NOT_CHECK;
  }
}
