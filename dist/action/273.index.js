"use strict";
exports.id = 273;
exports.ids = [273];
exports.modules = {

/***/ 5273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  host: () => (/* binding */ host),
  load: () => (/* reexport */ loadCopilot)
});

// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(1852);
// EXTERNAL MODULE: ./src/hosts/shared/shapes.ts
var shapes = __webpack_require__(3263);
;// CONCATENATED MODULE: ./src/hosts/copilot/catalog.ts
// What Copilot CLI 1.0.102 was seen to do with each name. The web tools are from its documentation.

const BUILT_IN_AGENTS = [
    'explore',
    'task',
    'general-purpose',
    'code-review',
    'research',
    'security-review',
];
/** A value of another type skips the file. */
const KEY_SHAPES = {
    name: shapes/* TEXT */.a$,
    description: shapes/* TEXT */.a$,
    tools: (0,shapes/* either */.gP)((0,shapes/* listOfEach */.fF)(shapes/* TEXT */.a$), shapes/* TEXT */.a$),
    model: (0,shapes/* either */.gP)(shapes/* TEXT */.a$, (0,shapes/* listOfEach */.fF)(shapes/* TEXT */.a$)),
    infer: shapes/* SWITCH */.Fo,
    'disable-model-invocation': shapes/* SWITCH */.Fo,
    'user-invocable': shapes/* SWITCH */.Fo,
    'reasoning-effort': shapes/* TEXT */.a$,
    'mcp-servers': (0,shapes/* either */.gP)((0,shapes/* mapOfEach */.FW)(shapes/* MAP */.lC), shapes/* BLANK */.Z4),
    skills: (0,shapes/* listOfEach */.fF)(shapes/* TEXT */.a$),
    hooks: shapes/* MAP */.lC,
};
function byName(rows) {
    return new Map(rows.flatMap(([tools, names]) => names.split(' ').map((name) => [name, tools.split(' ')])));
}
/** The tools behind an entry of `tools`, in lower case and without whatever precedes its last `/`. */
const TOOLS_BY_NAME = byName([
    ['Write Edit', 'edit write multiedit notebookedit'],
    ['Write', 'create createfile createdirectory'],
    ['Edit', 'editfiles'],
    ['Bash', 'execute shell bash runcommands runinterminal'],
    ['PowerShell', 'powershell'],
    ['Agent', 'agent custom-agent task runsubagent'],
    ['SendMessage', 'write_agent'],
    ['WebFetch WebSearch', 'web'],
    ['WebFetch', 'webfetch web_fetch fetch'],
    ['WebSearch', 'websearch web_search'],
    ['Read', 'read view notebookread readfile'],
    ['Grep Glob', 'search codebase'],
    ['Grep', 'grep textsearch'],
    ['Glob', 'glob filesearch'],
    ['TodoWrite', 'todo todowrite update_todo'],
]);
/** What an agent has with no `tools`. Copilot's `skill` only reads a skill's text, so it is not `Skill`. */
const EVERY_TOOL = [
    'Bash',
    'Write',
    'Edit',
    'Agent',
    'SendMessage',
    'WebFetch',
    'WebSearch',
    'Read',
    'Grep',
    'Glob',
    'TodoWrite',
    'mcp__*',
];
/** VS Code's tool sets. Before a `/` they name no MCP server, unless the repository defines one. */
const TOOL_SETS = 'agent browser edit execute read runcommands runnotebooks runtasks search vscode web'.split(' ');
const BUILT_IN_SERVERS = ['github', 'github-mcp-server'];
/** Keys that limit an agent in other hosts, in lower case and without separators. */
const IGNORED_LIMITS = [
    'tools',
    'disallowedtools',
    'allowedtools',
    'readonly',
    'permission',
    'permissions',
];

// EXTERNAL MODULE: ./src/model/grant.ts
var grant = __webpack_require__(6063);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(9997);
// EXTERNAL MODULE: ./src/hosts/shared/config-file.ts
var config_file = __webpack_require__(8346);
// EXTERNAL MODULE: ./src/hosts/shared/edits.ts
var shared_edits = __webpack_require__(7320);
// EXTERNAL MODULE: ./src/hosts/shared/fields.ts
var fields = __webpack_require__(4928);
;// CONCATENATED MODULE: ./src/hosts/copilot/causes.ts







