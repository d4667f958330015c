"use strict";
exports.id = 432;
exports.ids = [432];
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


/***/ })

};
;