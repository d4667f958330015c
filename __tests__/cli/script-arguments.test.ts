import { expect, test } from '@jest/globals';
import { runProcess } from '../support/github/runner/process.js';

test.each([
  ['conformance/main.ts --help', 0, 'Usage: npm run conformance'],
  ['fuzz-guard/main.ts --runs many', 2, '--runs takes a whole number'],
])('scripts/%s ends with %i and no stack trace', async (line, status, message) => {
  const { exitCode, stdout, stderr } = await runProcess(
    process.execPath,
    ['--import', 'tsx', ...`scripts/${line}`.split(' ')],
    { cwd: process.cwd(), env: { PATH: process.env.PATH } },
  );
  expect(stdout + stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(exitCode).toBe(status);
});
