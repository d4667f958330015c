import { runAction } from './run.js';

void runAction().then((exitCode) => (process.exitCode = exitCode));
