"use strict";
exports.id = 145;
exports.ids = [145];
exports.modules = {

/***/ 7145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ScriptCache: () => (/* reexport */ ScriptCache),
  analyseCommand: () => (/* binding */ analyseCommand)
});

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/scripts/bash/syntax.ts
var syntax = __webpack_require__(9232);
// EXTERNAL MODULE: ./src/scripts/behaviour.ts
var scripts_behaviour = __webpack_require__(8175);
// EXTERNAL MODULE: ./src/scripts/commands/environment.ts
var environment = __webpack_require__(8134);
// EXTERNAL MODULE: ./src/scripts/commands/programs.ts
var programs = __webpack_require__(7866);
// EXTERNAL MODULE: ./src/scripts/digest.ts
var digest = __webpack_require__(4842);
// EXTERNAL MODULE: ./src/tree/tree.ts
var tree = __webpack_require__(5942);
// EXTERNAL MODULE: ./src/scripts/read/language.ts
var read_language = __webpack_require__(5819);
// EXTERNAL MODULE: ./src/scripts/script.ts
var scripts_script = __webpack_require__(8085);
;// CONCATENATED MODULE: ./src/scripts/graph/identity.ts
// The ids of a command. Scripts count by their place in the graph and never by their path, so a move changes nothing.




/** The scripts whose messages to standard error something may act on. */
function unitsWhoseStderrIsRead(graph) {
    const units = [...graph.keys()];
    if (units.some(({ script }) => script.capturesStderr)) {
        return new Set(units);
    }
    // A program in another language is given the output of each process that it starts.
    const started = [...graph].flatMap(([{ language }, links]) => language === 'python' || (0,scripts_script/* isJavaScriptOrTypeScript */.uU)(language)
        ? links.filter(({ reference }) => !(0,scripts_script/* importsLibrary */.sf)(reference)).flatMap((link) => link.units)
        : []);
    const stderrIsRead = new Set(started);
    for (const unit of stderrIsRead) {
        graph.get(unit)?.forEach((link) => link.units.forEach((each) => stderrIsRead.add(each)));
    }
    return stderrIsRead;
}
/**
 * What replaces a path in an outline, so that `./g.sh` and `"$CLAUDE_PROJECT_DIR"/g.sh` count alike. Inside a script
 * only the paths of code are replaced, since the script may compare any other path as text.
 */
function standInFor(link, unit, runPaths) {
    const { reference, units, data, exactPath, isUnseen } = link;
    if (reference.use === 'inline') {
        return isUnseen ? undefined : 'code';
    }
    if (exactPath === undefined || units.length + data.length === 0) {
        return undefined;
    }
    if ((0,scripts_script/* hasUse */.i9)(reference, 'run', 'source', 'node-import')) {
        return 'code';
    }
    if (!unit.isLine || !(0,scripts_script/* isShell */.H7)(unit.language)) {
        return undefined;
    }
    if (reference.use === 'test') {
        return runPaths.includes(exactPath)
            ? `script ${runPaths.indexOf(exactPath)}`
            : `path ${exactPath}`;
    }
    return reference.use === 'handed' ? `name ${(0,tree/* nameOf */.Vb)(exactPath)}` : `path ${exactPath}`;
}
function unitId(unit, links, countsMessages) {
    const runPaths = links
        .filter(({ reference }) => reference.use === 'run')
        .map(({ exactPath }) => exactPath);
    const linkOf = new Map(links.map((link) => [link.reference, link]));
    const essence = (0,digest/* essenceOf */.W)(unit.script.outline, {
        countsMessages,
        standIn(reference, named) {
            const link = linkOf.get(reference);
            const standIn = link && standInFor(link, unit, runPaths);
            // `bash g.sh` is the same as `g.sh` under `#!/bin/bash`.
            const interpreter = (0,scripts_script/* runsDirectly */.bZ)(reference)
                ? (0,read_language/* interpreterOf */.OS)(link?.units[0]?.file?.source?.text ?? '')
                : named;
            return standIn && interpreter ? `${standIn} in ${interpreter}` : standIn;
        },
    });
    return (0,digest/* digest */.b)([unit.header, essence]);
}
/** The files of a pattern are told apart by their names, which also set their order. */
function nameIn({ exactPath, reference }, path = '') {
    return exactPath === undefined || (reference.use === 'handed' && path !== exactPath)
        ? (0,tree/* nameOf */.Vb)(path)
        : '';
}
/** The line's own anchoring is reported apart, since adding it is no edit. */
function countsAsAnchored(from, link) {
    return from.isLine || link.isAnchored;
}
/** Which scripts each of a unit's links leads to, and whether they start. */
function codeLinks(from, links, positions) {
    return links.flatMap((link, at) => {
        const units = link.units.map((unit) => [
            positions.get(unit) ?? unit.file?.contentId,
            link.units.length > 1 ? nameIn(link, unit.file?.path) : '',
            isStartable(link, unit),
        ]);
        return units.length > 0
            ? [[at, countsAsAnchored(from, link), link.failure?.statuses, units]]
            : [];
    });
}
function dataLinks(from, links) {
    return links.flatMap((link, at) => {
        const files = link.data.map(({ path, contentId }) => [nameIn(link, path), contentId]);
        return files.length > 0 ? [[at, countsAsAnchored(from, link), files]] : [];
    });
}
/** `known` keeps each script's own id between commands. */
function identityOf(graph, known) {
    const stderrIsRead = unitsWhoseStderrIsRead(graph);
    const positions = new Map([...graph.keys()].map((unit, at) => [unit, at]));
    const parts = [...graph].map(([unit, links]) => {
        const variant = stderrIsRead.has(unit) ? 'withMessages' : 'withoutMessages';
        const id = known.get(unit)?.[variant] ?? unitId(unit, links, stderrIsRead.has(unit));
        known.set(unit, { ...known.get(unit), [variant]: id });
        return { unit, id, code: codeLinks(unit, links, positions), data: dataLinks(unit, links) };
    });
    return {
        commandId: (0,digest/* digest */.b)(parts.filter(({ unit }) => unit.isLine).map(({ id }) => id)),
        codeId: (0,digest/* digest */.b)(parts.map(({ id, code }) => [id, code])),
        dataId: (0,digest/* digest */.b)(parts.flatMap(({ data }, at) => (data.length > 0 ? [[at, data]] : []))),
    };
}
/** Whether a file that may be run directly could start. */
function isStartable({ reference }, { file, crlf }) {
    const mayBeDirect = (0,scripts_script/* hasUse */.i9)(reference, 'run', 'named', 'handed') && !reference.language;
    const hasBom = file?.source?.text.startsWith('\ufeff');
    return !mayBeDirect || (file?.entry.kind === 'executable' && !crlf && !hasBom);
}

;// CONCATENATED MODULE: ./src/scripts/graph/unit.ts

function runsCode({ reference }) {
    return ((0,scripts_script/* hasUse */.i9)(reference, 'run', 'source', 'inline', 'package-script', 'make') || (0,scripts_script/* isImport */.YF)(reference));
}

// EXTERNAL MODULE: ./src/scripts/symbolic-path.ts
var symbolic_path = __webpack_require__(7660);
;// CONCATENATED MODULE: ./src/scripts/read/command-line.ts


/** With no shell, only Claude Code's own placeholders are filled in. */
function quoted(word) {
    return (word
        .split(/(\$\{CLAUDE_\w+\})/)
        .map((part, at) => at % 2 === 1 ? `"${part}"` : part && `'${part.replaceAll("'", "'\\''")}'`)
        .join('') || "''");
}
/** A server's arguments may hold any variable, as in `${ROOT:-.}/server.js`. */
function pathsAfterVariables(words) {
    const values = words.flatMap((word) => {
        const end = word.lastIndexOf('}/');
        return end >= 0 && !/^\$\{CLAUDE_\w+\}\//.test(word) ? [symbolic_path/* UNKNOWN */.HV + word.slice(end + 1)] : [];
    });
    return values.length > 0 ? [{ use: 'named', values }] : [];
}
/** The command line as a script. A program with `args` is read as the shell line that would do the same. */
async function readLine(line, parsed) {
    const { command, args, shell, env = new Map() } = line;
    const words = args && [command, ...args];
    const language = shell && !args ? 'other' : 'sh';
    const text = words?.map(quoted).join(' ') ?? command;
    const script = await parsed.ofText({ text, language, extension: 'ps1', isCommandLine: true });
    const references = [
        ...script.references,
        ...pathsAfterVariables(words ?? []),
        ...(0,environment/* referencesOfEnvironment */.vY)(env),
    ];
    return { script: { ...script, references }, language };
}

// EXTERNAL MODULE: ./src/scripts/formats/package-json.ts
var package_json = __webpack_require__(1814);
;// CONCATENATED MODULE: ./src/scripts/read/spelled-files.ts
// A path can be built in more ways than are followed. So a file beside a script counts as one that
// it reads whenever the code spells its name, which holds in any language.


