"use strict";
exports.id = 623;
exports.ids = [623];
exports.modules = {

/***/ 1623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/write-file-atomic/lib/index.js
var lib = __webpack_require__(238);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/policy/load.ts + 1 modules
var load = __webpack_require__(5434);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
// EXTERNAL MODULE: ./src/review/problems.ts
var review_problems = __webpack_require__(5414);
// EXTERNAL MODULE: ./src/review/review.ts + 1 modules
var review = __webpack_require__(9216);
// EXTERNAL MODULE: ./src/shared/text.ts
var shared_text = __webpack_require__(4646);
// EXTERNAL MODULE: ./src/sources/workspace.ts
var sources_workspace = __webpack_require__(7899);
// EXTERNAL MODULE: ./src/cli/context.ts + 1 modules
var cli_context = __webpack_require__(7254);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
// EXTERNAL MODULE: ./src/claude/grant.ts
var claude_grant = __webpack_require__(6812);
// EXTERNAL MODULE: ./src/claude/model.ts
var claude_model = __webpack_require__(6699);
// EXTERNAL MODULE: ./src/policy/limits.ts
var limits = __webpack_require__(7872);
// EXTERNAL MODULE: ./src/shared/collections.ts
var collections = __webpack_require__(8940);
;// CONCATENATED MODULE: ./src/cli/starter-policy.ts





const GUARD_PATH = '.claude/hooks/bash-guard.mjs';
const yamlText = (text) => /^[a-z][a-z-]*$/.test(text) && !/^(true|false|null)$/.test(text) ? text : JSON.stringify(text);
function modelLines(agents) {
    const models = (0,collections/* unique */.Am)(agents.flatMap(({ model }) => model.reaches.map((name) => (0,claude_model/* familyOf */.A)(name) ?? name))).sort();
    if (models.length === 0)
        return ['  # Uncomment to allow only these models.', '  # models: [haiku, sonnet, opus, inherit]'];
    const inherit = models.includes('inherit') ? ' `inherit` is an agent with no model of its own.' : '';
    return [`  # The models in use today.${inherit}`, `  models: [${models.map(yamlText).join(', ')}]`];
}
function reviewerLines(reviewers, withGuard) {
    const names = (0,collections/* unique */.Am)(reviewers.map(({ name }) => (0,shared_text/* printable */.g$)((0,shared_text/* clip */.$Q)(name, 60))));
    const guard = ['bash: guarded', `guards: [${GUARD_PATH}]`];
    const hint = [
        '    # To let reviewers run `git diff`, run `subagent-policy init --guard` and add:',
        ...guard.map((line) => `    # ${line}`),
    ];
    const needsShell = reviewers.some(({ grant }) => (0,claude_grant/* shellsOf */.tJ)(grant).length > 0);
    return [
        '  # Agents named like code-reviewer, security-auditor or critic.',
        `  # Today: ${(0,shared_text/* listOf */.c3)(names) || 'none'}.`,
        '  reviewer:',
        '    readOnly: true',
        '    widening: block',
        ...(withGuard ? guard.map((line) => `    ${line}`) : needsShell ? hint : []),
    ];
}
/** A short policy that fits the agents that are there. */
function starterPolicy(agents, recommended, withGuard) {
    const reviewers = agents.filter((agent) => (0,limits/* rolesOf */.R7)(recommended, agent).length > 0);
    return [
        "# What this repository's Claude Code subagents may do. Pull requests are judged by the",
        '# copy on the base branch, and only on what they make worse. See `subagent-policy explain`.',
        'version: 1',
        'extends: recommended',
        '',
        'defaults:',
        ...modelLines(agents),
        '  # A shell needs a PreToolUse hook that can block it.',
        '  bash: guarded',
        '',
        'roles:',
        ...reviewerLines(reviewers, withGuard),
        '',
        '# Who can sign off a widening: "@user", "@org/team", write, maintain or admin.',
        'approvers: [maintain]',
        '',
    ].join('\n');
}

;// CONCATENATED MODULE: ./src/cli/init.ts












const WORKFLOW_PATH = '.github/workflows/subagent-policy.yml';
const MAX_FINDINGS_SHOWN = 10;
const WIRING = `To guard an agent's shell, add this to its frontmatter:

  hooks:
    PreToolUse:
      - matcher: Bash
        hooks:
          - type: command
            command: node "$CLAUDE_PROJECT_DIR/${GUARD_PATH}" || exit 2

A reviewer also needs \`bash: guarded\` under \`roles.reviewer\` in the policy.
The allowed commands are at the top of the guard. Claude Code skips frontmatter hooks in
a folder that is not trusted, which includes \`claude -p\` in CI; a hook in settings runs there too.
`;
const NEXT_STEPS = `Next:
  1. In ${WORKFLOW_PATH}, replace OWNER with the owner of your copy of the Action.
  2. Commit the files and merge them.
  3. Make the check required: Settings > Rules > Rulesets > "Require status checks to pass" > add \`subagent-policy\`.
`;
function write(root, wanted, text, force = false) {
    const path = [wanted.replace(/\.yml$/, '.yaml'), wanted].find((candidate) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, candidate)));
    if (path && !force)
        return `Kept ${path}, which exists. --force replaces it.\n`;
    const file = (0,external_node_path_.join)(root, path ?? wanted);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    lib_default().sync(file, text);
    return `Wrote ${path ?? wanted}\n`;
}
function describeToday(report) {
    const { problems, agentCount } = report;
    if (agentCount === 0 && problems.length === 0)
        return 'There are no agents yet. The check will judge the first that is added.\n';
    if (problems.length === 0)
        return `Nothing is flagged today in ${(0,shared_text/* count */.U9)(agentCount, 'agent')}.\n`;
    const lines = problems
        .slice(0, MAX_FINDINGS_SHOWN)
        .map((problem) => `  ${problem.severity}: ${(0,shared_text/* printable */.g$)((0,review_problems/* wordProblem */.wX)(problem).statements[0] ?? '')} [${problem.rules.join(', ')}]`);
    return [
        `Flagged today in ${(0,shared_text/* count */.U9)(agentCount, 'agent')}: ${(0,wording/* describeTally */.O1)((0,wording/* tallyOf */.sv)(report))}. These block no pull request; only new errors do.`,
        ...lines,
        ...(problems.length > lines.length ? [`  ... and ${problems.length - lines.length} more`] : []),
        '`subagent-policy check` shows each one, and `subagent-policy fix --dry-run` what can be mended for you.\n',
    ].join('\n');
}
async function init({ guard = false, force }) {
    const workspace = (0,sources_workspace/* findWorkspace */.p)(process.cwd());
    const { root } = workspace;
    const context = await (0,cli_context/* contextFor */.B)(workspace);
    const [{ agents }, recommended] = await (0,review/* loadRevision */.qo)(await (0,sources_workspace/* workspaceTree */.O)(workspace), {
        ...context,
        policyReference: 'recommended',
    });
    const workflow = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "workflow.yml", 'utf8');
    const guardScript = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "bash-guard.mjs", 'utf8');
    (0,output/* print */.yy)(write(root, load/* POLICY_PATH */.l$, starterPolicy(agents, recommended.policy, guard), force) +
        write(root, WORKFLOW_PATH, workflow, force) +
        (guard ? write(root, GUARD_PATH, guardScript, force) : ''));
    const report = await (0,review/* reviewTree */.Xh)(await (0,sources_workspace/* workspaceTree */.O)(workspace), context);
    (0,output/* print */.yy)(['', describeToday(report), ...(guard ? [WIRING] : []), NEXT_STEPS].join('\n'));
    return 0;
}


/***/ })

};
;