const FIELDS = (0,fields/* fieldsByKey */.U)({
    name: 'name',
    description: 'description',
    tools: 'tools',
    model: 'model',
});
/** Keys that look like a limit, and that Copilot does not read. */
function ignoredLimits({ definition }) {
    return Object.keys(definition.file.value).filter((key) => key !== 'tools' && IGNORED_LIMITS.includes((0,util_text/* squash */.iw)(key)));
}
function toolsLine({ isShared }, entries) {
    const isPlain = entries.every((entry) => /^\w[\w*/.-]*$/.test(entry));
    if (isShared && isPlain && entries.length > 0) {
        return `tools: ${entries.join(', ')}`;
    }
    return `tools: [${entries.map((entry) => `'${entry.replaceAll("'", "''")}'`).join(', ')}]`;
}
function dropEntries(agent, tools) {
    const { listed = [], definition } = agent;
    const span = definition.file.spanOf(['tools']);
    const dropped = (0,collections/* unique */.Am)(listed
        .filter((entry) => entry.tools.some((tool) => tools.includes(tool)))
        .map(({ text }) => text));
    const kept = listed.map(({ text }) => text).filter((text) => !dropped.includes(text));
    if (!span) {
        return [];
    }
    const comments = agent.source.lines
        .slice(span.line - 1, span.endLine)
        .flatMap((line) => /(?:^|\s)(#.*)$/.exec(line)?.[1] ?? []);
    return [
        {
            title: `Remove ${(0,util_text/* listOf */.c3)(dropped.map(util_text/* inlineCode */.ti))}`,
            ...span,
            lines: [...comments, toolsLine(agent, kept)],
        },
    ];
}
/** Claude Code's names mean the same in Copilot, so a file that both read gets those. */
function addReadingTools(agent) {
    const line = toolsLine(agent, agent.isShared ? ['Read', 'Grep', 'Glob'] : ['read', 'search']);
    const above = agent.definition.file.spanOf(['description']);
    return above ? [(0,shared_edits/* insertBelow */.Lt)(agent, above.endLine, [line], `Add ${(0,util_text/* inlineCode */.ti)(line)}`)] : [];
}
function inherited(pair, mustOnlyRead) {
    const { agent, before } = pair;
    const help = 'Add a `tools` line that lists what it needs.';
    const cause = FIELDS.causeOfField(pair, 'tools', 'with no `tools` line, an agent inherits every tool', help);
    const edits = () => [
        ...(before?.listed ? (0,shared_edits/* restoreKey */.eE)(agent, before, 'tools') : []),
        ...(mustOnlyRead ? addReadingTools(agent) : []),
    ];
    const [ignored] = ignoredLimits(agent);
    return ignored === undefined
        ? { ...cause, edits }
        : {
            place: (0,config_file/* placeAt */.BW)((0,config_file/* below */.Gz)(agent.definition, ignored)),
            reason: `Copilot ignores ${(0,util_text/* inlineCode */.ti)(ignored)}`,
            help,
            edits,
        };
}
function isDisallowed({ definition }, entry) {
    return (0,collections/* stringsIn */.QQ)(definition.file.value.disallowedTools).some((text) => text.split(/[\s,]+/).includes(entry));
}
function whyListedCounts(agent, entry, tool) {
    if (isDisallowed(agent, entry)) {
        return 'Copilot ignores `disallowedTools`';
    }
    if (entry === '*') {
        return '`*` in `tools` grants every tool';
    }
    return agent.isShared && entry !== tool
        ? `Copilot grants it for ${(0,util_text/* inlineCode */.ti)(entry)} in \`tools\``
        : 'listed in `tools`';
}
function listed({ agent, before }, entry, tool) {
    const place = FIELDS.placeOf(agent, 'tools', entry);
    const edits = (tools) => [
        ...dropEntries(agent, tools),
        ...(before?.listed ? (0,shared_edits/* restoreKey */.eE)(agent, before, 'tools') : []),
    ];
    if (agent.isShared && entry === 'Bash' && !isDisallowed(agent, entry)) {
        const help = 'Remove Bash from `tools`, or give Copilot a file of the same `name` in `.github/agents` that has no shell.';
        return {
            place,
            reason: 'Copilot reads this file too, and our guard does not hold there',
            help,
            edits: before?.grant.shells.length === 0 ? edits : undefined,
        };
    }
    const help = `Remove ${agent.isShared ? (0,util_text/* plainName */.MH)(entry) : (0,util_text/* inlineCode */.ti)(entry)} from \`tools\`.`;
    return { place, reason: whyListedCounts(agent, entry, tool), help, edits };
}
function causeOfTool(pair, tool, mustOnlyRead) {
    const { agent, before } = pair;
    const entry = agent.listed?.find(({ tools }) => (0,grant/* patternFor */.uG)(tools, tool))?.text;
    const cause = entry === undefined ? inherited(pair, mustOnlyRead) : listed(pair, entry, tool);
    if (!before || before.isShared === agent.isShared || (0,grant/* holds */.v9)(before.grant, tool)) {
        return cause;
    }
    const reason = `this file now answers to the name in place of ${(0,util_text/* inlineCode */.ti)(before.path)}`;
    return { place: cause.place, reason, help: cause.help, edits: cause.edits };
}

;// CONCATENATED MODULE: ./src/hosts/copilot/lints.ts




/** Beside a `tools` line, a key of Claude Code's does harm only where the agent holds what it denies. */
function lintIgnoredLimits(agent) {
    const { definition, isShared, listed } = agent;
    const keys = ignoredLimits(agent).filter((key) => !isShared || (key === 'disallowedTools' && !listed));
    return keys.map((key) => ({
        rule: 'ineffective-restriction',
        subject: key,
        effect: `is not limited by ${(0,util_text/* inlineCode */.ti)(key)}`,
        cause: {
            place: (0,config_file/* placeAt */.BW)((0,config_file/* below */.Gz)(definition, key)),
            reason: 'Copilot ignores that key',
            help: 'List what it may use in `tools`.',
        },
    }));
}
/** Many files name VS Code's tools, so only an entry that was surely meant as one of Copilot's is pointed out. */
function lintRunTogether(agent) {
    const entries = agent.isShared ? [] : (agent.listed ?? []);
    return entries
        .filter(({ text, tools }) => tools.length === 0 &&
        TOOLS_BY_NAME.has(text
            .trim()
            .toLowerCase()
            .split(/[\s,(]/)[0] ?? ''))
        .map(({ text }) => ({
        rule: 'unknown-tool',
        subject: text,
        effect: `gets no tool from ${(0,util_text/* inlineCode */.ti)(text)}`,
        cause: {
            place: FIELDS.placeOf(agent, 'tools', text),
            reason: 'Copilot reads the whole entry as one name',
            help: 'Give each tool an entry of its own, with nothing after its name.',
        },
    }));
}
function lintAgent(agent) {
    return [...lintIgnoredLimits(agent), ...lintRunTogether(agent)];
}

// EXTERNAL MODULE: ./src/tree/tree.ts
var tree = __webpack_require__(5942);
// EXTERNAL MODULE: ./src/hosts/claude/misplaced.ts
var misplaced = __webpack_require__(6608);
// EXTERNAL MODULE: ./src/hosts/claude/reader.ts
var claude_reader = __webpack_require__(4259);
// EXTERNAL MODULE: ./src/hosts/shared/files.ts
var shared_files = __webpack_require__(3298);
// EXTERNAL MODULE: ./src/hosts/shared/yaml-block.ts
var yaml_block = __webpack_require__(3790);
;// CONCATENATED MODULE: ./src/hosts/copilot/agent-file.ts
// Whether Copilot loads a file as an agent, and under what name.






const OPENING = /^---[ \t]*\r?\n/;
const CLOSING = /\n---[ \t]*(?:\r?\n|$)/;
function isAgentPath(path) {
    return /\/[^./][^/]*\.md$/.test(path);
}
/** The path below the agents folder, with `--` between its parts. It is the name of an agent that has none. */
function idOf(path, folder) {
    return path
        .slice(folder.length + 1)
        .replace(/(\.agent)?\.md$/, '')
        .replaceAll('/', '--');
}
function parseAgentFile(found) {
    const source = (0,shared_files/* sourceOf */.vz)(found);
    const fault = (reason, help, line = 1) => ({
        place: source.line(line),
        reason,
        help,
    });
    if ((0,util_text/* looksLikeUtf16 */.AQ)(source.text)) {
        return fault('the file is saved as UTF-16', 'Save it as UTF-8.');
    }
    if (!OPENING.test(source.text)) {
        return fault('line 1 is not `---`', 'Start the file with a `description` between two `---` lines.');
    }
    const { lines, closedAt } = (0,yaml_block/* frontmatterLines */.q)(source.text, CLOSING);
    if (closedAt === undefined) {
        return fault('the frontmatter is never closed', 'End it with a `---` line.');
    }
    const tabbed = lines.find(({ text }) => /^\t\s*$/.test(text));
    if (tabbed) {
        return fault('a blank line of its frontmatter holds a tab', 'Remove the tab.', tabbed.line);
    }
    const block = (0,yaml_block/* parseYamlBlock */.y)(lines);
    if (block.kind === 'invalid') {
        return fault(block.reason, 'Correct the line. A value that holds `: ` needs quotes.', block.line);
    }
    // Copilot does not follow `<<`.
    const entries = block.parsed.entries.filter(({ merged }) => !merged);
    const value = Object.fromEntries(entries.map((entry) => [entry.key, entry.value]));
    const file = {
        path: found.path,
        id: found.entry.id,
        source,
        value,
        spanOf: block.spanOf,
        promptOffset: closedAt,
    };
    if (value.description === undefined) {
        return fault('it has no `description`', 'Add `description` to the frontmatter.');
    }
    return (0,shapes/* firstMisfit */.dH)((0,config_file/* spotAt */.AH)(file), KEY_SHAPES) ?? file;
}

// EXTERNAL MODULE: ./src/hosts/shared/agent.ts
var agent = __webpack_require__(4764);
// EXTERNAL MODULE: ./src/hosts/shared/openings.ts
var shared_openings = __webpack_require__(9898);
// EXTERNAL MODULE: ./src/model/tools.ts
var tools = __webpack_require__(8962);
// EXTERNAL MODULE: ./src/util/input-caps.ts
var input_caps = __webpack_require__(884);
;// CONCATENATED MODULE: ./src/hosts/copilot/grant.ts





/** An MCP tool is `server/tool`, or `server-tool` as the model sees it. */
function mcpToolsOf(text, servers) {
    const lower = text.toLowerCase();
    const known = [...servers, ...BUILT_IN_SERVERS];
    const [, prefix, tool] = /^([^/*]+)\/(\*|[^*]+)$/.exec(text) ?? [];
    if (prefix === undefined || tool === undefined) {
        const owners = known.filter((server) => lower.startsWith(`${server.toLowerCase()}-`));
        return owners.map((server) => (0,tools/* serverTool */.aM)(server, text.slice(server.length + 1)));
    }
    const server = known.find((name) => name.toLowerCase() === prefix.toLowerCase());
    return server === undefined && TOOL_SETS.includes(prefix.toLowerCase())
        ? []
        : [(0,tools/* serverTool */.aM)(server ?? prefix, tool)];
}
function toolsOf(text, servers) {
    if (text === '*') {
        return EVERY_TOOL;
    }
    const builtIn = text.startsWith('/')
        ? []
        : TOOLS_BY_NAME.get(text.replace(/.*\//s, '').toLowerCase());
    return [...(builtIn ?? []), ...mcpToolsOf(text, servers)];
}
/** Text is split at commas. The items of a list are taken as they stand. */
function parseTools(value, servers) {
    if (value === undefined) {
        return undefined;
    }
    const texts = typeof value === 'string'
        ? value
            .split(',')
            .map((text) => text.trim())
            .filter(Boolean)
        : (0,collections/* stringsIn */.QQ)(value);
    return (0,input_caps/* withinListLimit */.jj)(texts).map((text) => ({ text, tools: toolsOf(text, servers) }));
}
function grantFrom(listed) {
    if (!listed || listed.some(({ text }) => text === '*')) {
        return (0,agent/* grantOf */.od)(EVERY_TOOL, { inheritsAll: true, holdsEverything: true });
    }
    const tools = listed.flatMap((entry) => entry.tools);
    return (0,agent/* grantOf */.od)(tools, { onlyOnWindows: tools.filter((tool) => tool === 'PowerShell') });
}

// EXTERNAL MODULE: ./src/hosts/claude/hooks/hook.ts
var hooks_hook = __webpack_require__(6054);
;// CONCATENATED MODULE: ./src/hosts/copilot/hooks.ts







const ACTION_KEYS = ['bash', 'command', 'powershell', 'url', 'prompt'];
function itemsAt(spot) {
    const value = (0,shapes/* valueOf */.RP)(spot);
    return Array.isArray(value) ? (0,input_caps/* withinListLimit */.jj)(value).map((_, index) => (0,config_file/* below */.Gz)(spot, index)) : [];
}
/** A hook with a line for each platform is one hook for each. */
function configsAt(spot, event, matcher) {
    const hook = (0,shapes/* mapAt */.SC)(spot);
    const [timeout] = [hook.timeout, hook.timeoutSec].filter((value) => typeof value === 'number');
    return ACTION_KEYS.flatMap((key) => {
        const action = hook[key];
        if (typeof action !== 'string') {
            return [];
        }
        return {
            event: (0,util_text/* capitalised */.Iu)(event),
            path: [...spot.keys, key],
            // Copilot's name for the shell is `bash`.
            matcher: matcher?.replace(/\bbash\b/, 'Bash'),
            type: typeof hook.type === 'string' ? hook.type : 'command',
            action,
            args: Array.isArray(hook.args) ? (0,collections/* stringsIn */.QQ)(hook.args) : undefined,
            details: JSON.stringify([hook.headers, hook.allowedEnvVars, hook.input]),
            shell: key === 'powershell' ? key : undefined,
            condition: typeof hook.if === 'string' ? hook.if : undefined,
            isAsync: hook.async === true,
            // Under an event in Copilot's own spelling, any failure refuses the call.
            failsClosed: event !== (0,util_text/* capitalised */.Iu)(event),
            timeout,
        };
    });
}
/** The hook as a shell line that first moves to its `cwd`, so that the right scripts are read. */
function startedIn(cwd, config) {
    const { type, action, args } = config;
    if (type !== 'command' || !cwd || /^\.\/?$/.test(cwd)) {
        return config;
    }
    const line = args ? [action, ...args].map(util_text/* shellWord */.r7).join(' ') : action;
    return { ...config, action: `cd ${(0,util_text/* shellWord */.r7)(cwd)} && ${line}`, args: undefined };
}
async function readOne(item, config, owner, folder, reader) {
    const place = (0,config_file/* placeAt */.BW)({ file: item.file, keys: config.path });
    const started = startedIn((0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(item, 'cwd')), config);
    const hook = await (0,hooks_hook/* readHook */.k)(started, { place, owner }, (0,shared_openings/* homeIn */.PV)(folder), reader);
    if (hook.ownGuard) {
        return { ...hook, doubt: { kind: 'unnamed-agent', name: '--agent', place } };
    }
    const { env } = (0,shapes/* mapAt */.SC)(item);
    return (0,collections/* isRecord */.u4)(env) ? { ...hook, codeId: `${hook.codeId} ${(0,collections/* sortedJson */.Is)(env)}` } : hook;
}
/** The hooks in a map of events. */
function readHooks(events, owner, folder, reader) {
    const reading = (0,shapes/* entriesAt */.ws)(events).flatMap(([event, groups]) => itemsAt(groups).flatMap((group) => {
        const matcher = (0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(group, 'matcher'));
        return [group, ...itemsAt((0,config_file/* below */.Gz)(group, 'hooks'))].flatMap((item) => configsAt(item, event, matcher).map((config) => readOne(item, config, owner, folder, reader)));
    }));
    return Promise.all(reading);
}

;// CONCATENATED MODULE: ./src/hosts/copilot/agent.ts







async function defineAgent({ id, name, file, isShared }, project, reader) {
    const { value, promptOffset } = file;
    const serverMap = (0,config_file/* spotAt */.AH)(file, 'mcp-servers');
    const ownServers = Object.keys((0,shapes/* mapAt */.SC)(serverMap));
    const [written, servers] = await Promise.all([
        readHooks((0,config_file/* spotAt */.AH)(file, 'hooks'), 'agent', project.folder, reader),
        Promise.all(ownServers.map((server) => (0,shared_openings/* serverAt */.dB)((0,config_file/* below */.Gz)(serverMap, server), project.folder, reader))),
    ]);
    const asCommand = (hook) => ({ ...hook, kind: 'hook', name: hook.event, hook });
    const listed = parseTools(value.tools, [
        ...ownServers,
        ...project.openings.map((opening) => opening.name),
    ]);
    const description = value.description;
    return {
        ...(0,agent/* plainAgent */.G_)({
            name,
            description,
            project,
            definition: (0,config_file/* spotAt */.AH)(file),
            grant: grantFrom(listed),
            model: (0,agent/* modelOf */.DM)((0,collections/* stringsIn */.QQ)(value.model)),
        }),
        alias: id,
        promptOffset,
        listed,
        isShared,
        hooks: project.hooksDisabledAt ? [] : written,
        commands: [
            ...written.filter(({ ownGuard }) => !ownGuard).map(asCommand),
            ...servers.map((server) => ({
                ...server,
                kind: 'server',
                codeId: `${server.name} ${server.codeId}`,
            })),
        ],
    };
}

// EXTERNAL MODULE: ./src/model/hook.ts
var hook = __webpack_require__(2070);
// EXTERNAL MODULE: ./src/hosts/shared/jsonc-file.ts
var jsonc_file = __webpack_require__(8041);
;// CONCATENATED MODULE: ./src/hosts/copilot/project.ts









const SETTINGS_PATHS = ['.claude', '.github/copilot'].flatMap((home) => [
    `${home}/settings.json`,
    `${home}/settings.local.json`,
]);
/** Of Claude Code's settings, Copilot takes the hooks and none of the permissions. */
async function readProject(folder, reader) {
    const { files } = reader;
    const readAll = async (paths) => (0,shared_files/* usable */.Je)((0,shared_files/* parseEach */.lc)(await Promise.all(paths.map((path) => files.read((0,tree/* joinPath */.uJ)(folder, path)))), files, jsonc_file/* parseJsonc */.p));
    const hooksFolder = (0,tree/* joinPath */.uJ)(folder, '.github/hooks');
    const [settings, serverFiles, hookFiles] = await Promise.all([
        readAll(SETTINGS_PATHS),
        readAll(['.mcp.json']),
        (0,shared_files/* readFolder */.j1)(files, hooksFolder, (path) => path.endsWith('.json')),
    ]);
    const withHooks = [...settings, ...(0,shared_files/* usable */.Je)((0,shared_files/* parseEach */.lc)(hookFiles, files, jsonc_file/* parseJsonc */.p))];
    const serverMaps = serverFiles.map((file) => (0,config_file/* spotAt */.AH)(file, 'mcpServers'));
    const [written, openings] = await Promise.all([
        Promise.all(withHooks.map((file) => readHooks((0,config_file/* spotAt */.AH)(file, 'hooks'), 'project', folder, reader))),
        Promise.all(serverMaps.flatMap((map) => (0,shapes/* entriesAt */.ws)(map).map(([, server]) => (0,shared_openings/* serverAt */.dB)(server, folder, reader)))),
    ]);
    const switchedOff = withHooks.find(({ value }) => value.disableAllHooks === true);
    // They may still run, so they are judged as hooks that cannot be relied on to block.
    const cause = '`disableAllHooks` switches it off';
    const hooks = written
        .flat()
        .map((hook) => (switchedOff ? { ...hook, blocking: { kind: 'never', cause } } : hook));
    const keys = [
        ...[...withHooks, ...serverFiles].map(({ id }) => id),
        ...hooks.map(hook/* identityOfHook */.J0),
        ...openings.map(({ codeId }) => codeId),
    ];
    const hooksDisabledAt = switchedOff && (0,config_file/* placeAt */.BW)((0,config_file/* spotAt */.AH)(switchedOff, 'disableAllHooks'));
    return {
        ...(0,agent/* plainProject */.qQ)('copilot', folder, '.github'),
        hooks,
        hooksDisabledAt,
        openings,
        configPaths: [...withHooks, ...serverFiles].map(({ source }) => source.path),
        changeKey: keys.join('\0'),
    };
}

;// CONCATENATED MODULE: ./src/hosts/copilot/load.ts








const MARKER = /(?:^|\/)\.(?:github|claude)\/agents(?:\/|$)/;
async function readAgents(folder, isShared, files) {
    const all = await (0,shared_files/* readFolder */.j1)(files, folder, isAgentPath);
    const paths = new Set(all.map(({ path }) => path));
    const contents = { candidates: [], passedOver: [] };
    for (const { found, read } of (0,shared_files/* parseEach */.lc)(all, files, (found) => ({
        found,
        read: parseAgentFile(found),
    }))) {
        if (!found.path.endsWith('.agent.md') && paths.has(found.path.replace(/\.md$/, '.agent.md'))) {
            const reason = 'the `.agent.md` file of the same name takes its place';
            contents.passedOver.push({
                found,
                fault: {
                    place: { path: found.entry.path, line: 1 },
                    reason,
                    help: 'Delete one of the two.',
                },
            });
        }
        else if ((0,shared_files/* isFault */.Zh)(read)) {
            contents.passedOver.push({ found, fault: read });
        }
        else {
            const id = idOf(found.path, folder);
            contents.candidates.push({
                id,
                name: read.value.name || id,
                file: read,
                isShared,
            });
        }
    }
    return contents;
}
/**
 * Copilot keeps one agent for each id, its own before Claude Code's. It answers a call with the
 * first agent that has that name or that id.
 */
function inForce(own, shared) {
    const ownById = (0,collections/* groupBy */.$z)(own, ({ id }) => id);
    const ownNames = new Set(own.map(({ name }) => name));
    const rest = shared.filter(({ id, name }) => !ownById.has(id) && !ownNames.has(name));
    return [
        ...own,
        ...rest.map((agent) => ({ ...(ownById.get(agent.name)?.[0] ?? agent), name: agent.name })),
    ];
}
async function loadFolder(folder, reader) {
    const [project, own, shared] = await Promise.all([
        readProject(folder, reader),
        readAgents((0,tree/* joinPath */.uJ)(folder, '.github/agents'), false, reader.files),
        readAgents((0,tree/* joinPath */.uJ)(folder, '.claude/agents'), true, reader.files),
    ]);
    const defining = inForce(own.candidates, shared.candidates).map((candidate) => defineAgent(candidate, project, reader).catch((error) => reader.files.refuse(candidate.file.path, error)));
    const isAgent = ({ path, text }) => (0,misplaced/* isMeantAsAgent */.$9)(path, text ?? '');
    return {
        projects: [project],
        agents: (await Promise.all(defining)).filter((agent) => agent !== undefined),
        skipped: own.passedOver.map(({ found, fault }) => ({
            host: 'copilot',
            path: found.path,
            ...fault,
            isAgent: isAgent(found),
        })),
        // A file that was written for Claude Code need not suit Copilot, so this only warns.
        lints: shared.passedOver
            .filter(({ found }) => isAgent(found) === 'surely')
            .map(({ found, fault }) => ({
            ...{ rule: 'not-loaded', host: 'copilot', severity: 'warning' },
            agent: (0,tree/* stemOf */.Vc)(found.path),
            subject: 'file',
            effect: 'is skipped by Copilot',
            cause: fault,
        })),
    };
}
/** Everything that Copilot would load from one revision, and what it would not. */
function loadCopilot(files, cache) {
    const reader = new claude_reader/* Reader */.m(files, cache);
    return (0,shared_files/* loadFolders */.uP)(files, MARKER, (folder) => loadFolder(folder, reader));
}

;// CONCATENATED MODULE: ./src/hosts/copilot/host.ts





const host = {
    id: 'copilot',
    title: project/* HOST_TITLES */.Zh.copilot,
    builtInAgents: BUILT_IN_AGENTS,
    ...FIELDS,
    causeOfTool: causeOfTool,
    causeOfDeadGuard: () => undefined,
    guardFileOf: () => undefined,
    lint: ({ agent }) => lintAgent(agent),
};


/***/ }),

/***/ 4764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ modelOf),
/* harmony export */   G_: () => (/* binding */ plainAgent),
/* harmony export */   od: () => (/* binding */ grantOf),
/* harmony export */   qQ: () => (/* binding */ plainProject)
/* harmony export */ });
/* harmony import */ var _model_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8962);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5942);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4225);