const MAX_NAMES = 500;
const FILE_NAME = /\w\.[a-z]\w*$/i;
// Hooks name these in their messages, among the files that they protect, and as their own logs.
const SELDOM_READ = /(^|\/)(readme|claude\.md|skill\.md|(settings|hooks|package|tsconfig)\b.*json$)|\blogs?\b/i;
/** `a/b/c.txt`, `b/c.txt` and `c.txt`. */
function endsOf(path) {
    const names = path
        .split('/')
        .filter((name) => !/^\.*$/.test(name))
        .slice(-4);
    return names.map((_, from) => names.slice(from).join('/'));
}
/** Other scripts count only where this one opens or starts something that is not known. */
function spelledFiles(text, { usesUnknownFile }) {
    const paths = (0,collections/* unique */.Am)(text.match(/[\w./-]+/g) ?? []).filter((word) => word.length <= 200 &&
        FILE_NAME.test(word) &&
        !SELDOM_READ.test(word) &&
        (usesUnknownFile || !symbolic_path/* SCRIPT_NAME */.oz.test(word)));
    const values = (0,collections/* unique */.Am)(paths.flatMap(endsOf)).slice(0, MAX_NAMES);
    return { use: 'parse', values: values.map((path) => `${symbolic_path/* SELF */.TK}/../${path}`), isNearbyOnly: true };
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(9997);
;// CONCATENATED MODULE: ./src/scripts/graph/failures.ts
// Why a script surely does not start.






/** Python and some shells exit with 2 when they find no script, which refuses every call. */
function statusWhenMissing({ language }) {
    return language === 'python' || language === 'sh' ? scripts_behaviour/* Status */.nW.crashes : scripts_behaviour/* Status */.nW.broken;
}
/** For a script that the command line runs, and that is not there. */
function failureToFind(reference, path, isSet) {
    const [value = '', another] = reference.values;
    const statuses = statusWhenMissing(reference);
    if (value.startsWith((0,symbolic_path/* variable */.bv)(symbolic_path/* PLUGIN_ROOT */.PW)) && another === undefined && !isSet(symbolic_path/* PLUGIN_ROOT */.PW)) {
        const cause = `${(0,util_text/* inlineCode */.ti)(symbolic_path/* PLUGIN_ROOT */.PW)} is only set for a plugin's hooks, so its script is not found`;
        return { cause, script: value.slice((0,symbolic_path/* variable */.bv)(symbolic_path/* PLUGIN_ROOT */.PW).length + 1), statuses };
    }
    // PowerShell and Windows take either kind of slash, and any letter case.
    if (path === undefined || (0,tree/* isInstalled */.j$)(path) || path.endsWith('.ps1')) {
        return undefined;
    }
    const cause = reference.hasBackslashes
        ? "its script's path has backslashes, which a shell does not take for slashes"
        : `${(0,util_text/* inlineCode */.ti)(path)} is missing`;
    return { cause, script: path, statuses };
}
function flawWhenDirect({ file, language, crlf }, hasShell) {
    const text = file?.source?.text;
    if (file?.entry.kind === 'file') {
        return { problem: 'is not executable', statuses: scripts_behaviour/* Status */.nW.broken };
    }
    if (text === undefined || text.includes('\0')) {
        return undefined;
    }
    if (text.startsWith('#!')) {
        const how = crlf === 'attributes' ? 'gets a CRLF line end from `.gitattributes`' : 'has a CRLF line end';
        const hasCr = crlf === 'attributes' || (0,read_language/* shebangOf */.yf)(text).endsWith('\r');
        return hasCr
            ? { problem: `${how} on its \`#!\` line, so it cannot start`, statuses: scripts_behaviour/* Status */.nW.broken }
            : undefined;
    }
    // Without `#!` as its first bytes a file starts only through a shell, which takes it for a shell script.
    if (hasShell && (0,scripts_script/* isShell */.H7)(language)) {
        return undefined;
    }
    return (0,read_language/* shebangOf */.yf)(text)
        ? { problem: 'has a byte order mark before its `#!` line', statuses: scripts_behaviour/* Status */.nW.broken }
        : {
            problem: 'has no `#!` line',
            statuses: hasShell && (0,read_language/* languageOfName */.Jw)(file?.path ?? '') ? scripts_behaviour/* Status */.nW.crashes : scripts_behaviour/* Status */.nW.broken,
        };
}
function flawInText({ script, language, crlf, moduleType }) {
    if ((0,scripts_script/* isShell */.H7)(language) && crlf) {
        const how = crlf === 'attributes' ? 'gets CRLF line ends from `.gitattributes`' : 'has CRLF line ends';
        return { problem: `${how}, which a shell misreads`, statuses: scripts_behaviour/* Status */.nW.crashes };
    }
    if (script.syntaxError) {
        return {
            problem: `has a syntax error on line ${script.syntaxError.line}`,
            statuses: (0,scripts_script/* isShell */.H7)(language) ? scripts_behaviour/* Status */.nW.crashes : scripts_behaviour/* Status */.nW.broken,
        };
    }
    if (language !== 'javascript') {
        return undefined;
    }
    if (script.needsRequire && (moduleType === 'module' || script.hasModuleSyntax)) {
        return {
            problem: 'calls `require`, which an ES module does not have',
            statuses: scripts_behaviour/* Status */.nW.broken,
        };
    }
    return script.hasModuleSyntax && moduleType === 'commonjs'
        ? { problem: 'is written as an ES module, but is loaded as CommonJS', statuses: scripts_behaviour/* Status */.nW.broken }
        : undefined;
}
/** `hasShell` is false when Claude Code starts the script itself. */
function failureToStart(reference, unit, hasShell) {
    const flaw = ((0,scripts_script/* runsDirectly */.bZ)(reference) && flawWhenDirect(unit, hasShell)) || flawInText(unit);
    const script = unit.file?.path;
    const subject = script === undefined ? 'its inline code' : (0,util_text/* inlineCode */.ti)(script);
    return flaw && { cause: `${subject} ${flaw.problem}`, script, statuses: flaw.statuses };
}

// EXTERNAL MODULE: ./src/util/wildcard.ts
var util_wildcard = __webpack_require__(9104);
;// CONCATENATED MODULE: ./src/scripts/graph/locate.ts
// From the paths that a script spells out to paths of the repository.




const MAX_PATH_LENGTH = 1024;
const inRepository = (path) => `${symbolic_path/* ROOT */.Dl}/${path}`;
class Locator {
    tree;
    place;
    folders;
    matches = new Map();
    constructor(tree, place) {
        this.tree = tree;
        this.place = place;
        const { projectFolder, folders } = place;
        const project = projectFolder === undefined ? {} : { CLAUDE_PROJECT_DIR: projectFolder };
        this.folders = new Map(Object.entries({ ...project, ...folders }));
    }
    /** A plugin's commands start in whichever project uses it. */
    get start() {
        const { projectFolder } = this.place;
        return projectFolder === undefined ? symbolic_path/* UNKNOWN */.HV : `${symbolic_path/* DRIFTING_ROOT */.Xh}/${projectFolder}`;
    }
    isSet(name) {
        return this.folders.has(name) || Boolean(this.place.env?.has(name));
    }
    isProjectOrAbove(folder) {
        return [...this.folders.values()].some((each) => (0,tree/* foldersUpFrom */.tD)(each).includes(folder));
    }
    /** A value with its variables filled in. A script that is reached by a link may be at either end of it. */
    filled(value, site) {
        const fillWith = (pick) => value.replace(symbolic_path/* VARIABLE */.TZ, (marker, name) => {
            if (marker === symbolic_path/* START */.d3 || marker === symbolic_path/* PLUGIN_ROOT_OR_START */.q1) {
                const plugin = marker === symbolic_path/* START */.d3 ? undefined : this.folders.get(symbolic_path/* PLUGIN_ROOT */.PW);
                return plugin === undefined ? site.start : inRepository(plugin);
            }
            const gitRoot = marker === symbolic_path/* GIT_ROOT */.OY && this.place.projectFolder !== undefined ? '' : undefined;
            const file = marker === symbolic_path/* SELF */.TK ? pick(site.selves) : marker === symbolic_path/* ENTRY */.Py ? pick(site.entries) : undefined;
            const path = file ?? gitRoot ?? this.folders.get(name);
            return path === undefined ? (this.place.env?.get(name) ?? symbolic_path/* UNKNOWN */.HV) : inRepository(path);
        });
        const filled = [fillWith((paths) => paths[0]), fillWith((paths) => paths.at(-1))];
        return (0,collections/* unique */.Am)(filled.map(symbolic_path/* cutExtensions */.x8));
    }
    /** The working folder at a reference. */
    folderAt({ folder = symbolic_path/* START */.d3 }, site) {
        const seen = (0,symbolic_path/* seenFrom */.ky)(site.start, this.filled(folder, site)[0] ?? symbolic_path/* UNKNOWN */.HV);
        // One spelling for each folder, so that a script that runs itself ends up where it has been.
        const path = symbolic_path/* ROOTED */.g1.test(seen) ? this.normalised(seen.slice(2), site)?.path : undefined;
        if (path === undefined || !(0,symbolic_path/* isLiteral */.c$)(path)) {
            return symbolic_path/* UNKNOWN */.HV;
        }
        return `${seen.charAt(0)}/${path}`;
    }
    /** Where a value may lead, from `folder`. Nothing need be there. */
    locate(value, folder, site) {
        if (value.length > MAX_PATH_LENGTH || value.includes('\n') || value === '') {
            return [];
        }
        return this.filled(value, site).flatMap((text) => this.locateFilled((0,symbolic_path/* seenFrom */.ky)(folder, text), site));
    }
    locateFilled(text, site) {
        // As in `resolve(cwd, absolutePath)`, a later root starts afresh.
        const rootAt = Math.max(text.lastIndexOf(symbolic_path/* ROOT */.Dl), text.lastIndexOf(symbolic_path/* DRIFTING_ROOT */.Xh));
        if (rootAt < 0) {
            return /^[/~]/.test(text) ? [] : this.guessed(text, site);
        }
        const found = this.normalised(text.slice(rootAt + 1), site);
        if (!found) {
            return [];
        }
        const isAnchored = text[rootAt] === symbolic_path/* ROOT */.Dl;
        if (symbolic_path/* WILD */.T7.test(found.path)) {
            return this.matching(found.path).map((path) => ({ path, certainty: 'matched', isAnchored }));
        }
        const isExact = rootAt === 0 && found.isSound && !/\/\.?$/.test(text);
        return [{ path: found.path, certainty: isExact ? 'exact' : 'guessed', isAnchored }];
    }
    /** A path whose start is not known may start at any folder that the script could have worked out. */
    guessed(text, site) {
        const segments = text.split('/');
        const tail = segments.slice(segments.findLastIndex((name, at) => at === 0 || name === symbolic_path/* UNKNOWN */.HV || name === '..') + 1);
        if (!tail.some((name) => /\w/.test(name))) {
            return [];
        }
        // With neither its folder nor its name known, it is only looked for beside the script.
        const folders = symbolic_path/* WILD */.T7.test(tail[0] ?? '') ? site.selves.map(tree/* parentOf */.gN) : this.likelyFolders(site);
        return folders
            .flatMap((folder) => this.locateFilled(inRepository((0,tree/* joinPath */.uJ)(folder, tail.join('/'))), site))
            .map((location) => ({
            ...location,
            certainty: location.certainty === 'matched' ? 'matched' : 'guessed',
        }));
    }
    likelyFolders({ selves, entries }) {
        const above = [...selves, ...entries].flatMap((path) => (0,tree/* foldersUpFrom */.tD)((0,tree/* parentOf */.gN)(path)));
        return (0,collections/* unique */.Am)([...above, ...this.folders.values()]);
    }
    /** Without `.` and `..`. It is not sound if it steps back out of something that is no folder. */
    normalised(text, site) {
        const names = [];
        let isSound = true;
        for (const name of text.split('/')) {
            if (name === '..') {
                const left = names.join('/');
                if (names.pop() === undefined) {
                    return undefined;
                }
                const own = [...site.selves, ...site.entries];
                isSound &&=
                    own.some((path) => `${path}/`.startsWith(`${left}/`)) || this.tree.list(left).length > 0;
            }
            else if (name !== '' && name !== '.') {
                names.push(name);
            }
        }
        return { path: names.join('/'), isSound };
    }
    /**
     * The files that a pattern takes in. A name that is computed counts as `*`, except at the top of a project, where
     * it is mostly the file that the call is about.
     */
    matching(pattern) {
        return (0,collections/* getOrCreate */.Ic)(this.matches, pattern, () => {
            const folder = (0,tree/* parentOf */.gN)(pattern.slice(0, pattern.search(symbolic_path/* WILD */.T7) + 1));
            const isTop = folder === '' || folder === this.place.projectFolder;
            if (isTop && (pattern.includes(symbolic_path/* UNKNOWN */.HV) || !/\w/.test(pattern.slice(folder.length)))) {
                return [];
            }
            const wildcard = (0,symbolic_path/* asWildcard */.B$)(pattern.replaceAll(`${symbolic_path/* GLOB */.XC}${symbolic_path/* GLOB */.XC}/`, symbolic_path/* GLOB */.XC));
            const depth = isTop && !pattern.includes(symbolic_path/* GLOB */.XC + symbolic_path/* GLOB */.XC) ? pattern.split('/').length : undefined;
            return this.tree
                .list(folder)
                .filter((path) => (0,util_wildcard/* matchesWildcard */._)(wildcard, path) && (!depth || path.split('/').length === depth));
        });
    }
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(8995);
;// CONCATENATED MODULE: ./src/scripts/graph/modules.ts
// The files that an import may load.


const NODE_EXTENSIONS = ['js', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts', 'jsx', 'json'];
/** Node's own modules that bring in code or answers from elsewhere. */
const OPEN_NODE_MODULES = /^(node:)?(https?|http2|net|tls|vm|wasi|cluster)$/;
/** Modules of Python's own that neither end the process nor fetch an answer. */
const PLAIN_PYTHON_MODULES = new Set(`__future__ abc argparse ast base64 collections contextlib copy csv dataclasses datetime difflib enum errno fcntl
  fileinput fnmatch functools getpass glob hashlib io itertools json logging math operator os pathlib platform
  posixpath pprint random re select shlex shutil stat string subprocess sys tempfile textwrap time tomllib traceback
  types typing unicodedata uuid warnings`.split(/\s+/));
function isPlainNodeModule(specifier) {
    return (0,external_node_module_.isBuiltin)(specifier) && !OPEN_NODE_MODULES.test(specifier);
}
function isPlainPythonModule(path) {
    return PLAIN_PYTHON_MODULES.has(path.split('/')[0] ?? '');
}
/** Loaders differ in the order in which they try these, so all that exist count. */
function nodeFilesFor(path) {
    const withExtensions = (stem) => NODE_EXTENSIONS.map((extension) => `${stem}.${extension}`);
    if (/\.[cm]?js$/.test(path)) {
        return [path, path.replace(/js$/, 'ts')];
    }
    return [path, ...withExtensions(path), ...withExtensions((0,tree/* joinPath */.uJ)(path, 'index'))];
}
function pythonFilesFor(path) {
    return [`${path}.py`, (0,tree/* joinPath */.uJ)(path, '__init__.py')];
}
/** Importing `a/b/c` first runs the packages `a` and `a/b`. */
function packagesAbove(base, module) {
    return (0,tree/* foldersUpFrom */.tD)(module)
        .slice(1, -1)
        .map((folder) => (0,tree/* joinPath */.uJ)(base, `${folder}/__init__.py`));
}

;// CONCATENATED MODULE: ./src/scripts/graph/search.ts


async function existing(locations, revision) {
    const byPath = new Map([...locations].reverse().map((location) => [location.path, location]));
    const found = await Promise.all((0,collections/* unique */.Am)(locations.map(({ path }) => path)).map(async (path) => {
        const location = byPath.get(path);
        const resolved = await revision.resolve(path);
        if (resolved.kind === 'outside') {
            return [{ ...location, entry: resolved.via, outside: resolved.target }];
        }
        return resolved.kind === 'file' ? [{ ...location, entry: resolved.entry }] : [];
    }));
    return found.flat();
}
function withPaths(location, paths) {
    return paths.map((path) => ({ ...location, path }));
}
function soleExact(reference, locations) {
    const [only, another] = locations;
    return reference.values.length === 1 && only?.certainty === 'exact' && !another
        ? only
        : undefined;
}
/** The files that the `package.json` in each of some folders names as its `main`, or when it is run, its `bin`. */
async function startsOfPackages(folders, search) {
    const { reference, site, locator, revision } = search;
    const starts = folders.map(async ({ path }) => {
        const { main, bin } = (await revision.manifestIn(path))?.fields ?? {};
        const programs = reference.use === 'run' ? ((0,collections/* isRecord */.u4)(bin) ? Object.values(bin) : [bin]) : [];
        return (0,collections/* stringsIn */.QQ)([main, ...programs]).flatMap((file) => locator.locate(file, inRepository(path), site));
    });
    return (await Promise.all(starts)).flat();
}

;// CONCATENATED MODULE: ./src/scripts/graph/node-targets.ts
// Which files an import in JavaScript or TypeScript leads to.






/** Where a `package.json` of the repository says that `#rules` or `@team/rules` is. */
async function declaredFor(specifier, { site, revision }) {
    if (specifier.startsWith('#')) {
        const manifest = await revision.nearestManifest((0,tree/* parentOf */.gN)(site.selves.at(-1) ?? ''));
        const paths = (0,package_json/* pathsMappedFrom */.u)(specifier, manifest?.fields?.imports);
        return paths.map((path) => inRepository((0,tree/* joinPath */.uJ)((0,tree/* parentOf */.gN)(manifest?.path ?? ''), path)));
    }
    const [, name, rest = ''] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/.exec(specifier) ?? [];
    const manifest = name ? await revision.packageNamed(name) : undefined;
    const paths = manifest
        ? [`.${rest}`, ...(0,package_json/* pathsMappedFrom */.u)(`.${rest}`, manifest.fields?.exports)]
        : [];
    return paths.map((path) => inRepository((0,tree/* joinPath */.uJ)((0,tree/* parentOf */.gN)(manifest?.path ?? ''), path)));
}
async function aliasedFor(specifier, { site, revision }) {
    const self = site.selves.at(-1) ?? '';
    const mayBeAlias = /\.[cm]?tsx?$/.test(self) && /^[\w@~#$]/.test(specifier);
    return mayBeAlias ? (await revision.aliasesOf(specifier, (0,tree/* parentOf */.gN)(self))).map(inRepository) : [];
}
async function nodeTargets(search) {
    const { reference, site, folder, locator, revision } = search;
    const specifiers = reference.values.filter((value) => !isPlainNodeModule(value));
    const self = site.selves.at(-1);
    const from = self === undefined ? folder : inRepository((0,tree/* parentOf */.gN)(self));
    const declared = await Promise.all(specifiers.map(async (specifier) => (await Promise.all([declaredFor(specifier, search), aliasedFor(specifier, search)])).flat()));
    const locations = specifiers.flatMap((specifier, index) => {
        // An alias such as `@/rules` or `#lib/rules` starts at some folder of the project.
        const aliased = /^(?:[@~]\/|#)(.*)/.exec(specifier)?.[1];
        const values = aliased
            ? [`${symbolic_path/* UNKNOWN */.HV}/${aliased}`, `${symbolic_path/* UNKNOWN */.HV}/src/${aliased}`]
            : /^[\w@]/.test(specifier)
                ? []
                : [specifier];
        const guesses = (declared[index] ?? [])
            .flatMap((value) => locator.locate(value, from, site))
            .map((location) => ({ ...location, certainty: 'guessed' }));
        return [...values.flatMap((value) => locator.locate(value, from, site)), ...guesses];
    });
    const mains = await startsOfPackages(locations, search);
    const candidates = [...locations, ...mains].flatMap((location) => withPaths(location, nodeFilesFor(location.path)));
    const found = await existing(candidates, revision);
    const exact = soleExact(reference, locations);
    // An ES module must name its file in full, so leaving the extension out is more than a respelling.
    const isSpelledOut = found.length === 1 && found[0]?.path === exact?.path;
    return {
        found,
        exact: isSpelledOut ? exact : undefined,
        isUnseen: specifiers.length > 0 && !(exact && found.length > 0),
    };
}

;// CONCATENATED MODULE: ./src/scripts/formats/pyproject.ts
// Only the lines of the form `name = "package.module:function"` matter here, whichever table they are in.
const ENTRY_POINT = /^[ \t]*["']?([\w.-]+)["']?[ \t]*=[ \t]*["']([\w.]+):[\w.]+["']/gm;
/** The modules that a `pyproject.toml` starts for these commands, as paths. */
function modulesStartedBy(commands, text) {
    return [...text.matchAll(ENTRY_POINT)].flatMap(([, name = '', module = '']) => commands.includes(name) ? module.replaceAll('.', '/') : []);
}

;// CONCATENATED MODULE: ./src/scripts/graph/python-targets.ts
// Which files a Python import, or a command of a Python project, leads to.







/** The folders in which Python may look for a module that is not its own. */
function moduleFolders(module, { reference, site, folder, locator }) {
    const starts = site.entries.length > 0 && !reference.operands
        ? site.entries.map((entry) => inRepository((0,tree/* parentOf */.gN)(entry)))
        : [folder];
    // The project may be installed, or put on the path in a way that was not seen.
    const likely = isPlainPythonModule(module)
        ? []
        : locator.likelyFolders(site).flatMap((each) => [each, (0,tree/* joinPath */.uJ)(each, 'src')]);
    const located = [...starts, ...site.modulePath].flatMap((each) => locator.locate('.', each, site));
    return (0,collections/* unique */.Am)([...located.map(({ path }) => path), ...likely]);
}
async function pythonTargets(search) {
    const { reference, site, locator, revision } = search;
    const filesOf = (value, folder) => [...pythonFilesFor(value), ...(reference.operands ? [`${value}/__main__.py`] : [])].flatMap((file) => locator.locate(file, folder, site));
    const locations = reference.values.flatMap((module) => {
        if (module.startsWith(symbolic_path/* SELF */.TK)) {
            return filesOf(module, symbolic_path/* UNKNOWN */.HV);
        }
        return moduleFolders(module, search).flatMap((base) => [
            ...filesOf(module, inRepository(base)),
            ...packagesAbove(base, module).flatMap((path) => locator.locate(path, inRepository(''), site)),
        ]);
    });
    const found = await existing(locations, revision);
    const isKnown = reference.isOptional || reference.values.every(isPlainPythonModule);
    const isComputed = reference.values.some((module) => !(0,symbolic_path/* isLiteral */.c$)(module.replace(symbolic_path/* SELF */.TK, '')));
    return { found, isUnseen: isComputed || (found.length === 0 && !isKnown) };
}
async function entryPointTargets(search, project) {
    const { reference, site, folder, locator, revision } = search;
    const [home] = locator.locate(`${project}/.`, folder, site);
    const manifest = home && (await revision.file((0,tree/* joinPath */.uJ)(home.path, 'pyproject.toml')));
    const values = modulesStartedBy(reference.values, manifest?.source?.text ?? '');
    const roots = ['', 'src'].map((root) => inRepository((0,tree/* joinPath */.uJ)(home?.path ?? '', root)));
    return pythonTargets({
        ...search,
        reference: { ...reference, values },
        site: { ...site, modulePath: [...site.modulePath, ...roots] },
    });
}

;// CONCATENATED MODULE: ./src/scripts/graph/targets.ts
// Which files a reference leads to.








// An installed program is mostly given a folder to work on, which is no part of the hook. One of these names is.
const RULES_FOLDER = /(^|\/)\.?(polic(y|ies)|rules|semgrep)$/;
/** Whether a path is below the script's own folder, where that is less than the whole project. */
function isNearby(path, { site, locator }) {
    const ownFolder = (0,tree/* parentOf */.gN)(site.selves.at(-1) ?? '');
    return path.startsWith(`${ownFolder}/`) && !locator.isProjectOrAbove(ownFolder);
}
/** The files behind a path that is no file itself: what an interpreter makes of it, or a folder that is handed over. */
function standingFor(location, search) {
    const { reference, revision, locator, site } = search;
    const { path } = location;
    const holdsRules = (0,scripts_script/* hasUse */.i9)(reference, 'named', 'read') &&
        (RULES_FOLDER.test(path) || isNearby(path, search)) &&
        revision.tree.list(path).length > 0;
    if (reference.use === 'handed' || holdsRules) {
        const isOwn = location.certainty !== 'matched' && !locator.isProjectOrAbove(path);
        return isOwn
            ? withPaths({ ...location, certainty: 'matched' }, [...revision.tree.list(path)])
            : [];
    }
    const guess = { ...location, certainty: 'guessed' };
    if (reference.use === 'run' && reference.language) {
        return withPaths(guess, reference.language === 'python'
            ? [(0,tree/* joinPath */.uJ)(path, '__main__.py')]
            : (0,scripts_script/* isJavaScriptOrTypeScript */.uU)(reference.language)
                ? nodeFilesFor(path)
                : []);
    }
    // The script may have changed to its own folder in a way that was not seen.
    const beside = location.isAnchored ? [] : reference.values.filter(symbolic_path/* isLiteral */.c$);
    return site.selves
        .slice(0, 1)
        .flatMap((self) => beside
        .flatMap((value) => locator.locate(value, inRepository((0,tree/* parentOf */.gN)(self)), site))
        .flatMap((each) => withPaths(guess, [each.path])));
}
async function plainTargets(search) {
    const { reference, site, folder, locator, revision } = search;
    const located = reference.values.flatMap((value) => locator.locate(value, folder, site));
    // A pattern that is only assigned or tested, as in `SKIP=src/*`, does not use the files that it matches.
    const locations = reference.use === 'test' ? located.filter(({ certainty }) => certainty !== 'matched') : located;
    // Without a slash, `source` searches PATH.
    const isSearched = reference.use === 'source' && !reference.values[0]?.includes('/');
    const exact = isSearched ? undefined : soleExact(reference, locations);
    const found = await existing(reference.isNearbyOnly ? locations.filter(({ path }) => isNearby(path, search)) : locations, revision);
    if (found.length > 0 || reference.isNearbyOnly) {
        return { found, exact, isUnseen: !exact };
    }
    const starts = reference.use === 'run' ? await startsOfPackages(locations, search) : [];
    const others = await existing([...locations.flatMap((location) => standingFor(location, search)), ...starts], revision);
    return {
        found: others,
        exact: others.length > 0 && reference.use !== 'handed' ? undefined : exact,
        isUnseen: true,
    };
}
function targetsOf(search) {
    const { use, project } = search.reference;
    switch (use) {
        case 'node-import':
            return nodeTargets(search);
        case 'python-import':
            return project === undefined ? pythonTargets(search) : entryPointTargets(search, project);
        default:
            return plainTargets(search);
    }
}

// EXTERNAL MODULE: ./src/util/input-caps.ts
var input_caps = __webpack_require__(884);
// EXTERNAL MODULE: ./src/util/json.ts
var json = __webpack_require__(4976);
;// CONCATENATED MODULE: ./src/scripts/formats/data-file.ts

const MAX_LENGTH = 64 * 1024;
/** YAML's readers differ on `no` and `010`, so all of it is kept but comments and blank lines. */
async function yamlWithoutComments(text) {
    const { CST, Lexer } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 6348));
    const lines = [''];
    let isScalar = false;
    for (const token of new Lexer().lex(text)) {
        const type = isScalar ? 'text' : CST.tokenType(token);
        isScalar = type === 'scalar';
        if (type === 'newline') {
            lines.push('');
        }
        else if (type !== 'comment' && type !== 'doc-mode') {
            lines.push(`${lines.pop()}${token}`);
        }
    }
    return lines.map((line) => line.replace(/(?<! ) +$/, '')).filter(Boolean);
}
/** What counts of a file that a script parses. Undefined when every byte does. */
async function valueOfData(extension, text) {
    if (text.length > MAX_LENGTH) {
        return undefined;
    }
    if (/^ya?ml$/.test(extension)) {
        return yamlWithoutComments(text);
    }
    // Longer numbers would be rounded.
    return extension === 'json' && !/\d{16}/.test(text) ? (0,json/* parseJson */.q)(text) : undefined;
}

// EXTERNAL MODULE: ./src/scripts/opaque.ts
var opaque = __webpack_require__(2833);
;// CONCATENATED MODULE: ./src/scripts/formats/makefile.ts
// A Makefile is made of lines, and its recipes are shell. What is not a plain rule or variable always counts.



const ASSIGNMENT = /^([\w.-]+)[ \t]*(?:[?+]|:{0,3})=[ \t]*(.*)$/;
const RULE = /^([^:=]+)::?(.*)$/;
const INCLUDE = /^[-s]?include[ \t]+(.*)/;
/** With these, lines no longer stand alone. */
const ENTANGLING = /^[ \t]*(if(n?eq|n?def)|(override |export )?define|export[ \t]*$)|\$[({](eval|call)\b|\$[({][\w.-]{0,99}\$|\.RECIPEPREFIX|\.EXPORT_ALL/m;
const READ_BY_MAKE = /^(\.|SHELL$|MAKE|VPATH$|PATH$)/;
const MAX_LINES = 5000;
const MAX_EXPANSION_DEPTH = 5;
const MAX_RECIPE_LENGTH = 16 * 1024;
const wordsIn = (text) => text.split(/\s+/).filter(Boolean);
function itemOf(line) {
    const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name) {
        return { kind: 'variable', names: [name], value, line, recipe: [] };
    }
    const [, targets, rest = ''] = (!/^(export|override)\b/.test(line) && RULE.exec(line)) || [];
    if (!targets) {
        return { kind: 'other', names: [], line, recipe: [] };
    }
    const [prerequisites = '', ...recipe] = rest.split(';');
    return {
        kind: 'rule',
        names: wordsIn(targets),
        prerequisites,
        line: line.trimEnd(),
        recipe: recipe.length > 0 ? [recipe.join(';')] : [],
    };
}
function itemsIn(text) {
    const items = [];
    for (const line of text.split(/(?<!\\)\n/)) {
        const last = items.at(-1);
        if (line.startsWith('\t') && last) {
            last.recipe.push(line.slice(1));
        }
        else if (!/^\s*(#|$)/.test(line)) {
            const joined = line.replaceAll('\\\n', ' ');
            items.push(itemOf(/[;\\$]/.test(joined) ? joined : joined.split('#', 1).join('')));
        }
    }
    return items;
}
/** The rules for some targets, with the rules and variables that they name in turn. */
function itemsFor(items, targets) {
    const byName = (0,collections/* groupBy */.$z)(items.flatMap((item) => item.names.map((name) => ({ name, item }))), ({ name }) => name);
    const first = items.find(({ kind, names: [name = ''] }) => kind === 'rule' && !/^\.|%/.test(name));
    const alwaysCounts = ({ kind, names }) => kind === 'other' ||
        names.some((name) => name !== '.PHONY' && (READ_BY_MAKE.test(name) || /[%$]/.test(name)));
    const used = new Set(items.filter((item) => alwaysCounts(item) || (targets.length === 0 && item === first)));
    const seen = new Set();
    const use = (name) => {
        if (!seen.has(name)) {
            seen.add(name);
            byName.get(name)?.forEach(({ item }) => used.add(item));
        }
    };
    targets.forEach(use);
    // A set's iterator also visits what is added on the way.
    for (const { line, recipe } of used) {
        [line, ...recipe]
            .join(' ')
            .match(/[\w./-]+/g)
            ?.forEach(use);
    }
    return used;
}
function expanded(text, variables, depth = 0) {
    let room = MAX_RECIPE_LENGTH;
    return text.replace(/\$(?:\$|[({]([^(){}]{0,99})[)}]|.)/g, (whole, name) => {
        if (whole === '$$') {
            return '$';
        }
        const value = variables.get(name ?? '');
        const canExpand = value !== undefined &&
            depth < MAX_EXPANSION_DEPTH &&
            (room -= Math.max(value.length, 2048)) >= 0;
        return canExpand ? expanded(value, variables, depth + 1).slice(0, MAX_RECIPE_LENGTH) : symbolic_path/* UNKNOWN */.HV;
    });
}
/** What `make TARGETS` uses of a Makefile. */
function readMakefile(text, targets) {
    const items = itemsIn(text);
    if (items.reduce((lines, { recipe }) => lines + 1 + recipe.length, 0) > MAX_LINES) {
        return (0,opaque/* readOpaque */.K)(text);
    }
    const isWhole = ENTANGLING.test(text) || !targets.every(symbolic_path/* isLiteral */.c$);
    const used = isWhole ? new Set(items) : itemsFor(items, targets);
    const kept = items.filter((item) => used.has(item));
    const variables = new Map([
        ['MAKE', 'make'],
        ['CURDIR', symbolic_path/* START */.d3],
        ...items.flatMap((item) => item.kind === 'variable' ? [[item.names[0] ?? '', item.value.trim()]] : []),
    ]);
    const references = kept.flatMap((item) => {
        const included = INCLUDE.exec(item.line)?.[1];
        const needed = item.kind === 'rule' ? wordsIn(expanded(item.prerequisites, variables)) : [];
        return [
            // An included file may add to any rule that is used here.
            ...(included
                ? [
                    {
                        use: 'make',
                        values: wordsIn(expanded(included, variables)),
                        operands: [symbolic_path/* UNKNOWN */.HV],
                    },
                ]
                : []),
            { use: 'named', values: needed },
            ...item.recipe.map((line) => ({
                use: 'inline',
                language: 'sh',
                values: [expanded(line.replace(/^[\s@+-]+/, ''), variables)],
            })),
        ];
    });
    // A target that is not phony is skipped when a file has its name.
    const phony = new Set(items.flatMap((item) => item.kind === 'rule' && item.names.includes('.PHONY') ? wordsIn(item.prerequisites) : []));
    const outline = kept.map(({ line, recipe, names }) => [
        line,
        recipe,
        names.filter((name) => phony.has(name)),
    ]);
    return (0,opaque/* unanalysedScript */.U)('it runs through `make`', {
        outline,
        text: outline.flat(2).join(' '),
        references,
    });
}

// EXTERNAL MODULE: ./src/scripts/read/script-file.ts
var script_file = __webpack_require__(2741);
;// CONCATENATED MODULE: ./src/scripts/graph/unit-loader.ts











const MAX_MODULE_FOLDERS = 16;
const BUILT = /(^|\/)(dist|build)\//;
/** Reads what a reference leads to. A script that is reached twice in the same way gives the same unit. */
class UnitLoader {
    revision;
    parsed;
    locator;
    units = new Map();
    dataIds = new Map();
    constructor(revision, parsed, locator) {
        this.revision = revision;
        this.parsed = parsed;
        this.locator = locator;
    }
    withModuleFolders(site, values = []) {
        const folders = values.map((folder) => this.locator.folderAt({ folder }, site));
        return {
            ...site,
            modulePath: (0,collections/* unique */.Am)([...site.modulePath, ...folders]).slice(0, MAX_MODULE_FOLDERS),
        };
    }
    inlineUnit(text, language, { from, folder }) {
        const site = { ...from.site, start: folder };
        const key = JSON.stringify([text, language, site, from.isLine]);
        return (0,collections/* getOrCreate */.Ic)(this.units, key, async () => {
            const script = await this.parsed.ofText({ text, language });
            return {
                kind: 'unit',
                script,
                language,
                site: this.withModuleFolders(site, script.moduleFolders),
                isLine: from.isLine,
                header: [language],
            };
        });
    }
    /** The part of a `package.json` or a Makefile that runs the tasks with these names. */
    taskUnit(file, names, start, read) {
        return (0,collections/* getOrCreate */.Ic)(this.units, JSON.stringify([file.path, names, start]), () => {
            const script = read();
            const site = { selves: [], entries: [], start, modulePath: [] };
            const contentId = (0,script_file/* contentIdOf */.i9)([], script);
            return Promise.resolve({
                kind: 'unit',
                script,
                language: 'other',
                site,
                isLine: false,
                file: { ...file, contentId },
                header: [],
            });
        });
    }
    /** With `isSweep`, the file is one of too many to read, and counts by its bytes. */
    async load(target, origin, isSweep) {
        const { path, entry, outside, certainty } = target;
        const { use } = origin.reference;
        if (use === 'test') {
            return { kind: 'data', path, entry, contentId: entry.kind };
        }
        const isCode = (0,scripts_script/* hasUse */.i9)(origin.reference, 'run', 'source', 'make') ||
            ((0,scripts_script/* isImport */.YF)(origin.reference) && !path.endsWith('.json'));
        if (outside !== undefined || isSweep) {
            const contentId = outside ?? entry.id;
            return isCode && !isSweep
                ? this.unreadUnit({ path, entry }, contentId)
                : { kind: 'data', path, entry, contentId };
        }
        const mayRun = use === 'named' || use === 'handed';
        if (!isCode &&
            certainty === 'matched' &&
            !(mayRun && ((0,read_language/* looksLikeScript */.X2)(path) || entry.kind === 'executable'))) {
            return { kind: 'data', path, entry, contentId: entry.id };
        }
        // Asked for together, so that the tree fetches them in one batch.
        const [source, getsCrlf, moduleType] = await Promise.all([
            this.revision.read(entry),
            (isCode || mayRun) && this.revision.attributes.getsCrlf(entry.path),
            isCode || mayRun ? this.moduleTypeOf(entry.path, origin) : undefined,
        ]);
        const file = { path, entry, source };
        if (!isCode && !(mayRun && (0,read_language/* looksLikeScript */.X2)(path, source?.text))) {
            return {
                kind: 'data',
                ...file,
                contentId: use === 'parse' || use === 'node-import' ? await this.dataIdOf(file) : entry.id,
            };
        }
        if (!source) {
            return this.unreadUnit(file, entry.id);
        }
        if (use === 'make') {
            const targets = origin.reference.operands ?? [];
            return this.taskUnit(file, targets, origin.folder, () => readMakefile(source.text, targets));
        }
        const crlf = source.text.includes('\r\n') ? 'blob' : getsCrlf ? 'attributes' : undefined;
        return this.scriptUnit(file, source.text, origin, { crlf, moduleType });
    }
    dataIdOf({ path, entry, source }) {
        return (0,collections/* getOrCreate */.Ic)(this.dataIds, `${(0,read_language/* extensionOf */.je)(path)} ${entry.id}`, async () => {
            const value = source && (await valueOfData((0,read_language/* extensionOf */.je)(path), source.text));
            return value === undefined || (0,input_caps/* isTooDeep */.f_)(value) ? entry.id : (0,digest/* digest */.b)(value);
        });
    }
    unreadUnit(file, contentId) {
        return this.taskUnit(file, [], symbolic_path/* UNKNOWN */.HV, () => ({ ...(0,opaque/* readOpaque */.K)(''), outline: contentId }));
    }
    async moduleTypeOf(path, { reference }) {
        const [, letter] = /\.([cm]?)[jt]sx?$/.exec(path) ?? [];
        if (letter) {
            return letter === 'm' ? 'module' : 'commonjs';
        }
        if (letter === undefined && (/\.\w+$/.test(path) || (0,scripts_script/* isShell */.H7)(reference.language))) {
            return undefined;
        }
        const manifest = await this.revision.nearestManifest((0,tree/* parentOf */.gN)(path));
        const type = manifest?.fields?.type;
        return manifest && !manifest.fields ? 'invalid' : typeof type === 'string' ? type : undefined;
    }
    async scriptUnit(file, text, { reference, from, folder }, traits) {
        const { path, entry } = file;
        const language = (0,read_language/* languageOf */.eX)(entry.path, text, languageNamedBy(reference, from));
        // A Node program can reach megabytes of code through what was compiled, or what it only names.
        const isSkimmed = (0,scripts_script/* isJavaScriptOrTypeScript */.uU)(language) &&
            (from.isSkimmed === true ||
                BUILT.test(path) ||
                (reference.use === 'named' && !from.isLine && !(0,scripts_script/* isShell */.H7)(from.language)));
        const { script, header, contentId } = await this.parsed.ofFile(entry.id, {
            text,
            language,
            extension: (0,read_language/* extensionOf */.je)(path, text),
            isSkimmed,
        });
        const selves = (0,collections/* unique */.Am)([path, entry.path]);
        const isLibrary = reference.use === 'source' || (0,scripts_script/* importsLibrary */.sf)(reference);
        // `python -m` puts the working folder on the module path.
        const added = (0,scripts_script/* isImport */.YF)(reference) && !isLibrary ? [folder] : [];
        const site = {
            selves,
            entries: isLibrary ? entriesSeenBy(script, from.site) : selves,
            start: folder,
            modulePath: (0,collections/* unique */.Am)([...from.site.modulePath, ...added]),
        };
        // Without a type, Node goes by the syntax.
        const moduleType = traits.moduleType ?? (script.hasModuleSyntax ? 'module' : 'commonjs');
        const startsAs = [
            (0,scripts_script/* isJavaScriptOrTypeScript */.uU)(language) ? moduleType : '',
            traits.crlf && (0,scripts_script/* isShell */.H7)(language) ? 'crlf' : '',
        ];
        return (0,collections/* getOrCreate */.Ic)(this.units, JSON.stringify([language, site, isSkimmed]), () => Promise.resolve({
            kind: 'unit',
            ...traits,
            isSkimmed,
            script,
            language,
            site: this.withModuleFolders(site, script.moduleFolders),
            isLine: false,
            file: { ...file, contentId },
            header: [...header, ...startsAs],
        }));
    }
}
/** Most libraries need only the folder of the script that loads them, so all the scripts there can share one unit. */
function entriesSeenBy({ references }, { entries }) {
    const needsName = references.some(({ use, values }) => use === 'source' || values.includes(symbolic_path/* ENTRY */.Py));
    return needsName ? entries : entries.map((path) => (0,tree/* joinPath */.uJ)((0,tree/* parentOf */.gN)(path), symbolic_path/* UNKNOWN */.HV));
}
function languageNamedBy({ use, language }, from) {
    switch (use) {
        case 'source':
            return (0,scripts_script/* isShell */.H7)(from.language) ? from.language : 'sh';
        case 'python-import':
            return 'python';
        case 'node-import':
            return from.language === 'javascript' ? 'javascript' : 'typescript';
        default:
            return language;
    }
}

;// CONCATENATED MODULE: ./src/scripts/graph/linker.ts










// A pattern that takes in more is a sweep over the project. Its files count by their bytes, and are not read.
const MAX_FOLLOWED_MATCHES = 100;
/** Adds the files of `spelled` that nothing else leads to. The others already count, each in its own way. */
function withOtherFiles(links, spelled, { site }) {
    const reached = new Set([
        ...site.selves,
        ...site.entries,
        ...links.flatMap(({ units, data }) => [
            ...units.map(({ file }) => file?.path),
            ...data.map(({ path }) => path),
        ]),
    ]);
    const data = spelled.data.filter(({ path }) => !reached.has(path));
    return data.length > 0 ? [...links, { ...spelled, data }] : links;
}
/** Follows references, for the commands that start in one place with one `env`. */
class Linker {
    revision;
    startingPlace;
    hasShell;
    locator;
    loader;
    links = new Map();
    constructor(revision, parsed, startingPlace, 
    /** False when Claude Code starts the command's program itself. */
    hasShell) {
        this.revision = revision;
        this.startingPlace = startingPlace;
        this.hasShell = hasShell;
        this.locator = new Locator(revision.tree, startingPlace);
        this.loader = new UnitLoader(revision, parsed, this.locator);
    }
    lineUnit(script, language) {
        const site = { selves: [], entries: [], start: this.locator.start, modulePath: [] };
        const folders = this.startingPlace.env?.get('PYTHONPATH')?.split(':') ?? [];
        return {
            kind: 'unit',
            script,
            language,
            site: this.loader.withModuleFolders(site, [...folders, ...(script.moduleFolders ?? [])]),
            isLine: true,
            header: [language, String(this.hasShell)],
        };
    }
    linksOf(from) {
        return (0,collections/* getOrCreate */.Ic)(this.links, from, async () => {
            const linkOf = (reference) => this.link({ reference, from, folder: this.locator.folderAt(reference, from.site) });
            const { script, file, isSkimmed } = from;
            const linking = Promise.all(script.references.map(linkOf));
            if (!file || isSkimmed) {
                return linking;
            }
            const [links, spelled] = await Promise.all([
                linking,
                linkOf(spelledFiles(script.text, script)),
            ]);
            // What it runs may be listed in a file that it reads.
            const listing = (script.usesUnknownFile ? [...links, spelled] : [])
                .flatMap(({ data }) => data.flatMap(({ source }) => source?.text ?? []))
                .join('\n');
            const listed = listing ? [await linkOf(spelledFiles(listing, script))] : [];
            return [spelled, ...listed].reduce((all, more) => withOtherFiles(all, more, from), links);
        });
    }
    link(origin) {
        switch (origin.reference.use) {
            case 'inline':
                return this.inlineLink(origin);
            case 'package-script':
                return this.packageLink(origin);
            default:
                return this.fileLink(origin);
        }
    }
    async inlineLink(origin) {
        const { reference } = origin;
        const { values, language = 'sh' } = reference;
        const units = await Promise.all(values
            .filter((text) => /\w/.test(text))
            .map((text) => this.loader.inlineUnit(text, language, origin)));
        const [only] = units;
        const isCertain = only && values.length === 1 && values.every(symbolic_path/* isLiteral */.c$);
        const isPlain = (0,scripts_script/* isShell */.H7)(language) && values.length === 1 && !values[0]?.includes(symbolic_path/* UNKNOWN */.HV);
        const failure = isCertain ? failureToStart(reference, only, true) : undefined;
        return {
            reference,
            units,
            data: [],
            isAnchored: true,
            isUnseen: !only || !(isCertain || isPlain),
            failure,
        };
    }
    async packageLink({ reference, from, folder }) {
        const [place] = this.locator.locate('.', folder, from.site);
        const manifests = reference.inWorkspaces
            ? await this.revision.everyManifest()
            : [place && (await this.revision.nearestManifest(place.path))];
        const units = manifests.flatMap((manifest) => {
            const script = manifest && (0,package_json/* readPackageScripts */.FC)(manifest.fields, reference.values);
            const start = inRepository((0,tree/* parentOf */.gN)(manifest?.path ?? ''));
            return script ? [this.loader.taskUnit(manifest, reference.values, start, () => script)] : [];
        });
        return {
            reference,
            units: await Promise.all(units),
            data: [],
            isAnchored: place?.isAnchored ?? true,
            isUnseen: units.length === 0,
        };
    }
    async fileLink(origin) {
        const { reference, from, folder } = origin;
        const { locator, revision } = this;
        const { found, exact, isUnseen } = await targetsOf({
            reference,
            site: from.site,
            folder,
            locator,
            revision,
        });
        const isSweep = found.length > MAX_FOLLOWED_MATCHES;
        const loaded = await Promise.all(found.map((target) => this.loader.load(target, origin, isSweep)));
        const units = loaded.filter((each) => each.kind === 'unit');
        const isRun = reference.use === 'run' && !reference.isOptional;
        let failure;
        if (isRun && exact && units[0]) {
            failure = failureToStart(reference, units[0], this.hasShell || !from.isLine);
        }
        else if (isRun && from.isLine && !(exact && found.length > 0)) {
            // A script may build or fetch what it runs, and a folder may be a package.
            const path = exact && revision.tree.list(exact.path).length === 0 ? exact.path : undefined;
            failure = failureToFind(reference, path, (name) => locator.isSet(name));
        }
        return {
            reference,
            units,
            data: loaded.filter((each) => each.kind === 'data'),
            exactPath: exact?.path,
            isAnchored: reference.use === 'python-import' && !reference.operands
                ? true
                : (found.length > 0 ? found : isRun && exact ? [exact] : []).every(({ isAnchored }) => isAnchored),
            isUnseen: isUnseen || isSweep || found.some(({ outside }) => outside !== undefined),
            failure,
        };
    }
}

// EXTERNAL MODULE: ./src/tree/attributes.ts + 2 modules
var attributes = __webpack_require__(5498);
// EXTERNAL MODULE: ./src/tree/links.ts
var links = __webpack_require__(9421);
// EXTERNAL MODULE: ./src/util/source-file.ts
var source_file = __webpack_require__(198);
;// CONCATENATED MODULE: ./src/scripts/graph/revision.ts








/** The files of one revision, each read once. */
class Revision {
    tree;
    resolved = new Map();
    sources = new Map();
    manifests = new Map();
    packages = new Map();
    aliases = new Map();
    foundPackages;
    allCodeId;
    attributes;
    constructor(tree) {
        this.tree = tree;
        this.attributes = new attributes/* Attributes */.e(tree);
    }
    resolve(path) {
        return (0,collections/* getOrCreate */.Ic)(this.resolved, path, () => (0,links/* resolvePath */.o1)(this.tree, path));
    }
    /** Undefined for a file over the size limit. */
    read(entry) {
        return (0,collections/* getOrCreate */.Ic)(this.sources, entry.path, async () => {
            const [text] = await this.tree.read([entry]);
            return typeof text === 'string' ? new source_file/* SourceFile */.s(entry.path, text) : undefined;
        });
    }
    async file(path) {
        const found = await this.resolve(path);
        return found.kind === 'file'
            ? { path, entry: found.entry, source: await this.read(found.entry) }
            : undefined;
    }
    manifestIn(folder) {
        return (0,collections/* getOrCreate */.Ic)(this.manifests, folder, async () => {
            const file = await this.file((0,tree/* joinPath */.uJ)(folder, 'package.json'));
            return file && { ...file, fields: (0,package_json/* parseManifest */.Ng)(file.source?.text ?? '') };
        });
    }
    /** The `package.json` in a folder, or the nearest above it. */
    async nearestManifest(folder) {
        const holder = (0,tree/* foldersUpFrom */.tD)(folder).find((above) => this.tree.entry((0,tree/* joinPath */.uJ)(above, 'package.json')));
        return holder === undefined ? undefined : this.manifestIn(holder);
    }
    get packageFolders() {
        return (this.foundPackages ??= (0,tree/* findPaths */.EQ)(this.tree, (path) => /(^|\/)package\.json$/.test(path) && !path.includes('node_modules/')).map(tree/* parentOf */.gN));
    }
    everyManifest() {
        return Promise.all(this.packageFolders.map((folder) => this.manifestIn(folder)));
    }
    /** A package of this repository. A monorepo has too many to read, so its folder must end as its name does. */
    packageNamed(name) {
        return (0,collections/* getOrCreate */.Ic)(this.packages, name, async () => {
            const folders = this.packageFolders.filter((folder) => folder !== '' && name.endsWith((0,tree/* nameOf */.Vb)(folder)));
            const manifests = await Promise.all(folders.map((folder) => this.manifestIn(folder)));
            return manifests.find((manifest) => manifest?.fields?.name === name);
        });
    }
    /** Where the nearest `tsconfig.json` may send an import that is made in `folder`. */
    async aliasesOf(specifier, folder) {
        const pathIn = (above) => (0,tree/* joinPath */.uJ)(above, 'tsconfig.json');
        const holder = (0,tree/* foldersUpFrom */.tD)(folder).find((above) => this.tree.entry(pathIn(above)));
        if (holder === undefined) {
            return [];
        }
        const aliases = await (0,collections/* getOrCreate */.Ic)(this.aliases, holder, async () => {
            const [file, { aliasesIn }] = await Promise.all([
                this.file(pathIn(holder)),
                Promise.all(/* import() */[__webpack_require__.e(547), __webpack_require__.e(52)]).then(__webpack_require__.bind(__webpack_require__, 4052)),
            ]);
            return aliasesIn(file?.source?.text ?? '');
        });
        return aliases(specifier).map((path) => (0,tree/* joinPath */.uJ)(holder, path));
    }
    /** Stands for all the scripts that there are, when a command reaches too many to follow. */
    get codeId() {
        return (this.allCodeId ??= (0,digest/* digest */.b)(this.tree.list('').flatMap((path) => {
            const entry = this.tree.entry(path);
            return entry?.kind !== 'file' || symbolic_path/* SCRIPT_NAME */.oz.test(path) ? [[path, entry?.id]] : [];
        })));
    }
}

// EXTERNAL MODULE: ./src/scripts/read/read-script.ts
var read_script = __webpack_require__(5973);
;// CONCATENATED MODULE: ./src/scripts/read/parse-cache.ts



/** Parses each text once, however many commands and revisions use it. */
class ParseCache {
    inline = new Map();
    files = new Map();
    ofText(source) {
        return (0,collections/* getOrCreate */.Ic)(this.inline, JSON.stringify(source), () => (0,read_script/* readScript */.U)(source));
    }
    ofFile(blobId, source) {
        return (0,collections/* getOrCreate */.Ic)(this.files, `${source.language} ${source.extension} ${source.isSkimmed} ${blobId}`, async () => {
            const script = await (0,read_script/* readScript */.U)(source);
            const header = (0,script_file/* headerOf */.rR)(source.text, source.language);
            return { script, header, contentId: (0,script_file/* contentIdOf */.i9)(header, script) };
        });
    }
}

;// CONCATENATED MODULE: ./src/scripts/verdict/spelling.ts
// What the text of a command's scripts and data files spells out, comments aside.

function spellingOf(text) {
    const words = new Set(text.match(/\w+/g));
    return {
        text,
        words,
        decisions: (0,scripts_behaviour/* decisionsIn */.z_)(text),
        namesGuardEvent: /hookEventName(?![\\"'\]\s]{0,9}(=>|[:=])\s{0,9}[\\"']{1,9}(?!PreToolUse)[A-Z])/.test(text),
        inputVariable: /\b(CLAUDE_)?TOOL_INPUT\w*/.exec(text)?.[0],
    };
}
function hasWord(spellings, word) {
    return spellings.some(({ words }) => words.has(word));
}
function decisionsOf(spellings) {
    return spellings.reduce((all, { decisions }) => all | decisions, 0);
}
/** A decision that is computed may be any that the code has a word for. */
function spellsApproval(code, data) {
    const all = [...code, ...data];
    const mayBeComputed = decisionsOf(code) & scripts_behaviour/* Decision */.Fp.computed && (hasWord(all, 'allow') || hasWord(all, 'approve'));
    return Boolean(decisionsOf(all) & scripts_behaviour/* Decision */.Fp.allows || mayBeComputed);
}
/** Whether a name stands in the text, and is not just a part of a longer one. */
function namesWord({ text }, name) {
    for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + name.length)) {
        if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + name.length))) {
            return true;
        }
    }
    return false;
}

;// CONCATENATED MODULE: ./src/scripts/script-cache.ts





/** What has been worked out so far. It belongs to one run, and is shared between that run's revisions. */
class ScriptCache {
    parsed = new ParseCache();
    behaviours = new WeakMap();
    ids = new WeakMap();
    spellings = new Map();
    trees = new WeakMap();
    ofTree(tree) {
        const known = this.trees.get(tree) ?? {
            revision: new Revision(tree),
            linkers: new Map(),
        };
        this.trees.set(tree, known);
        return known;
    }
    revisionOf(tree) {
        return this.ofTree(tree).revision;
    }
    linkerFor({ projectFolder, folders, env, args }, tree) {
        const { revision, linkers } = this.ofTree(tree);
        const key = JSON.stringify([projectFolder, folders, [...(env ?? [])], !args]);
        return (0,collections/* getOrCreate */.Ic)(linkers, key, () => new Linker(revision, this.parsed, { projectFolder, folders, env }, !args));
    }
    spelling(text) {
        return (0,collections/* getOrCreate */.Ic)(this.spellings, text, () => spellingOf(text));
    }
}

;// CONCATENATED MODULE: ./src/scripts/verdict/blocking.ts
// Whether a command surely cannot block, and why.




/** The decisions that may reach standard output. */
function printed({ decisions }, { code, data }) {
    return decisions | (decisions & scripts_behaviour/* Decision */.Fp.relayed ? decisionsOf([...code, ...data]) : 0);
}
/** Why a `permissionDecision` is not read. */
function flawOfAnswer({ code, data }) {
    const all = [...code, ...data];
    if (!hasWord(all, 'hookSpecificOutput')) {
        return 'its `permissionDecision` is not inside `hookSpecificOutput`, so Claude Code ignores it';
    }
    return all.some(({ namesGuardEvent }) => namesGuardEvent)
        ? undefined
        : 'its answer lacks `"hookEventName": "PreToolUse"`, so Claude Code ignores it';
}
function spellsRefusal(behaviour, evidence) {
    const decisions = printed(behaviour, evidence);
    return Boolean(decisions & scripts_behaviour/* Decision */.Fp.blocks || (decisions & scripts_behaviour/* Decision */.Fp.denies && !flawOfAnswer(evidence)));
}
function mayBlock(behaviour, evidence) {
    const isRead = !(behaviour.decisions & scripts_behaviour/* Decision */.Fp.mixedWithText);
    return (Boolean(behaviour.statuses & scripts_behaviour/* Status */.nW.mayBlock) || (isRead && spellsRefusal(behaviour, evidence)));
}
/** A hook is given the call on standard input. If nothing reads that, the place where it looks instead. */
function wrongInput({ graph, code, line }) {
    const links = [...graph.values()].flat();
    const mayRead = [...graph.keys()].some(({ script }) => script.mayReadStdin) ||
        links.some((link) => runsCode(link) && link.isUnseen);
    // One that always exits with 2 refuses every call.
    if (mayRead || line.statuses === scripts_behaviour/* Status */.nW.mayBlock) {
        return undefined;
    }
    const variable = code.find(({ inputVariable }) => inputVariable)?.inputVariable;
    if (variable) {
        return `${(0,util_text/* inlineCode */.ti)(`$${variable}`)}, which is never set`;
    }
    const lacksArguments = [...graph].some(([unit, own]) => unit.isLine &&
        ((unit.script.readsArguments && unit === graph.keys().next().value) ||
            own.some(({ reference, units }) => reference.operands?.length === 0 && units.some(({ script }) => script.readsArguments))));
    return lacksArguments ? 'its arguments, and a hook is given none' : undefined;
}
function causeOfPassing(evidence) {
    const { line, scripts } = evidence;
    if (scripts.some(({ statuses }) => statuses & scripts_behaviour/* Status */.nW.mayBlock)) {
        return "the command throws away its script's exit status";
    }
    if (!(decisionsOf(evidence.code) & scripts_behaviour/* Decision */.Fp.computed) &&
        [line, ...scripts].some((each) => each.decisions & scripts_behaviour/* Decision */.Fp.mixedWithText && spellsRefusal(each, evidence))) {
        return 'it prints other text beside its decision, so Claude Code does not read that as JSON';
    }
    if (scripts.some((each) => spellsRefusal(each, evidence))) {
        return "the command throws away its script's answer";
    }
    return ((printed(line, evidence) & scripts_behaviour/* Decision */.Fp.denies && flawOfAnswer(evidence)) ||
        line.hint ||
        'nothing in it, or in what it loads, exits with 2 or prints a decision that blocks');
}
function blockingOf(evidence) {
    const { line } = evidence;
    if (mayBlock(line, evidence)) {
        const place = wrongInput(evidence);
        return place
            ? {
                kind: 'never',
                cause: `it never reads the call from standard input, but looks for it in ${place}`,
            }
            : { kind: 'maybe', remark: line.remark };
    }
    if (line.fault) {
        return { kind: line.statuses & scripts_behaviour/* Status */.nW.crashes ? 'crashes' : 'never', ...line.fault };
    }
    return { kind: 'never', cause: causeOfPassing(evidence) };
}

;// CONCATENATED MODULE: ./src/scripts/verdict/shell-output.ts



function divertsOutput(redirects) {
    return redirects.some((redirect) => (0,syntax/* descriptorOf */.nb)(redirect) === 1 && !/^([13-9]|\/dev\/stdout)$/.test((0,syntax/* targetOf */.$r)(redirect) ?? ''));
}
function decisionsPrintedBy(node, name) {
    const isEcho = name === 'echo' || name === 'printf';
    if (!isEcho && (!(0,programs/* isUtility */.$e)(name) || (0,programs/* readsNoInput */.rM)(name) || name === 'read')) {
        return 0;
    }
    const operands = (0,syntax/* wordsOf */.Z9)(node).slice(1);
    const inputs = node.redirects.map((redirect) => redirect.type === 'HereDoc' ? redirect.body.text : '');
    const text = [...operands.map((word) => word.text), ...inputs].join(' ');
    const isQuiet = name.endsWith('grep') && /(^| )-[A-Za-z]*q/.test(text);
    const relays = isEcho ? /[$`]/.test(text) : !isQuiet;
    return (0,scripts_behaviour/* decisionsIn */.z_)(text) | (relays ? scripts_behaviour/* Decision */.Fp.relayed : 0);
}
/** As in `echo Checking`, after which the output is no longer JSON. */
function printsPlainText(node, name) {
    return (name === 'echo' && /^\w/.test((0,syntax/* wordsOf */.Z9)(node)[1]?.value ?? '') && !divertsOutput(node.redirects));
}

;// CONCATENATED MODULE: ./src/scripts/verdict/shell-flow.ts




const MAX_STEPS = 50_000;
const MAX_DEPTH = 100;
// Script, statement, command.
const TOP_LEVEL_DEPTH = 3;
const FAULTS = scripts_behaviour/* Status */.nW.broken | scripts_behaviour/* Status */.nW.crashes;
const LOST_EXIT = 'its `exit 2` stands in a pipeline, a substitution or a subshell, and ends only that';
class TooComplex extends Error {
}
const failures = (statuses) => statuses & ~scripts_behaviour/* Status */.nW.ok;
/**
 * Follows every path through a shell script without running it. Each step takes the statuses that the last command
 * can have had, and returns those with which the script goes on: none, once every path has exited.
 */
class ShellFlow {
    shell;
    exits = 0;
    decisions = 0;
    remark;
    hint;
    fault;
    /** An EXIT trap ends the script with 0, whatever its own status. */
    isTrapped = false;
    printsText = false;
    /** It keeps the output of a program that is not seen, and may print that later. */
    keepsUnseenOutput = false;
    returns = 0;
    options = { errexit: false, pipefail: false };
    inCondition = false;
    functions = new Map();
    subshells = 0;
    steps = 0;
    depth = 0;
    constructor(shell) {
        this.shell = shell;
    }
    step(node, last) {
        if (last === 0) {
            return 0;
        }
        if (++this.steps > MAX_STEPS || ++this.depth > MAX_DEPTH) {
            throw new TooComplex();
        }
        const statuses = this.dispatch(node, last);
        this.depth--;
        return statuses;
    }
    dispatch(node, last) {
        switch (node.type) {
            case 'Script':
            case 'CompoundList':
                return node.commands.reduce((statuses, statement) => this.step(statement, statuses), last);
            case 'Statement':
                return this.statement(node, last);
            case 'Command':
                return this.silencedIf(divertsOutput(node.redirects), () => this.command(node, last));
            case 'Redirected':
                return this.silencedIf(divertsOutput(node.redirects), () => this.step(node.command, last));
            case 'AndOr':
                return this.andOr(node, last);
            case 'Pipeline':
                return this.pipeline(node, last);
            case 'If':
                return this.branches(node, last);
            case 'Case':
                return node.items.reduce((all, item) => all | this.step(item.body, last), scripts_behaviour/* Status */.nW.ok);
            case 'While':
                return scripts_behaviour/* Status */.nW.ok | this.step(node.body, this.condition(node.clause, last));
            case 'For':
            case 'ArithmeticFor':
            case 'Select':
                return scripts_behaviour/* Status */.nW.ok | this.step(node.body, last);
            case 'BraceGroup':
                return this.step(node.body, last);
            case 'Subshell':
                return this.subshell(node.body, last);
            case 'Function':
                if (this.functions.has(node.name.value)) {
                    // Which definition holds depends on the path taken.
                    this.exits |= scripts_behaviour/* ANY_STATUS */.Yz;
                }
                this.functions.set(node.name.value, { body: node.body, shell: this.shell });
                return scripts_behaviour/* Status */.nW.ok;
            default:
                return scripts_behaviour/* EITHER_STATUS */.Py;
        }
    }
    statement({ command, background }, last) {
        if (background) {
            this.silencedIf(true, () => this.subshell(command, last));
            return scripts_behaviour/* Status */.nW.ok;
        }
        const statuses = this.step(command, last);
        if (this.options.errexit && !this.inCondition) {
            this.exits |= failures(statuses);
        }
        return statuses;
    }
    silencedIf(isSilenced, run) {
        const { decisions } = this;
        const statuses = run();
        if (isSilenced) {
            this.decisions = decisions;
        }
        return statuses;
    }
    subshell(node, last) {
        const { exits, options, isTrapped } = this;
        [this.exits, this.options] = [0, { ...options }];
        this.subshells++;
        const statuses = this.step(node, last) | this.exits;
        this.subshells--;
        [this.exits, this.options, this.isTrapped] = [exits, options, isTrapped];
        return statuses;
    }
    condition(node, last) {
        const { inCondition } = this;
        this.inCondition = true;
        const statuses = this.step(node, last);
        this.inCondition = inCondition;
        return statuses;
    }
    andOr({ commands, operators }, last) {
        return commands.reduce((statuses, command, index) => {
            const operator = operators[index - 1];
            const meetingOperator = operator === '&&' ? statuses & scripts_behaviour/* Status */.nW.ok : failures(statuses);
            const entering = operator ? meetingOperator : statuses;
            const isLast = index === commands.length - 1;
            return ((statuses & ~entering) |
                (isLast ? this.step(command, entering) : this.condition(command, entering)));
        }, last);
    }
    pipeline({ commands, prefixes }, last) {
        const results = commands.map((command) => commands.length > 1 ? this.subshell(command, last) : this.step(command, last));
        const earlier = this.options.pipefail
            ? results.reduce((all, statuses) => all | failures(statuses), 0)
            : 0;
        const statuses = (results.at(-1) ?? scripts_behaviour/* Status */.nW.ok) | earlier;
        return statuses && prefixes.some(({ type }) => type === 'Negation') ? scripts_behaviour/* EITHER_STATUS */.Py : statuses;
    }
    branches(node, last) {
        let result = 0;
        let undecided = last;
        for (const { clause, then } of [node, ...node.elif]) {
            const tested = this.condition(clause, undecided);
            result |= this.step(then, tested & scripts_behaviour/* Status */.nW.ok);
            undecided = failures(tested);
        }
        return result | (node.else ? this.step(node.else, undecided) : undecided && scripts_behaviour/* Status */.nW.ok);
    }
    command(node, last) {
        let substituted = scripts_behaviour/* Status */.nW.ok;
        for (const script of this.shell.syntax.substitutions.get(node) ?? []) {
            substituted = this.silencedIf(true, () => this.subshell(script, last));
            this.keepsUnseenOutput ||= Boolean(substituted & scripts_behaviour/* Status */.nW.mayBlock);
        }
        const [name, ...args] = (0,syntax/* wordsOf */.Z9)(node).map(({ value }) => value);
        if (name === undefined) {
            return substituted;
        }
        const own = this.functions.get(name);
        if (own) {
            return this.enter(own.body, own.shell, last);
        }
        this.notePrinting(node, name);
        return this.builtIn(name, args, last) ?? this.call(node, name, last);
    }
    notePrinting(node, name) {
        this.decisions |= decisionsPrintedBy(node, name);
        this.printsText ||=
            this.depth === TOP_LEVEL_DEPTH && this.exits === 0 && printsPlainText(node, name);
    }
    givenStatus(word, last) {
        if (word === undefined || word === '$?') {
            return last;
        }
        if (!/^\d+$/.test(word)) {
            this.remark ??= 'its exit status is computed';
            return scripts_behaviour/* ANY_STATUS */.Yz;
        }
        const status = (0,scripts_behaviour/* statusOfCode */.Bt)(Number(word));
        // As in `./missing.sh || exit 2`.
        return status === scripts_behaviour/* Status */.nW.mayBlock && this.inAnswerToFault(last) ? scripts_behaviour/* Status */.nW.crashes : status;
    }
    inAnswerToFault(last) {
        return (last & ~FAULTS) === 0 && this.depth > TOP_LEVEL_DEPTH;
    }
    builtIn(name, args, last) {
        switch (name) {
            case 'exit':
                this.hint =
                    args[0] === '2' && this.subshells > 0
                        ? LOST_EXIT
                        : (this.hint ?? (0,scripts_behaviour/* hintOfCode */.mg)(Number(args[0])));
                this.exits |= this.givenStatus(args[0], last);
                return 0;
            case 'return':
                this.returns |= this.givenStatus(args[0], last);
                return 0;
            case 'set':
                // Switching an option off may be conditional, and leaving it on only adds ways to end.
                this.options.errexit ||= args.some((arg) => /^-[a-z]*e|^errexit$|\$/.test(arg));
                this.options.pipefail ||= args.includes('pipefail');
                return scripts_behaviour/* Status */.nW.ok;
            case 'trap':
                return this.trap(args);
            case 'builtin':
            case 'command':
                return /^(exit|return|set|trap)$/.test(args[0] ?? '')
                    ? this.builtIn(args[0] ?? '', args.slice(1), last)
                    : undefined;
            case 'exec':
                return args.length === 0 ? scripts_behaviour/* Status */.nW.ok : undefined;
            default:
                return undefined;
        }
    }
    trap([action = '', ...signals]) {
        if (signals.includes('EXIT') || signals.includes('0')) {
            this.isTrapped =
                action === 'exit 0' && this.depth === TOP_LEVEL_DEPTH && !(this.exits & scripts_behaviour/* Status */.nW.mayBlock);
        }
        if (!/^(-|exit [01]|rm [^;&|\n]*|)$/.test(action)) {
            this.exits |= scripts_behaviour/* ANY_STATUS */.Yz;
        }
        return scripts_behaviour/* Status */.nW.ok;
    }
    /** Runs a function or a sourced library, in this same shell. */
    enter(body, shell, last) {
        const outer = { shell: this.shell, returns: this.returns };
        [this.shell, this.returns] = [shell, 0];
        const statuses = this.step(body, last) | this.returns;
        [this.shell, this.returns] = [outer.shell, outer.returns];
        return statuses;
    }
    call(node, name, last) {
        const call = this.shell.syntax.calls.get(node);
        const library = call?.kind === 'code' && this.shell.libraryOf(call.reference);
        if (library) {
            return this.enter(library.syntax.root, library, last);
        }
        const { statuses, decisions, remark, hint, fault } = call?.kind === 'code' ? this.shell.behaviourOf(call.reference) : (0,programs/* programBehaviour */.gw)(call?.name);
        this.decisions |= decisions & scripts_behaviour/* Decision */.Fp.mixedWithText ? 0 : decisions;
        this.remark ??= remark;
        this.hint ??= hint;
        this.fault ??= fault;
        // These run in, or in place of, this shell, so their exit is its exit. A computed name may be a function's.
        if (/^(exec|source|\.|eval|\$\{?\w+\}?|\$[@*])$/.test(name)) {
            this.exits |= statuses;
        }
        return name === 'exec' ? 0 : statuses;
    }
    /** Options can also come from the `#!` line or the interpreter's own arguments. */
    assumeStrictOptions() {
        this.options = { errexit: true, pipefail: true };
    }
}
/** How a shell script or command line can end, and what it can print. */
function followShell(shell, mayStartStrict) {
    const flow = new ShellFlow(shell);
    if (mayStartStrict) {
        flow.assumeStrictOptions();
    }
    try {
        const statuses = flow.step(shell.syntax.root, scripts_behaviour/* Status */.nW.ok) | flow.exits | flow.returns;
        const printsUnseen = flow.keepsUnseenOutput && flow.decisions & scripts_behaviour/* Decision */.Fp.relayed;
        return {
            statuses: flow.isTrapped ? scripts_behaviour/* Status */.nW.ok : statuses,
            decisions: flow.decisions |
                (printsUnseen ? scripts_behaviour/* Decision */.Fp.blocks : 0) |
                (flow.printsText ? scripts_behaviour/* Decision */.Fp.mixedWithText : 0),
            remark: flow.remark,
            hint: flow.isTrapped ? 'its `EXIT` trap ends it with 0' : flow.hint,
            fault: flow.fault,
        };
    }
    catch (error) {
        if (error instanceof TooComplex || error instanceof RangeError) {
            return (0,scripts_behaviour/* unknownBehaviour */.EB)('it is too complex to follow');
        }
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/scripts/verdict/graph-behaviours.ts
// How each script of a graph can end, with all that it runs and loads.






const PASSES = { statuses: scripts_behaviour/* Status */.nW.ok, decisions: 0 };
const NOT_SEEN = (0,scripts_behaviour/* unknownBehaviour */.EB)('it leaves the decision to code that is not in the repository');
class GraphBehaviours {
    graph;
    known;
    scriptsPass;
    running = new Set();
    shells = new Map();
    constructor(graph, 
    /** The files' behaviours, kept between commands. */
    known, 
    /** Takes every script to let the call through. */
    scriptsPass = false) {
        this.graph = graph;
        this.known = known;
        this.scriptsPass = scriptsPass;
    }
    /** What the command line does by itself, if every script that it runs lets the call through. */
    static ofLineAlone(graph, line) {
        return new GraphBehaviours(graph, new WeakMap(), true).of(line);
    }
    of(unit, hasOptions = false) {
        const known = (!unit.isLine && this.known.get(unit)) || {};
        if (this.running.has(unit)) {
            return (0,scripts_behaviour/* unknownBehaviour */.EB)('it runs itself');
        }
        this.running.add(unit);
        const start = hasOptions ? 'withOptions' : 'plain';
        const behaviour = known[start] ?? this.follow(unit, hasOptions);
        this.running.delete(unit);
        this.known.set(unit, { ...known, [start]: behaviour });
        return behaviour;
    }
    ofLink({ reference, units, isUnseen, failure }) {
        if (this.scriptsPass && reference.use !== 'inline') {
            return PASSES;
        }
        if (failure) {
            return {
                statuses: failure.statuses,
                decisions: 0,
                fault: { cause: failure.cause, script: failure.script },
            };
        }
        const behaviours = units.map((unit) => this.of(unit, reference.hasOptions));
        return (isUnseen || units.length === 0 ? [...behaviours, NOT_SEEN] : behaviours).reduce(scripts_behaviour/* eitherBehaviour */.L4);
    }
    follow(unit, hasOptions) {
        const { ending } = unit.script;
        if (ending.kind === 'shell') {
            return followShell(this.linkedShellOf(unit, ending), hasOptions || / -[a-z]/.test((0,read_language/* shebangOf */.yf)(unit.file?.source?.text ?? '')));
        }
        // Any function of a module may be called, so its exits are the importer's.
        let behaviour = ending.whenRun;
        const modules = new Set([unit]);
        for (const module of modules) {
            const own = module.script.ending;
            if (module !== unit) {
                behaviour = (0,scripts_behaviour/* eitherBehaviour */.L4)(behaviour, own.kind === 'known' ? own.whenImported : NOT_SEEN);
            }
            for (const link of this.graph.get(module)?.filter(runsCode) ?? []) {
                if ((0,scripts_script/* importsLibrary */.sf)(link.reference)) {
                    link.units.forEach((imported) => modules.add(imported));
                    behaviour = link.isUnseen ? (0,scripts_behaviour/* eitherBehaviour */.L4)(behaviour, NOT_SEEN) : behaviour;
                }
                else {
                    const { statuses, ...started } = this.ofLink(link);
                    behaviour = (0,scripts_behaviour/* eitherBehaviour */.L4)(behaviour, {
                        ...started,
                        statuses: (statuses & scripts_behaviour/* Status */.nW.mayBlock) | scripts_behaviour/* EITHER_STATUS */.Py,
                    });
                }
            }
        }
        return behaviour;
    }
    linkedShellOf(unit, syntax) {
        return (0,collections/* getOrCreate */.Ic)(this.shells, unit, () => {
            const links = new Map(this.graph.get(unit)?.map((link) => [link.reference, link]));
            return {
                syntax,
                behaviourOf: (reference) => {
                    const link = links.get(reference);
                    return link && reference.use !== 'source' ? this.ofLink(link) : NOT_SEEN;
                },
                libraryOf: (reference) => {
                    const link = links.get(reference);
                    const library = reference.use === 'source' && !link?.isUnseen ? link?.units[0] : undefined;
                    const ending = library?.script.ending;
                    const isSound = library && !library.script.syntaxError && !library.crlf && !this.scriptsPass;
                    return isSound && ending?.kind === 'shell'
                        ? this.linkedShellOf(library, ending)
                        : undefined;
                },
            };
        });
    }
}

;// CONCATENATED MODULE: ./src/scripts/analyse.ts















const MAX_SCRIPTS = 500;
const analyse_MAX_DEPTH = 30;
/** Goes level by level, so that the files of one level are read together. */
async function graphFrom(root, linker) {
    const graph = new Map();
    let level = [root];
    for (let depth = 0; level.length > 0 && depth < analyse_MAX_DEPTH && graph.size + level.length <= MAX_SCRIPTS; depth++) {
        const links = await Promise.all(level.map((unit) => linker.linksOf(unit)));
        level.forEach((unit, at) => graph.set(unit, links[at] ?? []));
        level = [...new Set(links.flat().flatMap(({ units }) => units))].filter((unit) => !graph.has(unit));
    }
    return { graph, isWhole: level.length === 0 };
}
function filesOf(graph) {
    const uses = [...graph].flatMap(([from, links]) => links.flatMap(({ reference, units, data }) => {
        const isRun = from.isLine && (0,scripts_script/* hasUse */.i9)(reference, 'run', 'source', 'handed', 'named', 'python-import');
        return [
            ...units.flatMap(({ file, isSkimmed }) => file ? [{ ...file, isSkimmed, role: isRun ? 'run' : 'loaded' }] : []),
            ...data.map((file) => ({ ...file, isSkimmed: false, role: 'data' })),
        ];
    }));
    const inOrder = ['run', 'loaded', 'data'].flatMap((role) => uses.filter((use) => use.role === role));
    return [...(0,collections/* groupBy */.$z)(inOrder, ({ path }) => path).values()].map(([first, ...others]) => {
        const { path, role, source, isSkimmed } = first;
        // A `package.json` or a Makefile may be used for several tasks.
        const ids = new Set([first, ...others.filter((use) => use.role === role)].map(({ contentId }) => contentId));
        return {
            path,
            role,
            source,
            isSkimmed,
            contentId: ids.size > 1 ? (0,digest/* digest */.b)([...ids]) : first.contentId,
        };
    });
}
function variablesOf({ env }, graph, code) {
    const isJustShell = [...graph.keys()].every(({ language, script }) => (0,scripts_script/* isShell */.H7)(language) && !script.startsPrograms);
    return [...(env?.keys() ?? [])]
        .filter((name) => (0,environment/* reachesEveryCommand */._)(name) || (!isJustShell && (0,environment/* changesStart */.o0)(name)) || hasWord(code, name))
        .sort();
}
function isJustScripts(graph, alone) {
    const runsOnlyScripts = ([{ script }, links]) => script.ending.kind === 'shell' &&
        !script.interferes &&
        !script.syntaxError &&
        [...script.ending.calls.values()].every((call) => call.kind === 'code' || (0,programs/* onlyTestsOrPrints */.vj)(call.name)) &&
        links
            .filter(runsCode)
            .every(({ reference, isUnseen }) => !isUnseen && (0,scripts_script/* hasUse */.i9)(reference, 'run', 'inline', 'python-import'));
    const decides = alone.statuses & scripts_behaviour/* Status */.nW.mayBlock ||
        alone.decisions & ~(scripts_behaviour/* Decision */.Fp.relayed | scripts_behaviour/* Decision */.Fp.mixedWithText);
    return !decides && [...graph].filter(([unit]) => unit.isLine).every(runsOnlyScripts);
}
/** A fault in the command line itself. */
function faultOfLine({ command, args }, { script }) {
    if (args && /^[^/]* /.test(command)) {
        return { kind: 'never', cause: 'with `args`, the whole of `command` is one program name' };
    }
    return script.syntaxError && { kind: 'crashes', cause: 'its command has a syntax error' };
}
async function analyseCommand(line, tree, cache) {
    const linker = cache.linkerFor(line, tree);
    const { script, language } = await readLine(line, cache.parsed);
    const root = linker.lineUnit(script, language);
    const { graph, isWhole } = await graphFrom(root, linker);
    const lineLinks = [...graph].flatMap(([unit, links]) => (unit.isLine ? links : []));
    const files = filesOf(graph);
    const code = [...graph.keys()].map((unit) => cache.spelling(unit.script.text));
    const data = files.flatMap(({ role, source }) => role === 'data' && source ? [cache.spelling(source.text)] : []);
    const behaviours = new GraphBehaviours(graph, cache.behaviours);
    const own = isWhole ? behaviours.of(root) : (0,scripts_behaviour/* unknownBehaviour */.EB)('it loads too many files to follow');
    // A script in any language may print an answer that it keeps in a file.
    const behaviour = {
        ...own,
        decisions: own.decisions |
            ([...graph.keys()].every((unit) => (0,scripts_script/* isShell */.H7)(unit.language)) ? 0 : decisionsOf(data)),
    };
    const scripts = isWhole
        ? lineLinks
            .filter((link) => runsCode(link) && link.units.length > 0)
            .map((link) => behaviours.ofLink(link))
        : [];
    const fault = faultOfLine(line, root);
    const { commandId, codeId, dataId } = identityOf(graph, cache.ids);
    const variables = variablesOf(line, graph, code);
    const settings = variables.map((name) => [name, line.env?.get(name)]);
    return {
        blocking: fault ?? blockingOf({ graph, line: behaviour, scripts, code, data }),
        canFail: Boolean(fault) || behaviour.statuses !== scripts_behaviour/* Status */.nW.ok,
        failsClosed: script.ending.kind === 'shell' && (0,syntax/* endsInExit2 */.wE)(script.ending.root),
        isAnchored: language === 'sh'
            ? lineLinks.every(({ isAnchored }) => isAnchored)
            : line.command.includes('CLAUDE_'),
        canApprove: spellsApproval(code, data),
        canRewrite: hasWord([...code, ...data], 'updatedInput'),
        commandId,
        codeId: (0,digest/* digest */.b)([codeId, settings, isWhole || cache.revisionOf(tree).codeId]),
        dataId,
        files,
        variables,
        isJustScripts: isJustScripts(graph, GraphBehaviours.ofLineAlone(graph, root)),
        mentions: (word) => [...code, ...data].some((spelling) => namesWord(spelling, word)),
    };
}


/***/ }),

/***/ 9232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Lc: () => (/* binding */ writesFile),
/* harmony export */   Ll: () => (/* binding */ isNode),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   gJ: () => (/* binding */ sendsOutputToStderr),
/* harmony export */   jA: () => (/* binding */ isPositional),
/* harmony export */   lS: () => (/* binding */ parameterOf),
/* harmony export */   nb: () => (/* binding */ descriptorOf),
/* harmony export */   t0: () => (/* binding */ keepsStderr),
/* harmony export */   vx: () => (/* binding */ nodesIn),
/* harmony export */   wE: () => (/* binding */ endsInExit2)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4225);

/** A node's fields. The parser works some out lazily, and lists them all only when serialising. */
function fieldsOf(node) {
    return Object.entries(node.toJSON?.() ?? node);
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
/** A script is walked several times, and listing a node's fields is most of each walk. */
const childrenOf = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((node) => {
    const children = [];
    for (const [, value] of fieldsOf(node)) {
        for (const item of Array.isArray(value) ? value : [value]) {
            if (isNode(item)) {
                children.push(item);
            }
        }
    }
    return children;
});
/** A node and all below it, in the order of the text. */
function nodesIn(node, found = []) {
    found.push(node);
    childrenOf(node).forEach((child) => nodesIn(child, found));
    return found;
}
function wordsOf(command) {
    return command.name ? [command.name, ...command.args.filter((arg) => arg.type === 'Word')] : [];
}
/** A word's parts, with those between double quotes among them. */
function partsOf(word) {
    return (word.parts ?? []).flatMap((part) => part.type === 'DoubleQuoted' ? part.parts : [part]);
}
/** The variable that a node expands, if it is an expansion. */
function parameterOf(node) {
    if (node.type === 'SimpleExpansion') {
        return node.text.slice(1);
    }
    return node.type === 'ParameterExpansion' ? node.parameter : undefined;
}
function isPositional(node) {
    return /^([1-9]\d*|[@*])$/.test(parameterOf(node) ?? '');
}
function descriptorOf({ descriptor, operator }) {
    if (!descriptor) {
        return operator.startsWith('<') ? 0 : 1;
    }
    return descriptor.type === 'FileDescriptor' ? descriptor.value : undefined;
}
function targetOf(redirect) {
    return redirect.type === 'Redirect' ? redirect.target?.value : undefined;
}
/** Whether standard output goes to a file. */
function writesFile(redirect) {
    return (descriptorOf(redirect) === 1 &&
        !/^(\d|-|\/dev\/(null|stdout|stderr))$/.test(targetOf(redirect) ?? ''));
}
function sendsOutputToStderr(redirects) {
    const [only, ...others] = redirects.filter((redirect) => descriptorOf(redirect) !== 0);
    if (!only || others.length > 0 || descriptorOf(only) !== 1) {
        return false;
    }
    return targetOf(only) === (only.operator === '>&' ? '2' : '/dev/stderr');
}
/** Whether standard error goes somewhere from which it could be read. */
function keepsStderr(redirects) {
    const dropsOutput = (redirect) => descriptorOf(redirect) === 1 && targetOf(redirect) === '/dev/null';
    return redirects.some((redirect, at) => (descriptorOf(redirect) === 2 || redirect.operator.startsWith('&')) &&
        targetOf(redirect) !== '/dev/null' &&
        !(targetOf(redirect) === '1' && redirects.slice(0, at).some(dropsOutput)));
}
function endsInExit2(root) {
    const last = root.commands.at(-1);
    if (last?.command.type !== 'AndOr' || last.background || last.command.operators.at(-1) !== '||') {
        return false;
    }
    const exit = last.command.commands.at(-1);
    return (exit?.type === 'Command' &&
        exit.prefix.length + exit.suffix.length === 1 &&
        wordsOf(exit)
            .map(({ value }) => value)
            .join(' ') === 'exit 2');
}


/***/ }),

/***/ 8175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ statusOfCode),
/* harmony export */   EB: () => (/* binding */ unknownBehaviour),
/* harmony export */   Fp: () => (/* binding */ Decision),
/* harmony export */   L4: () => (/* binding */ eitherBehaviour),
/* harmony export */   Py: () => (/* binding */ EITHER_STATUS),
/* harmony export */   Yz: () => (/* binding */ ANY_STATUS),
/* harmony export */   mg: () => (/* binding */ hintOfCode),
/* harmony export */   nW: () => (/* binding */ Status),
/* harmony export */   z_: () => (/* binding */ decisionsIn)
/* harmony export */ });
// Both sets below are bit flags: a command can end, or answer, in several ways.
/** How a command can end. */
const Status = {
    ok: 1,
    /** It fails with a status other than 2. */
    fails: 2,
    /** It exits with 2, or its status cannot be read off the text. */
    mayBlock: 4,
    /** A script is broken, and the status is not 2. */
    broken: 8,
    /** A script is broken, and the status is 2. */
    crashes: 16,
};
const EITHER_STATUS = Status.ok | Status.fails;
const ANY_STATUS = EITHER_STATUS | Status.mayBlock;
/** What a command can tell Claude Code on standard output. */
const Decision = {
    /** A top-level `decision` that blocks, or may. */
    blocks: 1,
    /** A `permissionDecision` that denies, or may. It counts only inside `hookSpecificOutput`. */
    denies: 2,
    allows: 4,
    /** A decision whose value is not spelled out beside its key. */
    computed: 8,
    /** It prints text from a variable, a file or a pipe, which may be any decision that is spelled out elsewhere. */
    relayed: 16,
    /** Other text is always printed too, so Claude Code does not read the output as JSON. */
    mixedWithText: 32,
};
function unknownBehaviour(remark) {
    return { statuses: ANY_STATUS, decisions: 0, remark };
}
function eitherBehaviour(first, second) {
    return {
        statuses: first.statuses | second.statuses,
        decisions: first.decisions | second.decisions,
        remark: first.remark ?? second.remark,
        hint: first.hint ?? second.hint,
        fault: first.fault ?? second.fault,
    };
}
function hintOfCode(exitCode) {
    return statusOfCode(exitCode) === Status.fails
        ? `it exits with ${exitCode}, and only 2 blocks a call`
        : undefined;
}
function statusOfCode(exitCode) {
    const wrapped = exitCode & 255;
    return wrapped === 0 ? Status.ok : wrapped === 2 ? Status.mayBlock : Status.fails;
}
const DECISION_KEY = /\b(permissionDecision\b|(?:decision|behavior)(?=[\\"'\]]|\s{0,9}[:=]))[\\"'\]\s]{0,9}(?:(?:=>|[:=])\s{0,9}[\\"']{1,9}(\w+)[\\"'])?/g;
/** The decisions that some text spells out. JSON is mostly built inside strings, where no parser sees it. */
function decisionsIn(text) {
    let decisions = 0;
    for (const [, key, value] of text.matchAll(DECISION_KEY)) {
        if (value === undefined) {
            decisions |= Decision.computed;
        }
        else if (value === 'allow' || value === 'approve') {
            decisions |= Decision.allows;
        }
        if (key === 'decision' && (value ?? 'block') === 'block') {
            decisions |= Decision.blocks;
        }
        else if (key === 'permissionDecision' && /^(deny|ask|defer)$/.test(value ?? 'deny')) {
            decisions |= Decision.denies;
        }
    }
    return decisions;
}


/***/ }),

/***/ 8134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ reachesEveryCommand),
/* harmony export */   nv: () => (/* binding */ loadedThrough),
/* harmony export */   o0: () => (/* binding */ changesStart),
/* harmony export */   vY: () => (/* binding */ referencesOfEnvironment)
/* harmony export */ });
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7660);

