// A fault in one file of a repository, through a whole check and every format.
import { contextOf, revisionsOf, treeOf } from '../../__tests__/support/in-memory.js';
import type { Files } from '../../__tests__/support/in-memory.js';
import { checkChange } from '../../src/check/check-change.js';
import { checkTree } from '../../src/check/check-tree.js';
import { inventoryOf } from '../../src/check/inventory.js';
import { loadRevision } from '../../src/check/load-revision.js';
import { findFixes } from '../../src/fix/find-fixes.js';
import { renderAnnotations } from '../../src/report/annotations.js';
import { renderInlineComment } from '../../src/report/markdown/inline-comment.js';
import { renderInventoryCsv } from '../../src/report/inventory/csv.js';
import { renderInventoryJson } from '../../src/report/inventory/json.js';
import { renderInventoryText } from '../../src/report/inventory/text.js';
import { renderInventoryHtml } from '../../src/report/inventory/html.js';
import { renderJson } from '../../src/report/json.js';
import { reportOf } from '../../src/report/report.js';
import type { Report } from '../../src/report/report.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderSummary } from '../../src/report/summary.js';
import { renderText } from '../../src/report/text.js';
import { SAMPLES } from './samples.js';
import * as syntax from './syntax.js';
import { assert } from './target.js';
import type { Target } from './target.js';

export function assertPrintable(...texts: string[]): void {
  assert(!texts.some((text) => text.includes('\x1b')), 'a terminal escape got through');
}

function render(report: Report): void {
  const comments = report.groups.slice(0, 25).map((group) => renderInlineComment(group));
  assertPrintable(
    renderText(report, false),
    renderSummary(report),
    renderAnnotations(report),
    ...comments,
  );
  JSON.parse(renderJson(report));
  JSON.parse(renderSarif(report));
}

async function judgeChange(base: Files, change: Files): Promise<void> {
  const result = await checkChange(revisionsOf(base, change), contextOf());
  render(reportOf(result, await findFixes(result)));
}

async function judgeTree(files: Files): Promise<void> {
  render(reportOf(await checkTree(treeOf(files), contextOf())));
}

async function list(files: Files): Promise<void> {
  const [snapshot, { policy }] = await loadRevision(treeOf(files), contextOf());
  const inventory = inventoryOf(snapshot, policy);
  assertPrintable(renderInventoryText(inventory, false));
  JSON.parse(renderInventoryJson(inventory));
  renderInventoryCsv(inventory);
  renderInventoryHtml(inventory);
}

function textOf(content: Files[string]): string | undefined {
  return typeof content === 'string' ? content : content?.padTo ? undefined : content?.text;
}

function inFiles(path: RegExp, pieces: string[], content = /^/): Target {
  const groups = SAMPLES.map((samples) =>
    samples.flatMap((files) =>
      Object.keys(files).flatMap((one) => {
        const text = textOf(files[one]);
        return text !== undefined && path.test(one) && content.test(text)
          ? { files, path: one, text }
          : [];
      }),
    ),
  ).filter((group) => group.length > 0);
  return {
    syntax: pieces,
    trial(dice, mutator) {
      const { files, path, text } = dice.pick(dice.pick(groups));
      const faulty = (): Files => ({
        [path]: { text: mutator.file(path, text), executable: files[path].executable },
      });
      const change = faulty();
      if (dice.oneIn(4)) {
        const all = { ...files, ...change };
        return {
          input: { files: all },
          run: dice.oneIn(2) ? () => judgeTree(all) : () => list(all),
        };
      }
      const [base, head] = dice.pick<() => [Files, Files]>([
        () => [files, change],
        () => [{ ...files, [path]: null }, change],
        () => [{ ...files, ...change }, { [path]: files[path] }],
        () => [{ ...files, ...change }, faulty()],
      ])();
      return { input: { base, change: head }, run: () => judgeChange(base, head) };
    },
  };
}

