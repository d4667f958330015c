"use strict";
exports.id = 744;
exports.ids = [744,363];
exports.modules = {

/***/ 6744:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readRemotePolicy: () => (/* binding */ readRemotePolicy),
  reviewRemotePullRequest: () => (/* binding */ reviewRemotePullRequest),
  surveyOrganisation: () => (/* binding */ surveyOrganisation)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(891);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(4995);
// EXTERNAL MODULE: ./src/shared/collections.ts
var collections = __webpack_require__(8940);
// EXTERNAL MODULE: ./src/shared/errors.ts
var errors = __webpack_require__(8382);
// EXTERNAL MODULE: ./src/shared/text.ts
var shared_text = __webpack_require__(4646);
;// CONCATENATED MODULE: ./src/github/api-error.ts



class ApiError extends Error {
    status;
    retryAt;
    constructor(status, message, 
    /** For a rate limit, when GitHub takes requests again. */
    retryAt) {
        super(message);
        this.status = status;
        this.retryAt = retryAt;
    }
}
const DEFAULT_WAIT_MS = 60_000;
function retryTime(status, message, headers) {
    if (status !== 403 && status !== 429)
        return undefined;
    if (headers['retry-after'] !== undefined)
        return Date.now() + (Number(headers['retry-after']) * 1000 || 0);
    if (headers['x-ratelimit-remaining'] === '0')
        return Number(headers['x-ratelimit-reset']) * 1000 || Date.now() + DEFAULT_WAIT_MS;
    // A secondary limit can come with no header at all.
    return status === 429 || /rate limit/i.test(message) ? Date.now() + DEFAULT_WAIT_MS : undefined;
}
function toApiError(error, token) {
    if (error instanceof ApiError)
        return error;
    const { status, response, message = (0,errors/* messageOf */.bD)(error) } = (0,collections/* isRecord */.u4)(error) ? error : {};
    const code = typeof status === 'number' ? status : 500;
    const text = String(message).replace(/ - https?:\S+$/, '');
    const headers = (0,collections/* isRecord */.u4)(response) && (0,collections/* isRecord */.u4)(response.headers) ? response.headers : {};
    return new ApiError(code, (0,shared_text/* clip */.$Q)(token ? text.replaceAll(token, '***') : text, 300), retryTime(code, text, headers));
}
/** The status of a request that GitHub turned down for good, rather than for now. */
function refusalOf(error) {
    return error instanceof ApiError && error.status < 500 && error.retryAt === undefined ? error.status : undefined;
}
/** Why a request failed, and what to do. `permission` is what the token needs for it. */
function explainApiError(error, permission) {
    if (!(error instanceof ApiError))
        return `${(0,errors/* messageOf */.bD)(error)}.`;
    const { status, message, retryAt } = error;
    if (retryAt)
        return `GitHub's rate limit is used up. Run it again after ${new Date(retryAt).toISOString().slice(11, 16)} UTC.`;
    if (status === 401)
        return 'GitHub does not accept the token. Check that it is valid.';
    if (status === 403)
        return `GitHub refused (${message}). The token needs \`${permission}\`.`;
    if (status === 404)
        return `it does not exist, or the token lacks \`${permission}\` there.`;
    return status >= 500
        ? `GitHub did not answer (${message}). Run it again.`
        : `GitHub answered ${status} (${message}).`;
}
/** For what the verdict depends on: a failure to read it ends the check. */
async function mustRead(what, permission, request) {
    try {
        return await request;
    }
    catch (error) {
        if (error instanceof errors/* CheckError */.tl)
            throw error;
        throw new errors/* CheckError */.tl(`Could not read ${what}: ${explainApiError(error, permission)}`, { cause: error });
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts







const API_VERSION = '2022-11-28';
const RETRIES = 3;
const TIMEOUT_MS = 60_000;
const MAX_CONCURRENT_REQUESTS = 8;
const WRITE_INTERVAL_MS = 1000;
const silent = () => undefined;
/** Whether doing it twice is the same as doing it once. A repeated status only restates the last. */
function isRepeatable(method, url) {
    return method === 'POST' ? /\/graphql$|\/statuses\//.test(url) : !url.includes('/check-runs');
}
/** Octokit hands over a body that was cut off as empty text, and GraphQL reports a rate limit with status 200. */
function assertWhole(response, expectsBody) {
    const { data, headers } = response;
    if (expectsBody && (typeof data !== 'object' || data === null))
        throw new ApiError(502, 'the response was cut off');
    const errors = (0,collections/* isRecord */.u4)(data) && Array.isArray(data.errors) ? data.errors : [];
    if (errors.some((error) => (0,collections/* isRecord */.u4)(error) && String(error.type).startsWith('RATE_LIMIT'))) {
        throw toApiError({ status: 429, message: 'rate limit exceeded', response: { headers } });
    }
}
/** An Octokit that retries, waits and paces itself as GitHub asks, and fails with an ApiError. */
function createClient({ token, apiUrl, fetch, patienceSeconds = 120, onWait }) {
    if (token && !/^[!-~]+$/.test(token))
        throw new errors/* CheckError */.tl('The token holds a space or a line break. Copy it again.');
    const octokit = new dist_src/* Octokit */.E({
        auth: token,
        baseUrl: (apiUrl || 'https://api.github.com').replace(/\/$/, ''),
        userAgent: 'subagent-policy',
        request: { fetch },
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_REQUESTS);
    // Shared, so that one request's rate limit holds the others back too.
    let pausedUntil = 0;
    let nextWriteAt = 0;
    let serverLimitsRates = false;
    octokit.hook.wrap('request', (send, options) => {
        const { method, url } = options;
        const isWrite = method !== 'GET' && !url.endsWith('/graphql');
        const deadline = Date.now() + patienceSeconds * 1000;
        options.headers['x-github-api-version'] = API_VERSION;
        const attempt = async () => {
            const wait = Math.max(pausedUntil, isWrite && serverLimitsRates ? nextWriteAt : 0) - Date.now();
            if (wait > 0)
                await (0,promises_.setTimeout)(wait);
            try {
                options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
                const response = await send(options);
                // GitHub Enterprise Server has no rate limits unless an admin turns them on.
                serverLimitsRates ||= 'x-ratelimit-limit' in response.headers;
                assertWhole(response, !isWrite || url.endsWith('/check-runs'));
                return response;
            }
            catch (error) {
                throw toApiError(error, token);
            }
            finally {
                if (isWrite)
                    nextWriteAt = Date.now() + WRITE_INTERVAL_MS;
            }
        };
        const shouldRetry = ({ error }) => {
            const { status, retryAt } = error;
            if (retryAt === undefined)
                return status >= 500 && isRepeatable(method, url);
            if (retryAt > deadline)
                return false;
            pausedUntil = Math.max(pausedUntil, retryAt);
            onWait?.(Math.ceil((retryAt - Date.now()) / 1000));
            return true;
        };
        return (0,p_retry/* default */.Ay)(() => limit(attempt), { retries: RETRIES, minTimeout: 250, factor: 3, shouldRetry });
    });
    return octokit;
}

// EXTERNAL MODULE: ./src/claude/snapshot.ts + 5 modules
var claude_snapshot = __webpack_require__(9368);
// EXTERNAL MODULE: ./src/policy/load.ts + 1 modules
var load = __webpack_require__(5434);
// EXTERNAL MODULE: ./src/review/inventory.ts
var inventory = __webpack_require__(600);
// EXTERNAL MODULE: ./src/repo/batched-reader.ts
var batched_reader = __webpack_require__(1893);
// EXTERNAL MODULE: ./src/repo/tree.ts
var tree = __webpack_require__(2990);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/shared/limits.ts
var limits = __webpack_require__(7193);
;// CONCATENATED MODULE: ./src/github/blobs.ts





const BATCH_FILES = 250;
const BATCH_BYTES = 4_000_000;
const SMALL_BATCH_FILES = 50;
/** Proves that the bytes are the blob: GraphQL cuts long text short, and re-encodes what is not UTF-8. */
function isBlob(id, bytes) {
    const hash = (0,external_node_crypto_.createHash)(id.length > 40 ? 'sha256' : 'sha1');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}
function intoBatches(entries) {
    const batches = [];
    let bytes = 0;
    for (const entry of entries) {
        const open = batches.at(-1);
        bytes += entry.size ?? 0;
        if (open && open.length < BATCH_FILES && bytes <= BATCH_BYTES)
            open.push(entry);
        else {
            batches.push([entry]);
            bytes = entry.size ?? 0;
        }
    }
    return batches;
}
/** Fetches blobs in batches through GraphQL, and singly through REST whatever that does not deliver exactly. */
async function fetchBlobs(octokit, name, entries) {
    const texts = new Map();
    async function fetchBatch(batch) {
        const fields = batch.map(({ id }, index) => `b${index}: object(oid: ${JSON.stringify(id)}) { ... on Blob { text } }`);
        const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
        try {
            const { repository } = await octokit.graphql(query, { ...name });
            batch.forEach(({ id }, index) => {
                const text = repository[`b${index}`]?.text;
                if (typeof text === 'string' && isBlob(id, Buffer.from(text)))
                    texts.set(id, text);
            });
        }
        catch {
            // A large query can time out where smaller ones do not.
            if (batch.length > SMALL_BATCH_FILES)
                await Promise.all((0,collections/* chunks */.VN)(batch, SMALL_BATCH_FILES).map(fetchBatch));
        }
    }
    async function fetchOne({ id, path }) {
        const { data } = await mustRead(path, 'contents: read', octokit.git.getBlob({ ...name, file_sha: id }));
        const bytes = Buffer.from(data.content, 'base64');
        if (!isBlob(id, bytes))
            throw new errors/* CheckError */.tl(`Could not read ${path}: GitHub sent only part of it. Run it again.`);
        if (bytes.length <= limits/* MAX_FILE_BYTES */.gZ)
            texts.set(id, bytes.toString());
    }
    const wanted = entries.filter(({ size = 0 }) => size <= limits/* MAX_FILE_BYTES */.gZ);
    await Promise.all(intoBatches(wanted).map(fetchBatch));
    // In rounds, so that one failure ends it before the rest is asked for.
    for (const round of (0,collections/* chunks */.VN)(wanted.filter(({ id }) => !texts.has(id)), SMALL_BATCH_FILES))
        await Promise.all(round.map(fetchOne));
    return entries.map(({ id }) => texts.get(id) ?? null);
}

;// CONCATENATED MODULE: ./src/github/repository.ts







const CONTENTS = 'contents: read';
function toEntries(items) {
    return items
        .filter(({ type }) => type !== 'tree')
        .map(({ path, mode, sha, size }) => ({ path, kind: (0,tree/* kindOfMode */.z1)(mode), id: sha, size }));
}
/** A repository's revisions, read through the API. */
class Repository {
    octokit;
    name;
    trees = new Map();
    listings = new Map();
    read;
    constructor(octokit, name) {
        this.octokit = octokit;
        this.name = name;
        this.read = (0,batched_reader/* batchedReader */.l)((entries) => fetchBlobs(octokit, name, entries));
    }
    tree(commit) {
        return (0,collections/* getOrCreate */.Ic)(this.trees, commit, async () => {
            const what = `the files of ${this.name.owner}/${this.name.repo} at ${(0,shared_text/* code */.aY)(commit)}`;
            return (0,tree/* listedTree */.gp)([...(await mustRead(what, CONTENTS, this.list(commit)))], this.read);
        });
    }
    /** The commit that a branch is at now. An event's payload can be weeks behind. */
    async tip(branch) {
        const request = this.octokit.git.getRef({ ...this.name, ref: `heads/${branch}` });
        return (await mustRead(`the branch ${(0,shared_text/* code */.aY)(branch)}`, CONTENTS, request)).data.object.sha;
    }
    async revisions(tipCommit, headCommit) {
        const [tip, ancestor, head] = await Promise.all([
            Promise.resolve(tipCommit).then((commit) => this.tree(commit)),
            Promise.resolve(tipCommit).then((commit) => this.ancestor(commit, headCommit)),
            this.tree(headCommit),
        ]);
        return { tip, ancestor, head };
    }
    /** One commit against another that it replaces, with no merge between them. */
    async succession(before, after) {
        const [tip, head] = await Promise.all([this.tree(before), this.tree(after)]);
        return { tip, ancestor: tip, head };
    }
    async ancestor(tip, head) {
        const request = this.octokit.repos.compareCommitsWithBasehead({
            ...this.name,
            basehead: `${tip}...${head}`,
            per_page: 1,
        });
        return this.tree((await mustRead('the merge base', CONTENTS, request)).data.merge_base_commit.sha);
    }
    /** A listing that GitHub truncates is walked folder by folder. Revisions share the folders that they have in common. */
    list(tree_sha) {
        return (0,collections/* getOrCreate */.Ic)(this.listings, tree_sha, async () => {
            const whole = (await this.octokit.git.getTree({ ...this.name, tree_sha, recursive: '1' })).data;
            if (!whole.truncated)
                return toEntries(whole.tree);
            const level = (await this.octokit.git.getTree({ ...this.name, tree_sha })).data;
            if (level.truncated)
                throw new errors/* CheckError */.tl('A folder holds more entries than GitHub will list. Use `check --base` on a checkout.');
            const folders = level.tree
                .filter(({ type }) => type === 'tree')
                .map(async ({ path, sha }) => (await this.list(sha)).map((entry) => ({ ...entry, path: `${path}/${entry.path}` })));
            return toEntries(level.tree).concat((await Promise.all(folders)).flat());
        });
    }
}

;// CONCATENATED MODULE: ./src/github/organisation.ts








const CONCURRENT_REPOSITORIES = 8;
const EMPTY_REPOSITORY = 409;
async function survey(repository, context) {
    try {
        const tree = await repository.tree('HEAD');
        let reason;
        // An unusable policy must not hide what the agents can do.
        const loading = Promise.resolve(context.fixedPolicy ?? (0,load/* loadPolicy */.tb)(tree, context.library)).catch((error) => {
            reason = `its roles are those of \`recommended\`, since its policy does not load. ${(0,errors/* messageOf */.bD)(error)}`;
            return (0,load/* loadPolicy */.tb)(tree, context.library, 'recommended');
        });
        const [snapshot, { policy }] = await Promise.all([(0,claude_snapshot/* loadSnapshot */.N)(tree), loading]);
        return { ...(0,inventory/* inventoryOf */.o)(snapshot, policy), outcome: { status: 'read', reason } };
    }
    catch (error) {
        const isEmpty = error instanceof errors/* CheckError */.tl && refusalOf(error.cause) === EMPTY_REPOSITORY;
        return {
            agents: [],
            skipped: [],
            outcome: isEmpty ? { status: 'empty' } : { status: 'failed', reason: (0,errors/* messageOf */.bD)(error) },
        };
    }
}
/** The agents on the default branch of every repository that the token can read. One that fails stops no other. */
async function inventoryOfOrganisation(octokit, org, context, onProgress) {
    const request = octokit.paginate(octokit.repos.listForOrg, { org, per_page: 100, sort: 'full_name' });
    const listed = await mustRead(`the repositories of ${(0,shared_text/* code */.aY)(org)}`, 'metadata: read', request);
    let done = 0;
    const results = await (0,p_limit/* default */.A)(CONCURRENT_REPOSITORIES).map(listed, async ({ owner, name, full_name, archived = false }) => {
        const { agents, skipped, outcome } = await survey(new Repository(octokit, { owner: owner.login, repo: name }), context);
        onProgress(++done, listed.length);
        const located = (items) => items.map((item) => ({ repository: full_name, ...item }));
        return { agents: located(agents), skipped: located(skipped), outcome: { name: full_name, archived, ...outcome } };
    });
    return {
        agents: results.flatMap(({ agents }) => agents),
        skipped: results.flatMap(({ skipped }) => skipped),
        repositories: results.map(({ outcome }) => outcome),
    };
}

// EXTERNAL MODULE: ./src/review/review.ts + 1 modules
var review = __webpack_require__(9216);
;// CONCATENATED MODULE: ./src/github/approvers.ts


const ROLES = ['write', 'maintain', 'admin'];
/** The answer, or undefined where GitHub says that it is not there or not for this token. */
async function unlessRefused(request, statuses) {
    try {
        return await request;
    }
    catch (error) {
        if (statuses.includes(refusalOf(error) ?? 0))
            return undefined;
        throw error;
    }
}
async function hasRole({ octokit, name }, username, least) {
    const request = unlessRefused(octokit.repos.getCollaboratorPermissionLevel({ ...name, username }), [404]);
    const data = (await mustRead(`the permission of ${(0,shared_text/* code */.aY)(username)}`, 'metadata: read', request))?.data;
    // `permission` calls a maintainer a writer, and a custom role has only that.
    return Math.max(ROLES.indexOf(data?.role_name ?? ''), ROLES.indexOf(data?.permission ?? '')) >= least;
}
async function isInTeam({ octokit }, username, team) {
    const [org = '', team_slug = ''] = team.slice(1).split('/');
    const ask = (request) => mustRead(`the team ${(0,shared_text/* code */.aY)(team)}`, 'members: read', unlessRefused(request, [403, 404]));
    const membership = await ask(octokit.teams.getMembershipForUserInOrg({ org, team_slug, username }));
    if (membership)
        return membership.data.state === 'active';
    // GitHub answers the same for someone outside the team as for a team that it will not show.
    if (await ask(octokit.teams.getByName({ org, team_slug })))
        return false;
    return `the token cannot read the team ${(0,shared_text/* code */.aY)(team)}. That takes an App token with \`members: read\`; \`GITHUB_TOKEN\` never can`;
}
/** True or false, or the reason why it cannot be told. */
async function isApprover(repository, login, approvers) {
    if (approvers.some((approver) => approver.toLowerCase() === `@${login.toLowerCase()}`))
        return true;
    const least = ROLES.findIndex((role) => approvers.includes(role));
    if (least >= 0 && (await hasRole(repository, login, least)))
        return true;
    const teams = approvers.filter((approver) => approver.includes('/'));
    const answers = await Promise.all(teams.map((team) => isInTeam(repository, login, team)));
    return answers.includes(true) || (answers.find(Boolean) ?? false);
}

// EXTERNAL MODULE: ./src/review/sign-off.ts
var sign_off = __webpack_require__(2819);
;// CONCATENATED MODULE: ./src/github/sign-offs.ts





const DECISIVE = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
const PERMISSION = 'pull-requests: read';
const EDITORS = 'query($ids: [ID!]!) { nodes(ids: $ids) { ... on PullRequestReview { id editor { login } } } }';
/** A line that is quoted, fenced or commented out is talk about signing off. */
function holdsSignOff({ body }) {
    const spoken = (body ?? '').replace(/^(```|~~~)[^]*?(^\1|$(?![^]))|<!--[^]*?(-->|$(?![^]))/gm, '');
    return spoken.split('\n').some((line) => line.trim().toLowerCase() === sign_off/* SIGN_OFF_LINE */.p);
}
/** Who last edited each review. Anyone with write access can edit another's review into a sign-off. */
async function editorsOf(octokit, reviews) {
    const requests = (0,collections/* chunks */.VN)(reviews, 100).map((batch) => octokit.graphql(EDITORS, { ids: batch.map(({ node_id }) => node_id) }));
    const nodes = (await mustRead('who edited the reviews', PERMISSION, Promise.all(requests))).flatMap((answer) => answer.nodes);
    return new Map(nodes.flatMap((node) => (node ? [[node.id, node.editor?.login]] : [])));
}
function objectionTo(review, decisive, editors) {
    if (review.state === 'DISMISSED')
        return 'their review was dismissed';
    if (review.state !== 'APPROVED')
        return 'the line has to be in an approving review';
    if (review !== decisive)
        return 'a later review of theirs replaced it';
    if (!editors.has(review.node_id))
        return 'GitHub did not say whether their review was edited';
    const editor = editors.get(review.node_id);
    return editor && editor !== review.user?.login ? `${(0,shared_text/* code */.aY)(editor)} edited their review` : undefined;
}
/** `revisionsAt` gives the change as it stood at a reviewed commit, or undefined for the one being judged. */
async function readSignOffs({ octokit, name }, pull_number, revisionsAt) {
    const request = octokit.paginate(octokit.pulls.listReviews, { ...name, pull_number, per_page: 100 });
    const reviews = (await mustRead('the reviews', PERMISSION, request)).filter(({ user, state }) => user && state !== 'PENDING');
    const claims = [...(0,collections/* groupBy */.$z)(reviews, ({ user }) => user?.login ?? '')].flatMap(([login, own]) => {
        const decisive = own.findLast(({ state }) => DECISIVE.includes(state));
        const review = decisive && holdsSignOff(decisive) ? decisive : own.findLast(holdsSignOff);
        return review ? { login, review, decisive } : [];
    });
    const editors = await editorsOf(octokit, claims.map(({ review }) => review).filter(({ state }) => state === 'APPROVED'));
    const readable = async (commit) => {
        try {
            return commit === null ? null : await revisionsAt(commit);
        }
        catch (error) {
            // A force-push can leave the reviewed commit behind for good.
            if (error instanceof errors/* CheckError */.tl && [404, 422].includes(refusalOf(error.cause) ?? 0))
                return null;
            throw error;
        }
    };
    return claims.map(({ login, review, decisive }) => ({
        login,
        objection: objectionTo(review, decisive, editors),
        revisions: () => readable(review.commit_id),
    }));
}

;// CONCATENATED MODULE: ./src/github/pull-request.ts




async function readPullRequest({ octokit, name }, number) {
    const request = octokit.pulls.get({ ...name, pull_number: number });
    const { data } = await mustRead(`the pull request ${name.owner}/${name.repo}#${number}`, 'pull-requests: read', request);
    return {
        number,
        author: data.user.login,
        baseBranch: data.base.ref,
        headCommit: data.head.sha,
        isOpen: data.state === 'open',
        commentCount: data.comments,
        inlineCommentCount: data.review_comments,
    };
}
function peopleOf(repository, pull, tip, judgedCommit) {
    return {
        author: pull.author,
        isApprover: (login, approvers) => isApprover(repository, login, approvers),
        signOffs: () => readSignOffs(repository, pull.number, async (commit) => commit === judgedCommit ? undefined : repository.revisions(tip, commit)),
    };
}
/** Judges one commit of a pull request against the live tip of its base. */
async function reviewPullRequest(repository, pull, commit, context) {
    const tip = repository.tip(pull.baseBranch);
    const revisions = await repository.revisions(tip, commit);
    return (0,review/* reviewChange */.rl)(revisions, context, peopleOf(repository, pull, await tip, commit));
}
/** The group's base can hold changes that are not merged yet, so the policy still comes from the branch. */
async function reviewMergeGroup(repository, group, context) {
    const [revisions, policyTree, pull] = await Promise.all([
        repository.succession(group.baseCommit, group.headCommit),
        repository.tip(group.baseBranch).then((commit) => repository.tree(commit)),
        group.pullNumber === undefined ? undefined : readPullRequest(repository, group.pullNumber),
    ]);
    const people = pull ? peopleOf(repository, pull, group.baseCommit, group.headCommit) : NOBODY;
    return reviewChange(revisions, { ...context, policyTree }, people);
}
const NOBODY = { author: '', isApprover: () => Promise.resolve(false), signOffs: () => Promise.resolve([]) };

// EXTERNAL MODULE: ./src/sources/presets.ts
var presets = __webpack_require__(9674);
;// CONCATENATED MODULE: ./src/github/remote-policy.ts






async function fetchPolicy(octokit, { owner, repo, path, ref }) {
    const what = `the policy ${(0,shared_text/* code */.aY)(`${owner}/${repo}/${path}@${ref}`)}`;
    const { data } = await mustRead(what, 'contents: read', octokit.repos.getContent({ owner, repo, path, ref }));
    if (Array.isArray(data) || data.type !== 'file')
        throw new errors/* CheckError */.tl(`Could not read ${what}: it is not a file.`);
    if (data.size > limits/* MAX_FILE_BYTES */.gZ)
        return null;
    const bytes = Buffer.from(data.content, 'base64');
    if (bytes.length !== data.size)
        throw new errors/* CheckError */.tl(`Could not read ${what}: GitHub sent only part of it.`);
    return bytes.toString();
}
/** The presets, and other repositories' policies through the API. Each is fetched once, so both sides get the same. */
function policyLibrary(octokit) {
    const fetched = new Map();
    return {
        preset: presets/* readPreset */._,
        remote: (file) => (0,collections/* getOrCreate */.Ic)(fetched, JSON.stringify([file.owner, file.repo, file.path, file.ref]), () => fetchPolicy(octokit, file)),
    };
}

// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(6657);
;// CONCATENATED MODULE: ./src/cli/remote.ts








// A large organisation can use up an hour's requests, and waiting beats listing the rest as failed.
const ORGANISATION_PATIENCE_SECONDS = 3700;
const token = () => process.env.GITHUB_TOKEN || process.env.GH_TOKEN || undefined;
function showProgress(text) {
    if (process.stderr.isTTY)
        (0,output/* printError */.yJ)(`\r\x1b[K${text}`);
}
function connect(patienceSeconds) {
    const onWait = (seconds) => showProgress(`Waiting ${seconds} s for GitHub's rate limit`);
    return createClient({ token: token(), apiUrl: process.env.GITHUB_API_URL, patienceSeconds, onWait });
}
function assertToken(option) {
    if (!token())
        throw new errors/* CheckError */.tl(`${option} needs a token. Set GITHUB_TOKEN, for example to the output of \`gh auth token\`.`);
}
let library;
function readRemotePolicy(file) {
    return (library ??= policyLibrary(connect())).remote(file);
}
async function reviewRemotePullRequest(reference, context) {
    const [, owner, repo, number] = /^(?:https?:\/\/[^/]+\/)?([\w-]+)\/([\w.-]+)(?:#|\/pull\/)(\d+)(?:\/.*)?$/.exec(reference) ?? [];
    if (!owner || !repo)
        throw new errors/* CheckError */.tl(`${(0,shared_text/* code */.aY)(reference)} names no pull request. Write it as \`OWNER/REPO#123\`.`);
    assertToken('--pr');
    const repository = new Repository(connect(), { owner, repo });
    const pull = await readPullRequest(repository, Number(number));
    return reviewPullRequest(repository, pull, pull.headCommit, context);
}
async function surveyOrganisation(org, context) {
    assertToken('--org');
    const onProgress = (done, total) => showProgress(`Read ${(0,shared_text/* figure */.vP)(done)} of ${(0,shared_text/* figure */.vP)(total)} repositories`);
    return inventoryOfOrganisation(connect(ORGANISATION_PATIENCE_SECONDS), org, context, onProgress).finally(() => showProgress(''));
}


/***/ }),

/***/ 600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ inventoryOf)
/* harmony export */ });
/* harmony import */ var _claude_chains_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4110);
/* harmony import */ var _policy_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7872);
/* harmony import */ var _shared_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8940);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2697);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7267);