const FOR_ANY_PROGRAM = /^(PATH|NODE_OPTIONS|NODE_PATH|BASH_ENV|BASH_FUNC_.*|SHELLOPTS|BASHOPTS|POSIXLY_CORRECT|GREP_OPTIONS|LD_.*|DYLD_.*)$/;
const FOR_SOME_INTERPRETERS = /^(PYTHON(?!UNBUFFERED|DONTWRITEBYTECODE)[A-Z]+|UV_.*|PERL5(OPT|LIB)|RUBY(OPT|LIB)|MAKE(FLAGS|FILES)|npm_config_.*)$/i;
/** Whether a variable changes which program starts, or what it loads first. */
function changesStart(name) {
    return FOR_ANY_PROGRAM.test(name) || FOR_SOME_INTERPRETERS.test(name);
}
function reachesEveryCommand(name) {
    return FOR_ANY_PROGRAM.test(name);
}
/** The files that one value of a variable brings into every command. */
function loadedThrough(name, value) {
    const wordsAt = (separator) => value.split(separator).filter(Boolean);
    switch (name) {
        case 'BASH_ENV':
            return wordsAt(/\n/).map((path) => path.replace(/^\$\{?CLAUDE_PROJECT_DIR\}?/, '.'));
        case 'NODE_OPTIONS':
            return wordsAt(/[\s="]/);
        case 'PATH':
            return wordsAt(/:/).map((folder) => `${folder}/${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOB */ .XC}`);
        default:
            return [];
    }
}
function referencesOfEnvironment(env) {
    const values = ['BASH_ENV', 'NODE_OPTIONS', 'PATH'].flatMap((name) => loadedThrough(name, env.get(name) ?? ''));
    return values.length > 0 ? [{ use: 'named', values }] : [];
}


/***/ }),

