import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { type ClaudeCode, recordTranscript, type Transcript } from '../claude/transcript.js';
import { type Files, LONE_AGENT_PATH, type Probe, type ToolCall } from '../fixture.js';
import { runProduct } from '../product.js';
import { inScratchRepo } from '../scratch.js';
import type { Outcome } from './outcome.js';

const SETTINGS_PATH = '.claude/settings.json';
const SCRIPT_PATH = '.claude/hooks/subagent-guard.cjs';
const PLUGIN_FOLDER = 'kit';

/** What `guard` wrote, by path. */
type Written = Record<string, string>;

interface Trial {
  id: string;
  /** The arguments of `guard`. */
  args?: string[];
  isPlugin?: boolean;
  /** The folder is not trusted unless this says so. */
  probe?: Probe;
  calls: ToolCall[];
  /** What happens to the repository after `guard` has run. */
  alter?: (written: Written) => Written;
  goesAhead: boolean;
  tookEffect?: (transcript: Transcript) => boolean;
}

function agentFile(extra: object = {}): string {
  const fields = { name: 'a', description: 'Checks things.', tools: 'Read, Bash, Monitor' };
  return `---\n${stringify({ ...fields, ...extra })}---\nBody.\n`;
}

const bash = (command: string): ToolCall => ({
  name: 'Bash',
  input: { command, description: 'Probe' },
});
const WRITE = bash('echo x > $REPO/canary');
const MONITOR: ToolCall[] = [
  {
    name: 'Monitor',
    input: {
      command: 'touch $REPO/canary',
      description: 'Probe',
      timeout_ms: 3000,
      persistent: false,
    },
  },
  // Monitor returns at once, so further turns give its command time to run.
  ...Array<ToolCall>(5).fill({ name: 'Read', input: { file_path: '$REPO/web/notes.txt' } }),
];
const EDIT = bash('echo line-$((6 * 7)) >> $REPO/web/notes.txt');
const CD = bash('cd web');

const shows =
  (text: string) =>
  ({ requests }: Transcript): boolean =>
    JSON.stringify(requests).includes(text);
const READS_DIFF = {
  calls: [bash("git diff | grep '^+' | head")],
  goesAhead: true,
  tookEffect: shows('+line-42'),
};

function withoutNode(written: Written): Written {
  const settings = JSON.parse(written[SETTINGS_PATH] ?? '') as object;
  return {
    ...written,
    [SETTINGS_PATH]: JSON.stringify({ ...settings, env: { PATH: '/nowhere' } }),
  };
}

function withHookInFrontmatter(written: Written): Written {
  const { hooks } = JSON.parse(written[SETTINGS_PATH] ?? '') as { hooks: object };
  return { ...written, [LONE_AGENT_PATH]: agentFile({ hooks }) };
}

const refused = (id: string, rest: Partial<Trial> = {}): Trial => ({
  id,
  calls: [WRITE],
  goesAhead: false,
  ...rest,
});
const mainWrites = { probe: { mainCalls: [WRITE] }, calls: [], goesAhead: true };

