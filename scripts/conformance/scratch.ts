import { execFile } from 'node:child_process';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Files } from './fixture.js';
import { writeFiles } from './write-files.js';

const GIT_IDENTITY = ['-c', 'user.name=Conformance', '-c', 'user.email=conformance@example.com'];

export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  // Claude Code looks trust up by the resolved path.
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'conformance-')));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Commits the files to a new git repository, which lasts as long as `use` runs. */
export function inScratchRepo<T>(files: Files, use: (repo: string) => Promise<T>): Promise<T> {
  return inScratchFolder(async (repo) => {
    writeFiles(repo, files);
    await git(repo, 'init', '--initial-branch=main', '--template=');
    await git(repo, 'add', '--all', '--force');
    await git(repo, 'commit', '--quiet', '--allow-empty', '--message=Fixture');
    return use(repo);
  });
}

async function git(cwd: string, ...args: string[]): Promise<void> {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull };
  await promisify(execFile)('git', [...GIT_IDENTITY, ...args], { cwd, env });
}
