"use strict";
exports.id = 922;
exports.ids = [922,794];
exports.modules = {

/***/ 1922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inventory: () => (/* binding */ inventory)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _claude_agent_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1879);
/* harmony import */ var _claude_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9368);
/* harmony import */ var _report_inventory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3830);
/* harmony import */ var _review_inventory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(600);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9216);
/* harmony import */ var _shared_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4646);
/* harmony import */ var _sources_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1497);
/* harmony import */ var _sources_workspace_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7899);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2544);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7254);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6657);












const FORMATS = {
    text: (inventory) => (0,_report_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .renderInventoryText */ .Qj)(inventory, (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .usesColour */ .hy)()),
    json: _report_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .renderInventoryJson */ .Vi,
    markdown: _report_inventory_js__WEBPACK_IMPORTED_MODULE_2__/* .renderInventoryMarkdown */ .SJ,
    csv: async (inventory) => (await __webpack_require__.e(/* import() */ 444).then(__webpack_require__.bind(__webpack_require__, 3444))).renderInventoryCsv(inventory),
};
/** A project's agent wins over the user's of the same name. */
async function withUserAgents(project, policy) {
    const user = (0,_review_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .inventoryOf */ .o)(await (0,_claude_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSnapshot */ .N)((0,_sources_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .diskTree */ .cF)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), { paths: [] })), policy);
    const atRoot = project.agents.filter(({ path }) => path.startsWith('.claude/'));
    const winners = new Map(atRoot.map(({ name, path }) => [(0,_claude_agent_js__WEBPACK_IMPORTED_MODULE_11__/* .normalizeName */ .Pc)(name), path]));
    const agents = user.agents.map((agent) => ({
        ...agent,
        path: `~/${agent.path}`,
        overriddenBy: winners.get((0,_claude_agent_js__WEBPACK_IMPORTED_MODULE_11__/* .normalizeName */ .Pc)(agent.name)),
    }));
    const skipped = user.skipped.map((file) => ({ ...file, path: `~/${file.path}` }));
    return { agents: [...project.agents, ...agents], skipped: [...project.skipped, ...skipped] };
}
async function gather({ org, user, policy: policyFile }) {
    const workspace = (0,_sources_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .findWorkspace */ .p)(process.cwd());
    const context = await (0,_context_js__WEBPACK_IMPORTED_MODULE_9__/* .contextFor */ .B)(workspace, policyFile);
    if (org)
        return (await Promise.all(/* import() */[__webpack_require__.e(392), __webpack_require__.e(363)]).then(__webpack_require__.bind(__webpack_require__, 6744))).surveyOrganisation(org, context);
    // With no project around, the home folder is only the user's: walking all of it would take minutes.
    const isHome = workspace.root === (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)() && !workspace.isGit;
    const tree = isHome ? (0,_sources_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .diskTree */ .cF)(workspace.root, { paths: [] }) : await (0,_sources_workspace_js__WEBPACK_IMPORTED_MODULE_7__/* .workspaceTree */ .O)(workspace);
    const [snapshot, { policy }] = await (0,_review_review_js__WEBPACK_IMPORTED_MODULE_4__/* .loadRevision */ .qo)(tree, context);
    const project = (0,_review_inventory_js__WEBPACK_IMPORTED_MODULE_3__/* .inventoryOf */ .o)(snapshot, policy);
    return user && workspace.root !== (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)() ? withUserAgents(project, policy) : project;
}
async function inventory(args) {
    const render = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .choose */ .Sw)('format', args.format ?? 'text', FORMATS);
    const found = await gather(args);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)(await render(found));
    const failed = found.repositories?.filter(({ status }) => status === 'failed') ?? [];
    // A spreadsheet has no place for these.
    if (args.format === 'csv')
        for (const { name, reason } of failed)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printError */ .yJ)(`${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(`Failed: ${name}: ${reason}`)}\n`);
    return failed.length > 0 ? 2 : 0;
}


/***/ }),

/***/ 3830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PL: () => (/* binding */ columnsOf),
/* harmony export */   Qj: () => (/* binding */ renderInventoryText),
/* harmony export */   SJ: () => (/* binding */ renderInventoryMarkdown),
/* harmony export */   Vi: () => (/* binding */ renderInventoryJson)
/* harmony export */ });
/* harmony import */ var _shared_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4646);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2794);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7141);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5655);