/** An agent with nothing but what is given. */
function plainAgent(given) {
    const { path, source, id } = given.definition.file;
    const nothing = { hooks: [], commands: [], preapproved: [], missingSkills: [] };
    return {
        path,
        source,
        blobId: id,
        promptOffset: source.text.length,
        isIsolated: false,
        needsRealTool: false,
        ...nothing,
        ...given,
    };
}
/** A project with nothing set. `home` is the host's own folder, such as `.codex`. */
function plainProject(host, folder, home) {
    const chain = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersUpFrom */ .tD)(folder).map((outer) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(outer, home));
    const nothing = {
        hooks: [],
        rules: [],
        openings: [],
        restrictions: [],
        skills: [],
        ignoredFiles: [],
        configPaths: [],
    };
    return { id: (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(folder, home), host, folder, chain, changeKey: '', ...nothing };
}
function grantOf(held, more = {}) {
    const tools = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(held).sort(_model_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .byPower */ .PL);
    const shells = tools.filter((tool) => (0,_model_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(tool) === 'execute');
    return {
        tools,
        shells,
        inheritsAll: false,
        holdsEverything: false,
        except: [],
        dormant: [],
        ...more,
    };
}
/** With several names, the host takes the first that is available. `Claude Sonnet 4.5` is `claude-sonnet-4.5`. */
function modelOf(names) {
    const ids = names.map((name) => name.replace(/\(.*/s, '').trim().toLowerCase().replaceAll(' ', '-'));
    const reaches = ids.some(Boolean) ? ids.filter(Boolean) : ['inherit'];
    return { name: reaches.join(' or '), reaches };
}


/***/ }),

