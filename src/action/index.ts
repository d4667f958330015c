import { tmpdir } from 'node:os';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { systemClock } from '../github/api/clock.js';
import { runAction } from './run.js';

// Node exits when it has nothing left to wait for, even in mid-run. That must not be a pass.
process.exitCode = 1;

void runAction({
  run: context,
  actionRepository: process.env.GITHUB_ACTION_REPOSITORY,
  actionRef: process.env.GITHUB_ACTION_REF,
  workspace: process.env.GITHUB_WORKSPACE ?? '',
  tempFolder: process.env.RUNNER_TEMP ?? tmpdir(),
  clock: systemClock,
  input: core.getInput,
  info: core.info,
  warning: core.warning,
  error: core.error,
  setOutput: core.setOutput,
  writeSummary: (markdown) => core.summary.addRaw(markdown).write(),
}).then((exitCode) => (process.exitCode = exitCode));
