"use strict";
exports.id = 300;
exports.ids = [300];
exports.modules = {

/***/ 4300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  host: () => (/* binding */ host),
  load: () => (/* reexport */ loadCodex)
});

// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(1852);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/hosts/shared/shapes.ts
var shapes = __webpack_require__(3263);
;// CONCATENATED MODULE: ./src/hosts/codex/catalog.ts
// What Codex 0.177.4 accepts in a TOML file.


const BUILT_IN_AGENTS = ['default', 'explorer', 'worker'];
/** Any other key makes Codex skip an agent's file. */
const AGENT_KEYS = new Set(`name description nickname_candidates agents allow_login_shell allow_symlinked_codex_home analytics
  approval_policy approvals_reviewer apps apps_mcp_product_sku audio auto_review
  background_terminal_max_timeout browser_use chatgpt_base_url check_for_update_on_startup
  cli_auth_credentials_store cloud code_mode compact_prompt computer_use daybreak default_permissions
  desktop developer_instructions disable_paste_burst experimental_compact_prompt_file
  experimental_realtime_start_instructions experimental_realtime_webrtc_call_base_url
  experimental_realtime_ws_backend_prompt experimental_realtime_ws_base_url
  experimental_realtime_ws_model experimental_realtime_ws_startup_context experimental_thread_store
  experimental_thread_store_endpoint experimental_use_unified_exec_tool features feedback file_opener
  forced_chatgpt_workspace_id forced_login_method ghost_snapshot goals hide_agent_reasoning history
  hooks include_apps_instructions include_collaboration_mode_instructions include_environment_context
  include_environment_context_time include_permissions_instructions instructions
  js_repl_node_module_dirs js_repl_node_path log_dir marketplaces mcp_enterprise_managed_auth
  mcp_oauth_callback_port mcp_oauth_callback_url mcp_oauth_credentials_store
  mcp_optional_startup_grace_ms mcp_servers memories model model_auto_compact_token_limit
  model_auto_compact_token_limit_scope model_catalog_json model_context_window model_instructions_file
  model_post_turn_compact_threshold_percent model_provider model_providers model_reasoning_effort
  model_reasoning_summary model_verbosity notice notify openai_base_url orchestrator oss_provider otel
  permissions personality plan_mode_reasoning_effort plugins profile profiles
  project_doc_fallback_filenames project_doc_max_bytes project_root_markers projects realtime responses
  responses_api_metadata review_model rollout_trace sandbox_mode sandbox_workspace_write service_tier
  shell_environment_policy show_raw_agent_reasoning skills sqlite_home
  suppress_unstable_features_warning thread_unload_delay_secs tool_output_token_limit tool_suggest
  tools tui web_search windows`.split(/\s+/));
const SOME_TEXT = (0,shapes/* matching */.wC)(/\S/, 'text that is not blank');
const SERVER = {
    wanted: 'tables with a `command` or a `url`',
    fits: (server) => (0,collections/* isRecord */.u4)(server) && (shapes/* TEXT */.a$.fits(server.command) || shapes/* TEXT */.a$.fits(server.url)),
};
/** For the keys that people set. A wrong type in another key is not noticed, and the agent is taken to load. */
const SETTING_SHAPES = {
    model: shapes/* TEXT */.a$,
    model_reasoning_effort: shapes/* TEXT */.a$,
    model_verbosity: (0,shapes/* oneOf */.yL)('low', 'medium', 'high'),
    personality: (0,shapes/* oneOf */.yL)('none', 'friendly', 'pragmatic'),
    sandbox_mode: (0,shapes/* oneOf */.yL)('read-only', 'workspace-write', 'danger-full-access'),
    sandbox_workspace_write: shapes/* MAP */.lC,
    default_permissions: shapes/* TEXT */.a$,
    approval_policy: (0,shapes/* either */.gP)((0,shapes/* oneOf */.yL)('untrusted', 'on-failure', 'on-request', 'never'), shapes/* MAP */.lC),
    web_search: (0,shapes/* oneOf */.yL)('disabled', 'cached', 'indexed', 'live'),
    features: (0,shapes/* mapOfEach */.FW)((0,shapes/* either */.gP)(shapes/* SWITCH */.Fo, shapes/* MAP */.lC)),
    agents: shapes/* MAP */.lC,
    tools: shapes/* MAP */.lC,
    skills: shapes/* MAP */.lC,
};
const NICKNAMES = (0,shapes/* listOfEach */.fF)((0,shapes/* matching */.wC)(/^\s*[\w-][\w -]*\s*$/, 'plain names'));
const AGENT_SHAPES = {
    ...SETTING_SHAPES,
    name: shapes/* TEXT */.a$,
    description: SOME_TEXT,
    developer_instructions: SOME_TEXT,
    nickname_candidates: {
        wanted: `${NICKNAMES.wanted}, with at least one`,
        fits: (names) => NICKNAMES.fits(names) && String(names) !== '',
    },
    mcp_servers: (0,shapes/* mapOfEach */.FW)(SERVER),
};
/** The built-in values of `default_permissions`, as values of `sandbox_mode`. */
const PERMISSION_PROFILES = new Map([
    [':read-only', 'read-only'],
    [':workspace', 'workspace-write'],
]);