/***/ 8346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ spotAt),
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   Gz: () => (/* binding */ below),
/* harmony export */   nv: () => (/* binding */ idOfSpot)
/* harmony export */ });
function spotAt(file, ...keys) {
    return { file, keys };
}
function below({ file, keys }, ...more) {
    return { file, keys: [...keys, ...more] };
}
function idOfSpot({ file, keys }) {
    return [file.path, ...keys].join('\0');
}
/** Where a key stands, or `needle` within its value. For an absent key, the nearest one above it. */
function placeAt({ file, keys }, needle) {
    const { source } = file;
    const span = keys.length > 0 ? file.spanOf(keys) : { line: 1, endLine: 1 };
    if (!span) {
        return placeAt({ file, keys: keys.slice(0, -1) });
    }
    return (needle && source.find(needle, span.line, span.endLine)) || source.line(span.line);
}


/***/ }),

/***/ 7320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ insertBelow),
/* harmony export */   eE: () => (/* binding */ restoreKey),
/* harmony export */   hl: () => (/* binding */ linesIn)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);

function linesIn({ file }, { line, endLine }) {
    return file.source.lines.slice(line - 1, endLine);
}
function insertBelow({ source }, line, lines, title) {
    return { title, line, endLine: line, lines: [source.lines[line - 1] ?? '', ...lines] };
}
/** Makes a key of an agent's own file what it was before the change. */
function restoreKey(agent, before, key) {
    const { file, keys } = agent.definition;
    if (!before || keys.length + before.definition.keys.length > 0) {
        return [];
    }
    const [was, now] = [before.definition.file.spanOf([key]), file.spanOf([key])];
    const title = `${was ? 'Restore' : 'Remove'} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inlineCode */ .ti)(key)}`;
    const lines = was ? linesIn(before.definition, was) : [];
    if (now) {
        return [{ title, ...now, lines }];
    }
    const above = file.spanOf(['description']);
    return was && above ? [insertBelow(agent, above.endLine, lines, title)] : [];
}


