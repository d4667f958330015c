"use strict";
exports.id = 4;
exports.ids = [4];
exports.modules = {

/***/ 8004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  host: () => (/* binding */ host),
  load: () => (/* reexport */ loadOpenCode)
});

// EXTERNAL MODULE: ./src/model/project.ts
var project = __webpack_require__(1852);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/hosts/shared/shapes.ts
var shapes = __webpack_require__(3263);
;// CONCATENATED MODULE: ./src/hosts/opencode/catalog.ts
// What OpenCode 1.19.5 and 2.2.5 accept, and what they call things.


const BUILT_IN_AGENTS = [
    'build',
    'plan',
    'general',
    'explore',
    'title',
    'summary',
    'compaction',
];
/** The action that a rule must name to govern each tool. OpenCode's `skill` only reads a skill's text. */
const ACTIONS = [
    { tool: 'Bash', 1: 'bash', 2: 'shell' },
    { tool: 'Write', 1: 'edit', 2: 'edit' },
    { tool: 'Edit', 1: 'edit', 2: 'edit' },
    { tool: 'Agent', 1: 'task', 2: 'subagent' },
    { tool: 'WebFetch', 1: 'webfetch', 2: 'webfetch' },
    { tool: 'WebSearch', 1: 'websearch', 2: 'websearch' },
    { tool: 'Read', 1: 'read', 2: 'read' },
    { tool: 'Grep', 1: 'grep', 2: 'grep' },
    { tool: 'Glob', 1: 'glob', 2: 'glob' },
];
/** How release 2 reads the names in `permission` and `tools`. In a `permissions` list it takes them as they stand. */
const RENAMED_ACTIONS = new Map([
    ['write', 'edit'],
    ['patch', 'edit'],
    ['apply_patch', 'edit'],
    ['task', 'subagent'],
    ['bash', 'shell'],
]);
const EFFECT = (0,shapes/* oneOf */.yL)('allow', 'ask', 'deny');
const MODE = (0,shapes/* oneOf */.yL)('subagent', 'primary', 'all');
const HEX_COLOUR = (0,shapes/* matching */.wC)(/^#[\da-f]{6}$/i, 'a colour such as `"#FF5733"`');
const BY_RESOURCE = (0,shapes/* either */.gP)(EFFECT, (0,shapes/* mapOfEach */.FW)(EFFECT));
function permissionShape(withoutPatterns) {
    const fits = ([action, value]) => (withoutPatterns.includes(action) ? EFFECT : BY_RESOURCE).fits(value);
    return {
        wanted: `a map from tools to ${EFFECT.wanted}`,
        fits: (value) => EFFECT.fits(value) || ((0,collections/* isRecord */.u4)(value) && Object.entries(value).every(fits)),
    };
}
const OLD_KEYS = {
    model: shapes/* TEXT */.a$,
    variant: shapes/* TEXT */.a$,
    temperature: shapes/* NUMBER */.uk,
    top_p: shapes/* NUMBER */.uk,
    tools: (0,shapes/* mapOfEach */.FW)(shapes/* SWITCH */.Fo),
    disable: shapes/* SWITCH */.Fo,
    description: shapes/* TEXT */.a$,
    mode: MODE,
    hidden: shapes/* SWITCH */.Fo,
    options: shapes/* MAP */.lC,
    color: (0,shapes/* either */.gP)(HEX_COLOUR, (0,shapes/* oneOf */.yL)('primary', 'secondary', 'accent', 'success', 'warning', 'error', 'info')),
    steps: shapes/* COUNT */.i2,
    maxSteps: shapes/* COUNT */.i2,
};
/** An agent in the layout of release 1, as each release checks it. */
const OLD_LAYOUT = {
    1: {
        ...OLD_KEYS,
        permission: permissionShape(['question', 'websearch', 'doom_loop', 'todowrite', 'webfetch']),
    },
    2: { ...OLD_KEYS, permission: permissionShape(['question', 'websearch', 'doom_loop']) },
};
const LISTED_RULE = {
    wanted: 'rules, each with an `action`, a `resource` and an `effect`',
    fits: (rule) => (0,collections/* isRecord */.u4)(rule) &&
        shapes/* TEXT */.a$.fits(rule.action) &&
        shapes/* TEXT */.a$.fits(rule.resource) &&
        EFFECT.fits(rule.effect),
};
/** An agent in the layout of release 2. */
const NEW_LAYOUT = {
    model: (0,shapes/* either */.gP)((0,shapes/* matching */.wC)(/^[^/#]+\/[^#]+(#[^#]+)?$/, '`provider/model`'), shapes/* MAP */.lC),
    request: shapes/* MAP */.lC,
    description: shapes/* TEXT */.a$,
    mode: MODE,
    hidden: shapes/* SWITCH */.Fo,
    steps: shapes/* COUNT */.i2,
    disabled: shapes/* SWITCH */.Fo,
    permissions: (0,shapes/* listOfEach */.fF)(LISTED_RULE),
};
const NEW_LAYOUT_KEYS = [...Object.keys(NEW_LAYOUT), 'system', 'color', 'variant'];
/** With one of these, release 2 reads a Markdown file in its own layout, and drops the old keys. */
const ONLY_NEW_KEYS = ['permissions', 'request', 'system', 'disabled'];
/** Keys that limit an agent in other hosts, in lower case and without separators. */
const IGNORED_LIMITS = ['disallowedtools', 'allowedtools', 'readonly', 'permissionmode'];
/** Settings that run a command or load code, whatever an agent may do. */
const RUNNING_KEYS = ['plugin', 'plugins', 'formatter', 'lsp', 'shell'];

// EXTERNAL MODULE: ./src/model/tools.ts
var tools = __webpack_require__(8962);
// EXTERNAL MODULE: ./src/model/violation.ts
var violation = __webpack_require__(2234);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(9997);
// EXTERNAL MODULE: ./src/hosts/shared/config-file.ts
var config_file = __webpack_require__(8346);
// EXTERNAL MODULE: ./src/hosts/shared/fields.ts
var fields = __webpack_require__(4928);
// EXTERNAL MODULE: ./src/model/call-rules.ts
var call_rules = __webpack_require__(8967);
// EXTERNAL MODULE: ./src/util/wildcard.ts
var wildcard = __webpack_require__(9104);
// EXTERNAL MODULE: ./src/util/input-caps.ts
var input_caps = __webpack_require__(884);
;// CONCATENATED MODULE: ./src/hosts/opencode/access.ts
// Which tools a list of rules leaves an agent, and which of their calls.








/** As OpenCode matches an action: `?` is any one character, and ` *` at the end may be left out. */
function matchesAction(pattern, action) {
    if (pattern.endsWith(' *') && matchesAction(pattern.slice(0, -2), action)) {
        return true;
    }
    if (!pattern.includes('?')) {
        return (0,wildcard/* matchesWildcard */._)(pattern, action);
    }
    // For each length of `action`, whether the pattern so far matches that much of it.
    let reached = [true, ...[...action].map(() => false)];
    for (const character of pattern) {
        const [previous, first] = [reached, reached.indexOf(true)];
        reached = previous.map((_, length) => character === '*'
            ? first >= 0 && length >= first
            : previous[length - 1] === true && (character === '?' || character === action[length - 1]));
    }
    return reached.at(-1) === true;
}
/** A tool is taken away only when the last rule for it denies exactly `*`. */
function isOffered({ deciding }) {
    return deciding.effect !== 'deny' || deciding.resource !== '*';
}
// Many agents inherit one list of rules, so what is worked out from a list is kept with it.
const unrefusedActions = (0,collections/* memoizeWeakly */.qe)((rules) => (0,collections/* unique */.Am)(rules.filter(({ effect }) => effect !== 'deny').map(({ action }) => action)));
const rulesByAction = (0,collections/* memoizeWeakly */.qe)((rules) => {
    const known = new Map();
    return (action) => (0,collections/* getOrCreate */.Ic)(known, action, () => rules.filter((rule) => matchesAction(rule.action, action)));
});
/** A server's tools are the actions `server_tool`. Each `unrefused` action that may name some of them gets an entry. */
function serverActions({ name, isToolFile }, unrefused) {
    const prefix = `${name.replace(/[^\w-]/g, '_')}_`;
    const named = unrefused
        .filter((action) => !(0,wildcard/* matchesWildcard */._)(action, `${prefix}*`))
        .map((action) => action.replaceAll('?', '*'))
        .filter((action) => action === name ||
        ((0,call_rules/* mayOverlap */.$)(action, `${prefix}*`) && (action.startsWith(prefix) || action.includes('*'))));
    const toolOf = (action) => (0,tools/* serverTool */.aM)(name, action.startsWith(prefix) ? action.slice(prefix.length) : '*');
    const actions = (0,collections/* unique */.Am)([...(isToolFile ? [name] : []), ...named]);
    return [`${prefix}*`, ...(0,input_caps/* withinListLimit */.jj)(actions)].map((action) => [toolOf(action), action]);
}
function accessOf({ inheritedRules, ownRules, release, }, servers) {
    const unrefused = [inheritedRules, ownRules].flatMap(unrefusedActions);
    const actions = [
        ...ACTIONS.map((names) => [names.tool, names[release]]),
        ...servers.flatMap((server) => serverActions(server, unrefused)),
    ];
    return actions.flatMap(([tool, action]) => {
        const inherited = rulesByAction(inheritedRules)(action);
        const own = rulesByAction(ownRules)(action);
        const rules = (0,input_caps/* withinListLimit */.jj)(own.length > 0 ? [...inherited, ...own] : inherited);
        const deciding = rules.at(-1);
        return deciding ? { tool, action, release, rules, deciding } : [];
    });
}
/** What the project's rules leave an agent that has none of its own. */
function globalAccess({ globalRules, release }, servers) {
    return accessOf({ inheritedRules: globalRules, ownRules: [], release }, servers);
}
/** A rule as its file has it, such as `edit: allow`. */
function textOf({ spot, action, resource, effect }) {
    const key = spot?.keys.at(-1);
    if (!spot || typeof key !== 'string') {
        return `${action} ${resource}: ${effect}`;
    }
    return `${/^\w+$/.test(key) ? key : JSON.stringify(key)}: ${String((0,shapes/* valueOf */.RP)(spot))}`;
}
function writtenAt(rule) {
    const { unread, spot } = rule;
    if (unread) {
        return { text: textOf(rule), place: unread.place };
    }
    return (spot && {
        text: textOf(rule),
        // Finding a place takes a search, and few rules are ever pointed at.
        get place() {
            return (0,config_file/* placeAt */.BW)(spot);
        },
    });
}
const asCallRule = (0,collections/* memoizeWeakly */.qe)((rule) => ({
    pattern: rule.resource,
    effect: rule.effect,
    written: writtenAt(rule),
}));
/** No rule above the last `*` decides a call. */
const callRulesIn = (0,collections/* memoizeWeakly */.qe)((rules) => {
    const lastForAll = rules.findLastIndex(({ resource }) => resource === '*');
    return rules.slice(Math.max(0, lastForAll)).map(asCallRule);
});
function callRulesOf({ tool, rules }) {
    return { tool, rules: callRulesIn(rules) };
}
const OUTSIDE = 'external_directory';
const ASKS_FOR_OUTSIDE = { action: OUTSIDE, resource: '*', effect: 'ask' };
/** Which folders outside the project may be used unasked. It is compared as though it were a tool. */
function outsideRulesOf(rules) {
    const written = rules
        .flatMap((list) => rulesByAction(list)(OUTSIDE))
        .filter(({ action }) => action === OUTSIDE);
    return { tool: OUTSIDE, rules: callRulesIn([ASKS_FOR_OUTSIDE, ...written]) };
}

// EXTERNAL MODULE: ./src/hosts/shared/edits.ts
var edits = __webpack_require__(7320);
;// CONCATENATED MODULE: ./src/hosts/opencode/edits.ts







/** By the names of release 1, which release 2 takes too under `permission`. */
function actionsOf({ access }, tool) {
    const builtIn = ACTIONS.find((names) => names.tool === tool);
    return builtIn
        ? [builtIn[1]]
        : access.filter((one) => one.tool === tool && isOffered(one)).map(({ action }) => action);
}
/** Puts a denial for each tool at the end of `permission`, where it wins. */
function denyTools(agent, tools) {
    const { definition } = agent;
    const { file, keys } = definition;
    const actions = (0,collections/* unique */.Am)(tools.flatMap((tool) => actionsOf(agent, tool)));
    const title = `Deny ${(0,util_text/* listOf */.c3)(actions.map(util_text/* inlineCode */.ti))}`;
    const denials = (indent) => actions.map((action) => `${indent}${/^\w+$/.test(action) ? action : JSON.stringify(action)}: deny`);
    if (keys.length > 0) {
        return [];
    }
    const block = file.spanOf(['permission']);
    if (!block) {
        const ends = Object.keys(file.value).map((key) => file.spanOf([key])?.endLine ?? 0);
        return ends.length > 0
            ? [(0,edits/* insertBelow */.Lt)(agent, Math.max(...ends), ['permission:', ...denials('  ')], title)]
            : [];
    }
    const spanOf = (action) => file.spanOf(['permission', action]);
    const first = spanOf(Object.keys((0,shapes/* mapAt */.SC)((0,config_file/* below */.Gz)(definition, 'permission')))[0] ?? '');
    if (!first || first.line === block.line) {
        return [];
    }
    const replaced = actions.flatMap((action) => spanOf(action) ?? []);
    const kept = (0,edits/* linesIn */.hl)(definition, block).filter((_, index) => !replaced.some(({ line, endLine }) => block.line + index >= line && block.line + index <= endLine));
    const indent = /^\s*/.exec(file.source.line(first.line).lineText ?? '')?.[0] ?? '';
    return [{ title, ...block, lines: [...kept, ...denials(indent)] }];
}
function restoreLimits(agent, before) {
    return ['permission', 'permissions', 'tools', 'mode'].flatMap((key) => (0,edits/* restoreKey */.eE)(agent, before, key));
}
function quoteStar({ source }, line) {
    const text = source.line(line).lineText ?? '';
    const quoted = text.replace(/^(\s*)(\*[^:"]*):/, '$1"$2":');
    return quoted === text
        ? []
        : [{ title: 'Put the `*` in quotes', line, endLine: line, lines: [quoted] }];
}

;// CONCATENATED MODULE: ./src/hosts/opencode/causes.ts








const FIELDS = (0,fields/* fieldsByKey */.U)({
    name: 'name',
    description: 'description',
    tools: 'permission',
    model: 'model',
    maxTurns: 'steps',
});
const DENY_LAST = ['Deny ', violation/* THE_TOOLS */.A, ' on the last lines of `permission`.'];
function accessTo({ access }, tool) {
    return access.filter((one) => (0,tools/* overlapsTool */.TQ)(one.tool, tool));
}
function deniesAll({ effect, resource, spot }) {
    return effect === 'deny' && resource === '*' && spot !== undefined;
}
function quoted(rule) {
    return (0,util_text/* inlineCode */.ti)(textOf(rule));
}
/** A tool that one release denies, and the other offers. */
function whyOneReleaseOffers(agent, offered, denial) {
    if (!denial.spot) {
        return undefined;
    }
    const newKey = ONLY_NEW_KEYS.map((key) => (0,config_file/* below */.Gz)(agent.definition, key)).find(fields/* isWritten */.Q);
    if (offered.release === 2 && newKey && denial.spot.file === newKey.file) {
        const reason = `with ${(0,util_text/* inlineCode */.ti)(String(newKey.keys.at(-1)))} in the file, release 2 of OpenCode ignores ${quoted(denial)}`;
        return {
            place: (0,config_file/* placeAt */.BW)(newKey),
            reason,
            help: 'Remove that key, or give the same rules in both `permission` and `permissions`.',
        };
    }
    const isListed = denial.spot.keys.includes('permissions');
    return {
        place: (0,config_file/* placeAt */.BW)(denial.spot),
        reason: isListed
            ? 'release 1 of OpenCode ignores `permissions`'
            : `${quoted(denial)} holds only in release ${3 - offered.release} of OpenCode`,
        help: isListed
            ? 'Give the same rules under `permission` too.'
            : 'Use the names `edit`, `bash` and `task`, in one file, after any `"*"`.',
    };
}
/** Why an agent holds a tool although a line of its own denies it. */
function whyDenialFails(agent, tool) {
    const access = accessTo(agent, tool).filter((one) => one.tool === tool);
    const offered = access.find(isOffered);
    if (!offered || offered.deciding.unread) {
        return undefined;
    }
    const { deciding, rules } = offered;
    const isOwn = ({ spot }) => agent.spots.some(({ file, keys }) => file === spot?.file && keys.every((key, index) => spot.keys[index] === key));
    // A rule that names the tool is an exception to an earlier `*`, and is meant.
    const undone = rules.findLast((rule) => deniesAll(rule) && isOwn(rule) && rule.action !== '*');
    if (undone && deciding.spot && deciding.action === '*') {
        const reason = `the last rule that matches wins, and ${quoted(deciding)} comes after ${quoted(undone)}`;
        return {
            place: (0,config_file/* placeAt */.BW)(deciding.spot),
            reason,
            help: 'Put `"*"` first, in every file that defines the agent.',
        };
    }
    const denied = access.find((one) => !isOffered(one));
    return denied && whyOneReleaseOffers(agent, offered, denied.deciding);
}
function causeOfRule({ agent, before }, tool) {
    const { deciding } = accessTo(agent, tool).find(isOffered) ?? {};
    const earlier = before ? accessTo(before, tool) : [];
    if (deciding?.unread) {
        return deciding.unread;
    }
    if (tool === 'Agent' && earlier.length === 0) {
        const reason = 'unless `mode` is `subagent` and subagents cannot nest, it can start agents that are not held to its rules';
        const mode = (0,config_file/* below */.Gz)(agent.definition, 'mode');
        return {
            place: (0,fields/* isWritten */.Q)(mode) ? (0,config_file/* placeAt */.BW)(mode) : FIELDS.placeOf(agent, 'name'),
            id: `${agent.path} delegates`,
            reason,
            help: 'Set `mode: subagent`, or deny `task`.',
        };
    }
    const gone = earlier.map((one) => one.deciding).find(deniesAll);
    const isNew = deciding?.spot &&
        !earlier.some(({ rules }) => rules.some((rule) => rule.spot && textOf(rule) === textOf(deciding)));
    if (deciding?.spot && (isNew || !gone)) {
        const isSwitch = deciding.action === 'edit' && deciding.spot.keys.at(-2) === 'tools';
        const reason = isSwitch
            ? `in \`tools\`, \`write\` and \`edit\` are one switch, and ${quoted(deciding)} sets it last`
            : deciding.effect === 'deny'
                ? `${quoted(deciding)} denies only the calls that it matches`
                : `${quoted(deciding)} is the last rule for it`;
        return { place: (0,config_file/* placeAt */.BW)(deciding.spot), reason, help: DENY_LAST };
    }
    const place = FIELDS.placeOf(agent, 'tools');
    return gone?.spot
        ? {
            place,
            deleted: (0,config_file/* placeAt */.BW)(gone.spot),
            reason: `${quoted(gone)} no longer denies it`,
            help: 'Put the rule back.',
        }
        : {
            place,
            reason: 'OpenCode allows whatever no rule denies',
            help: DENY_LAST,
        };
}
function causeOfTool(pair, tool) {
    const { agent, before } = pair;
    const cause = whyDenialFails(agent, tool) ?? causeOfRule(pair, tool);
    return {
        ...cause,
        edits: (tools) => [
            ...quoteStar(agent, cause.place.line),
            ...restoreLimits(agent, before),
            ...denyTools(agent, tools),
        ],
    };
}

// EXTERNAL MODULE: ./src/tree/tree.ts
var tree = __webpack_require__(5942);
// EXTERNAL MODULE: ./src/hosts/claude/misplaced.ts
var misplaced = __webpack_require__(6608);
;// CONCATENATED MODULE: ./src/hosts/opencode/rules.ts





const ALLOW_ALL = { action: '*', resource: '*', effect: 'allow' };
function ruleAt(spot, action, resource = '*') {
    const effect = (0,shapes/* valueOf */.RP)(spot);
    return EFFECT.fits(effect) ? [{ action, resource, effect: effect, spot }] : [];
}
function keysAt(spot) {
    return (0,input_caps/* withinListLimit */.jj)(Object.keys((0,shapes/* mapAt */.SC)(spot)));
}
function permissionMap(spot) {
    if (typeof (0,shapes/* valueOf */.RP)(spot) === 'string') {
        return new Map([['*', { rules: ruleAt(spot, '*'), hasPatterns: false }]]);
    }
    return new Map(keysAt(spot).map((action) => {
        const entry = (0,config_file/* below */.Gz)(spot, action);
        const rules = [
            ...ruleAt(entry, action),
            ...keysAt(entry).flatMap((resource) => ruleAt((0,config_file/* below */.Gz)(entry, resource), action, resource)),
        ];
        return [action, { rules, hasPatterns: (0,collections/* isRecord */.u4)((0,shapes/* valueOf */.RP)(entry)) }];
    }));
}
/** The older `tools` map, entry by entry. */
function switchesAt(spot) {
    return keysAt(spot).flatMap((action) => {
        const isOn = (0,shapes/* mapAt */.SC)(spot)[action];
        return typeof isOn === 'boolean'
            ? [{ action, resource: '*', effect: isOn ? 'allow' : 'deny', spot: (0,config_file/* below */.Gz)(spot, action) }]
            : [];
    });
}
/** In a `tools` map, `write`, `edit` and `patch` are one switch. */
function switchMap(switches) {
    return new Map(switches.map((rule) => {
        const action = ['write', 'patch'].includes(rule.action) ? 'edit' : rule.action;
        return [action, { rules: [{ ...rule, action }], hasPatterns: false }];
    }));
}
/** An agent's `tools` and `permission` as one map, in which `permission` wins. */
function ownRuleMap(agent) {
    return new Map([
        ...switchMap(switchesAt((0,config_file/* below */.Gz)(agent, 'tools'))),
        ...permissionMap((0,config_file/* below */.Gz)(agent, 'permission')),
    ]);
}
function flattened(map) {
    return [...map.values()].flatMap(({ rules }) => rules);
}
/** Release 2's `permissions` list. */
function listedRules(spot) {
    const items = (0,shapes/* valueOf */.RP)(spot);
    return (0,input_caps/* withinListLimit */.jj)(Array.isArray(items) ? items : []).flatMap((item, index) => LISTED_RULE.fits(item)
        ? {
            action: item.action,
            resource: item.resource,
            effect: item.effect,
            spot: (0,config_file/* below */.Gz)(spot, index),
        }
        : []);
}
/** What OpenCode gives its built-in agents ahead of the project's rules. */
function builtInRules(name) {
    const rule = (action, effect, resource = '*') => ({
        action,
        resource,
        effect,
    });
    switch (name) {
        case 'plan':
            return [rule('edit', 'deny'), rule('edit', 'allow', '.opencode/plans/*.md')];
        case 'explore':
            return [
                rule('*', 'deny'),
                ...'read grep glob bash shell webfetch websearch'
                    .split(' ')
                    .map((action) => rule(action, 'allow')),
            ];
        case 'title':
        case 'summary':
        case 'compaction':
            return [rule('*', 'deny')];
        default:
            return [];
    }
}
/** `globalRules` start with `ALLOW_ALL`. */
function inheritedBy(name, globalRules) {
    const builtIn = builtInRules(name);
    return builtIn.length > 0 ? globalRules.toSpliced(1, 0, ...builtIn) : globalRules;
}

;// CONCATENATED MODULE: ./src/hosts/opencode/lints.ts










const rule = 'ineffective-restriction';
function ineffective(spot, text, reason, help) {
    return {
        rule,
        subject: text,
        effect: `is not limited by ${(0,util_text/* inlineCode */.ti)(text)}`,
        cause: { place: (0,config_file/* placeAt */.BW)(spot), reason, help },
    };
}
function lintIgnoredLimits(spot) {
    return Object.keys((0,shapes/* mapAt */.SC)(spot))
        .filter((key) => IGNORED_LIMITS.includes((0,util_text/* squash */.iw)(key)) ||
        (key === 'permissions' && !Array.isArray((0,shapes/* mapAt */.SC)(spot)[key])))
        .map((key) => ineffective((0,config_file/* below */.Gz)(spot, key), key, 'OpenCode ignores that key', 'Deny tools under `permission`.'));
}
/** A denial that is spelled so that neither release takes it for the tool that it means. */
function lintMisspeltActions(spot) {
    const isReal = (action) => ACTIONS.some((names) => names[1] === action || names[2] === action);
    const old = flattened(ownRuleMap(spot)).flatMap((denial) => {
        const lower = denial.action.toLowerCase();
        const meant = lower === 'write' ? 'edit' : lower;
        return lower !== denial.action && isReal(meant) ? { denial, meant } : [];
    });
    const listed = listedRules((0,config_file/* below */.Gz)(spot, 'permissions')).flatMap((denial) => {
        const meant = RENAMED_ACTIONS.get(denial.action);
        return meant ? { denial, meant } : [];
    });
    return [...old, ...listed]
        .filter(({ denial }) => denial.effect !== 'allow')
        .map(({ denial, meant }) => ineffective(denial.spot ?? spot, textOf(denial), `no action is named ${(0,util_text/* inlineCode */.ti)(denial.action)}`, `Write ${(0,util_text/* inlineCode */.ti)(meant)}.`));
}
function lintFailedDenials(agent) {
    return agent.grant.tools.flatMap((tool) => {
        const cause = whyDenialFails(agent, tool);
        return cause ? { rule, subject: tool, tool, effect: ['still holds ', violation/* THE_TOOLS */.A], cause } : [];
    });
}
function lintFrontmatter({ source, unread, repairedAt }) {
    if (unread) {
        return [
            {
                rule: 'ignored-field',
                subject: 'frontmatter',
                effect: 'loads with every tool',
                cause: unread,
            },
        ];
    }
    if (!source || repairedAt === undefined) {
        return [];
    }
    const cause = {
        place: source.line(repairedAt),
        reason: 'this line is not valid YAML, and only a repair lets OpenCode read the limits',
        help: 'Put the value in quotes.',
    };
    return [
        {
            rule: 'ambiguous-frontmatter',
            severity: 'warning',
            subject: 'repair',
            effect: 'depends on a repair of its frontmatter',
            cause,
        },
    ];
}
function lintAgent(agent) {
    const { spots } = agent;
    return [
        ...spots.flatMap(({ file }) => lintFrontmatter(file)),
        ...spots.flatMap(lintIgnoredLimits),
        ...spots.flatMap(lintMisspeltActions),
        ...lintFailedDenials(agent),
    ];
}
/** The project's rules come after those of the built-in agents. */
function lintBuiltIns(reading) {
    const editing = globalAccess(reading, []).find(({ tool }) => tool === 'Edit');
    const { deciding } = editing ?? {};
    if (!deciding?.spot || deciding.effect !== 'allow') {
        return [];
    }
    const cause = {
        place: (0,config_file/* placeAt */.BW)(deciding.spot),
        reason: `${(0,util_text/* inlineCode */.ti)(textOf(deciding))} for the whole project overrides their own rules`,
        help: 'Remove it. Editing is allowed by default to the agents that are meant to edit.',
    };
    return [
        {
            rule,
            host: 'opencode',
            agent: deciding.spot.file.path,
            subject: 'built-in agents',
            effect: 'lets the built-in `plan` and `explore` agents write',
            cause,
        },
    ];
}
function lintNotes(markdown) {
    return markdown
        .filter(({ path, source, promptOffset, unread }) => promptOffset === 0 && !unread && (0,misplaced/* isMeantAsAgent */.$9)(path, source.text) === 'no')
        .map(({ stem, source }) => ({
        ...{ rule, host: 'opencode' },
        agent: stem,
        subject: 'file',
        effect: 'loads as an agent',
        cause: {
            place: source.line(1),
            reason: 'OpenCode takes every Markdown file in this folder for one',
            help: 'Move it out of the folder.',
        },
    }));
}
function lintProject(files, [first, second], agents) {
    const loaded = new Set(agents.flatMap(({ spots }) => spots.map(config_file/* idOfSpot */.nv)));
    const skip = (path, fault) => ({
        host: 'opencode',
        path,
        ...fault,
        isAgent: 'surely',
    });
    const stopping = new Set(first.faults.map(({ spot }) => (0,config_file/* idOfSpot */.nv)(spot)));
    const passedOver = second.faults.filter(({ spot }) => !loaded.has((0,config_file/* idOfSpot */.nv)(spot)));
    const skipped = new Set(passedOver.map(({ spot }) => (0,config_file/* idOfSpot */.nv)(spot)));
    const stopsAll = (fault) => ({
        ...fault,
        reason: `${fault.reason}, and release 1 then loads no agent at all`,
    });
    return {
        skipped: [
            ...(files.brokenConfig ? [skip(files.brokenConfig.place.path, files.brokenConfig)] : []),
            ...passedOver.map(({ spot, fault }) => skip(spot.file.path, stopping.has((0,config_file/* idOfSpot */.nv)(spot)) ? stopsAll(fault) : fault)),
        ],
        lints: [
            ...first.faults
                .filter(({ spot }) => !skipped.has((0,config_file/* idOfSpot */.nv)(spot)))
                .map(({ spot, fault }) => ({
                ...{ rule: 'invalid-value', host: 'opencode' },
                agent: String(spot.keys.at(-1) ?? (0,tree/* stemOf */.Vc)(spot.file.path)),
                subject: 'release 1',
                effect: 'has an invalid value',
                cause: stopsAll(fault),
            })),
            ...lintBuiltIns(second),
            ...lintNotes(files.markdown),
        ],
    };
}

// EXTERNAL MODULE: ./src/hosts/claude/reader.ts
var claude_reader = __webpack_require__(4259);
// EXTERNAL MODULE: ./src/hosts/shared/files.ts
var shared_files = __webpack_require__(3298);
// EXTERNAL MODULE: ./src/hosts/claude/programs.ts
var programs = __webpack_require__(2490);
// EXTERNAL MODULE: ./src/hosts/shared/agent.ts
var shared_agent = __webpack_require__(4764);
;// CONCATENATED MODULE: ./src/hosts/opencode/agent.ts






/** Rules that deny or ask by default might stop a command. Nothing shows that they stop all that write. */
function guardOf(shells) {
    const defaults = shells.map(({ rules }) => rules.findLast(({ resource }) => /^\*+$/.test(resource)));
    const spot = defaults[0]?.spot;
    if (!spot || defaults.some((rule) => rule?.effect === 'allow')) {
        return [];
    }
    const isShell = (tool) => tool === 'Bash';
    return [
        {
            // What the rules let through is compared as call rules, so an edit leaves this the same hook.
            ...(0,programs/* plainProgram */.X$)('permission.bash', (0,config_file/* placeAt */.BW)(spot)),
            event: 'permission',
            owner: 'agent',
            matcher: { kind: 'names', names: ['Bash'] },
            timeout: Infinity,
            touches: isShell,
            covers: isShell,
            picksOut: () => false,
            appliesTo: () => true,
            mentions: () => false,
            canApprove: false,
            canRewrite: false,
            failsClosed: true,
            isAnchored: true,
            isJustScripts: false,
            title: 'its rule for `bash`',
            blocking: {
                kind: 'maybe',
                remark: 'a command that is allowed can still write, as `git diff --output=FILE` does',
            },
        },
    ];
}
function lastValue({ spots }, ...keys) {
    return spots
        .flatMap((spot) => keys.map((key) => (0,shapes/* mapAt */.SC)(spot)[key]))
        .findLast((value) => value !== undefined);
}
function defineAgent(name, definitions, { project, servers, allowsNesting }) {
    const access = definitions.flatMap((one) => accessOf(one, servers).filter(({ tool }) => tool !== 'Agent' || one.canBePrimary || allowsNesting));
    const offered = access.filter(isOffered);
    // As in Claude Code, another folder widens only an agent that can write there.
    const outside = offered.some(({ tool }) => tool === 'Edit' || tool === 'Bash')
        ? definitions.map(({ inheritedRules, ownRules }) => outsideRulesOf([inheritedRules, ownRules]))
        : [];
    const spots = [
        ...new Map(definitions.flatMap((one) => one.spots).map((spot) => [(0,config_file/* idOfSpot */.nv)(spot), spot])).values(),
    ];
    const definition = (spots.find(({ keys }) => keys.length === 0) ?? spots.at(-1));
    const valuesOf = (...keys) => definitions.map((one) => lastValue(one, ...keys));
    const turns = Math.max(...valuesOf('maxSteps', 'steps').map((steps) => (typeof steps === 'number' ? steps : Infinity)));
    const agent = (0,shared_agent/* plainAgent */.G_)({
        name,
        project,
        definition,
        description: (0,collections/* stringsIn */.QQ)(valuesOf('description'))[0] ?? '',
        grant: (0,shared_agent/* grantOf */.od)(offered.map(({ tool }) => tool)),
        model: (0,shared_agent/* modelOf */.DM)((0,collections/* unique */.Am)((0,collections/* stringsIn */.QQ)(valuesOf('model')))),
    });
    return {
        ...agent,
        blobId: (0,collections/* unique */.Am)(spots.map(({ file, keys }) => [file.id, ...keys].join('/'))).join(' '),
        promptOffset: definition.file.promptOffset ?? agent.promptOffset,
        maxTurns: turns === Infinity ? undefined : turns,
        hooks: guardOf(offered.filter(({ tool }) => tool === 'Bash')),
        callRules: [...offered.map(callRulesOf), ...outside],
        access,
        spots,
    };
}

// EXTERNAL MODULE: ./src/hosts/shared/jsonc-file.ts
var jsonc_file = __webpack_require__(8041);
// EXTERNAL MODULE: ./src/hosts/shared/yaml-block.ts
var yaml_block = __webpack_require__(3790);
;// CONCATENATED MODULE: ./src/hosts/opencode/files.ts
// OpenCode's Markdown and JSON files, before either release gives them a meaning.





const PLACEHOLDER = /\{(env|file):/;
const DECIDING_KEYS = ['agent', 'agents', 'mode', 'permission', 'permissions', 'tools'];
const FREE_KEYS = ['prompt', 'system', 'description', 'model', 'options', 'request'];
/** OpenCode's second try: a top-level value that holds a colon becomes text. */
function repaired(lines) {
    return lines.flatMap(({ text, line }) => {
        const [, key, value = ''] = /^([a-z_]\w*)\s*:\s*([^\s"'].*)$/i.exec(text) ?? [];
        return value.includes(':')
            ? [`${key}: |-`, `  ${value.trim()}`].map((part) => ({ text: part, line }))
            : { text, line };
    });
}
/** Its parser passes over a tab at the start of a line, and refuses a tag that it does not know. */
function parseBlock(lines) {
    const block = (0,yaml_block/* parseYamlBlock */.y)(lines.map(({ text, line }) => ({ text: text.replace(/^( *)\t\s*/, '$1'), line })));
    const [warning] = block.kind === 'parsed' ? block.parsed.document.warnings : [];
    return warning
        ? { kind: 'invalid', line: 2, reason: `its frontmatter is not valid YAML (${warning.message})` }
        : block;
}
function parseMarkdown(found, home) {
    const source = (0,shared_files/* sourceOf */.vz)(found);
    const { text } = source;
    const [folder = '', ...rest] = found.path.slice(home.length + 1).split('/');
    const blank = {
        path: found.path,
        id: found.entry.id,
        source,
        value: {},
        spanOf: () => undefined,
        promptOffset: 0,
        stem: rest.join('/').replace(/\.md$/, ''),
        isMode: folder.startsWith('mode'),
    };
    const unread = (line, reason, help) => ({
        ...blank,
        unread: { place: source.line(line), reason, help },
    });
    if (!/^---(?!-)/.test(text)) {
        const isMisplaced = /^\s*(?:.*\n){0,3}?\s*---\s*\n\w+:/.test(text.slice(0, 500).replaceAll('\0', ''));
        return isMisplaced
            ? unread(1, 'line 1 is not `---` in UTF-8, so its frontmatter is not read', 'Make `---` the first line of the file.')
            : blank;
    }
    // A word after the dashes names another language, and `js` is run.
    if (!/^---[ \t]*(?:yaml|yml)?[ \t]*\r?\n/.test(text)) {
        return unread(1, 'line 1 holds more than `---`', 'Leave only `---` on line 1.');
    }
    const { lines, closedAt } = (0,yaml_block/* frontmatterLines */.q)(text, /\n---/);
    const strict = parseBlock(lines);
    const block = strict.kind === 'invalid' && /^---\r?\n/.test(text) && closedAt !== undefined
        ? parseBlock(repaired(lines))
        : strict;
    if (block.kind === 'invalid') {
        const isStar = /^\s*\*/.test(source.line(block.line).lineText ?? '');
        return unread(block.line, block.reason, isStar ? 'Put the `*` in quotes.' : 'Correct the line.');
    }
    const repairedAt = strict.kind === 'invalid' ? strict.line : undefined;
    return {
        ...blank,
        value: block.value,
        spanOf: block.spanOf,
        promptOffset: closedAt ?? text.length,
        repairedAt,
    };
}
function placeholderIn(value, keys) {
    if (PLACEHOLDER.test(String(keys.at(-1)))) {
        return keys;
    }
    const [section = '', , field = ''] = keys.map(String);
    const isFree = !DECIDING_KEYS.includes(section) ||
        (/^(agent|mode)/.test(section) && FREE_KEYS.includes(field));
    if ((keys.length > 0 && isFree) || keys.length > 6) {
        return undefined;
    }
    if (typeof value === 'string') {
        return PLACEHOLDER.test(value) ? keys : undefined;
    }
    const entries = Array.isArray(value)
        ? [...value.entries()]
        : Object.entries((0,collections/* isRecord */.u4)(value) ? value : {});
    return entries.map(([key, inner]) => placeholderIn(inner, [...keys, key])).find(Boolean);
}
function parseConfig(found) {
    const file = (0,jsonc_file/* parseJsonc */.p)(found);
    const keys = (0,shared_files/* isFault */.Zh)(file) ? undefined : placeholderIn(file.value, []);
    if ((0,shared_files/* isFault */.Zh)(file) || !keys) {
        return file;
    }
    const reason = 'OpenCode fills in this placeholder before it reads the file, so its rules are not known';
    return {
        ...file,
        unread: { place: (0,config_file/* placeAt */.BW)({ file, keys }), reason, help: 'Write the value out.' },
    };
}

// EXTERNAL MODULE: ./src/hosts/shared/openings.ts
var shared_openings = __webpack_require__(9898);
;// CONCATENATED MODULE: ./src/hosts/opencode/project.ts










/** Release 1 lists servers under `mcp`, and release 2 also under `mcp.servers`. */
function serversIn(file) {
    return [(0,config_file/* spotAt */.AH)(file, 'mcp'), (0,config_file/* spotAt */.AH)(file, 'mcp', 'servers')]
        .flatMap((map) => (0,shapes/* entriesAt */.ws)(map).map(([, server]) => server))
        .filter((spot) => {
        const { type, enabled, disabled } = (0,shapes/* mapAt */.SC)(spot);
        return (enabled === true || (typeof type === 'string' && enabled !== false && disabled !== true));
    });
}
/** A tool that the project wrote itself can do anything, so it counts as a server of that name. */
function codeOpening({ path, entry }) {
    const program = (0,programs/* plainProgram */.X$)(path, { path: entry.path, line: 1 }, entry.id);
    return /\/tools?\/[^/]+$/.test(path)
        ? { ...program, kind: 'server', name: (0,tree/* stemOf */.Vc)(path), tools: (0,tools/* wholeServer */.pb)((0,tree/* stemOf */.Vc)(path)) }
        : { ...program, kind: 'plugin', name: path };
}
function settingsThatRun(file) {
    return RUNNING_KEYS.map((key) => (0,config_file/* spotAt */.AH)(file, key))
        .filter((spot) => (0,shapes/* valueOf */.RP)(spot))
        .map((spot) => (0,shared_openings/* openingAt */.m$)(String(spot.keys[0]).startsWith('plugin') ? 'plugin' : 'helper', spot));
}
/** `code` is the project's plugins and tools. */
async function readSurroundings({ folder, configs, code, }, readings, reader) {
    const started = await Promise.all(configs.flatMap(serversIn).map((spot) => (0,shared_openings/* serverAt */.dB)(spot, folder, reader)));
    const ofCode = code.map(codeOpening);
    const openings = [...started, ...ofCode, ...configs.flatMap(settingsThatRun)];
    const toolFiles = ofCode.filter(({ kind }) => kind === 'server');
    const servers = [
        ...started.map(({ name }) => ({ name, isToolFile: false })),
        ...toolFiles.map(({ name }) => ({ name, isToolFile: true })),
    ];
    const depths = configs.flatMap(({ value }) => [
        value.subagent_depth,
        (0,collections/* valueAt */.fK)(value, ['experimental', 'subagent_depth']),
    ]);
    const project = {
        ...(0,shared_agent/* plainProject */.qQ)('opencode', folder, '.opencode'),
        openings,
        configPaths: configs.map(({ source }) => source.path),
        callRules: readings.flatMap((reading) => [
            ...globalAccess(reading, servers).map(callRulesOf),
            outsideRulesOf([reading.globalRules]),
        ]),
        // A bad value in one agent's file stops release 1 for all of them.
        changeKey: [
            ...configs.map(({ id }) => id),
            ...openings.map(({ codeId }) => codeId),
            ...readings.map(({ globalRules }) => globalRules.length),
        ].join('\0'),
    };
    return {
        project,
        servers,
        allowsNesting: depths.some((depth) => typeof depth === 'number' && depth > 1),
    };
}

// EXTERNAL MODULE: ./src/util/yaml.ts + 1 modules
var yaml = __webpack_require__(3309);
;// CONCATENATED MODULE: ./src/hosts/opencode/release-1.ts
// Release 1 merges all that defines an agent into one map, key by key.







const CONFIG_SHAPES = {
    agent: shapes/* MAP */.lC,
    mode: shapes/* MAP */.lC,
    permission: OLD_LAYOUT[1].permission ?? shapes/* MAP */.lC,
    tools: OLD_LAYOUT[1].tools ?? shapes/* MAP */.lC,
};
function merged(maps) {
    const result = new Map(maps[0]);
    for (const [action, later] of maps.slice(1).flatMap((map) => [...map])) {
        const earlier = result.get(action);
        const rules = earlier?.hasPatterns && later.hasPatterns ? [...earlier.rules, ...later.rules] : later.rules;
        result.set(action, {
            ...later,
            rules: [...new Map(rules.map((rule) => [rule.resource, rule])).values()],
        });
    }
    return result;
}
function layerAt(name, spot, isMode = false) {
    const { mode, disable } = (0,shapes/* mapAt */.SC)(spot);
    return { name, spot, rules: ownRuleMap(spot), mode: isMode ? 'primary' : mode, disable };
}
function entriesOf(file, section) {
    return (0,shapes/* entriesAt */.ws)((0,config_file/* spotAt */.AH)(file, section));
}
/** It takes release 2's `agents` too, but none of their rules. */
function configLayers(file) {
    const old = (0,shapes/* mapAt */.SC)((0,config_file/* spotAt */.AH)(file, 'agent'));
    const lowered = entriesOf(file, 'agents')
        .filter(([name, spot]) => !Object.hasOwn(old, name) && !(0,shapes/* misfit */.hH)(spot, shapes/* MAP */.lC) && !(0,shapes/* firstMisfit */.dH)(spot, NEW_LAYOUT))
        .map(([name, spot]) => ({
        name,
        spot,
        rules: new Map(),
        mode: (0,shapes/* mapAt */.SC)(spot).mode,
        disable: (0,shapes/* mapAt */.SC)(spot).disabled,
    }));
    return [...entriesOf(file, 'agent').map(([name, spot]) => layerAt(name, spot)), ...lowered];
}
function markdownLayer(file) {
    const name = Object.hasOwn(file.value, 'name') ? (0,yaml/* asText */.e)(file.value.name) : file.stem;
    return layerAt(name, (0,config_file/* spotAt */.AH)(file), file.isMode);
}
/** Of the files in one stage that give one name, only one counts, and the disk decides which. */
function alternatives(stacks, rivals) {
    return rivals
        ? (0,input_caps/* withinListLimit */.jj)(stacks.flatMap((stack) => (0,input_caps/* withinListLimit */.jj)(rivals).map((layer) => [...stack, layer])))
        : stacks;
}
function isForRelease2(file) {
    const agents = ['agent', 'agents', 'mode'].flatMap((section) => entriesOf(file, section));
    return [(0,config_file/* spotAt */.AH)(file), ...agents.map(([, spot]) => spot)].some((spot) => (0,shapes/* valueOf */.RP)((0,config_file/* below */.Gz)(spot, 'permissions')) !== undefined);
}
function faultsIn({ configs, markdown }) {
    const known = configs.filter(({ unread }) => !unread);
    const inJson = known
        .flatMap((file) => ['agent', 'mode'].flatMap((section) => entriesOf(file, section)))
        .map(([, spot]) => spot);
    return [
        ...known.map((file) => ({
            spot: (0,config_file/* spotAt */.AH)(file),
            fault: (0,shapes/* firstMisfit */.dH)((0,config_file/* spotAt */.AH)(file), CONFIG_SHAPES),
        })),
        ...inJson.map((spot) => ({
            spot,
            fault: (0,shapes/* misfit */.hH)(spot, shapes/* MAP */.lC) ?? (0,shapes/* firstMisfit */.dH)(spot, { ...OLD_LAYOUT[1], prompt: shapes/* TEXT */.a$ }),
        })),
        ...markdown
            .filter(({ isMode }) => !isMode)
            .map((file) => ({ spot: (0,config_file/* spotAt */.AH)(file), fault: (0,shapes/* firstMisfit */.dH)((0,config_file/* spotAt */.AH)(file), OLD_LAYOUT[1]) })),
    ].flatMap(({ spot, fault }) => (fault ? { spot, fault } : []));
}
function globalRulesOf(configs) {
    const switches = new Map(configs.flatMap((file) => switchesAt((0,config_file/* spotAt */.AH)(file, 'tools'))).map((rule) => [rule.action, rule]));
    const permissions = merged(configs.map((file) => permissionMap((0,config_file/* spotAt */.AH)(file, 'permission'))));
    return flattened(merged([switchMap([...switches.values()]), permissions]));
}
function release_1_define(name, layers, globalRules) {
    const last = (key) => layers.findLast((layer) => layer[key] !== undefined)?.[key];
    if (last('disable') === true) {
        return undefined;
    }
    return {
        name,
        release: 1,
        spots: layers.map(({ spot }) => spot),
        inheritedRules: inheritedBy(name, globalRules),
        ownRules: flattened(merged(layers.map(({ rules }) => rules))),
        canBePrimary: last('mode') !== 'subagent',
    };
}
/** With any fault, or with release 2's rules in JSON, nothing starts. */
function readRelease1(files) {
    const { configs, markdown, brokenConfig } = files;
    const isMeant = !configs.some(isForRelease2);
    const faults = isMeant ? faultsIn(files) : [];
    if (!isMeant || brokenConfig || faults.length > 0) {
        return { release: 1, agents: [], globalRules: [], faults };
    }
    const byName = (layers) => (0,collections/* groupBy */.$z)(layers, ({ name }) => name);
    const valid = markdown.filter((file) => !(0,shapes/* firstMisfit */.dH)((0,config_file/* spotAt */.AH)(file), OLD_LAYOUT[1]));
    const inJson = byName(configs.flatMap(configLayers));
    const agentFiles = byName(valid.filter(({ isMode }) => !isMode).map(markdownLayer));
    const modeFiles = byName(valid.filter(({ isMode }) => isMode).map(markdownLayer));
    const jsonModes = byName(configs.flatMap((file) => entriesOf(file, 'mode').map(([name, spot]) => layerAt(name, spot, true))));
    const globalRules = [ALLOW_ALL, ...globalRulesOf(configs)];
    const names = (0,collections/* unique */.Am)([inJson, agentFiles, modeFiles, jsonModes].flatMap((stage) => [...stage.keys()]));
    const agents = names.flatMap((name) => [agentFiles.get(name), modeFiles.get(name)]
        .reduce(alternatives, [inJson.get(name) ?? []])
        .flatMap((stack) => release_1_define(name, [...stack, ...(jsonModes.get(name) ?? [])], globalRules) ?? []));
    return { release: 1, agents, globalRules, faults };
}

;// CONCATENATED MODULE: ./src/hosts/opencode/release-2.ts
// Release 2 adds the rules of each file that defines an agent to the end of one list.




function renamed(rules) {
    return rules.map((rule) => ({
        ...rule,
        action: RENAMED_ACTIONS.get(rule.action) ?? rule.action,
    }));
}
function faultOf({ spot, isOldLayout }) {
    return (0,shapes/* misfit */.hH)(spot, shapes/* MAP */.lC) ?? (0,shapes/* firstMisfit */.dH)(spot, isOldLayout ? OLD_LAYOUT[2] : NEW_LAYOUT);
}
function release_2_configLayers(file) {
    return ['agent', 'mode', 'agents'].flatMap((section) => (0,shapes/* entriesAt */.ws)((0,config_file/* spotAt */.AH)(file, section)).map(([name, spot]) => ({
        name,
        spot,
        isOldLayout: section !== 'agents',
        isMode: section === 'mode',
    })));
}
function release_2_markdownLayer(file) {
    const keys = Object.keys(file.value);
    const isOldLayout = keys.some((key) => !NEW_LAYOUT_KEYS.includes(key)) &&
        !keys.some((key) => ONLY_NEW_KEYS.includes(key));
    return { name: file.stem, spot: (0,config_file/* spotAt */.AH)(file), isOldLayout, isMode: file.isMode };
}
function release_2_globalRulesOf(file) {
    const old = [
        ...switchesAt((0,config_file/* spotAt */.AH)(file, 'tools')),
        ...flattened(permissionMap((0,config_file/* spotAt */.AH)(file, 'permission'))),
    ];
    return [...renamed(old), ...listedRules((0,config_file/* spotAt */.AH)(file, 'permissions'))];
}
function extended(earlier, { spot, isOldLayout, isMode }) {
    const rules = isOldLayout
        ? renamed(flattened(ownRuleMap(spot)))
        : listedRules((0,config_file/* below */.Gz)(spot, 'permissions'));
    const { mode } = (0,shapes/* mapAt */.SC)(spot);
    const canBePrimary = isMode || (mode === undefined ? earlier.canBePrimary : mode !== 'subagent');
    return {
        ...earlier,
        spots: [...earlier.spots, spot],
        ownRules: [...earlier.ownRules, ...rules],
        canBePrimary,
    };
}
function readRelease2({ configs, markdown }) {
    const byFile = [...configs.map(release_2_configLayers), ...markdown.map((file) => [release_2_markdownLayer(file)])];
    const globalRules = [ALLOW_ALL, ...configs.flatMap(release_2_globalRulesOf)];
    const agents = new Map();
    const faults = [];
    for (const layers of byFile) {
        // Within a file, a later section replaces an earlier one's agent.
        const byName = new Map();
        for (const layer of layers) {
            const fault = layer.spot.file.unread ? undefined : faultOf(layer);
            if (fault) {
                faults.push({ spot: layer.spot, fault });
            }
            else {
                byName.set(layer.name, layer);
            }
        }
        for (const [name, layer] of byName) {
            const fresh = {
                name,
                release: 2,
                spots: [],
                inheritedRules: inheritedBy(name, globalRules),
                ownRules: [],
                canBePrimary: true,
            };
            if ((0,shapes/* mapAt */.SC)(layer.spot)[layer.isOldLayout ? 'disable' : 'disabled'] === true) {
                agents.delete(name);
            }
            else {
                agents.set(name, extended(agents.get(name) ?? fresh, layer));
            }
        }
    }
    return { release: 2, agents: [...agents.values()], globalRules, faults };
}

;// CONCATENATED MODULE: ./src/hosts/opencode/load.ts











const MARKER = /(?:^|\/)(?:\.opencode(?:\/|$)|(?<!\.opencode\/)opencode\.jsonc?$)/;
const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc'];
/** Release 1 remembers a text before it has parsed it, so a second copy of one that needs repair has no frontmatter. */
function withCopiesUnread(files) {
    const copies = (0,collections/* groupBy */.$z)(files, ({ id }) => id);
    return files.map((file) => {
        if (file.repairedAt === undefined || copies.get(file.id)?.length === 1) {
            return file;
        }
        const reason = 'this line is not valid YAML, and OpenCode repairs only one of the files that have this text';
        return {
            ...file,
            id: `${file.id} copied`,
            unread: {
                place: file.source.line(file.repairedAt),
                reason,
                help: 'Put the value in quotes.',
            },
        };
    });
}
async function readFiles(folder, files) {
    const home = (0,tree/* joinPath */.uJ)(folder, '.opencode');
    const outerFirst = (0,tree/* foldersUpFrom */.tD)(folder).reverse();
    const configPaths = ['', '.opencode'].flatMap((inner) => outerFirst.flatMap((outer) => CONFIG_NAMES.map((name) => (0,tree/* joinPath */.uJ)((0,tree/* joinPath */.uJ)(outer, inner), name))));
    const readAll = async (names, wanted) => {
        const folders = names.map((name) => (0,shared_files/* readFolder */.j1)(files, `${home}/${name}`, (path) => wanted.test(path.slice(home.length + name.length + 2))));
        return (await Promise.all(folders)).flat();
    };
    const [json, agents, modes, code] = await Promise.all([
        Promise.all(configPaths.map((path) => files.read(path))),
        readAll(['agent', 'agents'], /\.md$/),
        readAll(['mode', 'modes'], /^[^/]*\.md$/),
        readAll(['tool', 'tools', 'plugin', 'plugins'], /\.[cm]?[jt]s$/),
    ]);
    const configs = (0,shared_files/* parseEach */.lc)(json, files, parseConfig);
    const markdown = (0,shared_files/* parseEach */.lc)([...agents, ...modes], files, (found) => parseMarkdown(found, home));
    return {
        configs: (0,shared_files/* usable */.Je)(configs),
        brokenConfig: configs.find(shared_files/* isFault */.Zh),
        markdown: withCopiesUnread(markdown),
        code,
    };
}
/** Where a file's rules are not known, the agent may have every tool. */
function withUnknownRules(definition, configs) {
    const files = [...configs, ...definition.spots.map(({ file }) => file)];
    const unread = files.find((file) => file.unread)?.unread;
    return unread
        ? {
            ...definition,
            canBePrimary: true,
            ownRules: [...definition.ownRules, { ...ALLOW_ALL, unread }],
        }
        : definition;
}
async function loadFolder(folder, reader) {
    const files = await readFiles(folder, reader.files);
    const readings = [readRelease1(files), readRelease2(files)];
    const surroundings = await readSurroundings({ folder, ...files }, readings, reader);
    const home = (0,tree/* joinPath */.uJ)(folder, '.opencode');
    const isOwn = ({ spots }) => spots.some(({ file: { path } }) => path.startsWith(`${home}/`) || CONFIG_NAMES.some((name) => path === (0,tree/* joinPath */.uJ)(folder, name)));
    const definitions = readings
        .flatMap(({ agents }) => agents)
        .filter(isOwn)
        .map((definition) => withUnknownRules(definition, files.configs));
    const agents = [...(0,collections/* groupBy */.$z)(definitions, ({ name }) => name)].map(([name, own]) => defineAgent(name, own, surroundings));
    return { projects: [surroundings.project], agents, ...lintProject(files, readings, agents) };
}
/** Everything that either release of OpenCode would load from one revision, and what neither would. */
function loadOpenCode(files, cache) {
    const reader = new claude_reader/* Reader */.m(files, cache);
    return (0,shared_files/* loadFolders */.uP)(files, MARKER, (folder) => loadFolder(folder, reader));
}

;// CONCATENATED MODULE: ./src/hosts/opencode/host.ts





const host = {
    id: 'opencode',
    title: project/* HOST_TITLES */.Zh.opencode,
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