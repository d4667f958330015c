// How the scripts answer `--help` and a mistake in their arguments.
import { messageOf } from '../src/util/errors.js';

/** Returns what `read` makes of the arguments. On `--help`, or if it throws, this prints `usage` and exits. */
export function readArguments<Result>(usage: string, read: (args: string[]) => Result): Result {
  const args = process.argv.slice(2);
  if (args.includes('--help') || args.includes('-h')) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return read(args);
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${usage}`);
    process.exit(2);
  }
}

export function wholeNumber(option: string, text: string, least = 1): number {
  if (!/^\d+$/.test(text) || Number(text) < least) {
    throw new Error(`${option} takes a whole number from ${least} up, not "${text}".`);
  }
  return Number(text);
}