/***/ }),

/***/ 4928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isWritten),
/* harmony export */   U: () => (/* binding */ fieldsByKey)
/* harmony export */ });
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8346);
/* harmony import */ var _edits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7320);


function isWritten({ file, keys }) {
    return file.spanOf(keys) !== undefined;
}
function fieldsByKey(keys) {
    const spotOf = (agent, field) => {
        const key = keys[field];
        const spot = agent && key !== undefined ? (0,_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .below */ .Gz)(agent.definition, key) : undefined;
        return spot && isWritten(spot) ? spot : undefined;
    };
    const placeOf = (agent, field, needle) => (0,_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .placeAt */ .BW)(spotOf(agent, field) ?? spotOf(agent, 'name') ?? agent.definition, needle);
    return {
        keyOf: (field) => keys[field],
        placeOf,
        causeOfField({ agent, before }, field, reason, help) {
            const isAbsent = !spotOf(agent, field);
            const was = isAbsent ? spotOf(before, field) : undefined;
            return {
                place: placeOf(agent, field),
                deleted: was && (0,_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .placeAt */ .BW)(was),
                id: isAbsent && !was ? `${agent.source.path} lacks ${field}` : undefined,
                reason,
                help,
                edits: () => (0,_edits_js__WEBPACK_IMPORTED_MODULE_0__/* .restoreKey */ .eE)(agent, before, keys[field] ?? field),
            };
        },
    };
}


