import { join } from 'node:path';
import { evaluateRevision } from '../check/evaluate.js';
import type { Evaluation } from '../check/evaluate.js';
import { isNew } from '../check/finding.js';
import { groupFindings } from '../check/groups.js';
import { loadRevision } from '../check/load-revision.js';
import { judgedPart } from '../check/revision.js';
import { LoadCache } from '../hosts/load-cache.js';
import { diskTree } from '../local/disk.js';
import { loadPolicy } from '../policy/load.js';
import { POLICY_PATH } from '../policy/paths.js';
import { countAgents } from '../model/snapshot.js';
import { wordGroup } from '../report/sentences.js';
import { groupBy, unique } from '../util/collections.js';
import { count, inlineCode, listOf, plainName, printable } from '../util/text.js';
import { findWorkspace, workspaceTree } from '../local/workspace.js';
import { writeAllOrNone } from '../local/write-files.js';
import type { Arguments } from './arguments.js';
import { contextFor } from './context.js';
import { planGitHub } from './github-plan.js';
import { planGuardWrites } from './guard-plan.js';
import { describeGuards } from './guard-wording.js';
import { stepsForIgnored } from './ignored-files.js';
import { print } from './output.js';
import { findFile, planFile, spellingsOf } from './planned-file.js';
import { starterGuards } from './starter-guards.js';
import { starterPolicy } from './starter-policy.js';
import { surveyAgents } from './survey.js';
import type { Survey } from './survey.js';

const MAX_FINDINGS_SHOWN = 10;

function describeToday({ findings, snapshot }: Evaluation): string {
  const groups = groupFindings(findings.filter(isNew));
  const agentCount = countAgents(snapshot);
  const tally = [...groupBy(groups, ({ severity }) => severity)].map(([severity, { length }]) =>
    count(length, severity),
  );
  if (agentCount === 0 && groups.length === 0) {
    return 'There are no agents yet. The check will judge the first that is added.\n';
  }
  if (groups.length === 0) {
    return `Nothing is flagged today in ${count(agentCount, 'agent')}.\n`;
  }
  const lines = groups
    .slice(0, MAX_FINDINGS_SHOWN)
    .map(
      (group) =>
        `  ${group.severity}: ${printable(wordGroup(group).statements[0] ?? '')} [${group.rules.join(', ')}]`,
    );
  return [
    `Flagged today in ${count(agentCount, 'agent')}: ${tally.join(', ')}. These block no pull request; only new errors do.`,
    ...lines,
    ...(groups.length > lines.length ? [`  ... and ${groups.length - lines.length} more`] : []),
    '`subagent-policy check` shows each one, and `subagent-policy fix --dry-run` what can be fixed for you.\n',
  ].join('\n');
}

function describeSurvey({ lookalikes, scripts }: Survey): string[] {
  const own = unique([...scripts.ofReviewers, ...scripts.ofOthers]);
  return [
    own.length > 0 &&
      `Your own hooks that might guard a shell: ${listOf(own.map(inlineCode))}. None counts until the policy lists it in \`guards\`. Read it first, and try it with \`subagent-policy probe\`.`,
    lookalikes.length > 0 &&
      `These look like reviewers, but have no role: ${listOf(lookalikes.map(plainName))}. Give one to those that should only read.`,
  ].flatMap((text) => (text ? `${printable(text)}\n` : []));
}

export async function init(args: Arguments): Promise<number> {
  const { guard = false, force = false } = args;
  const workspace = findWorkspace(process.cwd());
  const { root } = workspace;
  const context = { ...(await contextFor(workspace)), cache: new LoadCache() };
  const [github, tree] = await Promise.all([planGitHub(workspace, args), workspaceTree(workspace)]);
  // A policy that stays is loaded first, so that a broken or misnamed one stops this before it writes.
  const isReplaced = force && findFile(root, spellingsOf(POLICY_PATH)) !== undefined;
  const [snapshot, { policy }] = await loadRevision(tree, {
    ...context,
    policyReference: isReplaced ? 'recommended' : undefined,
  });
  const { agents } = judgedPart(snapshot, policy).snapshot;
  const survey = surveyAgents(agents, policy);
  const guards = guard ? starterGuards(agents, policy) : [];
  const guardFiles = [...planGuardWrites(root, guards)].map(([path, content]) => ({
    path,
    content,
    message: `Wrote ${printable(path)}`,
  }));
  const starter = planFile(root, POLICY_PATH, starterPolicy(survey), force);
  const files = [starter, ...github.files, ...guardFiles];
  writeAllOrNone(
    new Map(files.flatMap(({ path, content }) => (content ? [[join(root, path), content]] : []))),
  );
  print(files.map(({ message }) => `${message}\n`).join(''));

  // A guard changes what the agents get, so they are loaded again. Otherwise only the policy is new.
  const [now, inForce] =
    guardFiles.length > 0
      ? await loadRevision(await workspaceTree(workspace), context)
      : [
          snapshot,
          starter.content
            ? await loadPolicy(diskTree(root, []), context.library, starter.path)
            : { policy },
        ];
  const paths = files.map(({ path }) => path);
  const steps = [...(await stepsForIgnored(workspace, paths)), ...github.steps];
  const sections = [
    describeToday(evaluateRevision(now, inForce.policy, context.today)),
    ...(guard ? [describeGuards(guards, now.agents)] : []),
    ...describeSurvey(survey),
    `Next:\n${steps.map((step, index) => `  ${index + 1}. ${step}\n`).join('')}`,
  ];
  print(['', ...sections].join('\n'));
  return 0;
}
