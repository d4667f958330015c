"use strict";
exports.id = 155;
exports.ids = [155];
exports.modules = {

/***/ 1155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   demo: () => (/* binding */ demo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5655);
/* harmony import */ var _sources_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4785);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6418);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6657);







const PATH = '.claude/agents/code-reviewer.md';
function reviewer(...extraLines) {
    const fields = [
        'name: code-reviewer',
        'description: Reviews each change for bugs.',
        'tools: Read, Grep, Glob',
        'model: sonnet',
    ];
    return ['---', ...fields, ...extraLines, '---', 'Report what you find. Change nothing.', ''].join('\n');
}
async function commit(folder, text, message) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, PATH)), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, PATH), text);
    await (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(folder, ['add', '--all']);
    await (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(folder, ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com', 'commit', '--message', message]);
}
/** Builds a repository with a pull request in a temporary folder, and runs the real check on it. */
async function demo() {
    // The user's own git settings, hooks and repository have no part in this.
    for (const name of Object.keys(process.env))
        if (name.startsWith('GIT_'))
            delete process.env[name];
    Object.assign(process.env, {
        GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : node_os__WEBPACK_IMPORTED_MODULE_1__.devNull,
        GIT_CONFIG_NOSYSTEM: '1',
    });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'subagent-policy-demo-'));
    try {
        await (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(folder, ['init', '--initial-branch', 'main']);
        await commit(folder, reviewer(), 'Add a reviewer');
        await (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(folder, ['checkout', '-b', 'remember']);
        await commit(folder, reviewer('memory: project'), 'Let the reviewer remember');
        const diff = (await (0,_sources_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(folder, ['diff', '--unified=9', 'main'])).replace(/^[^]*?\n@@.*\n/, '');
        const report = await (0,_check_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewIn */ .A)(folder, { base: 'main' });
        (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(`A pull request adds one line to ${PATH}, and leaves \`tools\` alone:\n\n${diff.replace(/^(?=.)/gm, '  ')}\n` +
            `$ subagent-policy check --base main\n${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .renderText */ .S)(report, (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .usesColour */ .hy)())}`);
        return 0;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
    }
}


/***/ })

};
;