// EXTERNAL MODULE: ./src/model/tools.ts
var model_tools = __webpack_require__(8962);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(9997);
// EXTERNAL MODULE: ./src/hosts/shared/config-file.ts
var config_file = __webpack_require__(8346);
// EXTERNAL MODULE: ./src/hosts/shared/edits.ts
var edits = __webpack_require__(7320);
// EXTERNAL MODULE: ./src/hosts/shared/fields.ts
var fields = __webpack_require__(4928);
;// CONCATENATED MODULE: ./src/hosts/codex/causes.ts






const FIELDS = (0,fields/* fieldsByKey */.U)({
    name: 'name',
    description: 'description',
    tools: 'sandbox_mode',
    model: 'model',
});
const ONLY_THE_PROJECT = 'Only that line in `.codex/config.toml` is honoured, and it holds for the whole project.';
const READ_ONLY_LINE = 'sandbox_mode = "read-only"';
/** The setting that decides whether an agent has a tool. */
function switchOf({ project, definition }, tool) {
    const { settings, sandboxSettings } = project;
    switch ((0,model_tools/* classOf */.Kl)(tool)) {
        case 'execute':
            return [
                (0,config_file/* below */.Gz)(definition, 'features', 'shell_tool'),
                settings.spot('features', 'shell_tool'),
            ].find((spot) => spot && (0,shapes/* valueOf */.RP)(spot) === false);
        case 'write':
            return sandboxSettings.spot;
        case 'delegate':
            return settings.spot('agents', 'max_depth') ?? settings.spot('features', 'multi_agent_v2');
        case 'network':
            return settings.spot('web_search');
        default:
            return settings
                .entries('mcp_servers')
                .find(({ keys }) => (0,model_tools/* serverOf */.FN)((0,model_tools/* wholeServer */.pb)(String(keys[1]))) === (0,model_tools/* serverOf */.FN)(tool));
    }
}
function named({ keys }) {
    return (0,util_text/* inlineCode */.ti)(keys.join('.'));
}
function askToOnlyRead(agent) {
    const { file, keys } = agent.definition;
    const [written, above] = [file.spanOf(['sandbox_mode']), file.spanOf(['description'])];
    const title = 'Ask for a read-only sandbox';
    if (keys.length > 0) {
        return undefined;
    }
    return () => written
        ? [{ title, ...written, lines: [READ_ONLY_LINE] }]
        : above
            ? [(0,edits/* insertBelow */.Lt)(agent, above.endLine, [READ_ONLY_LINE], title)]
            : [];
}
/** The setting whose edit gave an agent a tool. */
function causeOfGain(agent, before, tool) {
    const [was, now] = [switchOf(before, tool), switchOf(agent, tool)];
    const place = now ? (0,config_file/* placeAt */.BW)(now) : FIELDS.placeOf(agent, 'tools');
    return was
        ? {
            place,
            deleted: (0,config_file/* placeAt */.BW)(was),
            reason: `${named(was)} no longer takes it away`,
            help: 'Put it back.',
        }
        : now && {
            place,
            reason: `every agent has what ${named(now)} gives the project`,
            help: 'Undo that, or have it approved.',
        };
}
function helpFor(tool, mustOnlyRead) {
    if (mustOnlyRead) {
        return `Add ${(0,util_text/* inlineCode */.ti)(READ_ONLY_LINE)} to say what is meant. ${ONLY_THE_PROJECT}`;
    }
    return tool === 'Bash'
        ? 'Set `features.shell_tool = false` in its file.'
        : 'Limit the project in `.codex/config.toml`.';
}
function causeOfTool({ agent, before }, tool, mustOnlyRead) {
    const gain = before && !before.grant.tools.includes(tool) ? causeOfGain(agent, before, tool) : undefined;
    if (gain) {
        return gain;
    }
    const place = FIELDS.placeOf(agent, 'tools');
    const dropped = agent.asksToOnlyRead || (0,fields/* isWritten */.Q)((0,config_file/* below */.Gz)(agent.definition, 'sandbox_mode'))
        ? undefined
        : before?.asksToOnlyRead;
    return {
        place,
        deleted: dropped,
        reason: 'a Codex agent has the tools and the sandbox of its project',
        help: helpFor(tool, mustOnlyRead),
        edits: mustOnlyRead ? askToOnlyRead(agent) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/hosts/codex/lints.ts




const rule = 'ineffective-restriction';
function ignored(spot) {
    const key = spot.keys.join('.');
    const cause = {
        place: (0,config_file/* placeAt */.BW)(spot),
        reason: "Codex ignores it in an agent's file",
        help: 'Set it in `.codex/config.toml`, for the whole project.',
    };
    return { rule, subject: key, effect: `is not limited by ${(0,util_text/* inlineCode */.ti)(key)}`, cause };
}
function lintAgent({ definition, grant, project, asksToOnlyRead }) {
    if (asksToOnlyRead && project.sandboxSettings.mode !== 'read-only') {
        const cause = {
            place: asksToOnlyRead,
            reason: "Codex ignores an agent's sandbox, and gives it the project's",
            help: `Keep the line, to say what is meant. ${ONLY_THE_PROJECT}`,
        };
        return [
            {
                rule,
                subject: 'sandbox_mode',
                effect: 'can write although it asks to be read-only',
                cause,
            },
        ];
    }
    const search = (0,config_file/* below */.Gz)(definition, 'web_search');
    const servers = Object.keys((0,shapes/* mapAt */.SC)((0,config_file/* below */.Gz)(definition, 'mcp_servers')))
        .filter((server) => project.openings.some(({ kind, name }) => kind === 'server' && name === server))
        .map((server) => (0,config_file/* below */.Gz)(definition, 'mcp_servers', server, 'enabled'));
    return [
        ...((0,shapes/* valueOf */.RP)(search) === 'disabled' && grant.tools.includes('WebSearch') ? [search] : []),
        ...servers.filter((spot) => (0,shapes/* valueOf */.RP)(spot) === false),
    ].map(ignored);
}

// EXTERNAL MODULE: ./src/tree/tree.ts
var tree = __webpack_require__(5942);
// EXTERNAL MODULE: ./src/hosts/claude/reader.ts
var claude_reader = __webpack_require__(4259);
// EXTERNAL MODULE: ./src/hosts/shared/files.ts
var shared_files = __webpack_require__(3298);
// EXTERNAL MODULE: ./src/hosts/shared/agent.ts
var shared_agent = __webpack_require__(4764);
// EXTERNAL MODULE: ./src/hosts/claude/programs.ts
var programs = __webpack_require__(2490);
// EXTERNAL MODULE: ./src/hosts/shared/openings.ts
var shared_openings = __webpack_require__(9898);
;// CONCATENATED MODULE: ./src/hosts/codex/command-rules.ts


// Strings and comments come first, so that what is inside them is passed over.
const TOKEN = /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|#[^\n]*|\w+|\S/g;
const OPENS = /^[([{]$/;
const CLOSES = /^[)\]}]$/;
/** A statement starts in the first column, outside brackets. Comments, quote style and trailing commas are dropped. */
function statementsIn(text) {
    const statements = [];
    let depth = 0;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
        if (token.startsWith('#')) {
            continue;
        }
        if (statements.length === 0 || (depth === 0 && text[index - 1] === '\n')) {
            statements.push({ offset: index, tokens: [] });
        }
        const { tokens } = statements.at(-1);
        if (CLOSES.test(token) && tokens.at(-1) === ',') {
            tokens.pop();
        }
        tokens.push(token.replace(/^'([^'"\\]*)'$/, '"$1"'));
        depth += Number(OPENS.test(token)) - Number(CLOSES.test(token));
    }
    return statements;
}
function textOf(tokens) {
    const touchesPrevious = (token, previous = '(') => OPENS.test(previous) || /^[()\]},:]$/.test(token);
    return tokens
        .map((token, index) => (touchesPrevious(token, tokens[index - 1]) ? token : ` ${token}`))
        .join('');
}
/** The tokens of each argument, if the statement is one call of `prefix_rule` and no more. */
function argumentsOfRule([name, opening, ...rest]) {
    const inside = rest.slice(0, -1);
    if (name !== 'prefix_rule' || opening !== '(' || inside.includes('(') || inside.includes(')')) {
        return undefined;
    }
    const found = [[]];
    let depth = 0;
    for (const token of inside) {
        depth += Number(OPENS.test(token)) - Number(CLOSES.test(token));
        if (token === ',' && depth === 0) {
            found.push([]);
        }
        else {
            found.at(-1)?.push(token);
        }
    }
    return found;
}
function refusalIn(tokens) {
    const given = argumentsOfRule(tokens);
    const valueOf = (key) => given?.find(([first, second]) => first === key && second === '=')?.slice(2) ?? [];
    const decision = valueOf('decision').join('');
    if (decision !== '"forbidden"' && decision !== '"prompt"') {
        return undefined;
    }
    const pattern = valueOf('pattern');
    const isWrittenOut = pattern[0] === '[' && pattern.every((token) => /^["'[\],]/.test(token));
    return {
        isForbidden: decision === '"forbidden"',
        prefix: isWrittenOut ? `${pattern.slice(1, -1).join('')},` : undefined,
    };
}
/** Whether a rule refuses all that another did, and as firmly. */
function refusesAsMuch({ isForbidden, prefix }, otherText) {
    const other = refusalIn(statementsIn(otherText)[0]?.tokens ?? []);
    return (prefix !== undefined &&
        other?.prefix?.startsWith(prefix) === true &&
        (isForbidden || !other.isForbidden));
}
function readCommandRules(found) {
    const source = (0,shared_files/* sourceOf */.vz)(found);
    const rules = { openings: [], restrictions: [] };
    for (const { offset, tokens } of statementsIn(source.text)) {
        const [name, place, refusal] = [textOf(tokens), source.atOffset(offset), refusalIn(tokens)];
        if (refusal) {
            const takesIn = (other) => refusesAsMuch(refusal, other);
            rules.restrictions.push({ kind: 'sandbox', name, place, takesIn });
        }
        else {
            rules.openings.push({ ...(0,programs/* plainProgram */.X$)(name, place), kind: 'sandbox', name });
        }
    }
    return rules;
}

;// CONCATENATED MODULE: ./src/hosts/codex/sandbox.ts







const NETWORK_KEYS = ['sandbox_workspace_write', 'network_access'];
/** `default_permissions` beats `sandbox_mode`. */
function modeIn(settings) {
    const spot = settings.spot('default_permissions') ?? settings.spot('sandbox_mode');
    const written = (spot && (0,shapes/* textAt */.$6)(spot)) ?? 'workspace-write';
    return { mode: PERMISSION_PROFILES.get(written) ?? written, spot };
}
/** The opening that a setting makes, unless it is absent or has the value that opens nothing. */
function openingUnless(closed, spot) {
    return spot && (0,shapes/* valueOf */.RP)(spot) !== closed ? [(0,shared_openings/* openingAt */.m$)('sandbox', spot)] : [];
}
function writableRoots(settings) {
    const roots = settings.spot('sandbox_workspace_write', 'writable_roots');
    return roots
        ? (0,collections/* stringsIn */.QQ)((0,shapes/* valueOf */.RP)(roots)).map((name) => ({
            ...(0,programs/* plainProgram */.X$)(name, (0,config_file/* placeAt */.BW)(roots, name)),
            kind: 'folder',
            name,
        }))
        : [];
}
function openingsOfMode(settings, { mode, spot }) {
    if (mode === 'read-only') {
        return [];
    }
    if (mode === 'workspace-write' || !spot) {
        return [...openingUnless(false, settings.spot(...NETWORK_KEYS)), ...writableRoots(settings)];
    }
    const opening = (0,shared_openings/* openingAt */.m$)('sandbox', spot, `${spot.keys.join()} = "${mode}"`);
    const profiles = (0,collections/* sortedJson */.Is)(settings.files.map(({ value }) => value.permissions));
    return [
        {
            ...opening,
            codeId: `${opening.codeId} ${profiles}`,
            takesIn: (name) => mode === 'danger-full-access' && name === NETWORK_KEYS.join('.'),
        },
    ];
}
function readSandbox(settings, ruleFiles) {
    const { mode, spot } = modeIn(settings);
    const rules = ruleFiles.map(readCommandRules);
    const openings = [
        ...openingsOfMode(settings, { mode, spot }),
        // Another model, and not the user, then answers a request to leave the sandbox.
        ...openingUnless('user', settings.spot('approvals_reviewer')),
        ...rules.flatMap((one) => one.openings),
    ];
    const asking = settings.spot('approval_policy');
    const limits = [
        mode === 'read-only' && spot && { name: 'read-only', spot },
        asking && (0,shapes/* textAt */.$6)(asking) === 'untrusted' && { name: 'untrusted', spot: asking },
    ];
    const restrictions = limits.flatMap((limit) => limit ? [{ kind: 'sandbox', name: limit.name, place: (0,config_file/* placeAt */.BW)(limit.spot) }] : []);
    const isConfined = mode === 'read-only' || mode === 'workspace-write';
    const sandbox = mode === 'read-only' && openings.length === 0 ? 'read-only' : 'workspace';
    return {
        mode,
        spot,
        sandbox: isConfined ? sandbox : undefined,
        openings,
        restrictions: [...restrictions, ...rules.flatMap((one) => one.restrictions)],
    };
}

;// CONCATENATED MODULE: ./src/hosts/codex/settings.ts



/** The `config.toml` of a folder and of each above it. The closest that sets a key wins. */
class Settings {
    files;
    /** The closest first. */
    constructor(files) {
        this.files = files;
    }
    spot(...keys) {
        return this.files
            .map((file) => (0,config_file/* spotAt */.AH)(file, ...keys))
            .find((spot) => (0,shapes/* valueOf */.RP)(spot) !== undefined);
    }
    value(...keys) {
        const spot = this.spot(...keys);
        return spot && (0,shapes/* valueOf */.RP)(spot);
    }
    /** Each key of a table, where it is in force. */
    entries(table) {
        const names = (0,collections/* unique */.Am)(this.files.flatMap((file) => Object.keys((0,shapes/* mapAt */.SC)((0,config_file/* spotAt */.AH)(file, table)))));
        return names.flatMap((name) => this.spot(table, name) ?? []);
    }
    get hasAgentsOff() {
        const switches = [
            this.value('features', 'multi_agent') ?? this.value('features', 'collab'),
            this.value('agents', 'enabled'),
        ];
        return switches.includes(false) && !this.value('features', 'multi_agent_v2');
    }
}

;// CONCATENATED MODULE: ./src/hosts/codex/agent.ts







function serverTools({ settings, openings }) {
    return openings.flatMap(({ kind, name, tools = '' }) => {
        const only = settings.value('mcp_servers', name, 'enabled_tools');
        return kind !== 'server'
            ? []
            : Array.isArray(only)
                ? (0,collections/* stringsIn */.QQ)(only).map((tool) => (0,model_tools/* serverTool */.aM)(name, tool))
                : tools;
    });
}
/** An agent's file can take the shell away, and that is all. Everything else is the project's. */
function toolsOf(own, project) {
    const { settings, sandboxSettings } = project;
    const hasShell = [own, settings].every((one) => one.value('features', 'shell_tool') !== false);
    const canNest = Number(settings.value('agents', 'max_depth')) > 1 ||
        Boolean(settings.value('features', 'multi_agent_v2'));
    return [
        ...(hasShell ? ['Bash'] : []),
        ...(sandboxSettings.mode === 'read-only' ? [] : ['Write', 'Edit']),
        ...(canNest ? ['Agent'] : []),
        ...(settings.value('web_search') === 'disabled' ? [] : ['WebSearch']),
        ...serverTools(project),
    ];
}
function defineAgent({ name, description, definition }, project) {
    const own = new Settings(definition.keys.length === 0 ? [definition.file] : []);
    const model = own.value('model') ?? project.settings.value('agents', 'default_subagent_model');
    const agent = (0,shared_agent/* plainAgent */.G_)({
        name,
        description,
        definition,
        project,
        grant: (0,shared_agent/* grantOf */.od)(toolsOf(own, project)),
        model: (0,shared_agent/* modelOf */.DM)((0,collections/* stringsIn */.QQ)(model)),
    });
    const inTable = (0,config_file/* below */.Gz)(definition, 'sandbox_mode');
    const asked = own.files.length > 0 ? modeIn(own) : { mode: (0,shapes/* textAt */.$6)(inTable), spot: inTable };
    return {
        ...agent,
        project,
        blobId: [agent.blobId, ...definition.keys].join('/'),
        asksToOnlyRead: asked.mode === 'read-only' && asked.spot ? (0,config_file/* placeAt */.BW)(asked.spot) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/hosts/codex/project.ts







async function readProject(folder, settings, reader) {
    const project = (0,shared_agent/* plainProject */.qQ)('codex', folder, '.codex');
    const enabled = settings.entries('mcp_servers').filter((spot) => (0,shapes/* mapAt */.SC)(spot).enabled !== false);
    const [ruleFiles, hooksFile, servers] = await Promise.all([
        Promise.all(project.chain.map((home) => (0,shared_files/* readFolder */.j1)(reader.files, `${home}/rules`, (path) => path.endsWith('.rules')))),
        reader.files.read((0,tree/* joinPath */.uJ)(project.id, 'hooks.json')),
        Promise.all(enabled.map((spot) => (0,shared_openings/* serverAt */.dB)(spot, folder, reader))),
    ]);
    const sandboxSettings = readSandbox(settings, ruleFiles.flat());
    const { sandbox, restrictions } = sandboxSettings;
    // A hook runs only once each user has trusted it, so it is never taken for a guard.
    const inHooksFile = [hooksFile ?? []].flat().map(({ path, entry }) => ({
        ...(0,programs/* plainProgram */.X$)('a list of hooks', { path: entry.path, line: 1 }, entry.id),
        kind: 'helper',
        name: path,
    }));
    const helpers = ['hooks', 'notify']
        .flatMap((key) => settings.spot(key) ?? [])
        .map((spot) => (0,shared_openings/* openingAt */.m$)('helper', spot));
    const openings = [...sandboxSettings.openings, ...servers, ...helpers, ...inHooksFile];
    const keys = [
        ...settings.files.map(({ id }) => id),
        ...openings.map(({ codeId }) => codeId),
        ...restrictions.map(({ name }) => name),
    ];
    return {
        ...project,
        settings,
        sandboxSettings,
        sandbox,
        openings,
        restrictions,
        configPaths: settings.files.map(({ source }) => source.path),
        changeKey: keys.join('\0'),
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/util/input-caps.ts
var input_caps = __webpack_require__(884);
;// CONCATENATED MODULE: ./src/hosts/codex/toml-file.ts




// Strings and comments come first, so that what is inside them is passed over.
const toml_file_TOKEN = /"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#.*|[\w-]+|[[\]{}=\n]/g;
/** The parser keeps no positions. This finds those of each table and key, in text that is known to be valid. */
function locateKeys(source) {
    const spans = new Map();
    let [table, words] = [[], []];
    let [depth, start, isValue] = [0, 0, false];
    for (const { 0: token, index } of `${source.text}\n`.matchAll(toml_file_TOKEN)) {
        if (token === '\n' && depth === 0) {
            if (!isValue && words.length > 0) {
                table = words;
            }
            const keys = isValue ? [...table, ...words] : words;
            const span = { line: source.atOffset(start).line, endLine: source.atOffset(index).line };
            keys
                .map((_, last) => keys.slice(0, last + 1).join('\0'))
                .forEach((key) => spans.set(key, spans.get(key) ?? span));
            [words, start, isValue] = [[], index + 1, false];
        }
        else if (/^[[\]{}]/.test(token)) {
            depth += /[[{]/.test(token) ? 1 : -1;
        }
        else if (token === '=') {
            isValue = true;
        }
        else if (!isValue && !token.startsWith('#')) {
            words.push(token.replace(/^["']|["']$/g, ''));
        }
    }
    return spans;
}
function parseToml(found) {
    const source = (0,shared_files/* sourceOf */.vz)(found);
    let spans;
    const spanOf = (keys) => (spans ??= locateKeys(source)).get(keys.join('\0'));
    try {
        const value = (0,input_caps/* withinDepthLimit */.EY)((0,dist/* parse */.qg)(source.text));
        return { path: found.path, id: found.entry.id, source, value, spanOf };
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx)) {
            throw error;
        }
        const problem = (0,util_text/* clip */.$Q)(error.message.replace(/^Invalid TOML document: |\n[^]*/g, ''), 160);
        return {
            place: source.line(error.line),
            reason: `it is not valid TOML (${problem})`,
            help: 'Correct the line.',
        };
    }
}

;// CONCATENATED MODULE: ./src/hosts/codex/roles.ts
// Codex calls an agent a role. One is a file under `.codex/agents`, or a table in `config.toml`.








function lacks(spot, key) {
    return {
        place: (0,config_file/* placeAt */.BW)(spot),
        reason: `it has no ${(0,util_text/* inlineCode */.ti)(key)}`,
        help: `Add ${(0,util_text/* inlineCode */.ti)(key)}.`,
    };
}
function parseRoleFile(found) {
    const file = parseToml(found);
    if ((0,shared_files/* isFault */.Zh)(file)) {
        return file;
    }
    const unknown = Object.keys(file.value).find((key) => !AGENT_KEYS.has(key) || (key === 'tools' && !(0,collections/* isRecord */.u4)(file.value.tools)));
    if (unknown === undefined) {
        return (0,shapes/* firstMisfit */.dH)((0,config_file/* spotAt */.AH)(file), AGENT_SHAPES) ?? file;
    }
    const help = 'Remove it. Codex has no list of tools, and only the sandbox in `.codex/config.toml` limits an agent.';
    return {
        place: (0,config_file/* placeAt */.BW)((0,config_file/* spotAt */.AH)(file, unknown)),
        reason: `Codex has no setting such as this ${(0,util_text/* inlineCode */.ti)(unknown)}`,
        help,
    };
}
function standaloneRole(found) {
    const file = parseRoleFile(found);
    if ((0,shared_files/* isFault */.Zh)(file)) {
        return file;
    }
    const definition = (0,config_file/* spotAt */.AH)(file);
    const textOf = (key) => (0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(definition, key))?.trim() ?? '';
    const missing = ['name', 'description', 'developer_instructions'].find((key) => !textOf(key));
    return missing
        ? lacks(definition, missing)
        : { name: textOf('name'), description: textOf('description'), definition };
}
function pathOfRoleFile(table) {
    const written = (0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(table, 'config_file'));
    return written === undefined
        ? undefined
        : external_node_path_.posix.join(written.startsWith('/') ? '' : external_node_path_.posix.dirname(table.file.path), written);
}
async function declaredRole(table, files) {
    const path = pathOfRoleFile(table);
    // A file outside the repository is not seen, so the agent has all that the project gives.
    const isInside = path !== undefined && !/^(\/|\.\.\/)|(^|\/)~\//.test(path);
    const found = isInside ? await files.read(path) : undefined;
    if (isInside && !found) {
        return {
            place: (0,config_file/* placeAt */.BW)((0,config_file/* below */.Gz)(table, 'config_file')),
            reason: `${(0,util_text/* inlineCode */.ti)(path)} is missing`,
            help: 'Correct `config_file`.',
        };
    }
    const file = found && parseRoleFile(found);
    if (file && (0,shared_files/* isFault */.Zh)(file)) {
        return file;
    }
    const definition = file ? (0,config_file/* spotAt */.AH)(file) : table;
    const description = ((0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(definition, 'description')) ?? (0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(table, 'description')))?.trim();
    const name = (file && (0,shapes/* textAt */.$6)((0,config_file/* below */.Gz)(definition, 'name'))?.trim()) || String(table.keys.at(-1));
    return description || (path !== undefined && !isInside)
        ? { name, description: description ?? '', definition }
        : lacks(table, 'description');
}
/** The tables come first, as they win a name. */
async function findRoles(home, config, files) {
    const tables = config ? (0,shapes/* entriesAt */.ws)((0,config_file/* spotAt */.AH)(config, 'agents')).map(([, table]) => table) : [];
    const declaring = tables.filter((table) => (0,collections/* isRecord */.u4)((0,shapes/* valueOf */.RP)(table)));
    const declaredPaths = new Set(declaring.map(pathOfRoleFile));
    const [declared, standalone] = await Promise.all([
        Promise.all(declaring.map(async (table) => ({
            path: pathOfRoleFile(table) ?? table.file.path,
            role: await declaredRole(table, files),
        }))),
        (0,shared_files/* readFolder */.j1)(files, `${home}/agents`, (path) => path.endsWith('.toml') && !declaredPaths.has(path)),
    ]);
    return [
        ...declared,
        ...(0,shared_files/* parseEach */.lc)(standalone, files, (found) => ({ path: found.path, role: standaloneRole(found) })),
    ];
}

;// CONCATENATED MODULE: ./src/hosts/codex/load.ts











const MARKER = /(?:^|\/)\.codex(?:\/|$)/;
function parseConfig(found) {
    const file = parseToml(found);
    return (0,shared_files/* isFault */.Zh)(file) ? file : ((0,shapes/* firstMisfit */.dH)((0,config_file/* spotAt */.AH)(file), SETTING_SHAPES) ?? file);
}
function skip(path, fault) {
    return { host: 'codex', path, ...fault, isAgent: 'surely' };
}
async function loadFolder(folder, reader) {
    const { files } = reader;
    const paths = (0,tree/* foldersUpFrom */.tD)(folder).map((outer) => (0,tree/* joinPath */.uJ)(outer, '.codex/config.toml'));
    const configs = (0,shared_files/* parseEach */.lc)(await Promise.all(paths.map((path) => files.read(path))), files, parseConfig);
    const settings = new Settings((0,shared_files/* usable */.Je)(configs));
    const own = settings.files.find(({ path }) => path === paths[0]);
    const [project, roles] = await Promise.all([
        readProject(folder, settings, reader),
        findRoles((0,tree/* joinPath */.uJ)(folder, '.codex'), own, files),
    ]);
    const broken = configs.find(shared_files/* isFault */.Zh);
    if (broken) {
        const fault = { ...broken, reason: `${broken.reason}, and Codex then does not start` };
        return {
            projects: [project],
            agents: [],
            skipped: [skip(broken.place.path, fault)],
            lints: [],
        };
    }
    return {
        projects: [project],
        agents: settings.hasAgentsOff
            ? []
            : roles.flatMap(({ role }) => ((0,shared_files/* isFault */.Zh)(role) ? [] : defineAgent(role, project))),
        skipped: roles.flatMap(({ path, role }) => ((0,shared_files/* isFault */.Zh)(role) ? skip(path, role) : [])),
        lints: [],
    };
}
/** Everything that Codex would load from one revision of a trusted project, and what it would not. */
function loadCodex(files, cache) {
    const reader = new claude_reader/* Reader */.m(files, cache);
    return (0,shared_files/* loadFolders */.uP)(files, MARKER, (folder) => loadFolder(folder, reader));
}

;// CONCATENATED MODULE: ./src/hosts/codex/host.ts





const host = {
    id: 'codex',
    title: project/* HOST_TITLES */.Zh.codex,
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


/***/ })

};
;