/***/ }),

/***/ 3298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ usable),
/* harmony export */   Zh: () => (/* binding */ isFault),
/* harmony export */   j1: () => (/* binding */ readFolder),
/* harmony export */   lc: () => (/* binding */ parseEach),
/* harmony export */   uP: () => (/* binding */ loadFolders),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(709);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5942);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17);
/* harmony import */ var _util_input_caps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(884);
/* harmony import */ var _util_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(198);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9997);






function sourceOf({ entry, text }) {
    if (text === null) {
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .LimitError */ .oC('it is larger than the limit of 1 MiB');
    }
    return new _util_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .s(entry.path, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutBom */ .vA)(text));
}
function isFault(read) {
    return 'reason' in read;
}
function usable(reads) {
    return reads.filter((read) => !isFault(read));
}
/** The wanted files below a folder, in the order of their paths. */
async function readFolder(files, folder, wanted) {
    const found = await files.readBelow(folder, wanted, { most: _util_input_caps_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_AGENT_FILES */ .JZ });
    return found.sort((a, b) => (a.path < b.path ? -1 : 1));
}
/** Parses each file that exists. One that is past a cap is refused, and left out. */
function parseEach(found, files, parse) {
    return found.flatMap((file) => {
        try {
            return file ? [parse(file)] : [];
        }
        catch (error) {
            return files.refuse(file?.path ?? '', error) ?? [];
        }
    });
}
/** Loads the root, and each other folder that holds a path with the host's `marker` in it. */
async function loadFolders(files, marker, load) {
    const folders = new Set(['']);
    for (const path of (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .findPaths */ .EQ)(files.tree, (one) => one.search(marker) > 0)) {
        const index = path.search(marker);
        // A project template becomes a project only once it is filled in.
        if (!/\{[{%]|<%/.test(path.slice(0, index))) {
            folders.add(path.slice(0, index));
        }
    }
    const loading = [...folders]
        .sort()
        .map((folder) => load(folder).catch((error) => files.refuse(folder || '.', error)));
    return (0,_model_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .joinLoaded */ .sl)((await Promise.all(loading)).filter((part) => part !== undefined));
}


/***/ }),

