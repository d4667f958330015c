import { countAgents } from '../model/snapshot.js';
import type { Snapshot } from '../model/snapshot.js';
import { PolicyError } from '../policy/parse.js';
import type { Revisions } from '../tree/merge.js';
import { groupBy } from '../util/collections.js';
import type { Approvals } from './approvals.js';
import { changesIn, widenedFilesIn } from './changes.js';
import type { CheckContext } from './context.js';
import { evaluateChange } from './evaluate-change.js';
import { expiredExceptions, idleParts } from './idle-policy.js';
import { loadChange } from './load-change.js';
import type { LoadedChange } from './load-change.js';
import { relocateFindings } from './relocate.js';
import { fromMinimum, worstOf } from './result.js';
import type { CheckResult, Notice, SignOffState } from './result.js';
import { judgeTrack } from './sign-off.js';
import type { TrackResult } from './sign-off.js';

/** The files of a revision's agents, settings and hooks. */
export function judgedFilesIn({ agents, skipped, projects }: Snapshot): string[] {
  return [
    ...agents.map(({ source }) => source.path),
    ...skipped.map(({ place }) => place.path),
    ...projects.flatMap(({ configPaths }) => configPaths),
    ...[...agents, ...projects].flatMap(({ hooks }) =>
      hooks.flatMap(({ files }) => files.map(({ path }) => path)),
    ),
  ];
}

/** The files in which a conflict is worth a notice. */
function judgedPaths({ before, after, tracks }: LoadedChange): string[] {
  return [tracks[0].inForce.label, ...judgedFilesIn(before), ...judgedFilesIn(after)];
}

async function noticesOn(
  change: LoadedChange,
  { findings }: TrackResult,
  today: string,
): Promise<Notice[]> {
  const [{ inForce, previous, proposed }] = change.tracks;
  const conflicts = await change.conflictsAmong(judgedPaths(change));
  // What is idle in the policy is told to whoever edits it, and not on every pull request.
  const isEdited =
    !(proposed instanceof PolicyError) && findings.some(({ rule }) => rule === 'policy-change');
  return [
    ...(previous instanceof PolicyError ? [{ kind: 'policy-repair' } as const] : []),
    ...conflicts.map((path) => ({ kind: 'conflict', path }) as const),
    ...expiredExceptions(inForce, today),
    ...(isEdited
      ? idleParts(proposed, await evaluateChange(change, proposed.policy, today), today)
      : []),
  ];
}

/** A sign-off is disregarded only if no policy counts it. */
function signOffStateOf(
  results: TrackResult[],
  approvers: readonly string[],
): SignOffState | undefined {
  if (results.every(({ signOffs }) => !signOffs)) {
    return undefined;
  }
  const byLogin = [
    ...groupBy(
      results.flatMap(({ signOffs = [] }) => signOffs),
      ({ signOff }) => signOff.login,
    ).values(),
  ];
  const best = byLogin.map((all) => all.find(({ kind }) => kind === 'counts') ?? all[0]);
  return {
    approvers,
    liftsErrors: results.some(({ liftsErrors }) => liftsErrors),
    signed: best.flatMap(({ kind, signOff: { login, at, reason } }) =>
      kind === 'counts' ? { login, at, reason } : [],
    ),
    disregarded: best.flatMap((one) =>
      one.kind === 'disregarded' ? { login: one.signOff.login, reason: one.reason } : [],
    ),
  };
}

/** Judges a change by what merging it would make worse. Without `approvals`, nobody can sign off. */
export async function checkChange(
  revisions: Revisions,
  context: CheckContext,
  approvals?: Approvals,
): Promise<CheckResult> {
  const change = await loadChange(revisions, context);
  const [ownTrack, ...otherTracks] = change.tracks;
  const own = await judgeTrack(change, ownTrack, context, approvals);
  const others = await Promise.all(
    otherTracks.map(async (track) => {
      const result = await judgeTrack(change, track, context, approvals);
      return track.kind === 'minimum'
        ? { ...result, findings: fromMinimum(result.findings) }
        : result;
    }),
  );
  const findings = others.reduce((sofar, other) => worstOf(sofar, other.findings), own.findings);
  return {
    isChange: true,
    policyLabel: ownTrack.inForce.label,
    agentCount: countAgents(own.evaluation.snapshot),
    findings: await relocateFindings(findings, change),
    changes: changesIn(own.evaluation),
    widenedFiles: widenedFilesIn(own.evaluation),
    notices: await noticesOn(change, own, context.today),
    signOff: signOffStateOf([own, ...others], ownTrack.inForce.policy.approvers),
    snapshot: change.after,
    cache: change.cache,
  };
}
