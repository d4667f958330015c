import { onlyReads } from '../../shell/entries.js';
import { loosenedCalls } from '../call-rules.js';
import type { CallRules, LoosenedCalls } from '../call-rules.js';
import type { Trust } from '../guards.js';
import { identityOfHook } from '../hook.js';
import type { Hook } from '../hook.js';
import { raisesProjectMode } from '../modes.js';
import { rulesBeyond } from '../permission-rules.js';
import type { PermissionRule } from '../permission-rules.js';
import type { Opening, Project } from '../project.js';
import { diffHooks } from './hook-diff.js';
import type { ProjectWidening } from './widening.js';

type Rules = readonly PermissionRule[];
type ClassOf = Trust['classOf'];

function only(rules: Rules, ...effects: PermissionRule['effect'][]): Rules {
  return rules.filter(({ effect }) => effects.includes(effect));
}

/** Deny beats ask, and ask beats allow. Allowing what only reads is no widening. */
export function diffRules(before: Rules, after: Rules, classOf: ClassOf): ProjectWidening[] {
  if (before.length + after.length === 0) {
    return [];
  }
  const doesMoreThanRead = ({ tools, calls }: PermissionRule): boolean =>
    tools.some((tool) => classOf(tool) !== 'read') &&
    !(calls.kind === 'commands' && onlyReads(calls.pattern));
  const settled = [...only(before, 'allow'), ...only(after, 'ask', 'deny')];
  const added = rulesBeyond(only(after, 'allow'), settled).filter(doesMoreThanRead);
  const dropped = [
    ...rulesBeyond(only(before, 'deny'), only(after, 'deny')),
    ...rulesBeyond(only(before, 'ask'), only(after, 'ask', 'deny')),
  ];
  return [
    ...added.map((rule): ProjectWidening => ({ kind: 'rule-added', rule })),
    ...dropped.map((rule): ProjectWidening => ({ kind: 'rule-dropped', rule })),
  ];
}

export function diffCallRules(
  before: readonly CallRules[] | undefined,
  after: readonly CallRules[] | undefined,
  classOf: ClassOf,
): Extract<ProjectWidening, { kind: 'calls-loosened' }>[] {
  // Being let to read is no widening, but losing a rule that kept some files from being read is.
  const counts = ({ tool, overruled }: LoosenedCalls): boolean =>
    classOf(tool) !== 'read' ||
    overruled.some(({ written, pattern }) => written && pattern !== '*');
  return (before && after ? loosenedCalls(before, after) : [])
    .filter(counts)
    .map((calls) => ({ kind: 'calls-loosened', ...calls }));
}

export function diffProjectHooks(
  before: readonly Hook[],
  after: readonly Hook[],
): ProjectWidening[] {
  const { added, loosened } = diffHooks(before, after);
  const kept = new Set(
    [...after, ...added.flatMap(({ former }) => former ?? [])].map(identityOfHook),
  );
  const gone = before.filter((hook) => hook.refusesOtherwise && !kept.has(identityOfHook(hook)));
  return [
    ...gone.map((former): ProjectWidening => ({ kind: 'hook-loosened', former })),
    ...added.map((change): ProjectWidening => ({ kind: 'hook-added', ...change })),
    ...loosened.map((change): ProjectWidening => ({ kind: 'hook-loosened', ...change })),
  ];
}

function diffOpenings(before: Project, after: Project): ProjectWidening[] {
  const keyOf = ({ kind, name }: Opening): string => `${kind} ${name}`;
  const earlier = new Map(before.openings.map((opening) => [keyOf(opening), opening]));
  const namesBefore = new Set([...before.openings, ...before.restrictions].map(({ name }) => name));
  const wasOpen = ({ kind, name }: Opening): boolean =>
    before.openings.some((old) => old.kind === kind && old.takesIn?.(name));
  return after.openings
    .map((opening) => ({ kind: 'opening', opening, former: earlier.get(keyOf(opening)) }) as const)
    .filter(({ opening, former }) => opening.codeId !== former?.codeId && !wasOpen(opening))
    .filter(({ opening: { within } }) => within === undefined || namesBefore.has(within));
}

function diffRestrictions(before: Project, after: Project): ProjectWidening[] {
  const kept = new Set(after.restrictions.map(({ name }) => name));
  return before.restrictions
    .filter(({ name, within }) => !kept.has(name) && (within === undefined || kept.has(within)))
    .filter(({ name }) => !after.restrictions.some(({ takesIn }) => takesIn?.(name)))
    .map((restriction) => ({ kind: 'restriction-dropped', restriction }));
}

/** What a change to settings, hooks and servers lets happen. These can reach the project's agents. */
export function diffProjects(before: Project, after: Project, classOf: ClassOf): ProjectWidening[] {
  if (before.changeKey === after.changeKey) {
    return [];
  }
  const isRaised = raisesProjectMode(before.mode?.value, after.mode?.value);
  return [
    ...diffRules(before.rules, after.rules, classOf),
    ...diffCallRules(before.callRules, after.callRules, classOf),
    ...(isRaised ? [{ kind: 'mode-raised', from: before.mode, to: after.mode } as const] : []),
    ...diffOpenings(before, after),
    ...diffRestrictions(before, after),
    ...diffProjectHooks(before.hooks, after.hooks),
  ];
}
