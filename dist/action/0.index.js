"use strict";
exports.id = 0;
exports.ids = [0];
exports.modules = {

/***/ 0:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ readCode)
});

// EXTERNAL MODULE: ./src/scripts/behaviour.ts
var behaviour = __webpack_require__(8175);
// EXTERNAL MODULE: ./src/scripts/code/syntax.ts
var syntax = __webpack_require__(3733);
;// CONCATENATED MODULE: ./src/scripts/code/endings.ts


const EXITS = /^(_?exit|quit|SystemExit|reallyExit)$/;
/** Calls that run code which is not in the text, fetch an answer, or exit with 2 by themselves. */
const UNSEEN_CALLS = /^(eval|exec|Function|fetch|getattr|globals|(\w*parser|ap)\.error)$/;
function statusOfArgument(argument, isPython) {
    if (!argument || argument.label === 'None') {
        return behaviour/* Status */.nW.ok;
    }
    if (argument.kind === 'number') {
        return (0,behaviour/* statusOfCode */.Bt)(Number(argument.value));
    }
    // Python prints a message and exits with 1.
    return isPython && (argument.kind === 'string' || argument.label === 'format')
        ? behaviour/* Status */.nW.fails
        : behaviour/* ANY_STATUS */.Yz;
}
function isExit(statement) {
    const [call] = statement.kind === 'statement' ? statement.children : [];
    return call?.kind === 'call' && /^((sys|process)\.)?exit$/.test((0,syntax/* callOf */.C8)(call).path);
}
/** The top-level statements that can run when the file is the script: none after an exit, and no unused function. */
function liveStatements(root, nodes) {
    const uses = new Map();
    nodes
        .filter(({ children }) => children.length === 0)
        .forEach(({ value }) => uses.set(value, (uses.get(value) ?? 0) + 1));
    const exitAt = root.children.findIndex(isExit);
    return root.children.filter((statement, at) => statement.kind === 'function'
        ? (uses.get(statement.value) ?? 0) > 1
        : exitAt < 0 || at <= exitAt);
}
/** How some statements can end, from the exits and decisions that they spell out. */
function behaviourOfCode(statements, isPython) {
    const nodes = statements.flatMap((statement) => (0,syntax/* codeNodesIn */.E)(statement));
    const understood = new Set();
    let statuses = behaviour/* EITHER_STATUS */.Py;
    let remark;
    let hint;
    const add = (more, why = 'its exit status is computed') => {
        statuses |= more;
        remark ??= more === behaviour/* ANY_STATUS */.Yz ? why : undefined;
    };
    for (const node of nodes) {
        const [first, second] = node.children;
        if (node.kind === 'call') {
            const { name, path, positional } = (0,syntax/* callOf */.C8)(node);
            understood.add(first);
            if (EXITS.test(name)) {
                hint ??= second?.kind === 'number' ? (0,behaviour/* hintOfCode */.mg)(Number(second.value)) : undefined;
                add(second && positional.length === 0
                    ? behaviour/* ANY_STATUS */.Yz
                    : statusOfArgument(positional[0], isPython));
            }
            else if (UNSEEN_CALLS.test(path) &&
                (path !== 'getattr' || /^(sys|os)$/.test((0,syntax/* dottedName */._P)(second)))) {
                add(behaviour/* ANY_STATUS */.Yz, 'it leaves the decision to code that is not seen');
            }
        }
        else if (node.kind === 'assign' && first?.kind === 'member' && first.value === 'exitCode') {
            add(/operator==/.test(node.label) ? statusOfArgument(second, isPython) : behaviour/* ANY_STATUS */.Yz);
        }
        else if (!understood.has(node) && isExitByAnotherName(node)) {
            add(behaviour/* ANY_STATUS */.Yz);
        }
    }
    const printed = statements.map((statement) => (0,syntax/* textOfCode */.Mo)(statement, (node) => Boolean((0,syntax/* stderrArguments */.tx)(node))));
    return { statuses, decisions: (0,behaviour/* decisionsIn */.z_)(printed.join(' ')), remark, hint };
}
/** As in `.catch(process.exit)`, `const { exit: stop } = process` or `from sys import exit as stop`. */
function isExitByAnotherName({ kind, label, value = '', children }) {
    if (kind === 'member' && !value) {
        return (0,syntax/* dottedName */._P)(children[0]) === 'process';
    }
    if (label === 'binds') {
        return /^_?exit as /.test(value);
    }
    return kind === 'pair'
        ? children[0]?.value === 'exit'
        : (kind === 'name' || kind === 'member') && EXITS.test(value);
}

