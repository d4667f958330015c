"use strict";
exports.id = 832;
exports.ids = [832,432];
exports.modules = {

/***/ 8432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GUARD_HEADING: () => (/* binding */ GUARD_HEADING),
  compareVersions: () => (/* binding */ compareVersions),
  guardRelease: () => (/* binding */ guardRelease),
  hashOfGuard: () => (/* binding */ hashOfGuard)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(9997);
;// CONCATENATED MODULE: ./src/hosts/claude/own-guard/release-hashes.ts
// The SHA-256 of the guard, by the release that last changed it, oldest first. The bundled guard
// is headed with the last version here. Once a release is out, its line stays as it is for good:
// a change to the guard then takes a new line. `npm run bundle -- guard` prints the hash.
const GUARD_HASHES = {
    '0.2.0': 'f6b202e30792aae933000887f9baeb840d840071f0877815b88112d3cb608306',
};

;// CONCATENATED MODULE: ./src/hosts/claude/own-guard/releases.ts



const GUARD_HEADING = '// subagent-policy guard ';
/** A checkout may add a BOM or CRLF. Node runs the file just the same. */
function hashOfGuard(text) {
    return (0,external_node_crypto_.createHash)('sha256').update((0,util_text/* withoutBom */.vA)(text).replaceAll('\r\n', '\n')).digest('hex');
}
function compareVersions(one, other) {
    return one.localeCompare(other, 'en', { numeric: true });
}
/**
 * What a file is, going by its first line and its hash. `newer` is only what the file claims:
 * nothing can be known of a release that came after this one.
 */
function guardRelease(text) {
    const version = new RegExp(`^${GUARD_HEADING}(\\d+\\.\\d+\\.\\d+)`).exec((0,util_text/* withoutBom */.vA)(text))?.[1];
    if (!version) {
        return 'foreign';
    }
    if (GUARD_HASHES[version] === hashOfGuard(text)) {
        return 'released';
    }
    const isNewer = Object.keys(GUARD_HASHES).every((known) => compareVersions(version, known) > 0);
    return isNewer ? 'newer' : 'altered';
}


/***/ }),

/***/ 1832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readListedScript: () => (/* binding */ readListedScript)
/* harmony export */ });
/* harmony import */ var _scripts_analyse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7145);
/* harmony import */ var _scripts_read_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5819);
/* harmony import */ var _scripts_read_script_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2741);
/* harmony import */ var _tree_links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9421);
/* harmony import */ var _claude_own_guard_releases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8432);
/* harmony import */ var _claude_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2490);






/** A file under the policy's `guards`, with all that it loads. Undefined for one that nobody needs to read. */
async function readListedScript(path, tree, cache) {
    const place = { path, line: 1 };
    const file = await (0,_tree_links_js__WEBPACK_IMPORTED_MODULE_3__/* .readPath */ .G7)(tree, path);
    if (file?.kind !== 'file' || file.text === null) {
        return (0,_claude_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .plainProgram */ .X$)(path, place, tree.entry(path)?.id);
    }
    if ((0,_claude_own_guard_releases_js__WEBPACK_IMPORTED_MODULE_4__.guardRelease)(file.text) === 'released') {
        return undefined;
    }
    if (!(0,_scripts_read_language_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeScript */ .X2)(path, file.text)) {
        return /\.(md|txt|json|ya?ml|toml)$|(^|\/)\.[^/]*$/i.test(path)
            ? undefined
            : (0,_claude_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .plainProgram */ .X$)(path, place, file.entry.id);
    }
    const line = { command: `./${path}`, args: [], projectFolder: '' };
    const [ownId, { codeId, dataId, files }] = await Promise.all([
        (0,_scripts_read_script_file_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptContentId */ .ww)(path, file.text),
        (0,_scripts_analyse_js__WEBPACK_IMPORTED_MODULE_0__.analyseCommand)(line, tree, cache.part(_scripts_analyse_js__WEBPACK_IMPORTED_MODULE_0__.ScriptCache)),
    ]);
    return { ...(0,_claude_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .plainProgram */ .X$)(path, place, `${ownId} ${codeId}`), dataId, files };
}


/***/ })

};
;