function inventoryOf(whole, policy) {
    const snapshot = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutIgnored */ .fq)(whole, policy);
    (0,_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .assertComplete */ .Q9)(snapshot);
    const agents = snapshot.agents.map((agent) => {
        const { roles, limits } = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .et)(agent, policy);
        const { guard = 'none', ...profile } = (0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .profileOf */ .d)(agent, (0,_policy_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .guardLists */ .ry)(limits));
        const descriptionTokens = (0,_claude_chains_js__WEBPACK_IMPORTED_MODULE_0__/* .toTokens */ .ow)((0,_claude_chains_js__WEBPACK_IMPORTED_MODULE_0__/* .descriptionChars */ ._v)(agent));
        const budget = policy.maxDescriptionTokens;
        return {
            ...profile,
            roles,
            capabilities: (0,_shared_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(profile.tools.map((tool) => (0,_policy_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .classUnder */ .Zf)(policy, tool))),
            bashGuard: guard,
            commands: agent.commands.map(({ text }) => text),
            descriptionTokens,
            budgetShare: budget ? Number((descriptionTokens / budget).toFixed(5)) : null,
        };
    });
    const skipped = [
        ...snapshot.skipped.map(({ path, problem }) => ({ path, reason: problem })),
        ...snapshot.misplaced.map(({ path }) => ({ path, reason: 'Claude Code loads no agent from this path' })),
        ...snapshot.exits.map(({ path }) => ({ path, reason: 'it leads out of the repository, so it could not be read' })),
    ];
    return { agents, skipped };
}


/***/ })

};
;