// EXTERNAL MODULE: ./src/scripts/code/values.ts
var values = __webpack_require__(1836);
;// CONCATENATED MODULE: ./src/scripts/code/outline.ts


/** The pieces that a text is put together from. */
function piecesOf(node) {
    return node.kind === 'concat' ? node.children.flatMap(piecesOf) : [node];
}
/** The positions of the parameters that a function only prints to standard error, as in `refuse(reason)`. */
function printedParameters(definition) {
    const nodes = (0,syntax/* codeNodesIn */.E)(definition);
    const printed = new Set(nodes.flatMap((node) => (0,syntax/* stderrArguments */.tx)(node) ?? []).flatMap(piecesOf));
    if (printed.size === 0 ||
        nodes.some(({ value }) => value === 'arguments' || value === 'locals')) {
        return [];
    }
    return (definition.parameters ?? []).flatMap((parameter, at) => {
        const uses = nodes.filter(({ kind, value }) => kind === 'name' && value === parameter);
        // The one use that is not printed is the parameter's own declaration.
        return uses.length > 1 && uses.slice(1).every((use) => printed.has(use)) ? [at] : [];
    });
}
/** Every expression whose text only goes to standard error. */
function messagesIn(nodes) {
    const messengers = new Map([...(0,values/* functionsIn */.vn)(nodes)].map(([name, [only, another]]) => [
        name,
        only && !another ? printedParameters(only) : [],
    ]));
    return new Set(nodes.flatMap((node) => {
        if (node.kind !== 'call') {
            return [];
        }
        const { path, positional } = (0,syntax/* callOf */.C8)(node);
        return ((0,syntax/* stderrArguments */.tx)(node) ?? (messengers.get(path) ?? []).flatMap((at) => positional[at] ?? []));
    }));
}
/** The steps by which a path is built, without the path's own text. */
function withoutStrings({ kind, label, value = '', children }) {
    const isPath = (kind === 'string' || kind === 'module') && /^[\w./@ -]*$/.test(value);
    return [label, isPath ? '' : value, children.map(withoutStrings)];
}
function outlineOfCode(root, nodes, references) {
    const messages = messagesIn(nodes);
    const firstCode = root.children.findIndex(({ label }) => label !== 'import' && label !== 'from');
    const importsSys = root.children
        .slice(0, firstCode)
        .some(({ label, children }) => label === 'import' &&
        children.some((child) => child.label === 'binds' && child.value === 'sys'));
    const isText = ({ kind, label }) => kind === 'string' && !/b|risky/.test(label);
    function outlineOfMessage(node) {
        const pieces = piecesOf(node);
        const text = JSON.stringify(pieces.map((piece) => (isText(piece) ? piece.value : null)));
        const computed = pieces.filter((piece) => !isText(piece));
        // In Python `"a" + 1` fails where `f"a{1}"` does not.
        const joins = computed.length > 0 ? [node.label] : [];
        return [{ kind: 'message', text }, joins, computed.map(spell)];
    }
    function spell(node) {
        const isBlock = /^(items|Script|Body)$/.test(node.label);
        const children = node.children.map((child) => isBlock && isNotice(child) ? { kind: 'notice', spelled: outlineOf(child) } : outlineOf(child));
        const spelled = [node.label, node.value ?? '', ...children];
        const reference = references.get(node);
        return reference
            ? { kind: 'reference', reference, spelled, rest: withoutStrings(node) }
            : spelled;
    }
    /** A statement that prints literal text, and cannot fail. */
    function isNotice({ kind, children: [call] }) {
        const printed = kind === 'statement' && call ? (0,syntax/* stderrArguments */.tx)(call) : undefined;
        if (!call || printed?.length !== 1 || !printed.flatMap(piecesOf).every(isText)) {
            return false;
        }
        const { path } = (0,syntax/* callOf */.C8)(call);
        const isPrint = path === 'print' && (0,syntax/* dottedName */._P)((0,syntax/* callOf */.C8)(call).keyword('file')) === 'sys.stderr';
        const isInScope = isPrint || path.startsWith('sys.') ? importsSys : /^(console|process)\./.test(path);
        return isInScope && call.children.length === (isPrint ? 3 : 2);
    }
    function outlineOf(node) {
        return messages.has(node) ? outlineOfMessage(node) : spell(node);
    }
    return outlineOf(root);
}

