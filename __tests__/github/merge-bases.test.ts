import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Repository } from '../../src/github/api/repository.js';
import { readRevisions } from '../../src/github/api/revisions.js';
import { readPath } from '../../src/tree/links.js';
import { merge } from '../../src/tree/merge.js';
import { clientOf } from '../action/scenario.js';
import { FakeGitHub } from '../support/github/fake-github.js';

const COMPARE = 'repos/compare-commits-with-basehead';

let github: FakeGitHub;
let repo: any;
beforeEach(async () => {
  github = await FakeGitHub.start();
  repo = github.addRepo('acme/app', { a: 'wide', b: 'wide', same: 'same' });
  repo.git.branch('dev', repo.tip());
});
afterEach(() => github.close());

async function mergeDev() {
  const repository = new Repository(clientOf(github), { owner: 'acme', repo: 'app' });
  const { tree } = await merge(await readRevisions(repository, repo.tip(), repo.tip('dev')));
  return async (path: string) => ((await readPath(tree, path)) as any).text;
}

const comparisons = () => github.requests.filter(({ route }) => route === COMPARE).length;

/** Each branch narrows a file and merges the other. Then `dev` undoes both. */
function crissCross() {
  const [main, dev] = [
    repo.commit({ a: 'narrow' }),
    repo.commit({ b: 'narrow' }, { branch: 'dev' }),
  ];
  repo.git.merge(dev, 'main');
  repo.git.merge(main, 'dev');
  repo.commit({ a: 'wide', b: 'wide' }, { branch: 'dev' });
}

test('a branch with no merge commit takes one comparison', async () => {
  repo.commit({ a: 'narrow' });
  repo.commit({ b: 'narrow' }, { branch: 'dev' });
  const read = await mergeDev();
  expect([await read('a'), await read('b'), comparisons()]).toEqual(['narrow', 'narrow', 1]);
});

test('a branch that merged its base and fell behind again takes two', async () => {
  repo.commit({ b: 'narrow' }, { branch: 'dev' });
  repo.git.merge(repo.commit({ c: '' }), 'dev');
  repo.commit({ a: 'narrow' });
  const read = await mergeDev();
  expect([await read('a'), await read('b'), comparisons()]).toEqual(['narrow', 'narrow', 2]);
});

test('a diff too large for the first page still gets its merge', async () => {
  repo.commit({ a: 'narrow' });
  repo.commit({ b: 'narrow' }, { branch: 'dev' });
  github.fail('server-error', { route: COMPARE, url: '&page=1', persistent: true });
  const read = await mergeDev();
  expect([await read('a'), await read('b')]).toEqual(['narrow', 'narrow']);
});

test('both of two merge bases count', async () => {
  crissCross();
  const read = await mergeDev();
  expect([await read('a'), await read('b')]).toEqual(['wide', 'wide']);
});

test('when the first page fails, only what depends on an unknown base is in doubt', async () => {
  crissCross();
  github.fail('server-error', { route: COMPARE, url: '&page=1', persistent: true });
  const read = await mergeDev();
  expect(await read('same')).toBe('same');
  await expect(read('a')).rejects.toThrow(/several merge bases/);
});
