import { expect, test } from '@jest/globals';
import { Repository } from '../../src/github/api/repository.js';
import {
  BLOCKED,
  check,
  clientOf,
  expectRefusal,
  GAINS_BASH,
  manyAgents,
  openPull,
  outcomeOf,
  PASSED,
  setUp,
} from '../action/scenario.js';
import type { Files } from '../support/git-repo.js';

const DEEP = 'a/b/c/d/e/f/g/';
const packages = (count: number, pathOf: (number: number) => string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [pathOf(number), `${number}`]));

async function open(files: Files, treeLimit: number) {
  const { github, repo } = await setUp(files, { treeLimit });
  const repository = new Repository(clientOf(github), { owner: 'acme', repo: 'app' });
  return { github, repo, repository };
}

test.each([
  [1, false],
  [9, false],
  [40, false],
  [9, true],
])(
  'a listing cut at %i entries still gives what git has (GraphQL refused: %s)',
  async (limit, refused) => {
    const { github, repo, repository } = await open(
      {
        ...packages(12, (number) => `packages/p${number}/${DEEP}index.ts`),
        'packages/p3.md': 'Sorts before the folder of that name.',
        'packages/p4/caf\u00e9 \u{1f600}': { text: 'x', executable: true },
        'packages/p5/link': { symlink: '../p4' },
        'packages/p6/module': { submodule: 'a'.repeat(40) },
        'twin/one/same': 'x',
        'twin/two/same': 'x',
      },
      limit,
    );
    if (refused) {
      github.fail('forbidden', { route: 'graphql', persistent: true });
    }
    const tree = await repository.tree(repo.tip());
    const MODES = { file: '100644', executable: '100755', symlink: '120000', submodule: '160000' };
    const listed = tree
      .list('')
      .map((path) => `${MODES[tree.entry(path)!.kind]} ${tree.entry(path)!.id} ${path}`);
    const inGit = repo.git.git('ls-tree', '-r', '-z', 'main').split('\0').filter(Boolean);
    expect(listed.sort()).toEqual(inGit.map((line) => line.replace(/ \w+ (\w+)\t/, ' $1 ')).sort());
    expect(tree.entry('packages/p11/a/b/c/d/e/f/g/index.ts')!.size).toBe(2);
  },
);

test.each<[string, (number: number) => string]>([
  ['side by side', (number) => `packages/p${number}/index.ts`],
  ['eight folders deep', (number) => `packages/p${number}/${DEEP}index.ts`],
  ['below eight folders', (number) => `${DEEP}packages/p${number}/index.ts`],
])(
  'a change among too many packages for one listing, %s, takes at most 40 requests',
  async (_, pathOf) => {
    const { github, repo, pull } = await openPull(
      { [pathOf(399)]: 'Changed.' },
      packages(400, pathOf),
      { treeLimit: 200, validate: false },
    );
    repo.commit({ [pathOf(398)]: 'Changed.' });
    expect(outcomeOf(await check(pull))).toBe(PASSED);
    expect(github.requests.length).toBeLessThanOrEqual(40);
  },
);

test.each([
  ['primary-rate-limit', /rate limit/],
  ['graphql-error', /did not answer/],
] as const)(
  'a lasting %s of GraphQL does not become a request for each file',
  async (kind, message) => {
    const { github, pull } = await openPull(
      { x: '1' },
      manyAgents(300, (number) => `a${number}`, 'tools: Read'),
    );
    github.fail(kind, { route: 'graphql', persistent: true, waitSeconds: 1800 });
    expectRefusal(await check(pull), message);
    expect(github.requests.filter(({ route }) => route === 'git/get-blob')).toEqual([]);
  },
);

test('a commit with no files, which GitHub will not list, is an empty tree', async () => {
  const { github, repo } = await setUp();
  const empty = repo.commit({ '.claude': null, 'README.md': null });
  github.fail('not-found', { route: 'git/get-tree', url: empty, persistent: true });
  expect(outcomeOf(await check(repo.openPull(GAINS_BASH)))).toBe(BLOCKED);

  const full = repo.commit({ a: 'a' });
  github.fail('not-found', { route: 'git/get-tree', url: full, persistent: true });
  expectRefusal(await check(repo.openPull({ b: 'b' })), /Could not read the files/);
});