// EXTERNAL MODULE: ./src/scripts/commands/programs.ts
var programs = __webpack_require__(7866);
// EXTERNAL MODULE: ./src/scripts/commands/references.ts
var references = __webpack_require__(8445);
// EXTERNAL MODULE: ./src/scripts/script.ts
var script = __webpack_require__(8085);
// EXTERNAL MODULE: ./src/scripts/symbolic-path.ts
var symbolic_path = __webpack_require__(7660);
;// CONCATENATED MODULE: ./src/scripts/code/references.ts






const READS = /^(open|openSync|read_text|read_bytes|readFile|readFileSync|createReadStream|readTextFile(Sync)?|file)$/;
/** A list that such a call is given is a list of files to open. */
const LOADS = /^_?(read|load)/;
const TESTS = /^(exists|existsSync|isfile|is_file|access|accessSync|stat|statSync)$/;
const WRITES = /^(write|append|createWrite|mkdir|makedirs|unlink|remove|rm|touch|rename|chmod|FileHandler|basicConfig)/;
/** Calls that only compare, collect or print text. A list of protected files is not a list of dependencies. */
const HANDLES_TEXT = /^(print|log|info|debug|warn|warning|error|push|add|extend|has|get|includes|indexOf|(starts|ends)[wW]ith|test|match|fullmatch|search|compile|RegExp|fnmatch|minimatch|replace|replaceAll|split|lower|toLowerCase|len|basename|relative|relpath|relative_to|some|every|map|forEach|find|format|stringify|dumps|isdir|is_dir)$/;
const STARTS_PROCESS = /^(subprocess\.(run|call|check_call|check_output|Popen|get\w*output)|check_call|check_output|Popen|os\.(system|popen|exec\w+|spawn\w+)|([\w.]*\.)?(spawn|spawnSync|execSync|execFile|execFileSync|fork)|(cp\.|child_?[pP]rocess\.)?exec)$/;
const RUNS_FILE = /^(run_path|spec_from_file_location|SourceFileLoader|Worker)$/;
function opensToWrite({ name, positional, keyword }) {
    const modes = [...positional.slice(0, 2), keyword('mode')];
    return (name.startsWith('open') &&
        modes.some((mode) => mode?.kind === 'string' && /^[wax][bt]?$/.test(mode.value ?? '')));
}
/** `..rules.shell` as a path. */
function pathOfModule(name) {
    const [, dots = '', rest = ''] = /^(\.*)(.*)$/.exec(name) ?? [];
    const path = rest.replaceAll('.', '/');
    return dots ? `${symbolic_path/* SELF */.TK}${'/..'.repeat(dots.length)}${path && `/${path}`}` : path;
}
/** Finds the files that Python or JavaScript code imports, runs and reads. */
class CodeSurvey {
    language;
    references = [];
    referenceAt = new Map();
    moduleFolders = [];
    startsPrograms = false;
    /** It starts a process that could answer, or exit, in its place. */
    handsOver = false;
    usesUnknownFile;
    values;
    /** The names under which `require` goes. */
    importers = new Set(['require', 'import']);
    uses = new Map();
    constructor(nodes, language) {
        this.language = language;
        this.values = new values/* CodeValues */.up(nodes);
        for (const node of nodes.filter(({ kind }) => kind === 'name')) {
            this.uses.set(node.value, (this.uses.get(node.value) ?? 0) + 1);
        }
        for (const { kind, children: [target, value], } of nodes) {
            if (kind === 'assign' && value?.kind === 'call' && (0,syntax/* callOf */.C8)(value).name === 'createRequire') {
                this.importers.add(target?.value);
            }
        }
        nodes.forEach((node) => this.visit(node));
        this.usesUnknownFile = this.handsOver || nodes.some((node) => this.readsUnknownFile(node));
    }
    readsUnknownFile(node) {
        const call = node.kind === 'call' ? (0,syntax/* callOf */.C8)(node) : undefined;
        if (!call || !READS.test(call.name) || opensToWrite(call)) {
            return false;
        }
        const [first] = call.positional;
        const isStdin = first?.kind === 'number' || (0,syntax/* dottedName */._P)(first).includes('stdin');
        const isKnown = (path) => this.values.of(path).every((value) => !value.includes(symbolic_path/* UNKNOWN */.HV));
        return !isStdin && !isKnown(first) && !isKnown(call.receiver);
    }
    add(reference, node) {
        if (reference.values.some((value) => value !== symbolic_path/* UNKNOWN */.HV) || (0,script/* isImport */.YF)(reference)) {
            this.references.push(reference);
            if (node) {
                this.referenceAt.set(node, reference);
            }
        }
    }
    addPath(use, node) {
        this.add({ use, values: this.values.of(node) }, node);
    }
    /** A start that is worked out at run time is most likely the project's folder. */
    addModuleFolders(node) {
        const folders = this.values.of(node);
        this.moduleFolders.push(...folders.map((folder) => folder.replace(symbolic_path/* UNKNOWN_START */.C7, `${symbolic_path/* PROJECT */.yl}/`)));
    }
    visit(node) {
        const [target, value] = node.children;
        if (node.kind === 'module') {
            this.module(node);
        }
        else if (/^(assign|UpdateStatement)$/.test(node.label) &&
            /^sys\.path\.?$/.test((0,syntax/* dottedName */._P)(target))) {
            this.addModuleFolders(node.children.at(-1));
        }
        else if (node.label.startsWith('TaggedTemplate') && /(^|\.)\$$/.test((0,syntax/* dottedName */._P)(target))) {
            // The shell of Bun, zx and execa.
            this.add({ use: 'inline', values: this.values.of(value), language: 'sh' });
        }
        else if (node.kind === 'call' && !(0,syntax/* stderrArguments */.tx)(node)) {
            this.call((0,syntax/* callOf */.C8)(node));
        }
        else if ((node.kind === 'assign' || node.kind === 'pair') && value && value.kind !== 'list') {
            // A path that this file builds but never uses is there for another file.
            const isUsed = node.kind === 'assign' &&
                target?.kind === 'name' &&
                (this.uses.get((0,values/* keyOfTarget */.gx)(target)) ?? 0) > 1;
            const isBuilt = value.kind !== 'string' && value.kind !== 'name' && value.kind !== 'member';
            if (isBuilt || (node.kind === 'assign' && !isUsed)) {
                this.addPath(isUsed ? 'test' : 'parse', value);
            }
        }
        else if (node.label.startsWith('ExportNamedDeclaration') &&
            target?.label.startsWith('VariableDeclaration')) {
            target.children[0]?.children.forEach(({ children }) => this.add({ use: 'parse', values: this.values.of(children[1]) }));
        }
    }
    module(node) {
        if (this.language === 'javascript') {
            return this.add({ use: 'node-import', values: [node.value ?? ''] }, node);
        }
        const path = pathOfModule(node.value ?? '');
        const isPackage = node.value?.endsWith('.');
        this.add({ use: 'python-import', values: [path], isOptional: isPackage }, node);
        for (const name of node.imported ?? []) {
            this.add({ use: 'python-import', values: [`${path}/${name}`], isOptional: true });
        }
    }
    call(call) {
        const { name, path, receiver, positional } = call;
        const [first] = positional;
        if (this.language === 'javascript' && this.importers.has(path)) {
            this.addPath('node-import', first);
        }
        else if (name === 'import_module' || name === '__import__') {
            this.add({ use: 'python-import', values: this.values.of(first).map(pathOfModule) });
        }
        else if (/^(sys\.path\.(insert|append|extend)|site\.addsitedir)$/.test(path)) {
            this.addModuleFolders(positional.at(-1));
        }
        else if (name === 'load_dotenv' || path === 'dotenv.config') {
            this.add({ use: 'read', values: first ? this.values.of(first) : ['.env'] });
        }
        else if (STARTS_PROCESS.test(path)) {
            this.process(call);
        }
        else if (RUNS_FILE.test(name)) {
            this.handsOver = true;
            this.add({ use: 'run', values: this.values.of(positional.at(-1)), language: this.language });
        }
        else if (name === 'walk') {
            const values = (0,symbolic_path/* joined */.oR)([this.values.of(first ?? receiver), [symbolic_path/* GLOB */.XC]]);
            this.add({ use: 'named', values, isNearbyOnly: true });
        }
        else if (READS.test(name) || TESTS.test(name)) {
            const use = TESTS.test(name) ? 'test' : 'parse';
            (opensToWrite(call) ? [] : [receiver, first]).forEach((node) => this.addPath(use, node));
        }
        else if (!WRITES.test(name) && !HANDLES_TEXT.test(name) && !(0,values/* buildsPath */.f)(call)) {
            for (const node of positional.filter(({ kind }) => kind !== 'list' || LOADS.test(name))) {
                this.add({ use: 'named', values: this.values.of(node) });
            }
        }
    }
    process({ path, positional, keyword }) {
        const [first = keyword('args'), second] = positional;
        const lists = [first, second].flatMap((node) => node?.kind === 'list' ? node.children : node === first && node ? [node] : []);
        const words = lists.map((node) => {
            const interpreter = node.kind === 'member' && /^(executable|execPath)$/.test(node.value ?? '');
            return interpreter ? [this.language === 'python' ? 'python3' : 'node'] : this.values.of(node);
        });
        const [program = [symbolic_path/* UNKNOWN */.HV]] = words;
        if (words.length === 1 && program.some((line) => line.includes(' '))) {
            return this.add({ use: 'inline', values: program, language: 'sh' });
        }
        const found = (0,references/* referencesOfCommand */.N)({
            words: path.endsWith('fork') ? [['node'], ...words] : words,
        });
        for (const { reference, at } of found.references) {
            this.add(reference, at === undefined || path.endsWith('fork') ? undefined : lists[at]);
        }
        const name = found.call.kind === 'program' ? found.call.name : undefined;
        const isKnown = (0,programs/* isUtility */.$e)(name) || name === 'git';
        this.startsPrograms ||= !isKnown && found.call.kind === 'program';
        this.handsOver ||=
            !isKnown &&
                (found.call.kind === 'program' || path.startsWith('os.exec') || !program.every(symbolic_path/* isLiteral */.c$));
    }
}

