"use strict";
exports.id = 959;
exports.ids = [959];
exports.modules = {

/***/ 7959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readWorkflowSteps: () => (/* binding */ readWorkflowSteps)
/* harmony export */ });
/* harmony import */ var acorn__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4559);
/* harmony import */ var _scripts_code_estree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6978);
/* harmony import */ var _scripts_code_syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3733);
/* harmony import */ var _scripts_code_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1836);
/* harmony import */ var _scripts_symbolic_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7660);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17);
/* harmony import */ var _util_input_caps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(884);
// A script in `.claude/workflows` starts each step with `agent(prompt, { agentType })`.







function nodesOf(text) {
    const options = {
        ecmaVersion: 'latest',
        sourceType: 'module',
        allowReturnOutsideFunction: true,
    };
    try {
        return (0,_scripts_code_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeNodesIn */ .E)((0,_scripts_code_estree_js__WEBPACK_IMPORTED_MODULE_1__/* .lowerEstree */ .E)((0,acorn__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, options).body));
    }
    catch (error) {
        if (error instanceof SyntaxError && !error.message.includes('stack space')) {
            return [];
        }
        throw error instanceof SyntaxError || error instanceof RangeError
            ? new _util_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .LimitError */ .oC('it is nested too deeply to read')
            : error;
    }
}
/** Options may be built anywhere in the script, so names are counted and not tied to their calls. */
function readWorkflowSteps(source) {
    const nodes = nodesOf(source.text);
    const values = new _scripts_code_values_js__WEBPACK_IMPORTED_MODULE_2__/* .CodeValues */ .up(nodes);
    const names = nodes
        .filter(({ kind, children: [key] }) => kind === 'pair' && key?.value === 'agentType')
        .flatMap(({ children: [, value] }) => values.of(value).filter(_scripts_symbolic_path_js__WEBPACK_IMPORTED_MODULE_3__/* .isLiteral */ .c$));
    const calls = nodes.filter((node) => node.kind === 'call' && (0,_scripts_code_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .callOf */ .C8)(node).path === 'agent');
    return {
        named: (0,_util_input_caps_js__WEBPACK_IMPORTED_MODULE_4__/* .withinListLimit */ .jj)(names).map((value) => ({
            value,
            place: source.find(value) ?? source.line(1),
        })),
        unnamed: Math.max(0, calls.length - names.length),
    };
}


/***/ }),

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

/***/ 3733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   E: () => (/* binding */ codeNodesIn),
/* harmony export */   Mo: () => (/* binding */ textOfCode),
/* harmony export */   _C: () => (/* binding */ stringNode),
/* harmony export */   _P: () => (/* binding */ dottedName),
/* harmony export */   _Y: () => (/* binding */ codeNode),
/* harmony export */   tx: () => (/* binding */ stderrArguments)
/* harmony export */ });
function codeNode(kind, label, children = [], value) {
    return { kind, label, children, value };
}
function stringNode(value, label = 'string') {
    return codeNode('string', label, [], value);
}
function codeNodesIn(node, found = []) {
    found.push(node);
    node.children.forEach((child) => codeNodesIn(child, found));
    return found;
}
/** `os.path.join` for that expression. What is not a name is left empty, as in `.read_text`. */
function dottedName(node) {
    if (node?.kind === 'member') {
        return `${dottedName(node.children[0])}.${node.value ?? ''}`;
    }
    return node?.kind === 'name' ? (node.value ?? '') : '';
}
function callOf({ children: [callee, ...args] }) {
    const isNamed = callee?.kind === 'name' || callee?.kind === 'member';
    return {
        path: dottedName(callee),
        name: (isNamed && callee.value) || '',
        receiver: callee?.kind === 'member' ? callee.children[0] : undefined,
        positional: args.filter(({ kind }) => kind !== 'pair'),
        keyword: (name) => args.find((arg) => arg.kind === 'pair' && arg.children[0]?.value === name)?.children[1],
    };
}
/** What a call prints to standard error. Undefined if it is another kind of call. */
function stderrArguments(node) {
    if (node.kind !== 'call') {
        return undefined;
    }
    const call = callOf(node);
    const isMessage = /^(console\.(error|warn)|((sys|process)\.)?stderr\.write)$/.test(call.path) ||
        (call.path === 'print' && /^(sys\.)?stderr$/.test(dottedName(call.keyword('file'))));
    return isMessage ? call.positional : undefined;
}
/** The names and strings of some code, with `key: value` for each pair, so that decisions can be read off it. */
function textOfCode(node, isLeftOut = () => false) {
    const words = [];
    const write = (each) => {
        if (isLeftOut(each)) {
            return;
        }
        const [key, value] = each.children;
        if ((each.kind === 'pair' || each.kind === 'assign') && key && value) {
            write(key);
            words.push(value.kind === 'string' ? ':' : ': ?');
            each.children.slice(1).forEach(write);
        }
        else if (each.children.length > 0) {
            each.children.forEach(write);
        }
        else if (each.value !== undefined) {
            words.push(each.kind === 'string' ? `"${each.value}"` : each.value);
        }
    };
    write(node);
    return words.join(' ');
}


