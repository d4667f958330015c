import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

// Under jest's own timeout, so a hung child is ended rather than left behind.
const TIMEOUT_MS = 110_000;

/** Asynchronous, because the fake GitHub answers the child from this same process. */
export async function runProcess(
  command: string,
  args: string[],
  options: { cwd: string; env: NodeJS.ProcessEnv },
) {
  const child = spawn(command, args, {
    ...options,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
  });
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (child.exitCode === null) {
    throw new Error(`${command} was ended by ${child.signalCode}.\n${stdout}${stderr}`);
  }
  return { exitCode: child.exitCode, stdout, stderr };
}
