// The sample pages, made by the real loader from files in memory.
import { replay } from '../../__tests__/history/replay.js';
import { COPILOT } from '../../__tests__/report/agents.js';
import {
  agentFile,
  agentText,
  hookLines,
  inventory,
  script,
  settings,
} from '../../__tests__/support/in-memory.js';
import { joinInventories } from '../../src/check/inventory.js';
import { renderHistoryHtml } from '../../src/report/history/html.js';
import { renderInventoryHtml } from '../../src/report/inventory/html.js';

export const MARKUP_NAME = `"'></script><img src=x onerror=alert(1)>&amp;`;

const GUARD = { 'guard.sh': script('grep -q "rm " && exit 2', 'exit 0') };
const KINDS = [
  ['tools: Read, Grep'],
  ['tools: Read, WebFetch'],
  ['tools: Read, Bash', ...hookLines('$CLAUDE_PROJECT_DIR/guard.sh')],
  ['tools: Read, Edit, mcp__db__query'],
  [],
];

const FIVE = {
  ...GUARD,
  ...agentFile('docs-reader', 'tools: Read, Grep'),
  ...agentFile('researcher', 'tools: Read, WebFetch', 'model: haiku'),
  ...agentFile('code-reviewer', 'tools: Read, Bash', ...hookLines('$CLAUDE_PROJECT_DIR/guard.sh')),
  ...agentFile('migrator', 'tools: Read, Edit, mcp__db__query'),
  ...agentFile('release-manager', 'permissionMode: bypassPermissions'),
  ...settings({
    permissions: { allow: ['Bash(npm test *)'], deny: ['Read(.env)'] },
    hooks: { Stop: [{ hooks: [{ type: 'command', command: 'npm run lint' }] }] },
  }),
  '.claude/skills/ship/SKILL.md': '---\nallowed-tools: Bash(git *)\n---\n!`git status`\n',
  '.claude/agents/draft.md': '---\nname: draft\n---\n',
};

async function organisation(): Promise<string> {
  const names = Array.from({ length: 40 }, (_, index) => `acme/service-${index}`);
  const parts = names.map(async (repository) => {
    const agents = Array.from({ length: 50 }, (_, index) =>
      agentFile(
        `${index % 7 === 0 ? 'reviewer' : 'worker'}-${index}`,
        ...(KINDS[index % KINDS.length] ?? []),
      ),
    );
    return {
      inventory: await inventory(Object.assign({}, GUARD, ...agents)),
      relabel: <Entry>(entry: Entry): Entry => ({ ...entry, repository }),
    };
  });
  return renderInventoryHtml({
    ...joinInventories(await Promise.all(parts)),
    repositories: [
      ...names.map((name) => ({ name, status: 'read', archived: false }) as const),
      { name: 'acme/locked', status: 'failed', archived: false, reason: 'GitHub refused it.' },
    ],
  });
}

export async function samplePages(): Promise<Record<string, string>> {
  const markupFiles = {
    '.claude/agents/<b>.md': agentText(
      JSON.stringify(MARKUP_NAME),
      ...hookLines(`echo ${MARKUP_NAME}`),
    ),
  };
  const { history } = await replay(
    [
      agentFile('reviewer', 'tools: Read'),
      agentFile('reviewer', 'tools: Read, Write'),
      markupFiles,
    ],
    { author: MARKUP_NAME, subject: MARKUP_NAME },
  );
  return {
    five: renderInventoryHtml(await inventory(FIVE)),
    organisation: await organisation(),
    markup: renderInventoryHtml(await inventory(markupFiles)),
    hosts: renderInventoryHtml(await inventory({ ...COPILOT, ...agentFile('a', 'tools: Read') })),
    empty: renderInventoryHtml(await inventory({})),
    history: renderHistoryHtml(history),
  };
}