/***/ 1185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ invocationOf),
/* harmony export */   x: () => (/* binding */ languageOfProgram)
/* harmony export */ });
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5942);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8085);
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7660);



const INTERPRETERS = [
    [/^(sh|dash)$/, 'sh', /^-[a-z]*c$/],
    [/^(bash|zsh|ksh)$/, 'bash', /^-[a-z]*c$/],
    [/^(python[\d.]*|py)$/, 'python', /^-[A-Za-z]?c$/],
    [/^(node|nodejs)$/, 'javascript', /^(-[ep]|--eval|--print)$/],
    [/^(tsx|ts-node|bun|deno)$/, 'typescript', /^(-e|--eval|eval)$/],
    [/^(ruby|perl|php|lua)$/, 'other', /^-[a-z]*e$/],
    [/^(pwsh|powershell)(\.exe)?$/, 'other', /^-c(ommand)?$/i],
];
const WRAPPERS = /^(env|exec|command|time|nice|nohup|timeout|npx|bunx)$/;
const PYTHON_RUNNERS = /^(uv|poetry|pipenv|pdm)$/;
const PACKAGE_MANAGERS = /^(npm|pnpm|yarn)$/;
const FOLDER_OPTION = /^(--directory|--dir|--prefix|--cwd|--chdir|-C)(?:=(.*))?$/s;
const VALUED_OPTION = /^(-[a-z]*o|-r|-W|-X|--(with|python|project|env-file|group|extra|require|import|loader|config|directory|dir|prefix|cwd|chdir))$/;
const INSTALLED = /^\/(usr\/|opt\/homebrew\/)?(local\/)?s?bin\/[^/]+$|(venv\/bin|node_modules\/\.bin)\/[^/]+$/;
function languageOfProgram(program) {
    return INTERPRETERS.find(([name]) => name.test(program))?.[1];
}
/** The index of the first operand, or of the first option that `stopAt` matches. */
function afterOptions(words, from, stopAt) {
    let at = from;
    while (/^-.|^\w+=/.test(words[at] ?? '') && !stopAt?.test(words[at] ?? '')) {
        at += VALUED_OPTION.test(words[at] ?? '') || words[at] === '-C' ? 2 : 1;
    }
    return at;
}
function folderIn(options) {
    const at = options.findIndex((option) => FOLDER_OPTION.test(option));
    return at < 0 ? {} : { folder: FOLDER_OPTION.exec(options[at] ?? '')?.[2] ?? options[at + 1] };
}
function interpreted(words, from, language, inlineFlag) {
    const start = language === 'typescript' && words[from] === 'run' ? from + 1 : from;
    const at = afterOptions(words, start, inlineFlag);
    const options = words.slice(start, at);
    const hasOptions = options.length > 0;
    // These only check the script's syntax, or print something about the interpreter.
    const dryRun = (0,_script_js__WEBPACK_IMPORTED_MODULE_2__/* .isShell */ .H7)(language) ? /^-[a-z]*n[a-z]*$/ : /^(-[cVh]|--(check|version|help))$/;
    if (options.some((option) => dryRun.test(option))) {
        return { kind: 'program', name: 'true', at };
    }
    if (at >= words.length || words[at] === '-' || ((0,_script_js__WEBPACK_IMPORTED_MODULE_2__/* .isShell */ .H7)(language) && options.includes('-s'))) {
        return { kind: 'stdin', language, at: at - 1, hasOptions };
    }
    if (inlineFlag.test(words[at] ?? '')) {
        return { kind: 'inline', language, at: at + 1, hasOptions: hasOptions || words[at] !== '-c' };
    }
    if (language === 'python' && options.includes('-m')) {
        return { kind: 'module', at };
    }
    if (options.includes('--run')) {
        return { kind: 'package-script', at };
    }
    // After an option that is not known here, the first operand may be that option's value.
    const named = words.findIndex((word, index) => index >= at && _symbolic_path_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_NAME */ .oz.test(word));
    const mayBeValue = hasOptions && !(0,_script_js__WEBPACK_IMPORTED_MODULE_2__/* .isShell */ .H7)(language) && named >= 0;
    return { kind: 'script', language, at: mayBeValue ? named : at, hasOptions };
}
function throughRunner(words, from, name) {
    const verbAt = afterOptions(words, from + 1);
    const verb = words[verbAt] ?? '';
    const hasVerb = /^(run|run-script|exec)$/.test(verb);
    const at = hasVerb ? afterOptions(words, verbAt + 1) : verbAt;
    const folder = folderIn(words.slice(from, at));
    if (!PYTHON_RUNNERS.test(name) && verb !== 'exec') {
        return { kind: 'package-script', at, ...folder };
    }
    if (!hasVerb) {
        return { kind: 'program', name, at: from };
    }
    if (words[at - 1] === '-m') {
        return { kind: 'module', at, ...folder };
    }
    return words[at]?.endsWith('.py') || words[at - 1] === '--script'
        ? { kind: 'script', language: 'python', at, ...folder }
        : { ...invocationOf(words, at), ...folder };
}
const MAX_WRAPPED_WORDS = 200;
/** Sees through wrappers and interpreters to what a command really runs. */
function invocationOf(words, at = 0) {
    const first = words[at];
    if (first === undefined || at > MAX_WRAPPED_WORDS) {
        return { kind: 'program', name: undefined, at };
    }
    const name = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(first);
    const next = words[at + 1] ?? '';
    if (!(0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_1__/* .isLiteral */ .c$)(name) || (name !== first && !INSTALLED.test(first))) {
        return { kind: 'script', at };
    }
    const bunOperand = next === 'run' ? (words[at + 2] ?? '') : next;
    const isBunScript = name === 'bun' && /^\w[\w:-]*$/.test(bunOperand);
    if (PYTHON_RUNNERS.test(name) || PACKAGE_MANAGERS.test(name) || isBunScript) {
        return throughRunner(words, at, name);
    }
    const [, language, inlineFlag] = INTERPRETERS.find(([pattern]) => pattern.test(name)) ?? [];
    if (language && inlineFlag && next !== 'task') {
        return interpreted(words, at + 1, language, inlineFlag);
    }
    if (name === 'source' || name === '.') {
        return next.endsWith('/activate')
            ? { kind: 'program', name: 'true', at }
            : { kind: 'source', at: at + 1 };
    }
    if (name === 'eval' && words.length === at + 2) {
        return { kind: 'inline', language: 'bash', at: at + 1 };
    }
    if (/^(npm-run-all|run-[sp])$/.test(name)) {
        return { kind: 'package-script', at };
    }
    if (name === 'make' || name === 'gmake') {
        return { kind: 'make', at, ...folderIn(words.slice(at)) };
    }
    if (name === 'git' && next === 'rev-parse') {
        return { kind: 'program', name: 'pwd', at };
    }
    if (name === 'command' && /^-[vV]$/.test(next)) {
        return { kind: 'program', name: 'which', at };
    }
    if (WRAPPERS.test(name) && words.length > at + 1) {
        const inner = afterOptions(words, at + 1) + (name === 'timeout' ? 1 : 0);
        return { ...folderIn(words.slice(at, inner)), ...invocationOf(words, inner) };
    }
    const choosesStatus = name === 'jq' && words.some((word) => word.includes('halt_error'));
    return { kind: 'program', name: choosesStatus ? undefined : name, at };
}


