import { expect, test } from '@jest/globals';
import { objectionUnderAllowList } from '../../src/shell/allow-list.js';
import { entriesBeyond, onlyReads } from '../../src/shell/entries.js';

test('everyday allow rules for reading only read', () => {
  const rules =
    `git status,git status:*,git status*,git diff:*,git diff --stat *,git log *,git log*,
    git --no-pager show *,git blame:*,git branch,git branch --show-current,git rev-parse:*,ls:*,cat:*,
    cat src/*,grep:*,head *,wc:*,jq:*,tree:*,echo:*,cd:*,pwd,which:*,gh pr view:*,gh pr diff:*,
    gh issue list:*,gh run view *`.split(/,\s*/);
  expect(rules.filter((rule) => !onlyReads(rule))).toEqual([]);
});

test('a rule that leaves room to change files or run programs does not', () => {
  const rules =
    `*,git *,git:*,git diff*,git -C * diff *,git -c *,git * status,git branch:*,git tag *,
    git config:*,git stash:*,git reflog *,git grep:*,git diff --output=*,ls*,find:*,sed:*,sed -n *,
    awk:*,sort:*,rg:*,xargs:*,env *,tee:*,touch *,npm test,gh *,gh pr:*,gh api:*,cat * > out,
    echo "*",ls; *,f=*`.split(/,\s*/);
  expect(rules.filter(onlyReads)).toEqual([]);
});

test('an entry of the guard is within `read` only if every command that it takes in is', () => {
  const entries = ['read', 'ls *', 'git diff', 'git diff *', 'github-read', 'gh pr view'];
  expect(entriesBeyond(['read'], entries)).toEqual(['git diff *', 'github-read', 'gh pr view']);
});

test('a pattern takes in narrower patterns, and only `*` takes in a set', () => {
  const entries = ['npm run lint', 'npm run:*', 'npm *', 'read'];
  expect(entriesBeyond(['npm run *'], entries)).toEqual(['npm *', 'read']);
  expect(entriesBeyond(['*'], entries)).toEqual([]);
});

test.each([
  ['f=*', 'f=1 touch out'],
  ['a=1 f=*', 'a=1 f=1 touch out'],
  ['git log ; echo *', "git log ';' echo --output=out"],
  ['git diff # --output=out', "git diff '#' --output=out"],
  ['find . -name "a -o -delete -name b"', `find . -name '"a' -o -delete -name 'b"'`],
])('%s is beyond `read`, since the guard matches it with %s', (entry, command) => {
  expect(objectionUnderAllowList(command, [entry])).toBeUndefined();
  expect(entriesBeyond(['read'], [entry])).toEqual([entry]);
});
