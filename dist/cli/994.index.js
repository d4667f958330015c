"use strict";
exports.id = 994;
exports.ids = [994];
exports.modules = {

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

/***/ 7994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ICONS: () => (/* binding */ ICONS),
/* harmony export */   renderFailure: () => (/* binding */ renderFailure),
/* harmony export */   renderSummary: () => (/* binding */ renderSummary)
/* harmony export */ });
/* harmony import */ var _review_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5414);
/* harmony import */ var _shared_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4646);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7141);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5594);




const ICONS = { error: '\u274c', warning: '\u26a0\ufe0f', pass: '\u2705' };
const TITLE = 'Subagent policy';
const GUARDS = {
    none: 'shell with no guard',
    unverified: 'shell with an unverified guard',
    effective: 'guarded shell',
};
// Room for the headings and for saying what was left out.
const FRAME_LENGTH = 2000;
function headline(report, { warnOnly, wasFlagged }) {
    const { errors, warnings, widened } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyOf */ .sv)(report);
    const widens = widened.length > 0
        ? `This change lets the Claude Code ${widened.length > 1 ? 'subagents' : 'subagent'} ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(widened.map(_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY), 'and', 3)} do more than before. `
        : '';
    const head = (icon, verdict, text) => `## ${icon} ${TITLE}: ${verdict}\n\n${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(widens + text)}`;
    if (errors > 0) {
        const breaks = `${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(errors, 'error')} ${errors > 1 ? 'break' : 'breaks'} the repository's policy for subagents`;
        if (warnOnly)
            return head(ICONS.warning, 'would block', `${breaks}. The check only warns for now, so the merge can go ahead.`);
        return head(ICONS.error, report.isChange ? 'blocked' : 'failed', `${breaks}.`);
    }
    if (report.signOff?.signedBy.length)
        return head(ICONS.pass, 'signed off', 'An approver has accepted the change.');
    if (warnings > 0)
        return head(ICONS.warning, 'passed with warnings', 'Nothing here blocks the merge.');
    if (wasFlagged)
        return head(ICONS.pass, 'resolved', 'The earlier findings are gone.');
    const isQuiet = report.isChange && report.changes.length === 0;
    return head(ICONS.pass, 'passed', isQuiet ? 'This change does not alter what any subagent can do.' : 'The subagents meet the policy.');
}
function profileCell(profile, other) {
    if (!profile)
        return '';
    const differs = (key) => other !== undefined && profile[key] !== other[key];
    const facts = [
        `model ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(profile.model)}`,
        profile.guard ? GUARDS[profile.guard] : 'no shell',
        profile.permissionMode !== 'default' || differs('permissionMode') ? `mode ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(profile.permissionMode)}` : [],
        differs('name') ? `named ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(profile.name)}` : differs('path') ? `at ${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(profile.path)}` : [],
    ];
    return `${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .describeTools */ .Bn)(profile))}<br>${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(facts.flat().join(', '))}`;
}
function changeRow({ agent, kind, gained, lost, widened, before, after }) {
    const tools = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(kind === 'added' && after ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .describeTools */ .Bn)(after) : (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(gained));
    const gains = widened ? `**${tools || 'more reach with the same tools'}**` : tools;
    const name = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)(`${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(agent)}${kind === 'changed' ? '' : ` (${kind})`}`);
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .tableRow */ .jD)([name, gains, (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .cell */ .Hn)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .someOf */ .yU)(lost)), profileCell(before, after), profileCell(after, before)]);
}
function locationOf({ place, deleted }, fileUrl) {
    const { path, line } = deleted ?? place;
    const label = (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${path}:${line}`));
    if (deleted)
        return `${label}, deleted`;
    return fileUrl && place.source !== undefined ? `[${label}](${fileUrl}/${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .encodePath */ .O0)(path)}#L${line})` : label;
}
function problemItem(problem, { fileUrl }) {
    const { statements, limits, helps } = (0,_review_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .wordProblem */ .wX)(problem);
    return [
        `- ${ICONS[problem.severity]} ${[...statements, ...limits].map(_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD).join(problem.rules[0] === 'policy-change' ? '<br>' : ' ')}`,
        `**To fix:** ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(helps.join(' '))}`,
        `<sub>${locationOf(problem, fileUrl)} \u00b7 ${problem.severity}: ${problem.rules.join(', ')}</sub>`,
    ].join('<br>');
}
function briefItem(problem, { fileUrl }) {
    return `- ${locationOf(problem, fileUrl)}: ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)((0,_review_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .wordProblem */ .wX)(problem).statements.join(' '))}`;
}
/** Hands out a fixed number of characters, and says what did not fit. */
class Budget {
    left;
    constructor(left) {
        this.left = left;
    }
    take(items, render, noun, share = 1) {
        const lines = [];
        let allowance = this.left * share;
        for (const item of items) {
            const line = render(item);
            if ((allowance -= line.length + 1) < 0)
                break;
            this.left -= line.length + 1;
            lines.push(line);
        }
        const omitted = items.length - lines.length;
        const remark = `\n_${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(omitted, `more ${noun}`)} left out for length. \`subagent-policy check --format json\` lists everything._`;
        return [...lines, ...(omitted > 0 ? [remark] : [])].join('\n');
    }
}
/** The whole report as Markdown: the verdict, what each agent gains and loses, the findings, and what to do. */
function renderSummary(report, options = {}) {
    const { changes, problems, signOff, notices } = report;
    const opening = headline(report, options);
    const budget = new Budget((options.limit ?? Infinity) - opening.length - FRAME_LENGTH);
    const advice = [...(signOff ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSignOff */ .YK)(signOff) : []), ...(options.notes ?? [])];
    const notes = [...notices, ...changes.flatMap(({ agent, notes }) => notes.map((note) => `${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(agent)}: ${note}`))];
    const folded = (status, title) => {
        const group = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .problemsWithStatus */ .lD)(report, status);
        if (group.length === 0)
            return '';
        const items = budget.take(group, (problem) => briefItem(problem, options), 'finding', 0.3);
        return `<details><summary>${(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(group.length, 'finding')} ${title}</summary>\n\n${items}\n\n</details>`;
    };
    // Taken in order of importance, which is not the order shown.
    const whatNext = budget.take(advice, (text) => `${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(text)}\n`, 'note', 0.1).trimEnd();
    const table = budget.take(changes, changeRow, 'agent', 0.3);
    const findings = budget.take(problems, (problem) => problemItem(problem, options), 'finding', 0.8);
    const sections = [
        opening,
        table && `${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .tableHead */ .PP)(['Agent', 'Gains', 'Loses', 'Before', 'After'])}\n${table}`,
        findings && `### Findings\n\n${findings}`,
        whatNext,
        notes.length > 0 && `### Also worth knowing\n\n${budget.take(notes, (note) => `- ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(note)}`, 'note', 0.5)}`,
        folded('approved', 'signed off'),
        folded('excepted', 'excused by an exception in the policy'),
        folded('existing', 'already on the base branch, not blocking'),
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}
function renderFailure(message) {
    return `## ${ICONS.error} ${TITLE}: error, could not check\n\n${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(message.slice(0, 4000))}\n`;
}


/***/ })

};
;