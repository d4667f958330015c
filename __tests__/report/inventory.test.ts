import { expect, test } from '@jest/globals';
import { renderInventoryCsv } from '../../src/report/inventory/csv.js';
import { renderInventoryHtml } from '../../src/report/inventory/html.js';
import { renderInventoryJson } from '../../src/report/inventory/json.js';
import { renderInventoryMarkdown } from '../../src/report/inventory/markdown.js';
import { renderInventoryText } from '../../src/report/inventory/text.js';
import {
  a,
  agentFile,
  hookLines,
  inventory,
  ourGuard,
  policyFile,
  script,
} from '../support/in-memory.js';
import { COPILOT, reviewer } from './agents.js';

const FILES = {
  ...policyFile(
    'roles: { listed: { names: [trusted], guards: [g.sh] } }',
    'exceptions: [{ agent: open, rules: [bash-guard], reason: Builds., expires: 2030-01-01 }]',
  ),
  ...reviewer('tools: Bash'),
  ...agentFile('db-reviewer', 'tools: Bash', ...hookLines('./g.sh')),
  ...agentFile('trusted', 'tools: Bash', ...hookLines('./g.sh')),
  ...agentFile('open', 'tools: Bash'),
  ...ourGuard(['code-reviewer'], ['read', 'github-read'], {
    permissions: { allow: ['Bash(make *)'] },
  }),
  'g.sh': script('grep -q ls || exit 2'),
  '.claude/skills/ship/SKILL.md':
    '---\ndescription: Ships.\nallowed-tools: Bash(git push *)\n---\nShip.\n',
  '.claude/skills/style/SKILL.md': '---\ndescription: Styles.\n---\nStyle.\n',
};

test('text says what each shell comes to, then lists projects, skills and exceptions', async () => {
  const text = renderInventoryText(await inventory(FILES), false).replace(/ {2,}/g, '|');
  expect(text).toContain('code-reviewer|reviewer|inherit|-|only read, github-read|');
  expect(text).toContain('db-reviewer|reviewer|inherit|maybe|unverified|');
  expect(text).toContain('open|-|inherit|maybe|unguarded|');
  expect(text).toContain('|trusted script|');
  expect(text).toContain('Project|Mode|Allows|Hooks\n.claude|default|Bash(make *)|PreToolUse\n');
  expect(text).toContain(
    'Skill|Pre-approves|Path\nship|Bash(git push *)|.claude/skills/ship/SKILL.md\n\n',
  );
  expect(text).toContain(
    'Exception for|Rules|Tools|Expires|Reason\nopen|bash-guard|all|2030-01-01|Builds.\n',
  );
  expect(text).toContain('Count the shell as open.');
  expect(text).toMatch(/1 of 2 reviewers may be able to write.*: `db-reviewer`\.\n$/);
});

test('the deny list is not shown as a limit', async () => {
  const text = renderInventoryText(
    await inventory({ ...a('tools: Bash'), ...ourGuard('all') }),
    false,
  );
  expect(text).toMatch(/maybe +deny list[^]*the shell can still write/);
});

test('the other formats hold the same', async () => {
  const found = await inventory(FILES);
  expect(
    renderInventoryMarkdown(found).match(/^\| (Agent|Project|Skill|Exception for) /gm),
  ).toHaveLength(4);
  const json = JSON.parse(renderInventoryJson(found));
  expect(json).toMatchObject({
    version: 1,
    projects: [{ path: '.claude' }],
    exceptions: [{ agent: 'open' }],
  });
  expect(json.agents[0]).toMatchObject({
    bashGuard: 'effective',
    bashGuardKind: 'allow-list',
    bashAllows: ['read', 'github-read'],
  });

  const [head, first, ...rest] = renderInventoryCsv(found).replaceAll('"', '').trim().split('\n');
  expect(head).toBe(
    'Agent,Roles,Model,Write,Shell,Delegate,Network,MCP,Commands,Budget,Path,Tools,Except,Guard,May write,Host,Kind,Details',
  );
  expect(first).toMatch(/,guarded,.*,only read, github-read,no,claude,agent,$/);
  expect(rest.slice(3).map((row) => /,(project|skill|exception),.*/.exec(row)![0])).toEqual([
    ',project,Mode: default; Allows: Bash(make *); Hooks: PreToolUse',
    ',skill,Pre-approves: Bash(git push *)',
    ',skill,',
    ',exception,Rules: bash-guard; Tools: all; Expires: 2030-01-01; Reason: Builds.',
  ]);
});

test('a file that two hosts load is one agent, with a row for each way that it is read', async () => {
  const files = {
    ...COPILOT,
    ...a('tools: Read'),
    ...reviewer('tools: Read, Write', 'disallowedTools: Write'),
  };
  const text = renderInventoryText(await inventory(files), false).replace(/ {2,}/g, '|');
  expect(text).toContain('\na|Claude Code, Copilot|');
  expect(text).toContain('code-reviewer|Claude Code|reviewer|inherit|-|');
  expect(text).toContain('code-reviewer|Copilot|reviewer|inherit|yes|');
  expect(text).toContain('3 agents.\n1 of 1 reviewer may');

  const page = renderInventoryHtml(await inventory(files)).replace(/<[^>]*>/g, '');
  expect(page).toContain('3 agents, with');
  expect(page).toContain('1 of 1 reviewer can or may write1 can write0 may write2 cannot write');
  expect(page).toContain('Agents 3\n');
});