;// CONCATENATED MODULE: ./src/scripts/code/read-code.ts





const isRequire = ({ kind, value }) => kind === 'name' && value === 'require';
function surelyRequires(node) {
    if (/^(function|branch|either|loop)$/.test(node.kind)) {
        // The test of an `if` always runs, as in `if (require.main === module)`.
        return node.label.startsWith('IfStatement') && node.children.slice(0, 1).some(surelyRequires);
    }
    return isRequire(node) || node.children.some(surelyRequires);
}
function needsRequire(root, nodes) {
    const used = new Set(nodes.flatMap(({ kind, children }) => kind === 'call' || kind === 'member' ? children.slice(0, 1) : []));
    // Any other mention defines it, or tests for it.
    return nodes.every((node) => !isRequire(node) || used.has(node)) && surelyRequires(root);
}
function readsDescriptorZero(node) {
    const call = node.kind === 'call' ? (0,syntax/* callOf */.C8)(node) : undefined;
    const isZero = call?.positional[0]?.value === '0' || call?.positional[0]?.kind === 'name';
    return call?.path === 'input' || (isZero && /read|open/i.test(call?.name ?? ''));
}
/** `sys.argv[1]`, `sys.argv[1:]`, `process.argv[2]` or `process.argv.slice`. */
function isFirstArgument({ kind, children: [list, key] }) {
    const start = key?.label === 'Slice' ? key.children[0] : key;
    return (kind === 'member' &&
        /^(sys\.argv 1|process\.argv (2|slice))$/.test(`${(0,syntax/* dottedName */._P)(list)} ${start?.value}`));
}
/** Reads Python, JavaScript or TypeScript from its syntax tree. */
function readCode(root, language) {
    const nodes = (0,syntax/* codeNodesIn */.E)(root);
    const survey = new CodeSurvey(nodes, language);
    const text = (0,syntax/* textOfCode */.Mo)(root);
    const behaviourOf = (statements) => {
        const own = behaviourOfCode(statements, language === 'python');
        return survey.handsOver
            ? (0,behaviour/* eitherBehaviour */.L4)(own, (0,behaviour/* unknownBehaviour */.EB)('it starts a program whose code is not seen'))
            : own;
    };
    const live = liveStatements(root, nodes);
    const whenImported = behaviourOf(root.children);
    const replacesStderr = (node) => (node.kind === 'assign' && /stderr|^console\b|^print$/.test((0,syntax/* dottedName */._P)(node.children[0]))) ||
        (node.kind === 'function' && node.value === 'print') ||
        node.value === 'redirect_stderr' ||
        node.value === 'dup2';
    return {
        outline: outlineOfCode(root, nodes, survey.referenceAt),
        text,
        references: survey.references,
        ending: {
            kind: 'known',
            whenRun: live.length === root.children.length ? whenImported : behaviourOf(live),
            whenImported,
        },
        mayReadStdin: survey.handsOver || /stdin|fileinput|\/fd\/0/i.test(text) || nodes.some(readsDescriptorZero),
        readsArguments: nodes.some(isFirstArgument),
        capturesStderr: nodes.some(replacesStderr),
        startsPrograms: survey.startsPrograms,
        usesUnknownFile: survey.usesUnknownFile,
        moduleFolders: survey.moduleFolders,
        needsRequire: language === 'javascript' && needsRequire(root, nodes),
    };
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


/***/ }),

