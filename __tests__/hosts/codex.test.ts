import { expect, test } from '@jest/globals';
import { fixed, toolsIn } from '../support/hosts.js';
import {
  checkChange,
  checkTree,
  inventory,
  newRules,
  policyFile,
  said,
} from '../support/in-memory.js';

const ASKS = 'sandbox_mode = "read-only"';
const FULL_ACCESS = 'sandbox_mode = "danger-full-access"';
const agent = (name: string, ...lines: string[]) => ({
  [`.codex/agents/${name}.toml`]: [
    `name = "${name}"`,
    'description = "Reviews."',
    ...lines.filter((line) => !line.startsWith('[')),
    'developer_instructions = """\nsandbox_mode = "no"\n"""',
    ...lines.filter((line) => line.startsWith('[')),
    '',
  ].join('\n'),
});
const reviewer = (...lines: string[]) => agent('code-reviewer', ...lines);
const config = (...lines: string[]) => ({ '.codex/config.toml': `${lines.join('\n')}\n` });

test.each(['recommended', 'strict'])(
  'under %s, a reviewer that asks to be read-only gets one finding',
  async (preset) => {
    const { findings } = await checkTree({
      ...policyFile(`extends: ${preset}`),
      ...reviewer(ASKS),
    });
    const aboutWriting = findings.filter(({ rule }) =>
      /read-only|bash-guard|ineffective/.test(rule),
    );
    expect(aboutWriting).toMatchObject([
      { rule: 'ineffective-restriction', cause: { place: { line: 3 } } },
    ]);
  },
);

test('a table in the settings can ask too', async () => {
  const files = config('[agents.code-reviewer]', 'description = "Reviews."', ASKS);
  expect(newRules(await checkTree(files))).toEqual(['ineffective-restriction']);
});

test('the inventory says that it can write all the same', async () => {
  expect((await inventory(reviewer(ASKS))).agents).toMatchObject([
    { host: 'codex', canWrite: true },
  ]);
});

test('asking does not excuse a shell that the policy denies', async () => {
  const policy = policyFile('defaults:', '  bash: deny');
  expect(newRules(await checkTree({ ...policy, ...agent('builder', ASKS) }), 'error')).toEqual([
    'bash-guard',
  ]);
});

test('a reviewer that does not ask is told to', async () => {
  expect(newRules(await checkChange({}, reviewer()), 'error')).toContain('read-only');
  expect(await fixed({}, reviewer())).toBe(Object.values(reviewer(ASKS))[0]);
});

test.each(['code-reviewer', 'scout'])('dropping the request widens %s', async (name) => {
  const report = await checkChange(agent(name, ASKS), agent(name));
  expect([report.verdict, report.groups.length]).toEqual(['fail', 1]);
  expect(said(report, 'widening')).toMatch(/:-3: In Codex, .* no longer asks to be read-only/);
});

test("the project's sandbox is a guard", async () => {
  expect(newRules(await checkTree({ ...reviewer(), ...config(ASKS) }))).toEqual([]);
  expect(newRules(await checkTree(agent('builder')))).toEqual([]);
  expect(newRules(await checkTree({ ...agent('builder'), ...config(FULL_ACCESS) }))).toEqual([
    'bash-guard',
  ]);
});

const rules = (text: string) => ({ '.codex/rules/a.rules': text });
const FORBIDS = 'prefix_rule(pattern = ["rm"], decision = "forbidden")\n';

