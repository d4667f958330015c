"use strict";
exports.id = 794;
exports.ids = [794];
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


/***/ })

};
;