import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { loadPolicy } from '../../src/policy/load.js';
import { POLICY_PATH } from '../../src/policy/paths.js';
import { PolicyError } from '../../src/policy/parse.js';
import { contextOf, policyFile, treeOf } from '../support/in-memory.js';

const load = async (files: object, remotes = {}) =>
  (await loadPolicy(treeOf(files), contextOf(remotes).library)).policy;

describe('an invalid policy says where and what', () => {
  test.each([
    [
      ['defaults:', '  modles: [haiku]'],
      '3:3: `defaults.modles` is not a known key. Did you mean `models`?',
    ],
    [['Defaults: {}'], '2:1: `Defaults` is not a known key. Did you mean `defaults`?'],
    [
      ['defaults:', '  bash: Guarded'],
      '3:9: `defaults.bash` must be `allow`, `guarded` or `deny`, not `Guarded`. Did you mean `guarded`?',
    ],
    [['defaults:', '  models: haiku'], '3:11: `defaults.models` must be a list'],
    [['defaults: [bash]'], '2:1: `defaults` must be a map'],
    [['roles: []'], '2:1: `roles` must be a map'],
    [['defaults:', '  maxTurns: 0'], '3:13: `defaults.maxTurns` must be a whole number above 0.'],
    [
      ['defaults:', '  denyTools: [Read, "Bash(rm *)"]'],
      '3:21: `defaults.denyTools` must be one tool name',
    ],
    [
      ['rules:', '  readonly: off'],
      '3:3: `rules.readonly` is not a known key. Did you mean `read-only`?',
    ],
    [
      ['roles:', '  reviewers:', '    bash: guarded'],
      '3:3: The role `reviewers` needs `names` or `paths`. Did you mean `reviewer`?',
    ],
    [
      ['exceptions:', '  - agent: a', '    rules: [widening]'],
      '3:5: `exceptions.reason` is missing.',
    ],
    [
      ['exceptions:', '  - {agent: a, rules: [widening], reason: r, expires: 2027-02-30}'],
      '3:55: `exceptions.expires` must be a date',
    ],
    [['approvers: [someone]'], '2:13: `approvers` must be `"@user"`'],
    [['ignore:\u00a0[a]'], '2:1: This is not valid YAML: a no-break space'],
    [['ignore: [a]', 'ignore: [b]'], '3:1: `ignore` is set twice.'],
    [['requiredAgents: [*-reviewer]'], 'Put quotes around a value that starts with `*`'],
    [
      ['extends: recomended'],
      '2:1: `extends` does not know `recomended`. Did you mean `recommended`?',
    ],
    [['extends: ./gone.yml'], '2:1: The policy file `.github/gone.yml` is not in the repository.'],
    [['extends: ../../x.yml'], 'is outside the repository'],
    [['extends: ./subagent-policy.yml'], '`extends` runs in a circle'],
  ])('%j', async (lines, message) => {
    await expect(load(policyFile(...lines))).rejects.toThrow(message);
  });

  test.each([
    [{ [POLICY_PATH]: '' }, 'starts with `version: 1`'],
    [{ [POLICY_PATH]: 'version: 2' }, '`version` must be 1'],
    [{ [POLICY_PATH]: Buffer.from('\ufeffversion: 1', 'utf16le') }, 'UTF-16'],
    [{ [POLICY_PATH]: { text: 'version: 1\n#', padTo: 1_100_000 } }, 'limit of 1 MiB'],
    [{ '.github/Subagent_Policy.yml': 'version: 1' }, 'Rename it to `.github/subagent-policy.yml`'],
    [{ ...policyFile(), '.github/subagent-policy.yaml': 'version: 1' }, 'Keep one'],
  ])('%#', async (files, message) => {
    await expect(load(files)).rejects.toThrow(message);
  });
});

describe('extends', () => {
  const exception = (agent: string) =>
    `exceptions: [{agent: ${agent}, rules: [widening], reason: r}]`;

  test('merges maps, replaces lists and adds up exceptions', async () => {
    const policy = await load({
      ...policyFile('extends: [./a/team.yml]', 'defaults: {models: [haiku]}', exception('own')),
      '.github/a/team.yml': `version: 1\nextends: ./org.yml\ndefaults: {models: [opus], maxTurns: 5}\n${exception('team')}`,
      '.github/a/org.yml': 'version: 1\nignore: [x]',
    });
    expect(policy.defaults).toEqual({ models: ['haiku'], maxTurns: 5 });
    expect(policy.exceptions.map(({ agent }) => agent)).toEqual(['team', 'own']);
    expect(policy).toMatchObject({ ignore: ['x'], approvers: ['maintain'] });
    expect(policy.roles).toEqual({});
  });

  test('spells readOnly out in each file before merging', async () => {
    const files = { '.github/team.yml': 'version: 1\ndefaults: {bash: allow}' };
    expect(
      (await load({ ...files, ...policyFile('extends: ./team.yml', 'defaults: {readOnly: true}') }))
        .defaults.bash,
    ).toBe('deny');
    expect(
      (await load(policyFile('roles: {reviewer: {bash: guarded}}'))).roles.reviewer,
    ).toMatchObject({
      readOnly: true,
      bash: 'guarded',
    });
  });

  test("reads a remote file's own files from its repository", async () => {
    const remotes = {
      'acme/rules/p/a.yml@v1': 'version: 1\nextends: ./b.yml',
      'acme/rules/p/b.yml@v1': 'version: 1\nignore: [x]',
    };
    expect((await load(policyFile('extends: acme/rules/p/a.yml@v1'), remotes)).ignore).toEqual([
      'x',
    ]);
  });

  test('a remote file that cannot be reached is not an invalid policy', async () => {
    const error = await load(policyFile('extends: acme/rules/a.yml@v1')).catch((thrown) => thrown);
    expect(error.message).toContain('Could not read');
    expect(error).not.toBeInstanceOf(PolicyError);
  });

  test('goes eight levels deep and no further', async () => {
    const chain = (depth: number) => ({
      ...policyFile('extends: ./1.yml'),
      ...Object.fromEntries(
        Array.from({ length: depth }, (_, i) => [
          `.github/${i + 1}.yml`,
          `version: 1\n${i + 1 < depth ? `extends: ./${i + 2}.yml` : 'ignore: [x]'}`,
        ]),
      ),
    });
    expect((await load(chain(8))).ignore).toEqual(['x']);
    await expect(load(chain(9))).rejects.toThrow('limit of 8 levels');
  });
});

test('a policy gives the same result however it was saved', async () => {
  const clean = 'version: 1\n# Équipe\ndefaults:\n  models: [haiku]\nrules:\n';
  const saved = `\ufeff---\n${clean}`.replaceAll('\n', '  \r\n');
  expect(await load({ '.github/subagent-policy.yaml': saved })).toEqual(
    await load({ [POLICY_PATH]: clean }),
  );
});

describe('the shipped policies', () => {
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(
    JSON.parse(readFileSync('policies/schema.json', 'utf8')),
  );
  const examples = readdirSync('policies/examples').map((name) => `examples/${name}`);

  test.each(['recommended.yml', 'strict.yml', 'none.yml', ...examples])(
    '%s loads and meets the JSON Schema',
    async (name) => {
      const text = readFileSync(`policies/${name}`, 'utf8');
      await expect(load({ [POLICY_PATH]: text })).resolves.toHaveProperty('defaults');
      expect(validate(parse(text))).toBe(true);
    },
  );

  test('the JSON Schema refuses an unknown key', () => {
    expect(validate({ version: 1, defaults: { modles: [] } })).toBe(false);
  });
});