const SHELLS = { none: 'unguarded', unverified: 'unverified', effective: 'guarded' };
const MAX_CELL_WIDTH = 70;
const has = (agent, toolClass) => agent.capabilities.includes(toolClass);
const capability = (title, toolClass) => ({
    title,
    of: (agent) => (has(agent, toolClass) ? 'yes' : ''),
});
function columnsOf({ agents, repositories }) {
    const overridden = { title: 'Overridden by', of: ({ overriddenBy = '' }) => overriddenBy, isQuoted: true };
    return [
        ...(repositories
            ? [{ title: 'Repository', of: ({ repository = '' }) => repository, isQuoted: true }]
            : []),
        { title: 'Agent', of: ({ name }) => name, isQuoted: true },
        { title: 'Roles', of: ({ roles }) => roles.join(', '), isQuoted: true },
        { title: 'Model', of: ({ model }) => model, isQuoted: true },
        capability('Write', 'write'),
        { title: 'Shell', of: (agent) => (has(agent, 'execute') ? SHELLS[agent.bashGuard] : '') },
        capability('Delegate', 'delegate'),
        capability('Network', 'network'),
        capability('MCP', 'mcp'),
        { title: 'Commands', of: ({ commands }) => String(commands.length || '') },
        { title: 'Budget', of: ({ budgetShare }) => (budgetShare === null ? '' : `${(budgetShare * 100).toFixed(1)}%`) },
        { title: 'Path', of: ({ path }) => path, isQuoted: true },
        ...(agents.some(({ overriddenBy }) => overriddenBy) ? [overridden] : []),
    ];
}
function canWrite(agent) {
    return has(agent, 'write') || has(agent, 'delegate') || (has(agent, 'execute') && agent.bashGuard === 'none');
}
function footnotes({ agents, skipped, repositories }) {
    const reviewers = agents.filter(({ roles }) => roles.includes('reviewer'));
    const writers = reviewers
        .filter(canWrite)
        .map(({ repository, name }) => (0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(repository ? `${repository}: ${name}` : name));
    const exposure = `${writers.length} of ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(reviewers.length, 'reviewer')} can write, by a tool, an unguarded shell or delegation`;
    const outcomes = ['read', 'empty', 'failed'].map((status) => `${repositories?.filter((one) => one.status === status).length} ${status}`);
    return [
        ...skipped.map(({ repository, path, reason }) => `Not loaded: ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(repository ? `${repository}: ${path}` : path)}, as ${reason}.`),
        ...(repositories ?? []).flatMap(({ name, status, reason }) => reason ? `${status === 'failed' ? 'Failed' : 'Note'}: ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)}: ${reason}` : []),
        `${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(agents.length, 'agent')}${repositories ? ` in ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(repositories.length, 'repository', 'repositories')} (${outcomes.join(', ')})` : ''}.`,
        ...(reviewers.length > 0 ? [`${exposure}${writers.length > 0 ? `: ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(writers)}` : ''}.`] : []),
    ];
}
function renderInventoryText(inventory, useColour) {
    const columns = columnsOf(inventory);
    const rows = [
        columns.map(({ title }) => title),
        ...inventory.agents.map((agent) => columns.map(({ of, title }) => (0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(title === 'Path' ? of(agent) : (0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(of(agent), MAX_CELL_WIDTH)) || '-')),
    ];
    const widths = columns.map((_, index) => rows.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0));
    const [head = '', ...body] = rows.map((row) => row
        .map((text, index) => text.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd());
    const table = body.length > 0 ? [(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .painter */ .C)(useColour)('bold', head), ...body, ''] : [];
    return `${[...table, ...footnotes(inventory).map(_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)].join('\n')}\n`;
}
function renderInventoryMarkdown(inventory) {
    const columns = columnsOf(inventory);
    const rows = inventory.agents.map((agent) => (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .tableRow */ .jD)(columns.map(({ of, isQuoted }) => (isQuoted ? (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)((0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(of(agent))) : of(agent)))));
    const notes = footnotes(inventory).map((note) => `- ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(note)}`);
    return `${[(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .tableHead */ .PP)(columns.map(({ title }) => title)), ...rows, '', ...notes].join('\n')}\n`;
}
function renderInventoryJson({ agents, skipped, repositories }) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_1__.toJson)({
        version: 1,
        agents: agents.map((agent) => ({ ...agent, holdsEverything: undefined })),
        skipped,
        repositories,
    });
}


/***/ }),

/***/ 2794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson),
/* harmony export */   toJson: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _review_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5414);
/* harmony import */ var _shared_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4646);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5594);



