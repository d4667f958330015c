import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { renderText } from '../report/text.js';
import { git } from '../local/git.js';
import { findWorkspace } from '../local/workspace.js';
import { checkWorkspace } from './check-workspace.js';
import { print, usesColour } from './output.js';

const PATH = '.claude/agents/code-reviewer.md';

function reviewer(...extraLines: string[]): string {
  const fields = [
    'name: code-reviewer',
    'description: Reviews each change for bugs.',
    'tools: Read, Grep, Glob',
    'model: sonnet',
  ];
  return ['---', ...fields, ...extraLines, '---', 'Report what you find. Change nothing.', ''].join(
    '\n',
  );
}

async function commit(folder: string, text: string, message: string): Promise<void> {
  mkdirSync(dirname(join(folder, PATH)), { recursive: true });
  writeFileSync(join(folder, PATH), text);
  await git(folder, ['add', '--all']);
  await git(folder, [
    '-c',
    'user.name=demo',
    '-c',
    'user.email=demo@example.com',
    'commit',
    '--message',
    message,
  ]);
}

/** Builds a repository with a pull request in a temporary folder, and runs the real check on it. */
export async function demo(): Promise<number> {
  // The user's own git settings, hooks and repository have no part in this.
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('GIT_')) {
      delete process.env[name];
    }
  }
  Object.assign(process.env, {
    GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : devNull,
    GIT_CONFIG_NOSYSTEM: '1',
  });
  const folder = mkdtempSync(join(tmpdir(), 'subagent-policy-demo-'));
  try {
    await git(folder, ['init', '--initial-branch', 'main']);
    await commit(folder, reviewer(), 'Add a reviewer');
    await git(folder, ['checkout', '-b', 'remember']);
    await commit(folder, reviewer('memory: project'), 'Let the reviewer remember');

    const diff = (await git(folder, ['diff', '--unified=9', 'main'])).replace(/^[^]*?\n@@.*\n/, '');
    const report = await checkWorkspace(findWorkspace(folder), { base: 'main' });
    print(
      `A pull request adds one line to ${PATH}, and leaves \`tools\` alone:\n\n${diff.replace(/^(?=.)/gm, '  ')}\n` +
        `$ subagent-policy check --base main\n${renderText(report, usesColour())}`,
    );
    return 0;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
