"use strict";
exports.id = 856;
exports.ids = [856];
exports.modules = {

/***/ 856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   annotationsOf: () => (/* binding */ annotationsOf),
/* harmony export */   renderAnnotations: () => (/* binding */ renderAnnotations)
/* harmony export */ });
/* harmony import */ var _shared_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4646);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5594);


const MAX_MESSAGE_LENGTH = 4000;
function annotationsOf({ problems }) {
    return problems.map((problem) => ({
        severity: problem.severity,
        path: problem.place.path,
        line: problem.place.line,
        title: (0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(`subagent-policy: ${problem.rules.join(', ')}`, 255),
        message: (0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .describeProblem */ .BJ)(problem)), MAX_MESSAGE_LENGTH),
    }));
}
/** Workflow commands, which a runner shows on the lines concerned. */
function renderAnnotations(report) {
    const escape = (text, reserved) => text.replace(reserved, encodeURIComponent);
    const commands = annotationsOf(report).map(({ severity, path, line, title, message }) => {
        const [file, name] = [(0,_shared_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(path), title].map((value) => escape(value, /[%:,]/g));
        return `::${severity} file=${file},line=${line},title=${name}::${escape(message, /%/g)}\n`;
    });
    return `${commands.join('')}subagent-policy: ${report.verdict} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTally */ .O1)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)(report))})\n`;
}


/***/ })

};
;