/***/ }),

/***/ 1836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ buildsPath),
/* harmony export */   gx: () => (/* binding */ keyOfTarget),
/* harmony export */   up: () => (/* binding */ CodeValues),
/* harmony export */   vn: () => (/* binding */ functionsIn)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7660);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3733);



const FIXED_VALUES = new Map([
    ['__file__', _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK],
    ['__filename', _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK],
    ['import.meta.url', _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK],
    ['import.meta.filename', _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK],
    ['import.meta.path', _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK],
    ['__dirname', `${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK}/..`],
    ['import.meta.dirname', `${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK}/..`],
    ['import.meta.dir', `${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .SELF */ .TK}/..`],
    ['sys.argv.0', _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .ENTRY */ .Py],
]);
const ENVIRONMENT = /^((os\.)?environ|(process|Bun|Deno)\.env)$/;
/** Calls that give back the path that they are given, or are called on. */
const KEEPS_PATH = /^(str|String|fspath|abspath|realpath|realpathSync|normpath|normalize|expanduser|expandvars|fileURLToPath|pathToFileURL|absolute|as_posix|toString|strip|trim|sorted|sort|filter|list|Set|freeze)$/;
const BUILDS_PATH = /^(join|joinpath|resolve|Path|PurePath|dirname|with_name|URL)$/;
const LISTS_FOLDER = /^(listdir|readdir|readdirSync|iterdir|scandir|r?glob|iglob|globSync)$/;
/** Whether a call only works out a path, and does nothing with it. */
function buildsPath({ name }) {
    return KEEPS_PATH.test(name) || BUILDS_PATH.test(name) || LISTS_FOLDER.test(name);
}
/** The name under which a target's values are kept. `self.rules` and `CONFIG.rules` share one. */
function keyOfTarget(target) {
    if (target?.kind === 'name' || target?.kind === 'member') {
        return target.value && `${target.kind === 'member' ? '.' : ''}${target.value}`;
    }
    // The `const x` of a loop.
    return target && target.children.length === 1 ? keyOfTarget(target.children[0]) : undefined;
}
/** The functions of a file by name, whether declared or assigned. */
function functionsIn(nodes) {
    const functions = new Map();
    for (const node of nodes) {
        const [target, value] = node.kind === 'assign' ? node.children : [node, node];
        if (value?.kind === 'function' && target?.value) {
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .Ic)(functions, target.value, () => []).push(value);
        }
    }
    return functions;
}
function returnedBy(node) {
    return node.children.flatMap((child) => {
        if (child.label.startsWith('ReturnStatement')) {
            return child.children.slice(-1);
        }
        return child.kind === 'function' ? [] : returnedBy(child);
    });
}
/** `a + b` for `a += b`, and `a / b` for `a /= b`. */
function updatedValue({ label, children }) {
    const [target, middle] = children;
    const operator = label === 'UpdateStatement' ? middle?.label : /operator=(.=)/.exec(label)?.[1];
    const kind = operator === '+=' ? 'concat' : operator === '/=' ? 'divide' : undefined;
    return kind && target && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .codeNode */ ._Y)(kind, operator ?? '', [target, ...children.slice(-1)]);
}
/** Works out the text that an expression may come to. Scopes and order are ignored, which only adds values. */
class CodeValues {
    sources = new Map();
    known = new Map();
    evaluated = new Map();
    constructor(nodes) {
        const functions = functionsIn(nodes);
        for (const [name, [definition]] of functions) {
            (definition ? returnedBy(definition) : []).forEach((value) => this.bind(`${name}()`, value));
        }
        for (const node of nodes) {
            const [first, second] = node.children;
            const updated = updatedValue(node);
            if (updated) {
                this.bind(keyOfTarget(first), updated);
            }
            else if (node.kind === 'assign' || node.kind === 'loop') {
                this.bind(keyOfTarget(first), second);
            }
            else if (node.kind === 'pair' && first?.kind === 'string') {
                this.bind(`${first.label === 'keyword' ? '' : '.'}${first.value}`, second);
            }
            else if (node.kind === 'call') {
                this.bindArguments((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(node), functions);
            }
            else {
                // The `for x in y` of a comprehension.
                const at = node.children.findIndex(({ label }) => label === 'in');
                this.bind(keyOfTarget(node.children[at - 1]), node.children[at + 1]);
            }
        }
    }
    bind(key, value) {
        if (key && value) {
            (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .Ic)(this.sources, key, () => []).push(value);
        }
    }
    bindArguments({ name, receiver, positional }, functions) {
        const parameters = functions.get(name)?.[0]?.parameters?.filter((each) => each !== 'self');
        parameters?.forEach((parameter, at) => this.bind(parameter, positional[at]));
        // As in `files.map((file) => ...)`.
        this.bind(positional[0]?.parameters?.[0], receiver);
    }
    of(node) {
        return node ? (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .getOrCreate */ .Ic)(this.evaluated, node, () => this.evaluate(node)) : [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
    }
    each(nodes) {
        return nodes.map((node) => this.of(node));
    }
    evaluate(node) {
        const fixed = FIXED_VALUES.get((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(node));
        if (fixed) {
            return [fixed];
        }
        const [first, ...others] = node.children;
        switch (node.kind) {
            case 'string':
                return [node.value ?? ''];
            case 'name':
                return this.ofKey(node.value ?? '');
            case 'concat':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenated */ .c)(this.each(node.children));
            case 'divide':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(this.each(node.children));
            case 'either':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .withFallback */ .hv)(this.of(first), () => this.each(others).flat());
            case 'list':
                return first ? (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(this.each(node.children).flat()) : [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
            case 'member':
                return this.ofMember(node);
            case 'call':
                return this.ofCall((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .callOf */ .C8)(node));
            default:
                return /^(Await|TSAs|TSNonNull|Chain)Expression/.test(node.label)
                    ? this.of(first)
                    : [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
        }
    }
    ofKey(key) {
        const sources = this.sources.get(key);
        if (sources && !this.known.has(key)) {
            this.known.set(key, [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]);
            this.known.set(key, (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(this.each(sources).flat()));
        }
        return this.known.get(key) ?? [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
    }
    ofMember({ children: [object, index], value: key }) {
        if (key && ENVIRONMENT.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(object))) {
            return [(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .variable */ .bv)(key)];
        }
        if (object?.kind === 'member' && object.value === 'parents' && /^\d$/.test(key ?? '')) {
            return this.of(object.children[0]).map((path) => path + '/..'.repeat(Number(key) + 1));
        }
        if (key === 'parent') {
            return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .parents */ .M8)(this.of(object));
        }
        if (index?.label === 'Slice') {
            return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)([...this.of(object), ...(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutExtension */ .wj)(this.of(object))]);
        }
        return key === undefined || /^(pathname|href|\d+)$/.test(key)
            ? this.of(object)
            : this.ofKey(`.${key}`);
    }
    ofCall({ name, path, receiver, positional }) {
        const [first, second] = positional;
        if (name === 'getenv' || (name === 'get' && ENVIRONMENT.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(receiver)))) {
            const values = first?.kind === 'string' ? [(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .variable */ .bv)(first.value ?? '')] : [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
            return second ? (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .withFallback */ .hv)(values, () => this.of(second)) : values;
        }
        if (LISTS_FOLDER.test(name)) {
            return this.listed(name, /^(fs|os|glob)$/.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .dottedName */ ._P)(receiver)) ? undefined : receiver, first);
        }
        switch (name) {
            case 'cwd':
            case 'getcwd':
                return [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .START */ .d3];
            case 'home':
            case 'homedir':
            case 'tmpdir':
            case 'gettempdir':
                return ['~'];
            case 'dirname':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .parents */ .M8)(this.of(first));
            case 'URL':
                return second ? (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .parents */ .M8)(this.of(second)), this.of(first)]) : this.of(first);
            case 'with_name':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .parents */ .M8)(this.of(receiver)), this.of(first)]);
            case 'with_suffix':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenated */ .c)([(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutExtension */ .wj)(this.of(receiver)), this.of(first)]);
            case 'splitext':
            case 'removesuffix':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutExtension */ .wj)(this.of(name === 'splitext' ? first : receiver));
            case 'joinpath':
                return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([this.of(receiver), ...this.each(positional)]);
            case 'execSync':
            case 'check_output':
                return [
                    this.of(first).some((word) => word.includes('--show-toplevel')) ? _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GIT_ROOT */ .OY : _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV,
                ];
        }
        if (name === 'replace' && second?.kind === 'string' && /\.\w+$/.test(second.value ?? '')) {
            return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .concatenated */ .c)([(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutExtension */ .wj)(this.of(receiver)), this.of(second)]);
        }
        if (name === 'join' && receiver?.kind === 'list' && first?.value === '/') {
            return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(this.each(receiver.children));
        }
        if (BUILDS_PATH.test(name) && first && receiver?.kind !== 'string') {
            return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(this.each(positional));
        }
        if (KEEPS_PATH.test(name) || name === 'resolve') {
            return this.of(first && first.kind !== 'function' ? first : receiver);
        }
        return this.ofKey(`${path.replace(/^(self|this)?\./, '')}()`);
    }
    /** `listdir` and `readdir` give bare names, and the others whole paths. */
    listed(name, receiver, argument) {
        if (/^(listdir|readdir)/.test(name)) {
            return [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC];
        }
        if (!name.toLowerCase().includes('glob')) {
            return (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([this.of(argument ?? receiver), [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC]]);
        }
        const patterns = this.of(argument).map((pattern) => (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .globbed */ .AA)(name === 'rglob' ? `**/${pattern}` : pattern));
        return receiver ? (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)([this.of(receiver), patterns]) : patterns;
    }
}


/***/ })

};
;