/***/ }),

/***/ 7866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ isUtility),
/* harmony export */   CG: () => (/* binding */ readsOperands),
/* harmony export */   Xi: () => (/* binding */ RUNNER_FILES),
/* harmony export */   gw: () => (/* binding */ programBehaviour),
/* harmony export */   rM: () => (/* binding */ readsNoInput),
/* harmony export */   vj: () => (/* binding */ onlyTestsOrPrints)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8175);
// What is known of the installed programs that hooks commonly call.


const setOf = (names) => new Set(names.split(' '));
const ALWAYS_SUCCEED = setOf('true : echo printf export local declare typeset readonly unset shopt set break continue umask popd trap');
/** These open no file to read it, and leave standard input alone. */
const NON_READERS = setOf('false [ test exit return shift cd pushd pwd which type date mkdir touch sleep ls rm mv chmod basename dirname realpath readlink mktemp');
const COPY_INPUT_OUT = setOf('tee tr read logger');
const FILE_READERS = setOf('cat grep egrep fgrep jq cmp diff cut sed head tail wc sort uniq cp');
const WRITERS = setOf('tee mkdir touch sed sort uniq rm cp mv chmod mktemp trap');
/** A small program that runs no other code, and does not exit with 2 to refuse something. */
function isUtility(name) {
    return [ALWAYS_SUCCEED, NON_READERS, COPY_INPUT_OUT, FILE_READERS].some((set) => set.has(name));
}
/** It neither runs the files that it is handed, nor looks at the call. */
function readsNoInput(name) {
    return name === 'git' || ALWAYS_SUCCEED.has(name) || NON_READERS.has(name);
}
function readsOperands(name) {
    return FILE_READERS.has(name);
}
function onlyTestsOrPrints(name) {
    return isUtility(name) && !WRITERS.has(name);
}
function programBehaviour(name) {
    if (name === undefined) {
        return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownBehaviour */ .EB)('what it runs is only known when it runs');
    }
    if (!isUtility(name)) {
        return (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownBehaviour */ .EB)(`it runs ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inlineCode */ .ti)(name)}, whose code is not seen`);
    }
    const failing = name === 'false' ? _behaviour_js__WEBPACK_IMPORTED_MODULE_1__/* .Status */ .nW.fails : _behaviour_js__WEBPACK_IMPORTED_MODULE_1__/* .EITHER_STATUS */ .Py;
    return { statuses: ALWAYS_SUCCEED.has(name) ? _behaviour_js__WEBPACK_IMPORTED_MODULE_1__/* .Status */ .nW.ok : failing, decisions: 0 };
}
/** The files that tell a task runner what to do. Each counts as a whole. */
const RUNNER_FILES = new Map([
    ['just', ['justfile', 'Justfile', '.justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml', 'taskfile.yml', 'taskfile.yaml']],
    ['rake', ['Rakefile']],
    ['mise', ['mise.toml', '.mise.toml']],
    ['deno', ['deno.json', 'deno.jsonc']],
    ['pre-commit', ['.pre-commit-config.yaml']],
    ['lefthook', ['lefthook.yml', '.lefthook.yml']],
]);