/***/ 8041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ parseJsonc)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4225);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17);
/* harmony import */ var _util_input_caps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(884);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3298);





/** Reads JSON that may have comments and trailing commas. */
function parseJsonc(file) {
    const source = (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .sourceOf */ .vz)(file);
    const errors = [];
    try {
        const root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(source.text.trim() ? source.text : '{}', errors, {
            allowTrailingComma: true,
        });
        const value = root && (0,_util_input_caps_js__WEBPACK_IMPORTED_MODULE_1__/* .withinDepthLimit */ .EY)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.getNodeValue)(root));
        const [error] = errors;
        if (error || !root || !(0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value)) {
            const reason = error
                ? `it is not valid JSON (${(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error.error)})`
                : 'it is not a JSON object';
            return { place: source.atOffset(error?.offset ?? 0), reason, help: 'Correct the file.' };
        }
        const spanOf = (keys) => {
            const node = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root, [...keys]);
            const start = node?.parent?.type === 'property' ? node.parent.offset : node?.offset;
            return (node && {
                line: source.atOffset(start ?? 0).line,
                endLine: source.atOffset(node.offset + node.length).line,
            });
        };
        return { path: file.path, id: file.entry.id, source, value, spanOf };
    }
    catch (error) {
        // The parser recurses.
        throw error instanceof RangeError ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .LimitError */ .oC('the JSON is nested too deeply') : error;
    }
}


/***/ }),

/***/ 9898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PV: () => (/* binding */ homeIn),
/* harmony export */   dB: () => (/* binding */ serverAt),
/* harmony export */   m$: () => (/* binding */ openingAt)
/* harmony export */ });
/* harmony import */ var _model_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8962);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4225);
/* harmony import */ var _claude_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2490);
/* harmony import */ var _claude_server_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(367);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8346);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3263);






function homeIn(folder) {
    return { projectFolder: folder, env: new Map() };
}
/** A setting that is compared by its value alone. */
function openingAt(kind, spot, name = spot.keys.join('.')) {
    const value = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .valueOf */ .RP)(spot);
    const json = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sortedJson */ .Is)(value);
    return { ...(0,_claude_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .plainProgram */ .X$)((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(value).join(' ') || json, (0,_config_file_js__WEBPACK_IMPORTED_MODULE_5__/* .placeAt */ .BW)(spot), json), kind, name };
}
/** An MCP server, with the scripts that it starts. Its `command` may be a list of words. */
async function serverAt(spot, folder, reader) {
    const name = String(spot.keys.at(-1));
    const value = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_2__/* .valueOf */ .RP)(spot);
    const words = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u4)(value) && value.command;
    const definition = Array.isArray(words)
        ? { ...value, command: words[0], args: words.slice(1) }
        : value;
    const program = await (0,_claude_server_js__WEBPACK_IMPORTED_MODULE_1__/* .readServer */ .W)(definition, homeIn(folder), (0,_config_file_js__WEBPACK_IMPORTED_MODULE_5__/* .placeAt */ .BW)(spot), reader);
    return { ...program, text: program.text || name, kind: 'server', name, tools: (0,_model_tools_js__WEBPACK_IMPORTED_MODULE_0__/* .wholeServer */ .pb)(name) };
}


/***/ }),

/***/ 3263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   FW: () => (/* binding */ mapOfEach),
/* harmony export */   Fo: () => (/* binding */ SWITCH),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   SC: () => (/* binding */ mapAt),
/* harmony export */   Z4: () => (/* binding */ BLANK),
/* harmony export */   a$: () => (/* binding */ TEXT),
/* harmony export */   dH: () => (/* binding */ firstMisfit),
/* harmony export */   fF: () => (/* binding */ listOfEach),
/* harmony export */   gP: () => (/* binding */ either),
/* harmony export */   hH: () => (/* binding */ misfit),
/* harmony export */   i2: () => (/* binding */ COUNT),
/* harmony export */   lC: () => (/* binding */ MAP),
/* harmony export */   uk: () => (/* binding */ NUMBER),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   ws: () => (/* binding */ entriesAt),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8346);
// The types that a host demands of its keys.



const TEXT = { wanted: 'text', fits: (value) => typeof value === 'string' };
const SWITCH = {
    wanted: '`true` or `false`',
    fits: (value) => typeof value === 'boolean',
};
const NUMBER = { wanted: 'a number', fits: Number.isFinite };
const COUNT = {
    wanted: 'a whole number above 0',
    fits: (value) => Number.isInteger(value) && Number(value) > 0,
};
const MAP = { wanted: 'a map', fits: _util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4 };
const BLANK = { wanted: 'blank', fits: (value) => value === null };
function oneOf(...words) {
    return {
        wanted: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(words.map(_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inlineCode */ .ti), 'or'),
        fits: (value) => words.includes(value),
    };
}
function matching(pattern, wanted) {
    return { wanted, fits: (value) => typeof value === 'string' && pattern.test(value) };
}
function either(...shapes) {
    return {
        wanted: shapes.map(({ wanted }) => wanted).join(', or '),
        fits: (value) => shapes.some(({ fits }) => fits(value)),
    };
}
function listOfEach({ wanted, fits }) {
    return {
        wanted: `a list of ${wanted}`,
        fits: (value) => Array.isArray(value) && value.every(fits),
    };
}
function mapOfEach({ wanted, fits }) {
    return {
        wanted: `a map whose values are ${wanted}`,
        fits: (value) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && Object.values(value).every(fits),
    };
}
function valueOf({ file, keys }) {
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(file.value, keys);
}
/** The map at a spot. Anything else is an empty one. */
function mapAt(spot) {
    const value = valueOf(spot);
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : {};
}
/** Each key of the map at a spot, with its own spot. */
function entriesAt(spot) {
    return Object.keys(mapAt(spot)).map((name) => [name, (0,_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .below */ .Gz)(spot, name)]);
}
function textAt(spot) {
    const value = valueOf(spot);
    return typeof value === 'string' ? value : undefined;
}
function misfit(spot, { wanted, fits }) {
    if (fits(valueOf(spot))) {
        return undefined;
    }
    const key = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inlineCode */ .ti)(String(spot.keys.at(-1)));
    return {
        place: (0,_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .placeAt */ .BW)(spot),
        reason: `${key} must be ${wanted}`,
        help: `Correct or remove ${key}.`,
    };
}
/** The first key of a map whose value has the wrong type. */
function firstMisfit(spot, shapes) {
    const map = mapAt(spot);
    const [key, shape] = Object.entries(shapes).find(([key, { fits }]) => Object.hasOwn(map, key) && !fits(map[key])) ??
        [];
    return key && shape ? misfit((0,_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .below */ .Gz)(spot, key), shape) : undefined;
}