/***/ 7331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VX: () => (/* binding */ entryPointsIn),
/* harmony export */   oq: () => (/* binding */ soughtBy),
/* harmony export */   yh: () => (/* binding */ impliedBy)
/* harmony export */ });
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7660);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7866);


const PYTHON_RUNNER = /^(uvx?|poetry|pipenv|pdm|pipx)$/;
const FROM_COMMIT = /^(?:[^\s:-][^\s:]*)?:(.+)/;
/** The values of an option, written as `--name value` or `--name=value`. */
function valuesOfOption(words, option) {
    return words.flatMap(([first = '', ...others], at) => {
        const [name = '', value] = first.split(/=(.*)/s);
        if (!option.test(name)) {
            return [];
        }
        return value === undefined
            ? (words[at + 1] ?? [])
            : [first, ...others].map((word) => word.slice(name.length + 1));
    });
}
/** The files that `find DIR -name '*.sh'` lists. */
function soughtBy(words) {
    const [pattern = '', another] = valuesOfOption(words, /^-name$/);
    const suffix = (!another && /^\*(\.\w+)$/.exec(pattern)?.[1]) || '';
    return (words[1] ?? [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV]).map((folder) => `${folder}/${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC}${suffix}`);
}
/** The source files that a build tool compiles and runs. A project at the root is too large to count. */
function compiledBy(name, words) {
    switch (words[1]?.[0] === 'run' && name) {
        case 'go':
            return (words.slice(2).find(([word]) => !word?.startsWith('-')) ?? []).map((folder) => `${folder}/${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC}.go`);
        case 'cargo':
            return valuesOfOption(words, /^--manifest-path$/).map((file) => `${file}/../src/${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC}.rs`);
        case 'dotnet':
            return valuesOfOption(words, /^--project$/).map((path) => `${path.replace(/\/[^/]*proj$/, '')}/${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC}.cs`);
        default:
            return [];
    }
}
/** `words` start at the program. */
function impliedBy(name, words) {
    const operands = words.slice(1).flat();
    switch (name) {
        case 'find':
            return { use: 'named', values: soughtBy(words), isNearbyOnly: true };
        case 'ls':
            return { use: 'named', values: operands, isNearbyOnly: true };
        case 'git': {
            const paths = operands.flatMap((word) => FROM_COMMIT.exec(word)?.[1] ?? []);
            return { use: 'read', values: paths.map((path) => `${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GIT_ROOT */ .OY}/${path}`) };
        }
        case 'run-parts':
            return {
                use: 'run',
                values: operands.map((folder) => `${folder}/${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC}`),
                isOptional: true,
            };
        default:
            return {
                use: 'run',
                values: _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .RUNNER_FILES */ .Xi.get(name ?? '') ?? compiledBy(name, words),
                language: 'other',
                isOptional: true,
            };
    }
}
/** `uv run guard` may start a module of the repository. `words` are the whole command. */
function entryPointsIn(words) {
    const at = words.findIndex(([word = '']) => PYTHON_RUNNER.test(word));
    const commands = at < 0 ? [] : words.slice(at + 1).flat();
    const [project = '.'] = valuesOfOption(words, /^--(project|from|spec)$/);
    return { use: 'python-import', values: commands, project, operands: [], isOptional: true };
}


