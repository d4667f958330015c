// The part of the run that has no network. main.ts starts it.
import { allowedLines } from './lines.js';
import { readOptions } from './options.js';
import { runLines } from './scratch-shell.js';

const { runs, seed } = readOptions();
const { lines, made } = allowedLines(runs, seed);
console.log(`The guard allowed ${lines.length} different lines of ${made} that were made.`);

await Promise.all(
  ['bash', 'zsh'].map(async (shell) => {
    const { changes, succeeded, timedOut } = await runLines(shell, lines);
    for (const { line, paths } of changes) {
      console.log(`${shell}: ${JSON.stringify(line)} changed ${paths.join(', ')}`);
    }
    console.log(
      `${shell}: ${changes.length} changed the disk. ${succeeded} exited with 0, and ${timedOut} ran out of time.`,
    );
    process.exitCode ||= Number(changes.length > 0);
  }),
);
