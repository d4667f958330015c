// Runs the core on files held in memory.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GUARD_FILE_NAME } from '../../src/hosts/claude/own-guard/command.js';
import { withGuardWired } from '../../src/hosts/claude/own-guard/wire.js';
import { listedTree } from '../../src/tree/tree.js';
import type { Entry, EntryKind } from '../../src/tree/tree.js';
import { inventoryOf } from '../../src/check/inventory.js';
import { checkChange as judgeChange } from '../../src/check/check-change.js';
import { checkTree as judgeTree } from '../../src/check/check-tree.js';
import { loadRevision } from '../../src/check/load-revision.js';
import { reportOf } from '../../src/report/report.js';
import type { Report } from '../../src/report/report.js';
import { wordFinding } from '../../src/report/sentences.js';
import { CheckError } from '../../src/util/errors.js';
import { MAX_FILE_BYTES } from '../../src/util/input-caps.js';

import { agentFile, agentText, policyFile } from '../../src/rules/example.js';

export { agentFile, agentText, policyFile };

export type Files = Record<string, any>;

function bytesOf(content: any): [EntryKind, Buffer] {
  if (typeof content === 'string' || Buffer.isBuffer(content)) {
    return ['file', Buffer.from(content)];
  }
  if (content.symlink !== undefined) {
    return ['symlink', Buffer.from(content.symlink)];
  }
  if (content.submodule) {
    return ['submodule', Buffer.from(content.submodule)];
  }
  if (content.base64) {
    return ['file', Buffer.from(content.base64, 'base64')];
  }
  return [
    content.executable ? 'executable' : 'file',
    Buffer.from(content.text.padEnd(content.padTo ?? 0, 'word ')),
  ];
}

/** Later layers replace earlier ones, and null deletes. */
export function treeOf(...layers: Files[]) {
  const blobs = new Map<string, Buffer>();
  const entries = Object.entries(Object.assign({}, ...layers))
    .filter(([, content]) => content !== null)
    .map(([path, content]): Entry => {
      const [kind, bytes] = bytesOf(content);
      const id = createHash('sha1').update(bytes).digest('hex');
      blobs.set(id, bytes);
      return { path, kind, id };
    });
  const textOf = ({ id }: Entry) =>
    blobs.get(id)!.length > MAX_FILE_BYTES ? null : blobs.get(id)!.toString();
  return listedTree(entries, async (wanted) => wanted.map(textOf));
}

export function contextOf(remotes: Record<string, string> = {}, today = '2027-01-15') {
  const remote = async ({ owner, repo, path, ref }: any) => {
    const text = remotes[`${owner}/${repo}/${path}@${ref}`];
    if (text === undefined) {
      throw new CheckError('Could not read the policy.');
    }
    return text;
  };
  return { library: { remote }, today };
}

export async function checkTree(files: Files, context: object = {}) {
  return reportOf(await judgeTree(treeOf(files), { ...contextOf(), ...context }));
}

export function revisionsOf(base: Files, change: Files, baseMoves?: Files) {
  const mergeBase = treeOf(base);
  const baseTip = baseMoves ? treeOf(base, baseMoves) : mergeBase;
  return { baseTip, mergeBase, head: treeOf(base, change) };
}

export async function checkChange(
  base: Files,
  change: Files,
  baseMoves?: Files,
  context: object = {},
) {
  return reportOf(
    await judgeChange(revisionsOf(base, change, baseMoves), { ...contextOf(), ...context }),
  );
}

export async function inventory(files: Files) {
  const [snapshot, { policy }] = await loadRevision(treeOf(files), contextOf());
  return inventoryOf(snapshot, policy);
}

/** The rules of the new findings, each once. */
export function newRules({ findings }: Report, severity?: string) {
  const fresh = findings.filter(
    (finding) => finding.status === 'new' && (!severity || finding.severity === severity),
  );
  return [...new Set(fresh.map(({ rule }) => rule as string))].sort();
}

/** The first new finding of a rule, as `path:line: message`. Agents' paths are given from their folder. */
export function said({ findings }: Report, rule: string) {
  const finding = findings.find((one) => one.status === 'new' && one.rule === rule);
  if (!finding) {
    return undefined;
  }
  const { path, line } = finding.cause.deleted ?? finding.cause.place;
  return `${path.replace(/^\.claude\/agents\//, '')}:${finding.cause.deleted ? '-' : ''}${line}: ${wordFinding(finding).message}`;
}

export const script = (...lines: string[]) => ({
  text: `#!/bin/sh\n${lines.join('\n')}\n`,
  executable: true,
});

export const settings = (value: object, name = 'settings') => ({
  [`.claude/${name}.json`]: JSON.stringify(value, null, 2),
});

/** Frontmatter lines for one command hook. */
export function hookLines(
  command: string,
  { event = 'PreToolUse', matcher = 'Bash', ...more }: any = {},
) {
  const extra = Object.entries(more).map(
    ([key, value]) => `          ${key}: ${JSON.stringify(value)}`,
  );
  const hook = [
    '        - type: command',
    `          command: ${JSON.stringify(command)}`,
    ...extra,
  ];
  return [
    'hooks:',
    `  ${event}:`,
    `    - matcher: ${JSON.stringify(matcher)}`,
    '      hooks:',
    ...hook,
  ];
}

export const settingsGuard = (command: string, matcher = 'Bash') =>
  settings({ hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] } });

export const GUARD_PATH = `.claude/hooks/${GUARD_FILE_NAME}`;

/** Our guard as `subagent-policy guard` leaves it: for these agents with an allow list, or for all with the deny list. */
export function ourGuard(agents: string[] | 'all', entries = ['read'], otherSettings: object = {}) {
  const scriptPath = GUARD_PATH;
  const limit: any = agents === 'all' ? { kind: 'deny-list' } : { kind: 'allow-list', entries };
  const path = '.claude/settings.json';
  return {
    [scriptPath]: readFileSync(`dist/guard/${GUARD_FILE_NAME}`, 'utf8'),
    [path]: withGuardWired(JSON.stringify(otherSettings, null, 2), path, {
      root: 'project',
      scriptPath,
      agents,
      limit,
    }),
  };
}

/** The agent that most tests need only one of. */
export const a = (...lines: string[]) => agentFile('a', ...lines);