test.each<[object, object, boolean]>([
  [config(ASKS), config(''), true],
  [config(ASKS), config(ASKS, 'default_permissions = ":workspace"'), true],
  [config(ASKS), config(ASKS, 'approvals_reviewer = "auto_review"'), true],
  [config(ASKS), config(ASKS, '[mcp_servers.db]', 'command = "db"'), true],
  [config(ASKS), rules('prefix_rule(pattern = ["sh"])\n'), true],
  [{}, config(FULL_ACCESS), true],
  [{}, config('default_permissions = "ours"'), true],
  [{}, config('[sandbox_workspace_write]', 'network_access = true'), true],
  [{}, config('[sandbox_workspace_write]', 'writable_roots = ["/srv"]'), true],
  [{}, config('[agents]', 'max_depth = 2'), true],
  [rules(FORBIDS), rules(''), true],
  [rules(FORBIDS), rules(FORBIDS.replace('forbidden', 'prompt')), true],
  [rules(FORBIDS), rules(FORBIDS.replace('"rm"', '"rm", "-r"')), true],
  [rules(FORBIDS), rules(`if False:\n\n  ${FORBIDS}`), true],
  [{}, rules('prefix_rule(pattern = ["sh"]) # was (decision = "prompt")\n'), true],
  [{}, rules(`prefix_rule(pattern = ["sh"], justification = 'Was (decision="prompt")')\n`), true],
  [{}, rules(`${FORBIDS.trim()}; prefix_rule(["sh"])\n`), true],
  [
    config('default_permissions = "ours"'),
    config('default_permissions = "ours"', 'approvals_reviewer = "auto_review"'),
    true,
  ],
  [config(FULL_ACCESS), config('[sandbox_workspace_write]', 'network_access = true'), false],
  [rules(FORBIDS), rules(`${FORBIDS}\n${FORBIDS.replace('rm', 'dd')}`), false],
  [rules(FORBIDS), rules(`${FORBIDS}\n# More to come.\n`.replaceAll('\n', '\r\n')), false],
  [rules(FORBIDS), rules(FORBIDS.replace(')', ', justification = "Use trash.") # Ours')), false],
  [rules(FORBIDS), rules("prefix_rule(decision='forbidden', pattern=['rm'])"), false],
  [rules(FORBIDS.replace('forbidden', 'prompt')), rules(FORBIDS), false],
  [rules(FORBIDS.replace('"rm"', '"rm", "-r"')), rules(FORBIDS), false],
  [config(ASKS), config('default_permissions = ":read-only"'), false],
  [{}, config('sandbox_mode = "workspace-write"', 'model = "gpt-5.5"'), false],
  [{}, config(ASKS), false],
  [{}, rules(FORBIDS), false],
  [
    rules(FORBIDS),
    rules('# Ours\nprefix_rule(\n  pattern = ["rm"],\n  decision = "forbidden",\n)\n'),
    false,
  ],
])('from %j to %j widens a reviewer: %s', async (before, after, widens) => {
  const report = await checkChange({ ...reviewer(ASKS), ...before }, after);
  expect(newRules(report, 'error').includes('widening')).toBe(widens);
});

test('a table in the settings takes its name and limits from its file', async () => {
  const files = {
    ...config('[agents.a]', 'description = "Reads."', 'config_file = "../roles/a.toml"'),
    'roles/a.toml': 'name = "b"\nfeatures.shell_tool = false\n',
  };
  expect(await toolsIn('codex', files)).toEqual({ b: 'Write Edit WebSearch' });
});

test.each<[object, string, RegExp]>([
  [agent('a', 'tools = ["read"]'), 'not-loaded', /a.toml:3: .*no setting such as this `tools`/],
  [agent('a', '[ features ]\nshell_tool = "no"'), 'not-loaded', /a.toml:6: .*`features` must be/],
  [agent('a', 'model = gpt'), 'not-loaded', /a.toml:3: .*not valid TOML/],
  [
    { ...agent('a'), ...config('', 'sandbox_mode = "readonly"') },
    'not-loaded',
    /config.toml:2: .*does not start/,
  ],
  [
    config('[agents.a]', 'config_file = "gone.toml"'),
    'not-loaded',
    /config.toml:2: .*`.codex\/gone.toml` is missing/,
  ],
  [agent('a', 'web_search = "disabled"'), 'ineffective-restriction', /a.toml:3: /],
])('%j is pointed out', async (files, rule, message) => {
  expect(said(await checkTree(files), rule)).toMatch(message);
});
