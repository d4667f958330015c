import { parentOf, stemOf } from '../repo/tree.js';
import { getOrCreate, isRecord, memoizeWeakly, stringsIn } from '../shared/collections.js';
import { asText } from '../shared/yaml.js';
import { code } from '../shared/text.js';
import { placeOf } from './agent.js';
import type { Agent, AgentFile, Command, Skipped } from './agent.js';
import { ENV, FIELDS, MAX_NAME_LENGTH } from './catalog.js';
import type { Frontmatter, Unparsed } from './frontmatter.js';
import { computeGrant } from './grant.js';
import { fatalHookProblem, misspelledEvent, readHookConfigs } from './hook-config.js';
import { resolveHook } from './hooks.js';
import { effectiveModel } from './model.js';
import type { Reader } from './reader.js';
import type { Scope } from './scope.js';
import { isOn } from './settings.js';
import { misshapenKey } from './shapes.js';
import { preloadSkills } from './skills.js';
import { parseToolList, splitList, withinListLimit } from './tools.js';

const NO_FRONTMATTER: Frontmatter = { fields: new Map(), overridden: [], closingLine: 1, closingOffset: 0 };

/** A field's value as Claude Code uses it: undefined when it is absent, ignored here, or not one of its values. */
function valueOf({ frontmatter, scope }: Pick<Agent, 'frontmatter' | 'scope'>, key: string): unknown {
  const value = frontmatter.fields.get(key)?.value;
  const facts = value === undefined ? undefined : FIELDS.get(key);
  if (facts?.ignoredInPlugins && scope.plugin) return undefined;
  return facts?.values && !facts.values.includes(value as string) ? undefined : value;
}

function whySkipped({ fields }: Frontmatter): Unparsed | undefined {
  const at = (key: string, problem: string, help: string): Unparsed => ({
    problem,
    help,
    line: fields.get(key)?.line ?? 1,
  });
  for (const key of ['name', 'description']) {
    const value = fields.get(key)?.value;
    if (value === undefined) return at(key, `it has no ${code(key)}`, `Add ${code(key)} to the frontmatter.`);
    if (!value || typeof value !== 'string') return at(key, `${code(key)} is empty or not text`, 'Give it some text.');
  }
  const name = (fields.get('name')?.value as string).normalize('NFKC');
  if (name.startsWith('-') || name.includes(':') || name.length > MAX_NAME_LENGTH) {
    const problem = `a name cannot start with a dash, hold a colon or be over ${MAX_NAME_LENGTH} characters`;
    return at('name', problem, 'Choose another name.');
  }
  const shape = 'Under `hooks`, name an event; under it, list `matcher` and `hooks`; under that, `type` and `command`.';
  for (const { key, value } of fields.values()) {
    const isNoMap = key === 'hooks' && value && !isRecord(value);
    const problem = isNoMap ? '`hooks` must map event names to lists' : fatalHookProblem(key, value);
    if (problem) return at(key, problem, shape);
  }
  return undefined;
}

function pluginAgentName({ path, scope }: AgentFile, written: unknown): string {
  const home = scope.agentPaths.find((folder) => path.startsWith(`${folder}/`));
  const subfolders = home ? parentOf(path.slice(home.length + 1)).split('/') : [];
  const name = asText(written ?? '') || stemOf(path);
  return [scope.plugin, ...subfolders.filter(Boolean), name].join(':');
}

/** The items of `mcpServers`: a name alone, or a name with its definition. */
function serversIn(value: unknown): [name: string, definition?: unknown][] {
  const items: unknown[] = Array.isArray(value) ? withinListLimit(value) : [];
  return items.flatMap((item): [string, unknown?][] => {
    if (typeof item === 'string') return [[item]];
    const entries = isRecord(item) ? Object.entries(item) : [];
    const definition = entries.length === 1 ? entries[0]?.[1] : undefined;
    return isRecord(definition) && !misshapenKey(definition, { args: ['strings'] }) ? entries : [];
  });
}

type Reach = Pick<Agent, 'listed' | 'disallowed' | 'grant' | 'model' | 'permissionMode'>;

const REACH_KEYS = ['tools', 'disallowedTools', 'memory', 'mcpServers', 'permissionMode', 'model'];
// Many agents of one folder agree on all of these.
const reachByFields = memoizeWeakly<Scope, Map<string, Reach>>(() => new Map());

