import { expect, test } from '@jest/globals';
import { agentFile, agentText, hookLines } from '../support/in-memory.js';
import { runCli } from '../support/run-cli.js';
import { workspace } from './workspace.js';

const bomb = [
  'a0: &a0 [x]',
  ...Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`),
];
const many = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`.claude/agents/${i}.md`, '']));

test.each<[string, () => object, number, string]>([
  ['an alias bomb', () => agentFile('a', ...bomb), 2, 'limit of 100 aliases'],
  ['an alias that holds itself', () => agentFile('a', 'x: &x [*x]'), 2, 'limit of 100 aliases'],
  ['deep flow nesting', () => agentFile('a', `x: ${'['.repeat(200_000)}`), 2, 'limit of 64 levels'],
  [
    'deep block nesting',
    () => agentFile('a', 'x:', `  ${'- '.repeat(200_000)}y`),
    2,
    'limit of 64 levels',
  ],
  [
    'a frontmatter of nearly 1 MiB',
    () => agentFile('a', `x: [${'a,'.repeat(500_000)}]`),
    2,
    'limit of 100,000 tokens',
  ],
  [
    'an endless tool list',
    () => agentFile('a', `tools: ${'A '.repeat(400_000)}`),
    2,
    'limit of 2,000 entries',
  ],
  [
    'a matcher that backtracks',
    () => agentFile('a', ...hookLines('exit 2', { matcher: '((.*)*.*){30}!' })),
    2,
    'backtracks past the limit',
  ],
  [
    'a 100 MB agent file',
    () => ({ '.claude/agents/a.md': Buffer.alloc(100_000_000, agentText('a')) }),
    1,
    'limit of 1 MiB',
  ],
  ['too many agent files', () => many(20_001), 2, 'limit of 20,000'],
])('%s is refused, naming the limit', async (_, files, exitCode, limit) => {
  const { repo } = workspace({ 'README.md': '' });
  repo.branch('base');
  repo.commit(files() as any);
  const options = { cwd: repo.path, env: { NODE_OPTIONS: '--max-old-space-size=400' } };
  const results = await Promise.all([
    runCli(['check'], options),
    runCli(['check', '--base', 'base', '--head', 'main'], options),
  ]);
  for (const result of results) {
    expect(result.stdout + result.stderr).toContain(limit);
    expect(result.exitCode).toBe(exitCode);
  }
});

test('a script that is hard to scan is not credited as a guard', async () => {
  const { json } = workspace({
    g: '\\"'.repeat(400_000),
    ...agentFile('a', ...hookLines('node g')),
  });
  expect((await json('inventory')).agents).toMatchObject([{ bashGuard: 'unverified' }]);
});

test('links that loop or leave the repository are not followed on disk', async () => {
  const outside = workspace(agentFile('secret', 'tools: Read'));
  const { json } = workspace({
    ...agentFile('a', 'tools: Read'),
    '.claude/agents/loop': { symlink: '.' },
    '.claude/agents/self.md': { symlink: 'self.md' },
    '.claude/agents/out': { symlink: `${outside.repo.path}/.claude/agents` },
  });
  expect(await json('inventory')).toMatchObject({
    agents: [{ name: 'a' }],
    skipped: [{ path: '.claude/agents/out' }],
  });
});
