"use strict";
exports.id = 519;
exports.ids = [519];
exports.modules = {

/***/ 3519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locatorOf: () => (/* binding */ locatorOf)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);

/** Finds where the key or list item at a path stands in a JSON file, or else the nearest one above it. */
function locatorOf(source) {
    let root;
    const placeOf = (path) => {
        root ??= (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(source.text);
        const node = root && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root, [...path]);
        if (!node) {
            return path.length > 0 ? placeOf(path.slice(0, -1)) : source.line(1);
        }
        const start = node.parent?.type === 'property' ? node.parent.offset : node.offset;
        const end = node.children
            ? start + JSON.stringify(path.at(-1) ?? '').length
            : node.offset + node.length;
        return { ...source.atOffset(start), length: end - start };
    };
    return placeOf;
}


/***/ })

};
;