// Which of the files for GitHub `init` writes, and which it keeps. Nothing here writes.
import { readFileSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { printable } from '../util/text.js';
import type { Workspace } from '../local/workspace.js';
import { pinFromOption, pinInWorkflow, pinOfClone, stepForPin } from './action-pin.js';
import type { Pin } from './action-pin.js';
import type { Arguments } from './arguments.js';
import {
  checkWorkflow,
  findDefaultBranch,
  PLACEHOLDER_OWNER,
  rerunWorkflow,
  reviewWorkflow,
  ruleset,
  UNPINNED_ACTION,
  withCodeOwner,
} from './github-setup.js';
import { findFile, planFile, spellingsOf } from './planned-file.js';
import type { PlannedFile } from './planned-file.js';

const WORKFLOW_PATH = '.github/workflows/subagent-policy.yml';
const REVIEW_WORKFLOW_PATH = '.github/workflows/subagent-policy-review.yml';
const RERUN_WORKFLOW_PATH = '.github/workflows/subagent-policy-rerun.yml';
const RULESET_PATH = '.github/subagent-policy-ruleset.json';
/** GitHub reads only the first of these that exists. */
const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'] as const;

/** In a workflow that is kept, only the pin changes: the placeholder, or any pin under --action. */
function planWorkflow(
  root: string,
  wanted: string,
  content: string,
  force: boolean,
  { action, source }: Pin,
): PlannedFile {
  const planned = planFile(root, wanted, content, force);
  const { path } = planned;
  if (planned.content) {
    return planned;
  }
  const text = readFileSync(join(root, path), 'utf8');
  const former = (source === 'option' && pinInWorkflow(text)?.action) || UNPINNED_ACTION;
  const pinned = text.replaceAll(former, action);
  return pinned === text
    ? planned
    : { path, content: pinned, message: `Pinned ${action} in ${path}` };
}

async function findPin(option: string | undefined, workflow: string): Promise<Pin> {
  // This program is `dist/cli/index.js`, perhaps behind a link.
  const home = join(realpathSync(process.argv[1] ?? '.'), '../../..');
  const found = option
    ? pinFromOption(option)
    : (pinInWorkflow(workflow) ?? (await pinOfClone(home)));
  return found ?? { action: UNPINNED_ACTION, source: 'none' };
}

/** This file is the user's own, so it is only ever added to. */
function planCodeOwners(root: string): PlannedFile & { step?: string } {
  const existing = findFile(root, CODEOWNERS_PATHS);
  const path = existing?.path ?? CODEOWNERS_PATHS[0];
  const content = withCodeOwner(path, existing?.bytes);
  const text = String(content ?? existing?.bytes);
  const isCommented = text.includes(`# /.github/ ${PLACEHOLDER_OWNER}`);
  // The step stays on later runs, until someone has done it.
  const step = text.includes(PLACEHOLDER_OWNER)
    ? `In ${path}, ${isCommented ? 'uncomment the new lines and ' : ''}replace ${PLACEHOLDER_OWNER} with those who may change the check.`
    : undefined;
  const message = content
    ? `${existing ? 'Added to' : 'Wrote'} ${path}`
    : `Kept ${path}, which has a line for .github.`;
  return { path, content, message, step };
}

/** The files for GitHub, and what is left for the user to do about them. */
export async function planGitHub(
  workspace: Workspace,
  { force = false, action: option }: Arguments,
): Promise<{ files: PlannedFile[]; steps: string[] }> {
  const { root } = workspace;
  const branch = await findDefaultBranch(workspace);
  const existing = findFile(root, spellingsOf(WORKFLOW_PATH))?.bytes.toString() ?? '';
  const pin = await findPin(option, existing);
  const { action } = pin;
  const check = planWorkflow(root, WORKFLOW_PATH, checkWorkflow(branch.name, action), force, pin);
  const rerunText = rerunWorkflow(basename(check.path), action);
  const rerun = planWorkflow(root, RERUN_WORKFLOW_PATH, rerunText, force, pin);
  const isKept = existing !== '' && !force;
  const owners = planCodeOwners(root);
  const steps = [
    stepForPin(pin, `${check.path} and ${rerun.path}`),
    !isKept &&
      branch.isGuess &&
      `In ${check.path}, make sure that \`branches\` names your default branch. Git does not say which it is, so it is ${printable(branch.name)}.`,
    isKept &&
      !/^\s*branches:/m.test(existing) &&
      `Add \`branches\` to ${check.path} and remove \`pull_request_review\`, or delete it and run init again. As it is, a pull request into another branch can turn the check green.`,
    owners.step,
    'Commit the files and merge them. A change to the policy takes a maintainer, as its author or signing off.',
    `Make the check required: Settings > Rules > Rulesets > New ruleset > Import a ruleset > ${RULESET_PATH}.`,
  ];
  return {
    files: [
      check,
      planFile(root, REVIEW_WORKFLOW_PATH, reviewWorkflow(), force),
      rerun,
      planFile(root, RULESET_PATH, ruleset(), force),
      owners,
    ],
    steps: steps.filter((step) => typeof step === 'string'),
  };
}