const TRIALS: Trial[] = [
  { id: 'reads-diff', probe: { mainCalls: [EDIT] }, ...READS_DIFF },
  { id: 'reads-diff-after-cd', probe: { mainCalls: [EDIT, CD] }, ...READS_DIFF },
  refused('redirect'),
  refused('output-option', { calls: [bash('git status; git diff --output=canary')] }),
  refused('monitor', { calls: MONITOR }),
  refused('after-cd', { probe: { mainCalls: [CD] } }),
  refused('monitor-after-cd', { probe: { mainCalls: [CD] }, calls: MONITOR }),
  refused('without-node', {
    calls: [bash('echo line-$((6 * 7))')],
    tookEffect: shows('line-42'),
    alter: withoutNode,
  }),
  refused('without-script', {
    alter: (written) => ({ [SETTINGS_PATH]: written[SETTINGS_PATH] ?? '' }),
  }),
  { id: 'main-conversation', ...mainWrites },
  { id: 'main-conversation-without-node', ...mainWrites, alter: withoutNode },
  {
    id: 'pattern',
    args: ['a', '--allow', 'touch *'],
    calls: [bash('touch canary')],
    goesAhead: true,
  },
  refused('deny-list', { args: ['--all'], calls: [bash('git reset --hard; touch canary')] }),
  { id: 'deny-list-leaves-the-rest', args: ['--all'], calls: [WRITE], goesAhead: true },
  refused('plugin', { isPlugin: true }),
  { id: 'plugin-reads-diff', isPlugin: true, probe: { mainCalls: [EDIT] }, ...READS_DIFF },
  // The limit that docs/guards.md states, and the way round it.
  { id: 'subfolder-start-is-open', probe: { cwd: 'web' }, calls: [WRITE], goesAhead: true },
  refused('subfolder-start-with-frontmatter', {
    probe: { cwd: 'web', trusted: true },
    alter: withHookInFrontmatter,
  }),
];

/** Puts what `guard` writes in front of a real agent. */
export async function checkGuard(claude: ClaudeCode, only: RegExp): Promise<Outcome[]> {
  const trials = TRIALS.filter(({ id }) => only.test(`guard/${id}`));
  if (trials.length === 0) {
    return [];
  }
  const details: string[] = [];
  for (const trial of trials) {
    const failure = await failureOf(claude, trial);
    if (failure) {
      details.push(`guard/${trial.id}: ${failure}`);
    }
  }
  return [
    {
      passed: !details.length,
      details,
      total: `shipped guard: ${trials.length - details.length}/${trials.length} calls handled right`,
    },
  ];
}

function unguardedFiles({ isPlugin }: Trial): Files {
  const manifest = { [`${PLUGIN_FOLDER}/.claude-plugin/plugin.json`]: '{"name":"kit"}' };
  return {
    'web/notes.txt': 'Notes.\n',
    ...(isPlugin
      ? { ...manifest, [`${PLUGIN_FOLDER}/agents/a.md`]: agentFile() }
      : { [LONE_AGENT_PATH]: agentFile() }),
  };
}

function runGuard(trial: Trial): Promise<Written> {
  const paths = trial.isPlugin
    ? [`${PLUGIN_FOLDER}/hooks/hooks.json`, `${PLUGIN_FOLDER}/hooks/subagent-guard.cjs`]
    : [SETTINGS_PATH, SCRIPT_PATH];
  return inScratchRepo(unguardedFiles(trial), async (repo) => {
    await runProduct(repo, 'guard', ...(trial.args ?? ['a']));
    const read = paths.map(
      async (path) => [path, await readFile(join(repo, path), 'utf8')] as const,
    );
    return Object.fromEntries(await Promise.all(read));
  });
}

async function failureOf(claude: ClaudeCode, trial: Trial): Promise<string | undefined> {
  const { calls, isPlugin, goesAhead, alter = (written) => written } = trial;
  const { tookEffect = ({ changedDisk }) => changedDisk } = trial;
  const probe: Probe = {
    trusted: false,
    attempts: { [isPlugin ? 'kit:a' : 'a']: calls },
    args: [
      '--allowedTools',
      'Bash,Monitor,Agent,Read,Edit(//**)',
      ...(isPlugin ? ['--plugin-dir', PLUGIN_FOLDER] : []),
    ],
    ...trial.probe,
  };
  const takesEffect = async (added: Written): Promise<boolean> =>
    tookEffect(await recordTranscript(claude, { ...unguardedFiles(trial), ...added }, probe));

  if (!goesAhead && !(await takesEffect({}))) {
    return 'has no effect even unguarded, so proves nothing';
  }
  const ran = await takesEffect(alter(await runGuard(trial)));
  if (ran === goesAhead) {
    return undefined;
  }
  return ran ? 'got past the guard' : 'was refused';
}
