import { join } from 'node:path';
import { loadRevision } from '../check/load-revision.js';
import type { Agent } from '../model/agent.js';
import { findWorkspace, workspaceTree } from '../local/workspace.js';
import type { Workspace } from '../local/workspace.js';
import { writeAllOrNone } from '../local/write-files.js';
import { faultOfEntry } from '../shell/entry-fault.js';
import { unique } from '../util/collections.js';
import { CheckError } from '../util/errors.js';
import { inlineCode, printable } from '../util/text.js';
import { agentsNamed } from './agents-named.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { allowListOf, asGuarded, planGuardWrites } from './guard-plan.js';
import type { WiringRequest } from './guard-plan.js';
import { describeGuards } from './guard-wording.js';
import { stepsForIgnored } from './ignored-files.js';
import { print } from './output.js';

async function loadAgents(workspace: Workspace): Promise<readonly Agent[]> {
  const context = { ...(await contextFor(workspace)), policyReference: 'none' };
  const [{ agents }] = await loadRevision(await workspaceTree(workspace), context);
  return agents;
}

/** Through a link, one file can load in a project and in a plugin, under a name for each. */
function withSameFile(named: readonly Agent[], agents: readonly Agent[]): Agent[] {
  const files = new Set(named.map(({ source }) => source.path));
  return unique([...named, ...agents.filter(({ source }) => files.has(source.path))]);
}

function checkedEntry(written: string): string {
  const entry = written.trim();
  const fault = faultOfEntry(entry);
  if (fault) {
    throw new CheckError(`--allow ${inlineCode(entry)} would match no command. ${fault}`);
  }
  return entry;
}

export async function guard({ operands = [], all, allow = [] }: Arguments): Promise<number> {
  if (!all && operands.length === 0) {
    throw new CheckError(
      'Name the agents to guard, as in `subagent-policy guard code-reviewer`, or use --all.',
    );
  }
  if (all && operands.length > 0) {
    throw new CheckError(
      'Name agents or use --all, not both. To have both guards, run the command twice.',
    );
  }
  const entries = allow.map(checkedEntry);
  const workspace = findWorkspace(process.cwd());
  const agents = (await loadAgents(workspace)).filter(({ project }) => project.host === 'claude');
  const named = operands.flatMap((name) => agentsNamed(name, agents));
  const request: WiringRequest = all
    ? { agents: agents.map(asGuarded), limit: { kind: 'deny-list' } }
    : {
        agents: withSameFile(named, agents).map(asGuarded),
        limit: allowListOf(entries),
      };
  const planned = [...planGuardWrites(workspace.root, [request])];
  writeAllOrNone(new Map(planned.map(([path, text]) => [join(workspace.root, path), text])));
  const paths = planned.map(([path]) => path);
  const written = paths.map((path) => `Wrote ${printable(path)}\n`).join('');
  print(written || 'The guard is already in place. No file was changed.\n');
  print(describeGuards([request], await loadAgents(workspace)));
  print((await stepsForIgnored(workspace, paths)).map((step) => `${step}\n`).join(''));
  return 0;
}
