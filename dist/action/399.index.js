"use strict";
exports.id = 399;
exports.ids = [399];
exports.modules = {

/***/ 399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readShell: () => (/* binding */ readShell)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(8919);
// EXTERNAL MODULE: ./src/scripts/script.ts
var script = __webpack_require__(8085);
// EXTERNAL MODULE: ./src/scripts/symbolic-path.ts
var symbolic_path = __webpack_require__(7660);
// EXTERNAL MODULE: ./src/scripts/commands/invocation.ts
var invocation = __webpack_require__(1185);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/scripts/bash/syntax.ts
var syntax = __webpack_require__(9232);
;// CONCATENATED MODULE: ./src/scripts/bash/messages.ts


function isPrinter(node) {
    if (node.type !== 'Command' || node.prefix.some(({ type }) => type === 'Assignment')) {
        return false;
    }
    const [name, first] = (0,syntax/* wordsOf */.Z9)(node).map(({ value }) => value);
    return name === 'echo' || (name === 'printf' && first !== '-v') || (name === 'cat' && !first);
}
/** The commands that print to standard error, by their own redirection or by that of their `{ }`. */
function messageCommands(nodes) {
    return new Set(nodes.flatMap((node) => {
        if (node.type === 'Redirected' &&
            node.command.type === 'BraceGroup' &&
            (0,syntax/* sendsOutputToStderr */.gJ)(node.redirects)) {
            const commands = node.command.body.commands.map(({ command }) => command);
            return commands.filter((command) => isPrinter(command) && command.redirects.length === 0);
        }
        return isPrinter(node) && (0,syntax/* sendsOutputToStderr */.gJ)(node.redirects) ? [node] : [];
    }));
}
/** The functions that use their arguments only in messages, like `refuse() { echo "$1" >&2; exit 2; }`. */
function messageFunctions(nodes, messages) {
    const definitions = (0,collections/* groupBy */.$z)(nodes.filter((node) => node.type === 'Function'), ({ name }) => name.value);
    const names = [...definitions].flatMap(([name, [definition, redefinition]]) => {
        const inner = (0,syntax/* nodesIn */.vx)(definition.body);
        const printed = new Set(inner.flatMap((node) => (messages.has(node) ? directParts(node) : [])));
        const copies = inner.flatMap((node) => {
            const [only, more] = node.type === 'Assignment' && node.value.type === 'Word' ? (0,syntax/* partsOf */.CI)(node.value) : [];
            return node.type === 'Assignment' && only && !more && (0,syntax/* isPositional */.jA)(only)
                ? [{ name: node.name, part: only }]
                : [];
        });
        const isOnlyPrinted = (variable) => nodes.every((node) => (0,syntax/* parameterOf */.lS)(node) !== variable || printed.has(node));
        const copied = new Set(copies.slice(0, 4).flatMap((copy) => (isOnlyPrinted(copy.name) ? [copy.part] : [])));
        const uses = inner.filter(syntax/* isPositional */.jA);
        const isMessenger = uses.length > 0 && uses.every((use) => printed.has(use) || copied.has(use));
        return isMessenger && !redefinition ? [name] : [];
    });
    return new Set(names);
}
/** The expansions that a command prints as they are. The format of `printf` is more than printed. */
function directParts(command) {
    return (0,syntax/* wordsOf */.Z9)(command)
        .slice(command.name?.value === 'printf' ? 2 : 1)
        .flatMap(syntax/* partsOf */.CI);
}

;// CONCATENATED MODULE: ./src/scripts/bash/outline.ts




/** Characters that mean the same with and without quotes. */
const PLAIN_TEXT = /^[\w./:,@%=-]*$/;
const FOLDER_NAME = /^\$(CLAUDE_\w+|PWD|\{(CLAUDE_\w+|PWD)\}|\{CLAUDE_PROJECT_DIR:?-(\.|\$PWD|\$\(pwd\))\}|\((pwd|git rev-parse --show-toplevel|dirname "\$0")\))$/;
const LAYOUT_FIELD = /^(pos|end|text|source|shebang|closing|\w+(Pos|End))$/;
/** Writes out a shell script's structure. */
class ShellOutliner {
    source;
    references;
    messages;
    messengers;
    interpreters = new Map();
    literalMessages = new Set();
    constructor(source, nodes, references) {
        this.source = source;
        this.references = references;
        this.messages = messageCommands(nodes);
        this.messengers = messageFunctions(nodes, this.messages);
    }
    outline(node, isQuoted = false) {
        const own = this.spell(node, isQuoted);
        const reference = this.references.get(node);
        if (!reference) {
            return own;
        }
        const interpreter = this.interpreters.get(node);
        const spelled = interpreter ? [interpreter, own] : own;
        return { kind: 'reference', reference, spelled, rest: this.restOf(node, own), interpreter };
    }
    /** `bash g.sh a` as `g.sh a`, with the interpreter kept beside the script. */
    withoutInterpreter(node) {
        const [script] = node.args;
        const program = node.name?.text ?? '';
        const reference = script && this.references.get(script);
        if (script?.type !== 'Word' || reference?.use !== 'run' || !(0,invocation/* languageOfProgram */.x)(program)) {
            return node;
        }
        this.interpreters.set(script, program);
        return { ...node, name: script, suffix: node.suffix.filter((item) => item !== script) };
    }
    /** All of a path but its literal text and the usual names of the folders that it starts from. */
    restOf(node, spelled) {
        if (node.type !== 'Word') {
            return node.type === 'HereDocBody' && !node.parts ? [] : spelled;
        }
        const isPath = (part) => part.type === 'Literal' || part.type === 'SingleQuoted'
            ? (0,symbolic_path/* isLiteral */.c$)(part.value)
            : FOLDER_NAME.test(part.text);
        const isOnlyPath = node.parts ? (0,syntax/* partsOf */.CI)(node).every(isPath) : (0,symbolic_path/* isLiteral */.c$)(node.value);
        return isOnlyPath ? [] : spelled;
    }
    /** A message sets the status, so it can only come or go where an `exit` with a number follows. */
    statements(statements) {
        let isBeforeExit = false;
        const outlines = [...statements].reverse().map((statement) => {
            const spelled = this.outline(statement);
            const { command, background } = statement;
            if (isBeforeExit && !background && this.literalMessages.has(command)) {
                return { kind: 'notice', spelled };
            }
            const words = command.type === 'Command' && !background ? (0,syntax/* wordsOf */.Z9)(command) : [];
            isBeforeExit = /^exit \d+$/.test(words.map(({ text }) => text).join(' '));
            return spelled;
        });
        return ['statements', ...outlines.reverse()];
    }
    spell(node, isQuoted) {
        switch (node.type) {
            case 'Word':
                return this.pieces(node, isQuoted).map((piece) => piece.kind === 'literal' ? piece.text : piece.outline);
            case 'Script':
            case 'CompoundList':
                return this.statements(node.commands);
            case 'Statement':
                return node.background ? ['&', this.outline(node.command)] : this.outline(node.command);
            case 'Assignment':
                return [
                    node.append ? '+=' : '=',
                    node.name,
                    node.index?.text ?? '',
                    this.outline(node.value, true),
                ];
            case 'HereDoc':
                return [...this.hereDocHead(node), this.outline(node.body)];
            case 'HereDocBody':
                return node.text;
            case 'TestBinary':
                // Here quotes turn a pattern into plain text.
                return node.operator === '=~'
                    ? ['=~', this.outline(node.left), node.right.text]
                    : this.fields(node, 'left');
            case 'TestUnary':
                return this.fields(node, 'operand');
            case 'Case':
                return this.fields(node, 'word');
            case 'Function':
                // dash lacks the keyword.
                return [String(this.source.startsWith('function', node.pos)), this.fields(node)];
            case 'Command':
                return this.command(node);
            default:
                return this.fields(node);
        }
    }
    hereDocHead({ operator, descriptor, delimiter }) {
        return [operator, descriptor ? this.fields(descriptor) : '', String(delimiter?.quoted)];
    }
    /** `unsplit` names a word that the shell neither splits nor globs, so that quotes add nothing. */
    fields(node, unsplit) {
        const outlineOf = (value, isQuoted = false) => Array.isArray(value)
            ? value.map((item) => outlineOf(item))
            : (0,syntax/* isNode */.Ll)(value)
                ? this.outline(value, isQuoted)
                : JSON.stringify(value);
        return (0,syntax/* fieldsOf */.Pf)(node).flatMap(([key, value]) => LAYOUT_FIELD.test(key) || value === undefined
            ? []
            : [[key, outlineOf(value, key === unsplit)]]);
    }
    command(node) {
        const [name, ...operands] = (0,syntax/* wordsOf */.Z9)(node);
        const isMessage = this.messages.has(node);
        if (!name || !(isMessage || this.messengers.has(name.value))) {
            return this.fields(this.withoutInterpreter(node));
        }
        const pieces = operands.map((word) => this.pieces(word, false, true));
        if (!isMessage) {
            const others = [...node.prefix, ...node.redirects].map((item) => this.outline(item));
            return [name.value, others, pieces.map(asMessage)];
        }
        const inputs = node.redirects.flatMap((redirect) => {
            if (redirect.type !== 'HereDoc') {
                return redirect.operator.startsWith('<')
                    ? [[{ kind: 'expanded', outline: this.outline(redirect) }]]
                    : [];
            }
            const { parts, text } = redirect.body;
            return [
                parts
                    ? parts.flatMap((part) => this.piecesOfPart(part, true, true))
                    : [{ kind: 'literal', text }],
            ];
        });
        // A directive of `printf` can fail, or set a variable.
        const directives = name.value === 'printf' ? (operands[0]?.value.match(/^-|%[^a-z]*./gi) ?? []) : [];
        const all = [...pieces, ...inputs].flat();
        const spelled = [name.value, directives, String(inputs.length), asMessage(all)];
        // With nothing of its own to print, `cat` would use up the call.
        if (all.length > 0 && all.every(({ kind }) => kind === 'literal') && directives.length === 0) {
            this.literalMessages.add(node);
        }
        return spelled;
    }
    pieces(word, isQuoted, isMessage = false) {
        const parts = word.parts ?? [
            { ...word, type: 'Literal', text: word.text, value: word.value },
        ];
        const merged = [];
        for (const piece of parts.flatMap((part) => this.piecesOfPart(part, isQuoted, isMessage))) {
            const last = merged.at(-1);
            if (last?.kind === 'literal' && piece.kind === 'literal') {
                merged[merged.length - 1] = { kind: 'literal', text: last.text + piece.text };
            }
            else {
                merged.push(piece);
            }
        }
        // An assignment expands `~` only where it is not quoted.
        return word.text.startsWith('~') ? [{ kind: 'expanded', outline: ['~'] }, ...merged] : merged;
    }
    piecesOfPart(part, isQuoted, isMessage) {
        const expanded = (...outline) => [
            { kind: 'expanded', outline: [String(isQuoted), outline] },
        ];
        switch (part.type) {
            case 'Literal':
                return isQuoted || isMessage || PLAIN_TEXT.test(part.text)
                    ? [{ kind: 'literal', text: part.value }]
                    : expanded(part.text);
            case 'SingleQuoted':
                return [{ kind: 'literal', text: part.value }];
            case 'DoubleQuoted':
                return part.parts.length === 0
                    ? [{ kind: 'literal', text: '' }]
                    : part.parts.flatMap((inner) => this.piecesOfPart(inner, true, isMessage));
            case 'CommandExpansion':
            case 'ProcessSubstitution': {
                const opening = part.type === 'CommandExpansion' ? '$(' : part.operator;
                return expanded(opening, part.script && !part.script.errors?.length ? this.outline(part.script) : part.text);
            }
            default:
                return expanded(part.text.replace(/^\$\{([A-Za-z_]\w*|\d)\}$/, '$$$1'));
        }
    }
}
function asMessage(pieces) {
    const text = JSON.stringify(pieces.map((piece) => (piece.kind === 'literal' ? piece.text : null)));
    return [
        { kind: 'message', text },
        pieces.flatMap((piece) => (piece.kind === 'expanded' ? [piece.outline] : [])),
    ];
}

// EXTERNAL MODULE: ./src/tree/tree.ts
var tree = __webpack_require__(5942);
// EXTERNAL MODULE: ./src/scripts/commands/environment.ts
var environment = __webpack_require__(8134);
// EXTERNAL MODULE: ./src/scripts/commands/programs.ts
var programs = __webpack_require__(7866);
// EXTERNAL MODULE: ./src/scripts/commands/references.ts
var references = __webpack_require__(8445);
// EXTERNAL MODULE: ./src/scripts/commands/implied.ts
var implied = __webpack_require__(7331);
;// CONCATENATED MODULE: ./src/scripts/bash/values.ts




/** Each variable's assignments, wherever they are. One that is filled from input has an undefined among them. */
function assignmentsIn(nodes) {
    const assignments = new Map();
    const add = (name, words) => words.forEach((word) => (0,collections/* getOrCreate */.Ic)(assignments, name, () => []).push(word));
    for (const node of nodes) {
        if (node.type === 'Assignment') {
            add(node.name, node.value.type === 'Word' ? [node.value] : node.value.elements);
        }
        else if (node.type === 'For') {
            add(node.name.value, node.wordlist ?? [undefined]);
        }
        else if (node.type === 'Command' && node.name?.value === 'read') {
            (0,syntax/* wordsOf */.Z9)(node).forEach(({ value }) => add(value, [undefined]));
        }
    }
    return assignments;
}
/** Works out the values that a script's words may have, whichever way the script goes. */
class ShellValues {
    /** Where the last `cd` led. */
    folder;
    assignments;
    known = new Map();
    constructor(nodes) {
        this.assignments = assignmentsIn(nodes);
    }
    valuesOf(word) {
        if (!word) {
            return [symbolic_path/* UNKNOWN */.HV];
        }
        return word.parts ? this.valuesOfParts(word.parts) : [word.value];
    }
    valuesOfParts(parts) {
        return (0,symbolic_path/* concatenated */.c)(parts.map((part) => this.valuesOfPart(part)));
    }
    valuesOfPart(part) {
        switch (part.type) {
            case 'Literal':
            case 'SingleQuoted':
            case 'AnsiCQuoted':
                return [part.value];
            case 'DoubleQuoted':
                return this.valuesOfParts(part.parts);
            case 'Glob':
            case 'BraceExpansion':
                return [symbolic_path/* GLOB */.XC];
            case 'SimpleExpansion':
                return this.valuesOfVariable((0,syntax/* parameterOf */.lS)(part) ?? '');
            case 'ParameterExpansion':
                return this.expanded(part);
            case 'CommandExpansion':
                return this.printedBy(part.script);
            default:
                return [symbolic_path/* UNKNOWN */.HV];
        }
    }
    valuesOfVariable(name) {
        const builtIn = { 0: symbolic_path/* ENTRY */.Py, BASH_SOURCE: symbolic_path/* SELF */.TK, PWD: this.folder ?? symbolic_path/* START */.d3 };
        if (Object.hasOwn(builtIn, name)) {
            return [builtIn[name]];
        }
        const assigned = this.assignments.get(name);
        if (assigned && !this.known.has(name)) {
            // In `X=${X:-default}`, the inner X comes from the environment.
            this.known.set(name, [(0,symbolic_path/* variable */.bv)(name)]);
            this.known.set(name, (0,symbolic_path/* anyOf */.EB)(assigned.flatMap((word) => this.valuesOf(word))));
        }
        return this.known.get(name) ?? [(0,symbolic_path/* variable */.bv)(name)];
    }
    expanded({ parameter, prefix, operation }) {
        const values = prefix ? [symbolic_path/* UNKNOWN */.HV] : this.valuesOfVariable(parameter);
        if (!operation || (operation.type === 'Default' && operation.operator.endsWith('?'))) {
            return values;
        }
        if (operation.type === 'Default' && !operation.operator.endsWith('+')) {
            return (0,symbolic_path/* withFallback */.hv)(values, () => this.valuesOf(operation.operand));
        }
        if (operation.type === 'Remove' && operation.operator.startsWith('%')) {
            const suffix = operation.operand.text;
            if (suffix.startsWith('.')) {
                return (0,symbolic_path/* withoutExtension */.wj)(values);
            }
            // `%%/*` keeps only the first name of a path.
            const dropsLastName = operation.operator === '%' && suffix === '/*';
            return dropsLastName ? (0,symbolic_path/* parents */.M8)(values) : suffix === '/' ? values : [symbolic_path/* UNKNOWN */.HV];
        }
        if (operation.type === 'Replace' && /\.\w+$/.test(operation.replacement.text)) {
            return (0,symbolic_path/* concatenated */.c)([(0,symbolic_path/* withoutExtension */.wj)(values), this.valuesOf(operation.replacement)]);
        }
        return [symbolic_path/* UNKNOWN */.HV];
    }
    /** Knows the usual ways to find a folder, such as `$(cd "$(dirname "$0")" && pwd)`. */
    printedBy(script) {
        const steps = (script?.commands ?? []).flatMap(({ command }) => command.type === 'AndOr' && !command.operators.includes('||')
            ? command.commands
            : [command]);
        const [first, second] = steps;
        if (first?.type === 'AndOr' && !second) {
            return (0,symbolic_path/* anyOf */.EB)(first.commands.flatMap((command) => this.printedByCommand(command)));
        }
        if (steps.length === 2 && nameOf(first) === 'cd' && nameOf(second) === 'pwd') {
            return this.operandOf(first).map((path) => (0,symbolic_path/* seenFrom */.ky)(this.folder ?? symbolic_path/* START */.d3, path));
        }
        return first && !second ? this.printedByCommand(first) : [symbolic_path/* UNKNOWN */.HV];
    }
    printedByCommand(command) {
        const words = command.type === 'Command' ? (0,syntax/* wordsOf */.Z9)(command) : [];
        switch (nameOf(command)) {
            case 'pwd':
                return [this.folder ?? symbolic_path/* START */.d3];
            case 'dirname':
                return (0,symbolic_path/* parents */.M8)(this.operandOf(command));
            case 'realpath':
            case 'readlink':
            case 'echo':
                return this.operandOf(command);
            case 'find':
                return (0,implied/* soughtBy */.oq)(words.map((word) => this.valuesOf(word)));
            case 'git':
                return [
                    words.at(-1)?.value === '--show-toplevel' && words.length === 3 ? symbolic_path/* GIT_ROOT */.OY : symbolic_path/* UNKNOWN */.HV,
                ];
            default:
                return [symbolic_path/* UNKNOWN */.HV];
        }
    }
    /** The values of a command's only operand. */
    operandOf(command) {
        const words = command?.type === 'Command' ? (0,syntax/* wordsOf */.Z9)(command).slice(1) : [];
        const operands = words.filter(({ value }) => !value.startsWith('-'));
        return this.valuesOf(operands.length === 1 ? operands[0] : undefined);
    }
}
function nameOf(node) {
    return node?.type === 'Command' ? node.name?.value : undefined;
}

;// CONCATENATED MODULE: ./src/scripts/bash/references.ts







const WINDOWS_SCRIPT_PATH = /[\w}"]\\[\w.].*\.(sh|bash|py|[cm]?[jt]s|rb|ps1|cmd|bat)["']?$/;
const feedsStdin = (redirects) => redirects.some((redirect) => (0,syntax/* descriptorOf */.nb)(redirect) === 0);
/** One walk over a script, which finds what it runs and reads. */
class ShellSurvey {
    references = [];
    referenceAt = new Map();
    calls = new Map();
    moduleFolders = [];
    mayReadStdin = false;
    capturesStderr = false;
    startsPrograms = false;
    interferes = false;
    feedsScripts = false;
    words;
    functions;
    privateVariables;
    constructor(nodes) {
        this.words = new ShellValues(nodes);
        this.functions = new Set(nodes.flatMap((node) => (node.type === 'Function' ? [node.name.value] : [])));
        const exported = new Set(nodes.flatMap(exportedBy));
        this.privateVariables = new Set(nodes.map(syntax/* parameterOf */.lS).filter((name) => name && !exported.has(name)));
        this.capturesStderr = ['echo', 'printf', 'cat'].some((name) => this.functions.has(name));
    }
    /** `isFed`: standard input here is a pipe or a file, and no longer the call. */
    visit(node, isFed) {
        const { folder } = this.words;
        (0,syntax/* childrenOf */.LU)(node).forEach((child) => this.visit(child, isFed || feeds(node, child)));
        switch (node.type) {
            case 'Command':
                return this.command(node, isFed);
            case 'Subshell':
            case 'CommandExpansion':
            case 'Function':
                this.words.folder = folder;
                return;
            case 'Pipeline':
                this.capturesStderr ||= node.operators.includes('|&');
                return;
            case 'Redirected':
                this.capturesStderr ||= (0,syntax/* keepsStderr */.t0)(node.redirects);
                return;
            case 'Redirect':
                this.mayReadStdin ||= /^(0|\/dev\/(stdin|fd\/0)|\/proc\/self\/fd\/0)$/.test((0,syntax/* targetOf */.$r)(node) ?? '');
                this.interferes ||= (0,syntax/* writesFile */.Lc)(node);
                return node.operator === '<' ? this.addWord('read', node.target) : undefined;
            case 'TestUnary':
                return (0,references/* isFileTest */.B)(node.operator) ? this.addWord('test', node.operand) : undefined;
            case 'Assignment':
                this.interferes ||= (0,environment/* changesStart */.o0)(node.name);
                // A variable that this script exports, or never uses, is there for another one.
                if (node.value.type === 'Word') {
                    this.addWord(this.privateVariables.has(node.name) ? 'test' : 'named', node.value);
                    this.setVariable(node.name, this.words.valuesOf(node.value));
                }
        }
    }
    add(reference, node) {
        this.references.push(reference);
        if (node) {
            this.referenceAt.set(node, reference);
        }
    }
    addWord(use, word) {
        this.add({ use, values: this.words.valuesOf(word), folder: this.words.folder }, word);
    }
    /** Notes what a variable such as `PATH` or `PYTHONPATH` makes other programs load. */
    setVariable(name, assigned) {
        if (name === 'PYTHONPATH') {
            this.moduleFolders.push(...assigned.flatMap((value) => value.split(':')).filter(Boolean));
        }
        // `$HOME/bin` and what is installed in `node_modules` are no part of the repository.
        const loaded = assigned
            .flatMap((value) => (0,environment/* loadedThrough */.nv)(name, value))
            .filter((path) => !(0,symbolic_path/* startsElsewhere */.UJ)(path) && !(0,tree/* isInstalled */.j$)(path));
        if (loaded.length > 0) {
            this.add({ use: 'named', values: loaded, folder: this.words.folder });
        }
    }
    inputOf(node) {
        const redirect = node.redirects.findLast((each) => (0,syntax/* descriptorOf */.nb)(each) === 0);
        if (redirect?.type === 'HereDoc') {
            const { parts, text } = redirect.body;
            return {
                kind: 'text',
                values: parts ? this.words.valuesOfParts(parts) : [text],
                node: redirect.body,
            };
        }
        const kind = redirect?.type === 'HereString' ? 'text' : 'file';
        return redirect && { kind, values: this.words.valuesOf(redirect.target) };
    }
    command(node, isFed) {
        const words = (0,syntax/* wordsOf */.Z9)(node);
        if (words.length === 0) {
            return;
        }
        const input = this.inputOf(node);
        // The shell drops the backslashes of `.claude\guard.sh`, which leaves no sign of a path.
        const values = words.map((word, at) => at === 0 && WINDOWS_SCRIPT_PATH.test(word.text) && !word.parts
            ? [`./${word.value}`]
            : this.words.valuesOf(word));
        const found = (0,references/* referencesOfCommand */.N)({ words: values, folder: this.words.folder, input });
        let { call } = found;
        for (const { reference, at } of found.references) {
            const word = at === undefined ? undefined : words[at];
            if (call.kind === 'code' &&
                reference === call.reference &&
                WINDOWS_SCRIPT_PATH.test(word?.text ?? '')) {
                call = { kind: 'code', reference: { ...reference, hasBackslashes: true } };
                this.add(call.reference, word);
            }
            else {
                this.add(reference, word ?? (reference.use === 'inline' ? input?.node : undefined));
            }
        }
        this.calls.set(node, call);
        const name = call.kind === 'program' ? call.name : undefined;
        const isOwnCode = call.kind === 'code' || this.functions.has(name);
        this.mayReadStdin ||= !isOwnCode && !(0,programs/* readsNoInput */.rM)(name) && !isFed && !input;
        this.startsPrograms ||= !isOwnCode && !(0,programs/* isUtility */.$e)(name) && name !== 'git';
        const handsOn = found.references.some(({ reference }) => reference.values.some((value) => symbolic_path/* SCRIPT_NAME */.oz.test(value)));
        this.capturesStderr ||=
            (isOwnCode || handsOn || name === 'exec') && (0,syntax/* keepsStderr */.t0)(node.redirects);
        this.feedsScripts ||= call.kind === 'code' && (isFed || Boolean(input));
        // As in `env PATH=bin guard`.
        for (const word of values.flat()) {
            const [variableName = '', value] = word.split(/=(.*)/s);
            if (value !== undefined && (0,environment/* changesStart */.o0)(variableName)) {
                this.interferes = true;
                this.setVariable(variableName, [value]);
            }
        }
        if (name === 'cd' || name === 'pushd') {
            const [target = symbolic_path/* UNKNOWN */.HV, ...others] = this.words.operandOf(node);
            this.words.folder =
                others.length > 0 ? symbolic_path/* UNKNOWN */.HV : (0,symbolic_path/* seenFrom */.ky)(this.words.folder ?? symbolic_path/* START */.d3, target);
        }
    }
    isCdToProject(node) {
        const isCd = node?.type === 'Command' && node.name?.value === 'cd' && node.redirects.length === 0;
        return isCd && this.words.operandOf(node).join() === symbolic_path/* PROJECT */.yl;
    }
}
function exportedBy(node) {
    if (node.type !== 'Command' || !node.name) {
        return [];
    }
    return [...node.prefix, ...(node.name.value === 'export' ? node.args : [])].flatMap((item) => item.type === 'Assignment' ? [item.name] : item.type === 'Word' ? [item.value] : []);
}
function feeds(parent, child) {
    if (parent.type === 'Redirected') {
        return child === parent.command && feedsStdin(parent.redirects);
    }
    return parent.type === 'Pipeline' && child !== parent.commands[0];
}

;// CONCATENATED MODULE: ./src/scripts/bash/read-shell.ts






/** The parser passes over this, and a shell stops at it. */
const STRAY_SEMICOLON = /(^|;[ \t])[ \t]*;(?![;&])/m;
function substitutionsIn(node) {
    return node.type === 'Script' ? [node] : (0,syntax/* childrenOf */.LU)(node).flatMap(substitutionsIn);
}
function usesOwnArguments(node) {
    return (node.type !== 'Function' && ((0,syntax/* isPositional */.jA)(node) || (0,syntax/* childrenOf */.LU)(node).some(usesOwnArguments)));
}
function textOf(node) {
    // A substitution may hold comments, and its own words come up in turn.
    if (node.type === 'Word') {
        return node.text.includes('$(') && node.text.includes('\n')
            ? [node.text.replace(/^[ \t]*#.*/gm, '')]
            : [node.text];
    }
    if (node.type === 'Assignment') {
        return [node.name];
    }
    return node.type === 'HereDocBody' || node.type === 'ArithmeticWord'
        ? ['text' in node ? node.text : node.value]
        : [];
}
/** A hook's line without what only hardens it: a first `cd "$CLAUDE_PROJECT_DIR" &&` and a last `|| exit 2`. */
function withoutHardening(root, survey) {
    const commands = root.commands.map((statement, at) => {
        const { command } = statement;
        if (command.type !== 'AndOr') {
            return statement;
        }
        const from = at === 0 && command.operators[0] === '&&' && survey.isCdToProject(command.commands[0])
            ? 1
            : 0;
        const to = at === root.commands.length - 1 && (0,syntax/* endsInExit2 */.wE)(root) ? -1 : undefined;
        const kept = {
            ...command,
            commands: command.commands.slice(from, to),
            operators: command.operators.slice(from, to),
        };
        return { ...statement, command: (kept.operators.length === 0 && kept.commands[0]) || kept };
    });
    return { type: 'Script', pos: root.pos, end: root.end, shebang: undefined, commands };
}
function readShell(source, isCommandLine) {
    const root = (0,parser/* parse */.qg)(source);
    const nodes = (0,syntax/* nodesIn */.vx)(root);
    const survey = new ShellSurvey(nodes);
    survey.visit(root, false);
    const [error] = root.errors ?? [];
    const isMisread = STRAY_SEMICOLON.test(source) ||
        nodes.some((node) => node.type === 'Script' && node.errors?.length);
    const outliner = new ShellOutliner(source, nodes, survey.referenceAt);
    return {
        outline: isMisread
            ? source
            : outliner.outline(isCommandLine ? withoutHardening(root, survey) : root),
        text: nodes.flatMap(textOf).join(' '),
        references: survey.references,
        ending: {
            kind: 'shell',
            root,
            calls: survey.calls,
            substitutions: new Map(nodes.flatMap((node) => (node.type === 'Command' ? [[node, substitutionsIn(node)]] : []))),
        },
        syntaxError: error && { line: (0,script/* lineAt */.mh)(source, error.pos) },
        mayReadStdin: survey.mayReadStdin,
        readsArguments: usesOwnArguments(root),
        capturesStderr: survey.capturesStderr,
        startsPrograms: survey.startsPrograms,
        moduleFolders: survey.moduleFolders,
        usesUnknownFile: [...survey.calls.values()].some((call) => call.kind === 'program' ? call.name === undefined : call.reference.values.includes(symbolic_path/* UNKNOWN */.HV)),
        interferes: survey.interferes || (survey.feedsScripts && !survey.mayReadStdin),
    };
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