/***/ }),

/***/ 4842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ essenceOf),
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
/** An outline as plain data, without what does not count. */
function essenceOf(outline, whatCounts) {
    if (typeof outline === 'string') {
        return outline;
    }
    if (Array.isArray(outline)) {
        const counts = (item) => whatCounts.countsMessages ||
            typeof item === 'string' ||
            Array.isArray(item) ||
            item.kind !== 'notice';
        return outline.filter(counts).map((item) => essenceOf(item, whatCounts));
    }
    switch (outline.kind) {
        case 'message':
            return { message: whatCounts.countsMessages ? outline.text : '' };
        case 'notice':
            return essenceOf(outline.spelled, whatCounts);
        case 'reference': {
            const file = whatCounts.standIn?.(outline.reference, outline.interpreter);
            return file === undefined
                ? essenceOf(outline.spelled, whatCounts)
                : { file, rest: essenceOf(outline.rest, whatCounts) };
        }
    }
}


/***/ }),

/***/ 1814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ readPackageScripts),
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   nb: () => (/* binding */ filledFrom),
/* harmony export */   u: () => (/* binding */ pathsMappedFrom)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4225);
/* harmony import */ var _util_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4976);
/* harmony import */ var _util_wildcard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9104);
/* harmony import */ var _util_input_caps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(884);
/* harmony import */ var _opaque_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2833);
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7660);