function reachOf(agent: Pick<Agent, 'frontmatter' | 'scope'>): Reach {
  const values = REACH_KEYS.map((key) => valueOf(agent, key));
  return getOrCreate(reachByFields(agent.scope), JSON.stringify([values[0] === undefined, values]), () => {
    const [tools, disallowedTools, memory, mcpServers, mode, model] = values;
    const permissionMode = mode as string | undefined;
    const listed = tools === undefined ? undefined : parseToolList(tools);
    const disallowed = parseToolList(disallowedTools);
    const servers = serversIn(mcpServers);
    const grant = computeGrant({
      listed,
      disallowed,
      memory: memory as string | undefined,
      servers: servers.map(([name]) => name),
      inlineServers: servers.filter(([, definition]) => definition).map(([name]) => name),
      planMode: permissionMode === 'plan',
      settingsDenials: agent.scope.settings.denials,
      memorySwitch: agent.scope.settings.memorySwitch,
    });
    return { listed, disallowed, grant, permissionMode, model: effectiveModel(model, agent.scope.settings) };
  });
}

/** An agent as far as its own file and the settings decide it. `needsOtherFiles` says whether that is all. */
export function defineAgent(file: AgentFile, reader: Reader): Agent | Skipped {
  const read = reader.frontmatter(file.blobId, file.source.text);
  const [frontmatter, unparsed] = 'fields' in read ? [read, undefined] : [NO_FRONTMATTER, read];
  const { path, blobId, source, scope } = file;
  const skipped = scope.plugin ? scope.fault : (unparsed ?? whySkipped(frontmatter));
  if (skipped) return { ...file, ...skipped };

  const loaded = { frontmatter, scope };
  const value = (key: string): unknown => valueOf(loaded, key);
  const { listed, disallowed, grant, model, permissionMode } = reachOf(loaded);
  const description = value('description');
  const written = value('maxTurns');
  const turns = typeof written === 'string' ? parseInt(written, 10) : written;
  return {
    path,
    blobId,
    source,
    scope,
    name: scope.plugin ? pluginAgentName(file, value('name')) : (value('name') as string),
    description: typeof description === 'string' ? description : '',
    frontmatter,
    unparsed,
    listed,
    disallowed,
    grant,
    model,
    permissionMode,
    maxTurns: Number.isInteger(turns) && Number(turns) > 0 ? Number(turns) : undefined,
    isolated: value('isolation') !== undefined,
    hooks: [],
    commands: [],
    missingSkills: [],
  };
}

export function needsOtherFiles({ frontmatter: { fields } }: Agent): boolean {
  return fields.has('hooks') || fields.has('skills') || fields.has('mcpServers') || fields.has('observer');
}

function sortedJson(value: unknown): string {
  const sorted = (record: object): object =>
    Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, item: unknown) => (isRecord(item) ? sorted(item) : item));
}

async function inlineServer(agent: Agent, name: string, definition: unknown, reader: Reader): Promise<Command> {
  const { command, args, url } = isRecord(definition) ? definition : {};
  const line =
    typeof command === 'string' ? { command, args: stringsIn(args), projectFolder: agent.scope.folder } : undefined;
  return {
    kind: 'server',
    owner: name,
    text: line ? [line.command, ...line.args].join(' ') : (stringsIn(url)[0] ?? name),
    key: `server ${name} ${sortedJson(definition)}`,
    place: placeOf(agent, 'mcpServers', line?.command ?? name),
    files: line ? (await reader.analyse(line)).files : [],
  };
}

function observers(agent: Agent): Command[] {
  const name = valueOf(agent, 'observer');
  if (typeof name !== 'string' || !isOn(agent.scope.settings.env.get(ENV.observers)?.value)) return [];
  return [
    {
      kind: 'observer',
      owner: name,
      text: name,
      key: `observer ${name}`,
      place: placeOf(agent, 'observer'),
      files: [],
    },
  ];
}

/** Adds what takes other files to know: the agent's hooks, and the commands that run on its behalf. */
export async function completeAgent(agent: Agent, scopes: readonly Scope[], reader: Reader): Promise<void> {
  const { scope } = agent;
  const [hooks, servers, skills] = await Promise.all([
    Promise.all(
      readHookConfigs(valueOf(agent, 'hooks')).hooks.map((config) => {
        const origin = { place: placeOf(agent, 'hooks', config.action), inFrontmatter: true };
        return resolveHook(config, origin, scope.location, reader);
      }),
    ),
    Promise.all(
      serversIn(valueOf(agent, 'mcpServers'))
        .filter(([, definition]) => definition !== undefined)
        .map(([name, definition]) => inlineServer(agent, name, definition, reader)),
    ),
    preloadSkills(splitList(valueOf(agent, 'skills')), scope, scopes, reader),
  ]);
  // A prompt hook only asks a model a question.
  const running = hooks.filter(
    ({ type, event }) => !scope.settings.hooksSwitch && type !== 'prompt' && !misspelledEvent(event),
  );
  const hookCommands = running.map((hook): Command => {
    const { event, action, args = [], key, place, files } = hook;
    return { kind: 'hook', owner: event, text: [action, ...args].join(' '), key, place, files, hook };
  });
  agent.hooks = hooks;
  agent.commands = [...hookCommands, ...servers, ...skills.commands, ...observers(agent)];
  agent.missingSkills = skills.missing;
}