/***/ }),

/***/ 8445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ isFileTest),
/* harmony export */   N: () => (/* binding */ referencesOfCommand)
/* harmony export */ });
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7660);
/* harmony import */ var _implied_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7331);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1185);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7866);




const FILE_TEST = /^-[efrsx]$/;
const WORKSPACE_OPTION = /^(-[wrF]|--(workspaces?|filter|recursive)(=.*)?|workspaces?)$/;
const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
function isFileTest(operator) {
    return FILE_TEST.test(operator);
}
/** The one value of a word. Of several, only their being a path is kept. */
function soleValue(values) {
    return values.length === 1 ? (values[0] ?? '') : _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
}
function mainReference(invocation, { words, input }) {
    const values = words[invocation.at] ?? [_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV];
    const operands = words.slice(invocation.at + 1).map(soleValue);
    switch (invocation.kind) {
        case 'script':
            return { use: 'run', values, operands, language: invocation.language };
        case 'inline':
            return { use: 'inline', values, operands, language: invocation.language };
        case 'stdin':
            return (input && {
                use: input.kind === 'text' ? 'inline' : 'run',
                values: input.values,
                operands,
                language: invocation.language,
            });
        case 'source':
            return { use: 'source', values, operands };
        case 'package-script': {
            const inWorkspaces = words.some(([word = '']) => WORKSPACE_OPTION.test(word));
            const namesSeveral = inWorkspaces || /run-(all|s|p)$/.test(values[0] ?? '');
            return {
                use: 'package-script',
                values: namesSeveral ? [...values, ...operands] : values,
                inWorkspaces,
            };
        }
        case 'module':
            return {
                use: 'python-import',
                operands,
                values: values.map((name) => name.replaceAll('.', '/')),
            };
        case 'make': {
            const fileAt = operands.findIndex((word) => /^(-[a-z]*f|--file|--makefile)$/.test(word));
            const isTarget = (word, at) => !/^-|=/.test(word) &&
                !/^(-[a-z]*[fC]|--file|--makefile|--directory)$/.test(operands[at - 1] ?? '');
            const files = fileAt < 0 ? MAKEFILE_NAMES : operands.slice(fileAt + 1, fileAt + 2);
            return { use: 'make', values: files, operands: operands.filter(isTarget) };
        }
        case 'program':
            return undefined;
    }
}
/** What a command does with the file that a word may name. */
function useOfOperand(name, before) {
    if (name === '[' || name === 'test') {
        return isFileTest(before) ? 'test' : undefined;
    }
    if ((0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .readsOperands */ .CG)(name)) {
        return name !== 'jq' ? 'read' : /^(-[a-z]*f|--from-file)$/.test(before) ? 'named' : 'parse';
    }
    if (name === 'git') {
        return /^(-f|--file)$/.test(before) ? 'read' : undefined;
    }
    return (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .isUtility */ .$e)(name) ? undefined : 'named';
}
/** What one command runs, and the files that it may use. */
function referencesOfCommand(command) {
    const words = command.words.map(soleValue);
    const invocation = (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .invocationOf */ .Q)(words);
    const folder = invocation.folder
        ? (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .seenFrom */ .ky)(command.folder ?? _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .START */ .d3, invocation.folder)
        : command.folder;
    const name = invocation.kind === 'program' ? invocation.name : undefined;
    const main = mainReference(invocation, command);
    const reference = main && { ...main, folder, hasOptions: invocation.hasOptions };
    const isMainAWord = !/^(stdin|make|package-script)$/.test(invocation.kind);
    const references = reference
        ? [{ reference, at: isMainAWord ? invocation.at : undefined }]
        : [];
    command.words.forEach((values, at) => {
        const isHanded = invocation.kind === 'script' && at > invocation.at;
        const use = isHanded ? 'handed' : useOfOperand(name, words[at - 1] ?? '');
        if (use && at > 0 && at !== invocation.at && invocation.kind !== 'make') {
            const paths = values.map((value) => value.replace(/^(--?)?[\w-]+=/, ''));
            const isWhole = paths.every((path, index) => path === values[index]);
            references.push({ reference: { use, values: paths, folder }, at: isWhole ? at : undefined });
        }
    });
    const implied = invocation.kind === 'program'
        ? [(0,_implied_js__WEBPACK_IMPORTED_MODULE_1__/* .impliedBy */ .yh)(name, command.words.slice(invocation.at)), (0,_implied_js__WEBPACK_IMPORTED_MODULE_1__/* .entryPointsIn */ .VX)(command.words)]
        : [];
    for (const one of implied.filter(({ values }) => values.length > 0)) {
        references.push({ reference: { ...one, folder } });
    }
    return { call: reference ? { kind: 'code', reference } : { kind: 'program', name }, references };
}


/***/ })

};
;