import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { loadRevision } from '../../src/check/load-revision.js';
import { starterPolicy } from '../../src/cli/starter-policy.js';
import { surveyAgents } from '../../src/cli/survey.js';
import { POLICY_PATH } from '../../src/policy/paths.js';
import {
  agentFile,
  checkTree,
  contextOf,
  hookLines,
  newRules,
  script,
  treeOf,
} from '../support/in-memory.js';

async function starterFor(files: object) {
  const [{ agents }, { policy }] = await loadRevision(treeOf(files), contextOf());
  return starterPolicy(surveyAgents(agents, policy));
}

const uncommented = (text: string) =>
  text.replace(/# (?=guards:|checker:| {2}\w+:|authorCanSignOff:|models:)/g, '');

test.each([
  [['sonnet'], ['haiku', 'sonnet', 'inherit']],
  [
    ['claude-opus-4-5', 'haiku'],
    ['haiku', 'sonnet', 'opus', 'inherit'],
  ],
  [['haiku', 'inherit'], undefined],
  [[], undefined],
])('with %j in use, no cheaper model is forbidden', async (used, allowed) => {
  const files = used.map((model, at) => agentFile(`a${at}`, 'tools: Read', `model: ${model}`));
  expect(parse(await starterFor(Object.assign({}, ...files))).defaults.models).toEqual(allowed);
});

test("names the team's scripts that might block, and trusts none until it is uncommented", async () => {
  const guarded = (name: string, path: string) =>
    agentFile(name, 'tools: Bash', ...hookLines(`"$CLAUDE_PROJECT_DIR"/${path}`));
  const files = {
    ...guarded('code-reviewer', 'hooks/read.sh'),
    ...guarded('builder', 'hooks/deny.sh'),
    ...guarded('logged', 'hooks/log.sh'),
    'hooks/read.sh': script('grep -q "git diff" || exit 2'),
    'hooks/deny.sh': script('grep -q "rm -rf" && exit 2', 'exit 0'),
    'hooks/log.sh': script('cat >> log'),
  };
  const text = await starterFor(files);
  const flagged = async (policy: string) => {
    const { findings } = await checkTree({ ...files, [POLICY_PATH]: policy });
    return [...new Set(findings.map(({ agent }) => agent))].sort();
  };
  expect(await flagged(text)).toEqual(['builder', 'code-reviewer', 'logged']);
  expect(await flagged(uncommented(text))).toEqual(['logged']);
});

test('offers a role to the agents that look like reviewers', async () => {
  const names = ['verifier', 'security-scanner', 'revisor', 'review-fixer', 'builder', 'critic'];
  const files = Object.assign(
    agentFile('sam', 'description: Reviews each migration.', 'tools: Read, Write'),
    ...names.map((name) => agentFile(name, 'tools: Read')),
  );
  const text = await starterFor(files);
  expect(parse(uncommented(text)).roles.checker.names.sort()).toEqual([
    'revisor',
    'sam',
    'security-scanner',
    'verifier',
  ]);
  expect(newRules(await checkTree({ ...files, [POLICY_PATH]: text }))).toEqual([]);
  expect(newRules(await checkTree({ ...files, [POLICY_PATH]: uncommented(text) }))).toEqual([
    'read-only',
  ]);
});