/***/ }),

/***/ 3790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ frontmatterLines),
/* harmony export */   y: () => (/* binding */ parseYamlBlock)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6348);
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4225);
/* harmony import */ var _util_source_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(198);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9997);
/* harmony import */ var _util_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3309);
// Frontmatter as Copilot and OpenCode parse it: strict on repeated keys, and lax on indentation.





// eslint-disable-next-line no-control-regex -- YAML forbids them
const CONTROL_CHARACTER = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]/;
// Brackets and quotes are followed only from where a value starts.
const OPENS_VALUE = /^\s*(?:- +)*(?:(?:[^\s"'#[{][^:#]*|"[^"]*"|'[^']*') *:[ \t]+)?(?:[&!]\S* +)*(?=["'[{])/;
const STARTS_BLOCK_TEXT = /(?:^\s*-|:)\s+[|>][\d+-]*\s*(?:#.*)?$/;
function indentOf(text) {
    return text.search(/\S|$/);
}
/** Follows brackets and quotes from line to line. */
class FlowScanner {
    depth = 0;
    quote = '';
    get isOpen() {
        return this.depth > 0 || this.quote !== '';
    }
    /** The line, with a space before a comment that touches its value. */
    scan(text, from) {
        for (let at = from; at < text.length; at++) {
            const character = text.charAt(at);
            const previous = text.charAt(at - 1);
            if (this.quote) {
                if (character === '\\' && this.quote === '"') {
                    at++;
                }
                else if (character === this.quote) {
                    this.quote = '';
                }
            }
            else if (character === '#' && /^[\s\]}"']?$/.test(previous)) {
                return `${text.slice(0, at)} ${text.slice(at)}`;
            }
            else if (/["']/.test(character) && /^[\s[{,:']?$/.test(previous)) {
                this.quote = character;
            }
            else if (at > from && !this.isOpen) {
                break;
            }
            else {
                this.depth += /[[{]/.test(character) ? 1 : /[\]}]/.test(character) ? -1 : 0;
            }
        }
        return text;
    }
}
/** Indents the lines that continue a bracket or a quote, which the hosts' parsers take at any depth. */
function loosened(lines) {
    const scanner = new FlowScanner();
    let margin = 0;
    let blockTextIndent = Infinity;
    return lines.map(({ text, line }) => {
        if (scanner.isOpen) {
            return { text: ' '.repeat(margin) + scanner.scan(text, 0), line };
        }
        if (indentOf(text) > blockTextIndent || !text.trim()) {
            return { text, line };
        }
        blockTextIndent = STARTS_BLOCK_TEXT.test(text) ? indentOf(text) : Infinity;
        const start = OPENS_VALUE.exec(text.slice(0, 500))?.[0].length;
        margin = (start ?? 0) + 1;
        return { text: start === undefined ? text : scanner.scan(text, start), line };
    });
}
function rangeAt(node, [key, ...rest]) {
    const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)
        ? node.items.find((item) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key) && String(item.key.value) === key)
        : undefined;
    const inner = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items[Number(key)] : pair?.value;
    if (rest.length > 0) {
        return rangeAt(inner, rest);
    }
    const [first, last] = [pair?.key ?? inner, inner].map((part) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(part) ? part.range : undefined);
    return first ? [first[0], Math.max(first[1], last?.[1] ?? 0)] : undefined;
}
function parseLines(lines) {
    const yaml = new _util_source_file_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceFile */ .s('', lines.map(({ text }) => `${text}\n`).join(''));
    const lineAt = (offset) => (lines[yaml.atOffset(offset).line - 1] ?? lines.at(-1))?.line ?? 1;
    const invalid = ({ message, offset }) => ({
        kind: 'invalid',
        line: lineAt(offset),
        reason: `its frontmatter is not valid YAML (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 160)})`,
    });
    const offset = yaml.text.search(CONTROL_CHARACTER);
    if (offset >= 0) {
        return invalid({ message: 'it holds a control character', offset });
    }
    const parsed = (0,_util_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .parseYaml */ .h)(yaml.text);
    if (!('entries' in parsed)) {
        return invalid(parsed);
    }
    const [repeat] = parsed.repeats;
    if (repeat) {
        return invalid({ message: `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inlineCode */ .ti)(repeat.key)} is given twice`, offset: repeat.start });
    }
    const spanOf = (keys) => {
        const range = rangeAt(parsed.document.contents, keys);
        return (range && {
            line: lineAt(range[0]),
            endLine: lineAt(yaml.text.slice(0, range[1]).trimEnd().length - 1),
        });
    };
    return { kind: 'parsed', parsed, value: (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u4)(parsed.value) ? parsed.value : {}, spanOf };
}
function parseYamlBlock(lines) {
    const strict = parseLines(lines);
    const lax = strict.kind === 'invalid' ? parseLines(loosened(lines)) : strict;
    return lax.kind === 'parsed' ? lax : strict;
}
/** The lines from the second up to the first that `closes` the frontmatter, and where the prompt starts. */
function frontmatterLines(text, closes) {
    const start = text.indexOf('\n') + 1 || text.length;
    const length = text.slice(start - 1).search(closes);
    const block = length < 0 ? text.slice(start) : text.slice(start, start + length);
    const lines = block
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
        .map((line, index) => ({ text: line, line: index + 2 }));
    return { lines, closedAt: length < 0 ? undefined : start + length };
}


/***/ })

};
;