const MAX_MAP_DEPTH = 6;
const ALIASES = new Map([
    ['t', 'test'],
    ['tst', 'test'],
]);
/** Undefined if Node would refuse the file. */
function parseManifest(text) {
    return (0,_util_input_caps_js__WEBPACK_IMPORTED_MODULE_1__/* .withinDepthLimit */ .EY)((0,_util_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseObject */ .l)(text), 'a `package.json`');
}
/** `target`, with its `*` replaced by what the `*` of `pattern` stands for in `key`. */
function filledFrom(key, pattern, target) {
    const [start = '', end] = pattern.split('*');
    return end === undefined
        ? target
        : target.split('*').join(key.slice(start.length, key.length - end.length));
}
/** The paths that `imports` or `exports` may give for a key, under any condition. */
function pathsMappedFrom(key, map, depth = 0) {
    if (typeof map === 'string') {
        return depth > 0 || key === '.' ? [map] : [];
    }
    const entries = typeof map === 'object' && map && depth < MAX_MAP_DEPTH ? Object.entries(map) : [];
    return entries.flatMap(([pattern, target]) => {
        if (/^[.#]/.test(pattern) && !(0,_util_wildcard_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesWildcard */ ._)(pattern, key)) {
            return [];
        }
        return pathsMappedFrom(key, target, depth + 1).map((path) => filledFrom(key, pattern, path));
    });
}
/** The scripts with these names, and their `pre` and `post` scripts. Undefined if there is none. */
function readPackageScripts(manifest, names) {
    const patterns = names
        .map((name) => ALIASES.get(name) ?? (0,_symbolic_path_js__WEBPACK_IMPORTED_MODULE_3__/* .asWildcard */ .B$)(name.replace(_symbolic_path_js__WEBPACK_IMPORTED_MODULE_3__/* .VARIABLE */ .TZ, _symbolic_path_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV)))
        .flatMap((name) => [`pre${name}`, name, `post${name}`]);
    const scripts = Object.entries((0,_util_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u4)(manifest?.scripts) ? manifest.scripts : {})
        .filter(([name]) => patterns.some((pattern) => (0,_util_wildcard_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesWildcard */ ._)(pattern, name)))
        .sort(([a], [b]) => (a < b ? -1 : 1));
    if (scripts.length === 0) {
        return undefined;
    }
    const steps = scripts.map(([name, line]) => {
        const spelled = typeof line === 'string' ? line : '';
        const reference = { use: 'inline', values: [spelled], language: 'sh' };
        return {
            name,
            reference,
            outline: { kind: 'reference', reference, spelled, rest: [] },
        };
    });
    return (0,_opaque_js__WEBPACK_IMPORTED_MODULE_2__/* .unanalysedScript */ .U)('it runs through a package script', {
        outline: steps.map(({ name, outline }) => [name, outline]),
        text: '',
        references: steps.map(({ reference }) => reference),
    });
}


/***/ }),