/** Odd names, and links that lead anywhere. */
const paths: Target = {
  syntax: [
    '.claude/',
    'agents/',
    'skills/',
    '.claude-plugin/',
    '.opencode/',
    '.codex/',
    '.CLAUDE/',
    '.md',
    '{{a}}/',
    '{%',
    '<%',
  ],
  trial(dice, mutator) {
    const base = dice.pick(dice.pick(SAMPLES));
    const known = ['.claude/agents/a.md', ...Object.keys(base)];
    const above = (): string => dice.pick(known).split('/').slice(0, dice.between(1, 4)).join('/');
    // What git would hold.
    const valid = (path: string): string =>
      path
        .slice(0, 4000)
        .replaceAll('\0', '')
        .split('/')
        .filter((part) => !/^\.{0,2}$/.test(part))
        .join('/') || 'a';
    const link = (): Files => {
      const path = above();
      const replaced = known.filter((one) => one.startsWith(`${path}/`)).map((one) => [one, null]);
      const target = '../'.repeat(dice.between(0, 3)) + above();
      const entry = dice.oneIn(8)
        ? { submodule: 'a' }
        : { symlink: dice.oneIn(3) ? mutator.text(target).slice(0, 4000) : target };
      return { ...Object.fromEntries(replaced), [path]: entry };
    };
    const copy = (path: string): Files => ({
      [valid(mutator.text(path))]: base[path] ?? '',
      ...(dice.oneIn(2) && { [path]: null }),
    });
    const change = Object.assign(
      {},
      ...dice.several(1, 3, () => (dice.oneIn(2) ? link() : copy(dice.pick(known)))),
    ) as Files;
    return { input: { base, change }, run: () => judgeChange(base, change) };
  },
};

const { JAVASCRIPT, JSON_TEXT, MAKE, MARKDOWN, PYTHON, SHELL, TOML, TOOLS, TYPESCRIPT, YAML } =
  syntax;
const FRONTMATTER = [...YAML, ...TOOLS, ...MARKDOWN];

export const FILE_TARGETS: Record<string, Target> = {
  agents: inFiles(/^(?!\.(github|opencode)).*agents\/.*\.md$/, FRONTMATTER),
  settings: inFiles(/settings(\.local)?\.json$|\.mcp\.json$/, [...JSON_TEXT, ...TOOLS]),
  permissions: inFiles(/settings\.json$/, TOOLS, /"(permissions|sandbox)"/),
  hooks: inFiles(/(settings|hooks)\.json$|\.md$/, SHELL, /command"?:/),
  skills: inFiles(/SKILL\.md$|commands\/.*\.md$/, [...FRONTMATTER, ...SHELL]),
  plugins: inFiles(/(plugin|marketplace|hooks)\.json$/, [
    ...JSON_TEXT,
    './',
    '${CLAUDE_PLUGIN_ROOT}/',
  ]),
  shell: inFiles(/\.sh$/, SHELL),
  python: inFiles(/\.py$/, PYTHON),
  javascript: inFiles(/(?<!subagent-guard)\.[cm]?js$/, JAVASCRIPT),
  typescript: inFiles(/\.ts$/, [...JAVASCRIPT, ...TYPESCRIPT]),
  'other-scripts': inFiles(/\.(rb|ps1|txt)$|\.gitattributes$/, [...SHELL, ...TOOLS, ' eol=crlf\n']),
  make: inFiles(/Makefile$|\.mk$/, [...MAKE, ...MAKE, ...SHELL]),
  'package-json': inFiles(/package\.json$/, [...JSON_TEXT, ...SHELL]),
  pyproject: inFiles(/pyproject\.toml$/, TOML),
  'guard-wiring': inFiles(
    /settings\.json$/,
    [...SHELL, ' --allow ', ' --agent ', ' --all', "'\\''"],
    /subagent-guard/,
  ),
  workflows: inFiles(/^\.github\/workflows\//, [...YAML, 'subagent-policy@', ' check', '${{']),
  policy: inFiles(/^(?!\.github\/workflows).*\.yml$/, [
    ...YAML,
    ...TOOLS,
    './',
    '@',
    'read',
    'npm test *',
  ]),
  copilot: inFiles(/^\.github\/(agents|hooks)\//, FRONTMATTER),
  opencode: inFiles(/opencode/, [...FRONTMATTER, ...JSON_TEXT]),
  codex: inFiles(/\.codex\//, TOML),
  paths,
};
