"use strict";
exports.id = 106;
exports.ids = [106,794];
exports.modules = {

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

/***/ 4106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSarif: () => (/* binding */ renderSarif)
});

// EXTERNAL MODULE: ./src/review/problems.ts
var problems = __webpack_require__(5414);
// EXTERNAL MODULE: ./src/rules/index.ts + 25 modules
var src_rules = __webpack_require__(8315);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/review/finding.ts
var review_finding = __webpack_require__(7477);
;// CONCATENATED MODULE: ./src/report/fingerprint.ts


/** Stored in pull request comments and code scanning alerts, so it must stay the same between releases. */
function fingerprintOf(finding) {
    return (0,external_node_crypto_.createHash)('sha256').update((0,review_finding/* identityOf */.cu)(finding)).digest('hex').slice(0, 16);
}

// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(2794);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
;// CONCATENATED MODULE: ./src/report/sarif.ts





function resultOf(finding, isChange) {
    const { rule, severity, status, cause } = finding;
    const { path, line, column, length } = cause.place;
    const { message, help } = (0,problems/* wordFinding */.WV)(finding);
    const region = { startLine: line, startColumn: column, endColumn: column && length && column + length };
    return {
        ruleId: rule,
        level: severity,
        // In SARIF, brackets make a link and braces a placeholder.
        message: { text: `${message} ${help}`.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
        locations: [{ physicalLocation: { artifactLocation: { uri: (0,markdown_text/* encodePath */.O0)(path), uriBaseId: '%SRCROOT%' }, region } }],
        partialFingerprints: { 'subagentPolicy/v1': fingerprintOf(finding) },
        baselineState: isChange ? (status === 'existing' ? 'unchanged' : 'new') : undefined,
        suppressions: status === 'excepted' || status === 'approved' ? [{ kind: 'external', justification: status }] : undefined,
    };
}
function renderSarif(report) {
    const rules = src_rules/* RULES */.y.map(({ id, severity, catches, why, mend }) => ({
        id,
        shortDescription: { text: catches.split(/(?<=\.) /, 1)[0] },
        fullDescription: { text: catches },
        help: { text: `${why} ${mend}` },
        defaultConfiguration: { level: severity },
    }));
    const results = report.findings.map((finding) => resultOf(finding, report.isChange));
    return (0,json.toJson)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [{ tool: { driver: { name: 'subagent-policy', rules } }, results }],
    });
}


/***/ })

};
;