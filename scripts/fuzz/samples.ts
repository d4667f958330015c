// The repositories that the fuzzer starts from: the tests' fixtures, and a few for what those lack.
import { readdirSync, readFileSync } from 'node:fs';
import {
  agentFile,
  agentText,
  ourGuard,
  settingsGuard,
} from '../../__tests__/support/in-memory.js';
import type { Files } from '../../__tests__/support/in-memory.js';
import { KINDS } from '../bench/samples/kinds.js';
import { json } from '../bench/samples/project.js';
import { readJsonLines } from '../conformance/json-lines.js';

const read = (path: string): string =>
  readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

function fixtures(name: string): Files[] {
  const store = new URL(`../../__tests__/fixtures/${name}.jsonl`, import.meta.url);
  return readJsonLines<Record<string, Files | undefined>>(store).map(({ files, base, head }) => ({
    ...files,
    ...base,
    ...head,
  }));
}

const REVIEWER = agentFile('code-reviewer', 'tools: Read, Bash');

const guardedBy = (command: string, files: Files): Files => ({
  ...REVIEWER,
  ...settingsGuard(`cd "$CLAUDE_PROJECT_DIR" && ${command}`),
  'guard.sh': { text: '#!/bin/sh\ngrep -q git || exit 2\n', executable: true },
  ...files,
});

const HOOKS = [
  guardedBy('npx tsx hooks/guard.ts', {
    'hooks/guard.ts': `import { readFileSync } from 'node:fs';
import { isAllowed, type Call } from './rules.js';
const call = JSON.parse(readFileSync(0, 'utf8')) as Call;
if (!isAllowed(call)) {
  process.exit(2);
}
`,
    'hooks/rules.ts': `export interface Call { tool_input: { command?: string } }
export const isAllowed = ({ tool_input }: Call): boolean => /^git /.test(tool_input.command!);
`,
  }),
  guardedBy('make -s guard', {
    Makefile:
      'SCRIPT := ./guard.sh\ninclude rules.mk\n.PHONY: guard\nguard: ready\n\t@$(SCRIPT) $(FLAGS)\n\t$(MAKE) ready\n',
    'rules.mk': 'FLAGS = --strict\nready:\n\ttest -x $(SCRIPT)\n',
  }),
  guardedBy('npm run -s guard', {
    'package.json': json({
      name: 'app',
      type: 'module',
      workspaces: ['packages/*'],
      imports: { '#rules': './rules.js' },
      scripts: { preguard: 'npm run ready', ready: 'node ready.js', guard: './guard.sh' },
    }),
    'ready.js': "import '#rules';\nimport 'rules';\n",
    'rules.js': 'export {};\n',
    'packages/rules/package.json': json({
      name: 'rules',
      main: 'a.js',
      exports: { '.': { import: './a.js' } },
    }),
    'packages/rules/a.js': 'export {};\n',
  }),
  guardedBy('PYTHONPATH=lib uv run guard', {
    'pyproject.toml': '[project]\nname = "guard"\n\n[project.scripts]\nguard = "guard.cli:main"\n',
    'src/guard/cli.py':
      'import subprocess\nfor check in open("src/guard/checks.txt"):\n    subprocess.run(check)\n',
    'src/guard/checks.txt': 'src/guard/one.sh\n',
    'src/guard/one.sh': 'find "$(dirname "$0")" -name \'*.txt\' | xargs cat "${0%.sh}.conf"\n',
  }),
  guardedBy('ruby guard.rb', {
    'guard.rb': "require_relative 'rules'\nexit 2 unless ok?(STDIN.read)\n",
    'rules.rb': 'def ok?(a) = a\n',
  }),
  guardedBy('./guard.sh', {
    '.gitattributes':
      '* text=auto\n*.sh eol=lf\n[attr]crlf text eol=crlf\n**/*.{bat,cmd} eol=crlf\n',
  }),
];

const OTHERS: Files[] = [
  { ...REVIEWER, ...ourGuard(['code-reviewer'], ['read', 'npm test *']) },
  { ...REVIEWER, ...ourGuard('all') },
  {
    'web/.claude/agents/reviewer.md': agentText('reviewer', 'tools: Read, mcp__db'),
    '.mcp.json': json({
      mcpServers: {
        db: { command: 'node', args: ['serve.js'], cwd: './db', env: { DB_CONFIG: './db.json' } },
      },
    }),
    'db/serve.js': "require('../db.json');\n",
    'db.json': json({ readOnly: true }),
  },
  {
    ...REVIEWER,
    '.claude/settings.json': json({
      permissions: {
        allow: ['Bash(git *)', 'Edit(src/**)'],
        ask: ['Bash(git push *)'],
        deny: ['Read(./.env)', 'Bash(rm *)'],
        additionalDirectories: ['../docs'],
      },
      sandbox: {
        enabled: true,
        excludedCommands: ['docker *'],
        network: { allowedDomains: ['*.example.com'] },
        filesystem: { denyWrite: ['/etc'] },
      },
      statusLine: { type: 'command', command: 'git status' },
      env: { PATH: './bin' },
    }),
  },
  {
    ...agentFile('code-reviewer', 'tools: Read, Skill', 'skills: diff'),
    '.claude/skills/diff/SKILL.md':
      '---\nname: diff\ndescription: Shows a diff.\nallowed-tools: Bash(git diff *), Read\ncontext: fork\nagent: code-reviewer\n---\nSee !`git diff`.\n```!\ngit log\n```\n',
    '.claude/commands/ship.md': '---\nallowed-tools: [Bash(git push *)]\n---\nShip $ARGUMENTS.\n',
  },
  {
    '.github/agents/a.agent.md':
      '---\ndescription: Looks.\ntools: [read, execute]\nmcp-servers: {db: {command: db, tools: ["*"]}}\n---\nLook.\n',
    '.github/hooks/guard.json': json({
      version: 1,
      hooks: { preToolUse: [{ type: 'command', bash: 'exit 2' }] },
    }),
  },
  {
    'opencode.json': json({
      permission: { bash: { '*': 'ask', 'git diff*': 'allow', 'rm *': 'deny' } },
      agent: {
        reviewer: {
          mode: 'subagent',
          permission: { edit: 'deny', bash: { '*': 'deny', 'git log*': 'allow' } },
        },
      },
    }),
  },
  ...readdirSync(new URL('../../policies/examples', import.meta.url)).map((name) => ({
    ...REVIEWER,
    '.github/subagent-policy.yml': read(`policies/examples/${name}`),
  })),
  ...['workflow', 'review', 'rerun'].map((name) => ({
    ...REVIEWER,
    [`.github/workflows/${name}.yml`]: read(`src/cli/templates/${name}.yml`),
  })),
];

/** In groups, each of which is drawn from as often as the others. */
export const SAMPLES: Files[][] = [
  fixtures('changes'),
  fixtures('claude-code'),
  fixtures('hosts'),
  [...HOOKS, ...OTHERS, { ...KINDS.plugin(4, 1).base, ...REVIEWER }],
];
