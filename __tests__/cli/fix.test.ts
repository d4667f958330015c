import { lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { agentFile, agentText, settings } from '../support/in-memory.js';
import { workspace } from './workspace.js';

const PATH = '.claude/agents/reviewer.md';

test('keeps every other byte, and changes nothing the second time', async () => {
  const saved = (tools: string) =>
    Buffer.from(
      `\xef\xbb\xbf---\r\nname: reviewer\r\ndescription: V\xe9rifie.\r\n${tools}\r\n---\r\nMixed\nends \xff`,
      'latin1',
    );
  const { run, bytes } = workspace({ [PATH]: saved('allowed-tools: Read, Write\r\nmemory: user') });
  expect(await run('fix')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Fixed 1 file.'),
  });
  expect(bytes(PATH)).toEqual(saved('tools: Read\r\nmemory: user\r\ndisallowedTools: Write, Edit'));
  expect((await run('fix')).stdout).toBe('Nothing to fix automatically.\n');
});

test('`--dry-run` prints a diff that git can apply, and writes nothing', async () => {
  const { repo, run, bytes } = workspace(agentFile('reviewer', 'tools: Read, Write'));
  const { stdout } = await run('fix', '--dry-run');
  expect(repo.git('status', '--porcelain')).toBe('');
  repo.run(['apply'], stdout);
  expect(bytes(PATH).toString()).toBe(agentText('reviewer', 'tools: Read'));
});

test('`--base` undoes only what the change added', async () => {
  const { repo, run, bytes } = workspace(agentFile('reviewer', 'tools: Read, Bash'));
  repo.write(agentFile('reviewer', 'tools: Read, Bash, Edit') as any);
  await run('fix', '--base', 'main');
  expect(bytes(PATH).toString()).toBe(agentText('reviewer', 'tools: Read, Bash'));
});

test('edits the file behind a link, and keeps its mode', async () => {
  const { repo, run, bytes } = workspace({
    'team/r.md': { text: agentText('reviewer', 'tools: Read, Write'), executable: true },
    [PATH]: { symlink: '../../team/r.md' },
  });
  await run('fix');
  expect(bytes('team/r.md').toString()).toContain('tools: Read\n');
  expect(lstatSync(join(repo.path, PATH)).isSymbolicLink()).toBe(true);
  expect(statSync(join(repo.path, 'team/r.md')).mode & 0o100).toBe(0o100);
});

test('guards a shell rather than take it away, and says what is left', async () => {
  const { repo, run } = workspace({
    ...agentFile('reviewer', 'tools: Read, Bash'),
    '.claude/agents/b.md': '---\nname: b\n---\n',
  });
  expect(await run('fix')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/Wire the guard\n.*1 error to fix by hand/),
  });
  expect(repo.git('status', '--porcelain')).toBe('?? .claude/hooks/\n?? .claude/settings.json');
  expect(JSON.parse((await run('check', '--format', 'json')).stdout).findings).toMatchObject([
    { rule: 'not-loaded' },
  ]);
});

test('changes no file when one on disk is not the text that was judged', async () => {
  const other = agentFile('a-reviewer', 'tools: Read, Write');
  const { repo, run, bytes } = workspace({ 'README.md': '' });
  repo.branch('base');
  repo.commit({ ...other, ...agentFile('reviewer', 'tools: Read, Write') });
  repo.git('update-index', '--skip-worktree', PATH);
  const onDisk = agentText('reviewer', '# A note', 'tools: Read, Write');
  repo.write({ [PATH]: onDisk });
  expect(await run('fix', '--base', 'base')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('not the text that was judged'),
  });
  expect([bytes(PATH).toString(), repo.git('status', '--short')]).toEqual([onDisk, '']);
});

test('changes no file when one is outside a sparse checkout', async () => {
  const text = agentText('reviewer', 'tools: Read, Write');
  const { repo, run } = workspace({ [PATH]: text, [`web/${PATH}`]: text });
  repo.git('sparse-checkout', 'set', '.claude');
  expect(await run('fix')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('git sparse-checkout add'),
  });
  expect(repo.git('status', '--short')).toBe('');
});

test('keeps the line ends that git converted', async () => {
  const onDisk = (tools: string) => agentText('reviewer', tools).replaceAll('\n', '\r\n');
  const { repo, run, bytes } = workspace({ 'README.md': '' });
  repo.branch('base');
  repo.git('config', 'core.autocrlf', 'true');
  repo.commit(agentFile('reviewer', 'tools: Read, Write'));
  expect((await run('fix', '--base', 'base')).exitCode).toBe(0);
  expect(bytes(PATH).toString()).toBe(onDisk('tools: Read'));
});

test('fails when the guard that it wired does not clear the error', async () => {
  const { run } = workspace({
    ...agentFile('reviewer', 'tools: Read, Bash'),
    ...settings({ env: { NODE_OPTIONS: '--require ./setup.js' } }),
  });
  expect(await run('fix')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/Wire the guard\n.*1 error to fix by hand/),
  });
});

test('names the check that shows what is left', async () => {
  const { repo, run } = workspace(agentFile('reviewer', 'tools: Read'));
  repo.write({ '.claude/agents/b.md': '---\nname: b\n---\n' });
  expect((await run('fix', '--policy', 'strict', '--base', 'main')).stdout).toContain(
    'run `subagent-policy check --base main --policy strict`.',
  );
});
