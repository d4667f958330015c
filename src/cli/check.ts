import { findWorkspace, workspaceTree } from '../local/workspace.js';
import type { Report } from '../report/report.js';
import { choose } from './arguments.js';
import type { Arguments } from './arguments.js';
import { print, usesColour } from './output.js';
import { withProgress } from './progress.js';

const FORMATS: Record<string, (report: Report, args: Arguments) => Promise<string>> = {
  text: async (report, { verbose }) =>
    (await import('../report/text.js')).renderText(report, usesColour(), verbose),
  json: async (report) => (await import('../report/json.js')).renderJson(report),
  markdown: async (report) => (await import('../report/summary.js')).renderSummary(report),
  sarif: async (report) => (await import('../report/sarif.js')).renderSarif(report),
  github: async (report) => (await import('../report/annotations.js')).renderAnnotations(report),
};

export async function check(args: Arguments): Promise<number> {
  if (args.org) {
    return (await import('./check-organisation.js')).checkEveryRepository(args.org, args);
  }
  const render = choose('format', args.format ?? 'text', FORMATS);
  const report = await withProgress(async (progress) => {
    progress('Reading files');
    const workspace = findWorkspace(process.cwd());
    const isWhole = !(args.pr || args['agents-dir'] || args.base || args.staged);
    // Git lists the files while the rest of the program loads.
    const [tree, { checkWorkspace }] = await Promise.all([
      isWhole ? workspaceTree(workspace) : undefined,
      import('./check-workspace.js'),
    ]);
    return checkWorkspace(workspace, args, progress, tree);
  });
  print(await render(report, args));
  return report.verdict === 'pass' ? 0 : 1;
}