/***/ 2833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readOpaque),
/* harmony export */   U: () => (/* binding */ unanalysedScript)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4225);
/* harmony import */ var _behaviour_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8175);
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7660);
// For text that no parser here reads. Every word that looks like a path is taken for one.



const MAX_PATHS = 500;
const IMPORT_LINE = /\b(require|require_relative|import|from|use|load|include|dofile)\b/;
function referencesIn(text, extension, searched) {
    const paths = searched.split('\n').flatMap((line) => {
        const words = line
            .replaceAll('\\', '/')
            .replaceAll('::', '/')
            .replace(/[$#]\{[^}]{0,99}\}|\$[\w:]+/g, ' ')
            .match(/[\w./@-]+/g) ?? [];
        const files = words.filter((word) => /\.\w+$/.test(word));
        const isImport = IMPORT_LINE.test(line);
        return isImport
            ? [...files, ...words.map((word) => `${word}.${extension === 'pl' ? 'pm' : extension}`)]
            : files;
    });
    const named = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(paths)
        .slice(0, MAX_PATHS)
        .map((path) => ({
        use: 'named',
        values: [`${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV}/${path}`, `${_symbolic_path_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV}/lib/${path}`],
    }));
    const modules = [...text.matchAll(/\b(?:from|import|require)[ (]{0,3}["'](\.[^"'\n]*)["']/g)];
    return [
        ...named,
        ...modules.map(([, path = '']) => ({ use: 'node-import', values: [path] })),
    ];
}
/** `extension` is that of the file, or the usual one of its interpreter. Paths are looked for in `searched`. */
function readOpaque(text, extension = '', searched = text) {
    const references = referencesIn(text, extension, searched);
    return unanalysedScript('its code is not analysed', { outline: text, text, references });
}
/** A script that may end in any way. `remark` says why that cannot be told. */
function unanalysedScript(remark, known) {
    const behaviour = (0,_behaviour_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownBehaviour */ .EB)(remark);
    return {
        ...known,
        ending: { kind: 'known', whenRun: behaviour, whenImported: behaviour },
        mayReadStdin: true,
        startsPrograms: true,
    };
}


/***/ }),

/***/ 5819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jw: () => (/* binding */ languageOfName),
/* harmony export */   OS: () => (/* binding */ interpreterOf),
/* harmony export */   X2: () => (/* binding */ looksLikeScript),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   yf: () => (/* binding */ shebangOf)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);
/* harmony import */ var _commands_invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1185);
/* harmony import */ var _symbolic_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7660);



const BY_EXTENSION = [
    [/^(sh|bash|zsh)$/, 'bash'],
    [/^py$/, 'python'],
    [/^[cm]?js$/, 'javascript'],
    [/^[cm]?ts$/, 'typescript'],
];
const EXTENSION_OF_PROGRAM = new Map([
    ['ruby', 'rb'],
    ['perl', 'pl'],
    ['php', 'php'],
    ['pwsh', 'ps1'],
]);
/** The first line if it names an interpreter, with any byte order mark and carriage return. */
function shebangOf(text) {
    return /^\ufeff?#![^\n]*/.exec(text)?.[0] ?? '';
}
/** What a `#!` line runs, with its options: `bash -e` for `#!/usr/bin/env bash -e`. */
function interpreterOf(text) {
    return shebangOf(text)
        .replace(/^#! ?(\/usr)?\/bin\/(env )?/, '')
        .trim();
}
const wordsOfShebang = (text) => shebangOf(text)
    .slice(0, 256)
    .split(/[\s/!]+/);
/** A file's extension, or the usual one of its interpreter. */
function extensionOf(path, text = '') {
    const usual = wordsOfShebang(text).map((word) => EXTENSION_OF_PROGRAM.get(word));
    return usual.find(Boolean) ?? /\.(\w+)$/.exec(path)?.[1] ?? '';
}
function languageOfName(path) {
    const extension = extensionOf(path);
    const known = BY_EXTENSION.find(([pattern]) => pattern.test(extension))?.[1];
    return known ?? (_symbolic_path_js__WEBPACK_IMPORTED_MODULE_2__/* .SCRIPT_NAME */ .oz.test(path) ? 'other' : undefined);
}
/** The language that a file is read in: that of the interpreter that is named, of its `#!` line, or of its name. */
function languageOf(path, text, named) {
    const words = wordsOfShebang(text);
    const declared = words.includes('uv') ? 'python' : words.map(_commands_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOfProgram */ .x).find(Boolean);
    const byName = languageOfName(path);
    const fallback = shebangOf(text) || text.includes('\0') ? 'other' : (byName ?? 'sh');
    const language = named ?? declared ?? fallback;
    if (language !== 'javascript') {
        return language;
    }
    // Node strips types by itself, and a file with another extension may be compiled on the way.
    return byName === 'typescript' || /\.[jt]sx$/.test(path) ? 'typescript' : language;
}
/** Whether a file is code, by its name or by its `#!` line. */
function looksLikeScript(path, text = '') {
    return _symbolic_path_js__WEBPACK_IMPORTED_MODULE_2__/* .SCRIPT_NAME */ .oz.test(path) || (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBom */ .vA)(text).startsWith('#!');
}


/***/ }),

/***/ 5973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ readScript)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);
/* harmony import */ var _opaque_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2833);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8085);



// A longer script is a bundle or a program of its own, and parsing it would take seconds and much memory.
const MAX_SOURCE_LENGTH = 64 * 1024;
const STRING = /"[^"\n]{1,500}"|'[^'\n]{1,500}'|`[^`\n]{1,500}`/g;
const MAX_PATHS = 10_000;
async function parse({ text, language, extension, isCommandLine = false, }) {
    const source = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBom */ .vA)(text);
    switch (language) {
        case 'sh':
        case 'bash':
            return (await Promise.all(/* import() */[__webpack_require__.e(919), __webpack_require__.e(399)]).then(__webpack_require__.bind(__webpack_require__, 399))).readShell(source, isCommandLine);
        case 'python':
            return (await Promise.all(/* import() */[__webpack_require__.e(283), __webpack_require__.e(0), __webpack_require__.e(712)]).then(__webpack_require__.bind(__webpack_require__, 712))).readPython(source);
        case 'javascript':
            return (await Promise.all(/* import() */[__webpack_require__.e(559), __webpack_require__.e(0), __webpack_require__.e(505)]).then(__webpack_require__.bind(__webpack_require__, 8505))).readJavaScript(source);
        case 'typescript':
            return (await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(0), __webpack_require__.e(89)]).then(__webpack_require__.bind(__webpack_require__, 3089))).readTypeScript(source);
        case 'other':
            return (0,_opaque_js__WEBPACK_IMPORTED_MODULE_1__/* .readOpaque */ .K)(source, extension);
    }
}
/** In JavaScript a path stands between quotes, and a word such as `a.length` is none. */
function readUnparsed({ text, language }) {
    const searched = (0,_script_js__WEBPACK_IMPORTED_MODULE_2__/* .isJavaScriptOrTypeScript */ .uU)(language)
        ? (text.match(STRING) ?? []).join('\n')
        : text;
    return (0,_opaque_js__WEBPACK_IMPORTED_MODULE_1__/* .readOpaque */ .K)(text, '', searched);
}
/** Reads a script with the parser for its language. One that is too large or too deep is taken as plain text. */
async function readScript(source) {
    try {
        const isParsed = source.text.length <= MAX_SOURCE_LENGTH && !source.isSkimmed;
        const script = isParsed ? await parse(source) : undefined;
        const paths = script?.references.reduce((sum, { values }) => sum + values.length, 0) ?? 0;
        return script && paths <= MAX_PATHS ? script : readUnparsed(source);
    }
    catch (error) {
        if (error instanceof RangeError) {
            return readUnparsed(source);
        }
        throw error;
    }
}


/***/ }),

/***/ 2741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i9: () => (/* binding */ contentIdOf),
/* harmony export */   rR: () => (/* binding */ headerOf),
/* harmony export */   ww: () => (/* binding */ scriptContentId)
/* harmony export */ });
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4842);
/* harmony import */ var _script_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8085);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5819);
/* harmony import */ var _read_script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5973);
// One script by itself, without the files around it.




/** What decides how a file starts, and is no part of its outline. */
function headerOf(text, language) {
    const isMisread = (0,_script_js__WEBPACK_IMPORTED_MODULE_3__/* .isShell */ .H7)(language) && (text.includes('\r') || text.startsWith('\ufeff'));
    // Whether a mark or a carriage return stops it from starting depends on how it is run.
    return [(0,_script_js__WEBPACK_IMPORTED_MODULE_3__/* .isShell */ .H7)(language) ? 'shell' : language, (0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .shebangOf */ .yf)(text).trim(), String(isMisread)];
}
function contentIdOf(header, script) {
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)([
        header,
        (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .essenceOf */ .W)(script.outline, { countsMessages: Boolean(script.capturesStderr) }),
    ]);
}
/**
 * Stays the same when only a script's comments, layout, quote style or messages to standard error change, and when
 * it moves. For a file that is no script, every character counts.
 */
async function scriptContentId(path, text) {
    if (!(0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeScript */ .X2)(path, text)) {
        return (0,_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(text);
    }
    const language = (0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .eX)(path, text);
    const script = await (0,_read_script_js__WEBPACK_IMPORTED_MODULE_2__/* .readScript */ .U)({ text, language, extension: (0,_language_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path, text) });
    return contentIdOf(headerOf(text, language), script);
}


/***/ }),

/***/ 8085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   YF: () => (/* binding */ isImport),
/* harmony export */   bZ: () => (/* binding */ runsDirectly),
/* harmony export */   i9: () => (/* binding */ hasUse),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   sf: () => (/* binding */ importsLibrary),
/* harmony export */   uU: () => (/* binding */ isJavaScriptOrTypeScript)
/* harmony export */ });
function isShell(language) {
    return language === 'sh' || language === 'bash';
}
function isJavaScriptOrTypeScript(language) {
    return language === 'javascript' || language === 'typescript';
}
function hasUse({ use }, ...uses) {
    return uses.includes(use);
}
function isImport(reference) {
    return hasUse(reference, 'node-import', 'python-import');
}
/** An import that loads a module into this process. `python -m` has operands, and starts a new one. */
function importsLibrary(reference) {
    return isImport(reference) && !reference.operands;
}
/** As in `./guard.sh`, where the file's mode and `#!` line decide how it starts. */
function runsDirectly({ use, language }) {
    return use === 'run' && !language;
}
function lineAt(text, offset) {
    return text.slice(0, offset).split('\n').length;
}


/***/ }),

/***/ 4976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ parseObject),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4225);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9997);


/** Undefined for text that is no JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Undefined for anything but an object in strict JSON. */
function parseObject(text) {
    const value = parseJson((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBom */ .vA)(text));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? value : undefined;
}


/***/ })

};
;