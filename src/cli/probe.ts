import { loadRevision } from '../check/load-revision.js';
import { probeAgents, runsHooks } from '../check/probe.js';
import type { Probe } from '../check/probe.js';
import { assertComplete, judgedPart } from '../check/revision.js';
import { withBench } from '../local/hook-processes.js';
import { findWorkspace, workspaceTree } from '../local/workspace.js';
import type { Bench } from '../hosts/claude/probe/trial.js';
import { renderProbeJson } from '../report/probe/json.js';
import { renderProbeText } from '../report/probe/text.js';
import { unique } from '../util/collections.js';
import { CheckError } from '../util/errors.js';
import { count } from '../util/text.js';
import { agentsNamed } from './agents-named.js';
import { choose } from './arguments.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { COULD_NOT_CHECK, print, printError, usesColour } from './output.js';
import { withProgress } from './progress.js';
import type { Progress } from './progress.js';

const FORMATS: Record<string, (probe: Probe) => string> = {
  text: (probe) => renderProbeText(probe, usesColour()),
  json: renderProbeJson,
};
const EXIT_CODES = { pass: 0, fail: 1, incomplete: COULD_NOT_CHECK };
const WARNING =
  "Running this repository's hooks, which are its code, with your rights. The calls that they are shown are never run.\n";

function countingCalls(bench: Bench, progress: Progress): Bench {
  let runs = 0;
  return {
    ...bench,
    run: (launch) => {
      progress(`Probing: ${count(++runs, 'call')} so far`);
      return bench.run(launch);
    },
  };
}

export async function probe(args: Arguments): Promise<number> {
  const { format = 'text', operands: names = [], command: commands = [] } = args;
  const render = choose('format', format, FORMATS);
  if (process.platform === 'win32') {
    throw new CheckError('`probe` needs `/bin/sh` and process groups. On Windows, use WSL.');
  }
  const workspace = findWorkspace(process.cwd());
  const [tree, context] = await Promise.all([workspaceTree(workspace), contextFor(workspace)]);
  const [whole, { policy }] = await loadRevision(tree, context);
  const { snapshot } = judgedPart(whole, policy);
  assertComplete(snapshot);
  const known = (names.length > 0 ? whole : snapshot).agents.filter(
    ({ project }) => project.host === 'claude',
  );
  const agents =
    names.length > 0 ? unique(names.flatMap((name) => agentsNamed(name, known))) : known;
  if (commands.length > 0 && agents.every(({ grant }) => grant.shells.length === 0)) {
    throw new CheckError('--command needs an agent that holds a shell.');
  }

  if (runsHooks(agents)) {
    printError(WARNING);
  }
  const result = await withProgress((progress) =>
    withBench(workspace.root, (bench) =>
      probeAgents({ ...whole, agents }, policy, commands, countingCalls(bench, progress)),
    ),
  );
  print(render(result));
  return EXIT_CODES[result.verdict];
}
