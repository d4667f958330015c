import { homedir } from 'node:os';
import { describeGaps } from '../report/inventory/footnotes.js';
import { renderInventoryJson } from '../report/inventory/json.js';
import { renderInventoryMarkdown } from '../report/inventory/markdown.js';
import { renderInventoryText } from '../report/inventory/text.js';
import type { Inventory } from '../check/inventory.js';
import { loadRevision } from '../check/load-revision.js';
import { inventoryWith } from '../check/outer-agents.js';
import { printable } from '../util/text.js';
import { diskTree } from '../local/disk.js';
import { findWorkspace, workspaceTree } from '../local/workspace.js';
import { choose } from './arguments.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { loadOuterAgents } from './outer-agents.js';
import { COULD_NOT_CHECK, print, printError, usesColour } from './output.js';
import { announce, withProgress } from './progress.js';
import type { Progress } from './progress.js';

const FORMATS: Record<string, (inventory: Inventory) => string | Promise<string>> = {
  text: (inventory) => renderInventoryText(inventory, usesColour()),
  json: renderInventoryJson,
  markdown: renderInventoryMarkdown,
  csv: async (inventory) =>
    (await import('../report/inventory/csv.js')).renderInventoryCsv(inventory),
  html: async (inventory) =>
    (await import('../report/inventory/html.js')).renderInventoryHtml(inventory),
};

async function gather(args: Arguments, progress: Progress): Promise<Inventory> {
  progress('Reading files');
  const workspace = findWorkspace(process.cwd());
  const context = await contextFor(workspace, args, progress);
  if (args.org) {
    return (await import('./remote.js')).remoteInventory(args.org, context, progress);
  }
  // With no project around, the home folder is only the user's: walking all of it would take minutes.
  const isHome = workspace.root === homedir() && !workspace.isGit;
  const tree = isHome ? diskTree(workspace.root, []) : await workspaceTree(workspace);
  announce(progress, 'Reading agents', tree);
  const [snapshot, { policy }] = await loadRevision(tree, context);
  return inventoryWith(snapshot, await loadOuterAgents(snapshot, workspace.root, args), policy);
}

export async function inventory(args: Arguments): Promise<number> {
  const render = choose('format', args.format ?? 'text', FORMATS);
  const found = await withProgress((progress) => gather(args, progress));
  print(await render(found));
  // A spreadsheet has no place for these.
  if (args.format === 'csv') {
    describeGaps(found).forEach((gap) => printError(`${printable(gap)}\n`));
  }
  return found.repositories?.some(({ status }) => status === 'failed') ? COULD_NOT_CHECK : 0;
}