/** JSON that is also safe to print in a terminal or a workflow's log. */
function toJson(value) {
    return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, _shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeCharacter */ .Vg)}\n`;
}
function renderJson(report) {
    const { errors, warnings } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .tallyOf */ .sv)(report);
    const { signOff } = report;
    return toJson({
        version: 1,
        verdict: report.verdict,
        errors,
        warnings,
        policy: report.policyLabel,
        findings: report.findings.map((finding) => {
            const { rule, severity, status, agent, subject, cause } = finding;
            const { path, line, column } = cause.place;
            const { message, help } = (0,_review_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .wordFinding */ .WV)(finding);
            const deleted = cause.deleted && { path: cause.deleted.path, line: cause.deleted.line };
            return { rule, severity, status, agent, subject, path, line, column, deleted, message, help };
        }),
        changes: report.changes.map(({ agent, path, kind, gained, lost, widened, before, after, notes }) => {
            const [was, now] = [before, after].map((profile) => profile && { tools: profile.tools, model: profile.model, bashGuard: profile.guard ?? 'none' });
            return { agent, path, kind, gained, lost, widened, before: was, after: now, notes };
        }),
        notices: report.notices,
        signOff: signOff && { approvers: signOff.approvers, signedBy: signOff.signedBy, disregarded: signOff.disregarded },
    });
}


/***/ }),

/***/ 7141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ cell),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
/* unused harmony export fenced */
/* harmony import */ var _shared_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4646);
// Text from a pull request passes through here on its way into Markdown, and stays text.

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&#124;' };
// GitHub finds mentions, references and addresses after it has rendered, so escaping is not enough to stop them.
const LINK_STARTS = /[@#]|:(?=[/\w+-])|\bwww(?=\.)|\bgh(?=-\d)/gi;
function plain(text) {
    return text
        .replace(LINK_STARTS, '$&\u200b')
        .replace(/[\\*_[\]~$]/g, '\\$&')
        .replace(/[&<>|]/g, (character) => ENTITIES[character] ?? '');
}
function codeSpan(text) {
    return text.trim() ? `\`${text.replaceAll('<!--', '<!\u200b--')}\`` : '';
}
/** A message as Markdown. Whatever it holds, every part ends up either escaped or inside a code span. */
function markdown(message) {
    return (0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(message)
        .split('`')
        .map((part, index) => (index % 2 === 0 ? plain(part) : codeSpan(part)))
        .join('');
}
/** The same for a table cell, which a bar ends even inside a code span. */
function cell(message) {
    return markdown(message).replaceAll('|', '\u00a6');
}
function tableRow(cells) {
    return `| ${cells.join(' | ')} |`;
}
function tableHead(titles) {
    return `${tableRow(titles)}\n${tableRow(titles.map(() => '---'))}`;
}
/** A fence longer than any run of backticks inside it. */
function fenced(language, lines) {
    const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return [fence + language, ...lines, fence].join('\n');
}
function encodePath(path) {
    const encode = (part) => encodeURIComponent(part).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
    return path.split('/').map(encode).join('/');
}


/***/ }),

/***/ 600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ inventoryOf)
/* harmony export */ });
/* harmony import */ var _claude_chains_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4110);
/* harmony import */ var _policy_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7872);
/* harmony import */ var _shared_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8940);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2697);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7267);





function inventoryOf(whole, policy) {
    const snapshot = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutIgnored */ .fq)(whole, policy);
    (0,_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .assertComplete */ .Q9)(snapshot);
    const agents = snapshot.agents.map((agent) => {
        const { roles, limits } = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(agent, policy);
        const { guard = 'none', ...profile } = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .profileOf */ .d)(agent, (0,_policy_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .guardLists */ .ry)(limits));
        const descriptionTokens = (0,_claude_chains_js__WEBPACK_IMPORTED_MODULE_0__/* .toTokens */ .ow)((0,_claude_chains_js__WEBPACK_IMPORTED_MODULE_0__/* .descriptionChars */ ._v)(agent));
        const budget = policy.maxDescriptionTokens;
        return {
            ...profile,
            roles,
            capabilities: (0,_shared_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(profile.tools.map((tool) => (0,_policy_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .classUnder */ .Zf)(policy, tool))),
            bashGuard: guard,
            commands: agent.commands.map(({ text }) => text),
            descriptionTokens,
            budgetShare: budget ? Number((descriptionTokens / budget).toFixed(5)) : null,
        };
    });
    const skipped = [
        ...snapshot.skipped.map(({ path, problem }) => ({ path, reason: problem })),
        ...snapshot.misplaced.map(({ path }) => ({ path, reason: 'Claude Code loads no agent from this path' })),
        ...snapshot.exits.map(({ path }) => ({ path, reason: 'it leads out of the repository, so it could not be read' })),
    ];
    return { agents, skipped };
}


/***/ })

};
;