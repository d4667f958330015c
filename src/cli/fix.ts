import { join } from 'node:path';
import { formatPatch, structuredPatch } from 'diff';
import type { Tree } from '../tree/tree.js';
import type { CheckResult } from '../check/result.js';
import { isFailing } from '../check/finding.js';
import type { Finding } from '../check/finding.js';
import { groupFindings } from '../check/groups.js';
import { GUARD_FILE_NAME } from '../hosts/claude/own-guard/command.js';
import { LoadCache } from '../hosts/load-cache.js';
import { fixAll } from '../fix/fix-all.js';
import type { Fix } from '../fix/find-fixes.js';
import { checkChange } from '../check/check-change.js';
import { checkTree } from '../check/check-tree.js';
import { applyEdit } from '../fix/apply-edit.js';
import { groupBy } from '../util/collections.js';
import { count, printable, shellWord } from '../util/text.js';
import { readJudgedFile } from '../local/judged-file.js';
import { localRevisions } from '../local/local-change.js';
import { findWorkspace, workspaceTree } from '../local/workspace.js';
import type { Workspace } from '../local/workspace.js';
import { writeAllOrNone } from '../local/write-files.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { allowListOf, asGuarded, planGuardWrites } from './guard-plan.js';
import type { WiringRequest } from './guard-plan.js';
import { stepsForIgnored } from './ignored-files.js';
import { print, printError } from './output.js';
import { announce, withProgress } from './progress.js';
import type { Progress } from './progress.js';

/** Latin-1 maps bytes to characters one to one, so whatever the file's encoding, the other lines keep their bytes. */
function fixBytes(bytes: Buffer, fixes: Fix[]): Buffer {
  const asBytes = (line: string): string => Buffer.from(line).toString('latin1');
  const text = fixes.reduce(
    (sofar, fix) => applyEdit(sofar, { ...fix, lines: fix.lines.map(asBytes) }),
    bytes.toString('latin1'),
  );
  return Buffer.from(text, 'latin1');
}

function diffOf(path: string, before: Buffer, after: Buffer): string {
  const [was, now] = [before.toString(), after.toString()];
  const patch = formatPatch(
    structuredPatch(`a/${path}`, `b/${path}`, was, now, undefined, undefined, { context: 2 }),
  );
  return patch.replace(/^=+\n/, '').replace(/[^\n]*?(?=\r?\n)/g, printable);
}

/** The guards to wire for the errors that no edit fixed. */
function guardsFor({ findings }: CheckResult): WiringRequest[] {
  const wanted = findings
    .filter(isFailing)
    .flatMap(({ guard, context }) =>
      guard && context ? { guard, agent: asGuarded(context.agent) } : [],
    );
  const byLimit = groupBy(wanted, ({ guard }) =>
    guard.kind === 'deny-list' ? guard.kind : JSON.stringify(guard.entries),
  );
  return [...byLimit.values()].map((same) => {
    const [{ guard }] = same;
    return {
      agents: same.map(({ agent }) => agent),
      limit: guard.kind === 'deny-list' ? guard : allowListOf(guard.entries),
    };
  });
}

/** The files on disk, and how to judge them or an edited copy of them. */
async function readWorkspace(
  workspace: Workspace,
  args: Arguments,
  progress: Progress,
): Promise<{ tree: Tree; check: (head: Tree) => Promise<CheckResult> }> {
  progress('Reading files');
  const context = { ...(await contextFor(workspace, args, progress)), cache: new LoadCache() };
  const revisions = args.base ? await localRevisions(workspace, args) : undefined;
  const tree = revisions?.head ?? (await workspaceTree(workspace));
  announce(progress, 'Checking agents', tree);
  const check = (head: Tree): Promise<CheckResult> => {
    progress(head === tree ? 'Checking agents' : 'Trying fixes');
    return revisions
      ? checkChange({ ...revisions, head }, context)
      : checkTree(head, context, 'all');
  };
  return { tree, check };
}

function errorsOnDisk(workspace: Workspace, args: Arguments): Promise<Finding[]> {
  return withProgress(async (progress) => {
    const { tree, check } = await readWorkspace(workspace, args, progress);
    return (await check(tree)).findings.filter(isFailing);
  });
}

function describeErrorsLeft(errors: Finding[], args: Arguments): string {
  const options = (['base', 'policy', 'minimum-policy'] as const).map((option) =>
    args[option] ? ` --${option} ${shellWord(args[option])}` : '',
  );
  return printable(
    `${count(groupFindings(errors).length, 'error')} to fix by hand: run \`subagent-policy check${options.join('')}\`.`,
  );
}

export async function fix(args: Arguments): Promise<number> {
  const workspace = findWorkspace(process.cwd());
  const { root } = workspace;
  const { tree, fixes, result } = await withProgress(async (progress) => {
    const { tree, check } = await readWorkspace(workspace, args, progress);
    return { tree, ...(await fixAll(tree, check)) };
  });

  const edited = await Promise.all(
    [...groupBy(fixes, ({ path }) => path)].map(async ([path, own]) => {
      const before = await readJudgedFile(root, tree, path);
      return { path, titles: own.map(({ title }) => title), before, after: fixBytes(before, own) };
    }),
  );
  const guarded = await Promise.all(
    [...planGuardWrites(root, guardsFor(result))].map(async ([path, text]) => ({
      path,
      titles: [path.endsWith(GUARD_FILE_NAME) ? 'Write the guard' : 'Wire the guard'],
      before: tree.entry(path) ? await readJudgedFile(root, tree, path) : Buffer.alloc(0),
      after: Buffer.from(text),
    })),
  );
  const files = [...edited, ...guarded];
  if (!args['dry-run']) {
    writeAllOrNone(new Map(files.map(({ path, after }) => [join(root, path), after])));
  }
  const output = files.map(({ path, titles, before, after }) =>
    args['dry-run']
      ? diffOf(path, before, after)
      : titles.map((title) => `${printable(`${path}: ${title}`)}\n`).join(''),
  );
  print(output.join(''));

  // An edit was tried before it was made, but a guard was not, and settings can defeat it.
  const isWired = guarded.length > 0 && !args['dry-run'];
  const errors = isWired
    ? await errorsOnDisk(workspace, args)
    : result.findings.filter(
        (finding) => isFailing(finding) && !(finding.guard && guarded.length > 0),
      );
  const closing = [
    files.length === 0
      ? 'Nothing to fix automatically.'
      : `${args['dry-run'] ? 'Would fix' : 'Fixed'} ${count(files.length, 'file')}.`,
    ...(isWired
      ? await stepsForIgnored(
          workspace,
          guarded.map(({ path }) => path),
        )
      : []),
    ...(errors.length > 0 ? [describeErrorsLeft(errors, args)] : []),
  ];
  // The diff alone goes to standard output, so that it can be piped.
  (args['dry-run'] ? printError : print)(`${closing.join(' ')}\n`);
  return errors.length > 0 ? 1 : 0;
}
