"use strict";
exports.id = 480;
exports.ids = [480];
exports.modules = {

/***/ 1480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explain: () => (/* binding */ explain)
});

// EXTERNAL MODULE: ./src/rules/index.ts + 25 modules
var rules = __webpack_require__(8315);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(7141);
;// CONCATENATED MODULE: ./src/report/rule-docs.ts


const firstSentence = (text) => text.split(/(?<=[.:]) /, 1)[0]?.replace(/:$/, '.') ?? text;
function listing(files) {
    return Object.entries(files).flatMap(([path, content]) => {
        if (content === null)
            return `# ${path} is deleted`;
        return typeof content === 'string'
            ? [`# ${path}`, ...content.trimEnd().split('\n')]
            : `# ${path} links to ${content.symlink}`;
    });
}
function examplesOf({ example: { base, fails, passes } }) {
    const given = base ? [['Given this on the base branch', listing(base)]] : [];
    return [...given, ['This change is caught', listing(fails)], ['This one is not', listing(passes)]];
}
function wrap(text) {
    return text.replace(/(.{1,88})(?: |$)/g, '$1\n').trimEnd();
}
function explainRule(rule) {
    const examples = examplesOf(rule).map(([title, lines]) => `${title}:\n${lines.map((line) => `    ${line}`).join('\n')}`);
    const paragraphs = [rule.catches, `Why: ${rule.why}`, `To mend: ${rule.mend}`].map(wrap);
    return `${[`${rule.id} (${rule.severity})`, ...paragraphs, ...examples].join('\n\n')}\n`;
}
function listRules() {
    const lines = rules/* RULES */.y.map(({ id, severity, catches }) => `${id.padEnd(24)} ${severity.padEnd(8)} ${firstSentence(catches)}`);
    return `${lines.join('\n')}\n\nRun \`subagent-policy explain RULE\` for the reason, an example and the mend.\n`;
}
/** The page `docs/rules.md`. */
function renderRulesPage() {
    const index = RULES.map(({ id, severity, catches }) => tableRow([`[\`${id}\`](#${id})`, severity, firstSentence(catches)]));
    const sections = RULES.flatMap((rule) => [
        `## ${rule.id}`,
        rule.catches,
        `**Why.** ${rule.why}`,
        `**To mend.** ${rule.mend}`,
        ...examplesOf(rule).map(([title, lines]) => `${title}:\n\n${fenced('yaml', lines)}`),
    ]);
    const intro = 'Only a new error fails a check. Change a severity under `rules` in the [policy](policy.md), or excuse one agent under `exceptions`. `subagent-policy explain RULE` prints any section of this page. The examples use the `recommended` policy unless they show another.';
    const banner = '<!-- Made from src/rules by `npm run generate`. -->';
    return `${[banner, '# Rules', intro, [tableHead(['Rule', 'Default', 'Catches']), ...index].join('\n'), ...sections].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./src/cli/arguments.ts + 1 modules
var cli_arguments = __webpack_require__(2544);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/explain.ts




function explain({ operand }) {
    (0,output/* print */.yy)(operand === undefined ? listRules() : explainRule((0,cli_arguments/* choose */.Sw)('rule', operand, rules/* RULE_BY_ID */.B)));
    return 0;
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


/***/ })

};
;