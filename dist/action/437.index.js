"use strict";
exports.id = 437;
exports.ids = [437];
exports.modules = {

/***/ 3437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPluginParts: () => (/* binding */ readPluginParts)
});

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(4225);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(9997);
// EXTERNAL MODULE: ./src/hosts/claude/hooks/hook-config.ts + 1 modules
var hook_config = __webpack_require__(540);
// EXTERNAL MODULE: ./src/hosts/claude/schemas/values.ts
var values = __webpack_require__(9507);
;// CONCATENATED MODULE: ./src/hosts/claude/schemas/plugins.ts


const path = values/* matching */.wC(/^\.\//, 'a path that starts with `./`');
const jsonPath = values/* matching */.wC(/^\.\/.*\.json$/, 'the path of a `.json` file that starts with `./`');
const serverPath = values/* matching */.wC(/^\.\/.*\.json$|\.(mcpb|dxt)$/, 'the path of a `.json` file or a bundle that starts with `./`');
const definitions = values/* objectOf */.Xy(values/* anyObject */.aH);
const inlineOr = (inline, file) => values/* depending */.HL((input) => ((0,collections/* isRecord */.u4)(input) ? inline : file));
const monitor = values/* object */.Ik({ 'name command description': values/* filledText */.Uq }, 'name command description');
const plugins_option = values/* object */.Ik({ type: values/* oneOf */.yL('string number boolean directory file'), 'title description': values/* text */.Qq }, 'type title description');
// `description`, `author` and the other keys that only describe the plugin may hold anything.
const manifest = values/* object */.Ik({
    name: values/* matching */.wC(/^\S+$/, 'a name without spaces'),
    version: values/* text */.Qq,
    agents: values/* oneOrList */.My(values/* matching */.wC(/^\.\/(?!\.\.).*\.md$/, 'the path of a `.md` file that starts with `./`')),
    commands: inlineOr(definitions, values/* oneOrList */.My(path)),
    skills: values/* oneOrList */.My(values/* matching */.wC(/^\.(\/|$)/, 'a path that starts with `./`')),
    'outputStyles themes workflows': values/* oneOrList */.My(path),
    hooks: values/* oneOrList */.My(inlineOr(values/* anyObject */.aH, jsonPath)),
    lspServers: values/* oneOrList */.My(inlineOr(definitions, jsonPath)),
    mcpServers: values/* oneOrList */.My(inlineOr(definitions, serverPath)),
    monitors: values/* depending */.HL((input) => (Array.isArray(input) ? values/* list */.p_(monitor) : jsonPath)),
    dependencies: values/* anyList */.tC,
    channels: values/* list */.p_(values/* object */.Ik({ server: values/* filledText */.Uq }, 'server')),
    settings: values/* anyObject */.aH,
    userConfig: values/* objectOf */.Xy(plugins_option),
    defaultEnabled: values/* flag */.Jt,
}, 'name');
/** The first key of a `plugin.json` that keeps the whole plugin from loading. */
function invalidManifestKey(config) {
    return values/* firstInvalid */.qY(manifest, config);
}

// EXTERNAL MODULE: ./src/hosts/claude/settings/json-file.ts
var json_file = __webpack_require__(8121);
// EXTERNAL MODULE: ./src/hosts/claude/plugins/find-plugins.ts
var find_plugins = __webpack_require__(8067);
;// CONCATENATED MODULE: ./src/hosts/claude/plugins/read-plugin.ts






function faultOf({ manifest }, hookMaps) {
    if (!manifest) {
        return undefined;
    }
    const hasBadHooks = hookMaps.some(({ file, path }) => (0,hook_config/* fatalHookProblem */.py)('hooks', (0,collections/* valueAt */.fK)(file.value, path) ?? { hooks: file.value }));
    const key = invalidManifestKey(manifest.value)?.path[0] ?? (hasBadHooks ? 'hooks' : undefined);
    if (key === undefined) {
        return undefined;
    }
    const { ignoredBecause } = manifest;
    const why = ignoredBecause
        ? `the manifest ${ignoredBecause.fault}`
        : `its ${(0,util_text/* inlineCode */.ti)(String(key))} is invalid`;
    return {
        reason: `its plugin does not load, as ${why}`,
        help: `Correct ${(0,util_text/* inlineCode */.ti)(manifest.source.path)}. \`claude plugin validate\` has the details.`,
    };
}
async function readPluginParts(plugin, files) {
    const { folder, declarations, isFirstInFolder } = plugin;
    const pathsOf = (key, usual) => {
        const named = declarations.flatMap(({ file, path }) => (0,collections/* stringsIn */.QQ)((0,collections/* valueAt */.fK)(file.value, [...path, key])));
        return (0,collections/* unique */.Am)([...usual, ...named].map((path) => (0,find_plugins/* inFolder */._z)(folder, path))).filter((path) => !(0,find_plugins/* leavesRepository */.ZC)(path));
    };
    /** A key holds maps in place, or the paths of files that hold them. */
    const mapsOf = async (key, usualFile) => {
        const read = await Promise.all(pathsOf(key, [usualFile]).map((path) => (0,json_file/* readJsonFile */.J)(files, path)));
        const inPlace = declarations.flatMap(({ file, path }) => {
            const value = (0,collections/* valueAt */.fK)(file.value, [...path, key]);
            const paths = Array.isArray(value)
                ? value.map((_, index) => [...path, key, index])
                : [[...path, key]];
            return paths
                .filter((inner) => (0,collections/* isRecord */.u4)((0,collections/* valueAt */.fK)(file.value, inner)))
                .map((inner) => ({ file, path: inner }));
        });
        const isBare = (value) => key !== 'hooks' && !(key in value);
        return [
            ...read.flatMap((file) => (file ? { file, path: isBare(file.value) ? [] : [key] } : [])),
            ...inPlace,
        ];
    };
    const [hookMaps, serverMaps, languageServerMaps] = await Promise.all([
        mapsOf('hooks', 'hooks/hooks.json'),
        mapsOf('mcpServers', '.mcp.json'),
        mapsOf('lspServers', '.lsp.json'),
    ]);
    const usual = (name) => (isFirstInFolder ? [name] : []);
    // A list of agents replaces the usual folder, unless it is only an entry's addition to a manifest.
    const [main] = declarations;
    const listsAgents = main !== undefined && (0,collections/* valueAt */.fK)(main.file.value, [...main.path, 'agents']) !== undefined;
    return {
        ...plugin,
        agentPaths: pathsOf('agents', listsAgents ? [] : ['agents']),
        skillPaths: pathsOf('skills', usual('skills')),
        commandPaths: pathsOf('commands', usual('commands')),
        hookMaps,
        serverMaps,
        languageServerMaps,
        fault: faultOf(plugin, hookMaps),
    };
}


/***/ })

};
;