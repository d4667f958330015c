"use strict";
exports.id = 505;
exports.ids = [505];
exports.modules = {

/***/ 6978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ lowerEstree)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4225);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3733);


const LAYOUT_FIELDS = new Set('type start end loc range raw extra comments errors shorthand sourceType interpreter leadingComments trailingComments innerComments'.split(' '));
/** For each type that the analysis looks into: its kind, and the fields that come first among its children. */
const SHAPES = {
    CallExpression: ['call', 'callee', 'arguments'],
    NewExpression: ['call', 'callee', 'arguments'],
    MemberExpression: ['member', 'object', 'property'],
    VariableDeclarator: ['assign', 'id', 'init'],
    AssignmentExpression: ['assign', 'left', 'right'],
    AssignmentPattern: ['assign', 'left', 'right'],
    Property: ['pair', 'key', 'value'],
    PropertyDefinition: ['pair', 'key', 'value'],
    TaggedTemplateExpression: ['other', 'tag', 'quasi'],
    ArrayExpression: ['list', 'elements'],
    ForOfStatement: ['loop', 'left', 'right'],
    LogicalExpression: ['either', 'left', 'right'],
    ConditionalExpression: ['either', 'consequent', 'alternate'],
    ExpressionStatement: ['statement', 'expression'],
    FunctionDeclaration: ['function'],
    FunctionExpression: ['function'],
    ArrowFunctionExpression: ['function'],
    IfStatement: ['branch'],
    SwitchStatement: ['branch'],
    TryStatement: ['branch'],
};
const isEsNode = (value) => (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecord */ .u4)(value) && typeof value.type === 'string';
const nameOf = (node) => isEsNode(node) && node.type === 'Identifier' ? String(node.name) : undefined;
function lowerTemplate({ quasis, expressions }, isTagged) {
    const texts = quasis.map(({ value }) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .stringNode */ ._C)(isTagged ? value.raw : value.cooked));
    const parts = texts.flatMap((text, at) => {
        const expression = expressions[at];
        return expression ? [text, lowerEstree(expression)] : [text];
    });
    return (parts.length === 1 && parts[0]) || (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('concat', 'template', parts);
}
function lowerField(node, key) {
    const value = node[key];
    const namesModule = key === 'source' || node.type === 'TSExternalModuleReference';
    if (namesModule && isEsNode(value) && typeof value.value === 'string') {
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('module', 'module', [], value.value);
    }
    if (key === 'quasi' && isEsNode(value)) {
        return lowerTemplate(value, true);
    }
    // `if (a) b;` is the same with braces.
    const isBody = /^(If|For\w*|While)Statement$/.test(node.type) && /^(consequent|alternate|body)$/.test(key);
    if (isBody && isEsNode(value) && value.type !== 'BlockStatement') {
        return lowerEstree({ type: 'BlockStatement', body: [value] });
    }
    // `{ a: 1 }` and `{ 'a': 1 }` are the same, and in `x.a` there is no variable `a`.
    const name = (key === 'key' || key === 'property') && !node.computed ? nameOf(value) : undefined;
    return name === undefined ? lowerEstree(value) : (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .stringNode */ ._C)(name);
}
function shapeOf(node) {
    if (node.type === 'BinaryExpression') {
        return [node.operator === '+' ? 'concat' : 'compare', 'left', 'right'];
    }
    return SHAPES[node.type] ?? ['other'];
}
function lowerFields(node) {
    const [kind, ...leading] = shapeOf(node);
    const children = leading.flatMap((key) => {
        const value = node[key];
        return Array.isArray(value) ? value.map(lowerEstree) : value ? [lowerField(node, key)] : [];
    });
    let label = node.type;
    for (const [key, value] of Object.entries(node)) {
        if (LAYOUT_FIELDS.has(key) || leading.includes(key) || value === null || value === undefined) {
            continue;
        }
        label += typeof value === 'object' ? ` ${key}` : ` ${key}=${value}`;
        if (typeof value === 'object') {
            children.push(lowerField(node, key));
        }
    }
    if (kind === 'function') {
        const parameters = node.params.map((parameter) => nameOf(parameter) ?? '');
        return { ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)(kind, label, children, nameOf(node.id)), parameters };
    }
    const key = kind === 'member' && children[1]?.kind === 'string' ? children[1].value : undefined;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)(kind, label, children, key);
}
/** Brings a syntax tree in the ESTree format into the common shape. */
function lowerEstree(node) {
    if (Array.isArray(node)) {
        const items = node.filter((item) => !isEsNode(item) || item.type !== 'EmptyStatement');
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('other', 'items', items.map(lowerEstree));
    }
    if (!isEsNode(node)) {
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('other', JSON.stringify(node));
    }
    switch (node.type) {
        case 'Identifier':
            return { ...lowerFields(node), kind: 'name', value: String(node.name) };
        case 'TemplateLiteral':
            return lowerTemplate(node, false);
        case 'MetaProperty':
            return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('name', 'meta', [], `${nameOf(node.meta)}.${nameOf(node.property)}`);
        case 'ImportExpression':
            return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('call', 'import', [
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('name', 'import', [], 'import'),
                ...[node.source, node.options].filter(Boolean).map(lowerEstree),
            ]);
        case 'Literal':
            if (typeof node.value === 'string') {
                return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .stringNode */ ._C)(node.value);
            }
            return typeof node.value === 'number'
                ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('number', 'number', [], String(node.value))
                : (0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .codeNode */ ._Y)('other', 'literal', [], String(node.raw));
        default:
            return lowerFields(node);
    }
}


/***/ }),

/***/ 8505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJavaScript: () => (/* binding */ readJavaScript)
/* harmony export */ });
/* harmony import */ var acorn__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4559);
/* harmony import */ var _opaque_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2833);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8085);
/* harmony import */ var _estree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6978);
/* harmony import */ var _read_code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(0);





function parseAs(source, sourceType) {
    try {
        const allowReturnOutsideFunction = sourceType === 'script';
        const program = (0,acorn__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source, {
            ecmaVersion: 'latest',
            sourceType,
            allowReturnOutsideFunction,
        });
        return { kind: 'parsed', program };
    }
    catch (error) {
        if (!(error instanceof SyntaxError) || !('pos' in error)) {
            throw error;
        }
        if (error.message.includes('stack space')) {
            throw new RangeError(error.message, { cause: error });
        }
        return { kind: 'invalid', offset: Number(error.pos) };
    }
}
function readJavaScript(source) {
    const asScript = parseAs(source, 'script');
    if (asScript.kind === 'parsed') {
        return (0,_read_code_js__WEBPACK_IMPORTED_MODULE_3__/* .readCode */ .w)((0,_estree_js__WEBPACK_IMPORTED_MODULE_2__/* .lowerEstree */ .E)(asScript.program.body), 'javascript');
    }
    const asModule = parseAs(source, 'module');
    if (asModule.kind === 'parsed') {
        return { ...(0,_read_code_js__WEBPACK_IMPORTED_MODULE_3__/* .readCode */ .w)((0,_estree_js__WEBPACK_IMPORTED_MODULE_2__/* .lowerEstree */ .E)(asModule.program.body), 'javascript'), hasModuleSyntax: true };
    }
    return {
        ...(0,_opaque_js__WEBPACK_IMPORTED_MODULE_1__/* .readOpaque */ .K)(source),
        syntaxError: { line: (0,_script_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(source, Math.max(asScript.offset, asModule.offset)) },
    };
}


/***/ })

};
;