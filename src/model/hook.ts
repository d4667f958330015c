import type { Blocking, UsedFile } from '../scripts/analysis.js';
import type { Place } from '../util/source-file.js';

/** Something that runs, with all that it depends on. The ids ignore comments, layout and moves. */
export interface Program {
  /** As written. */
  text: string;
  place: Place;
  /** The command line alone. */
  commandId: string;
  /** The command line, its scripts and their libraries, and the settings that reach them. */
  codeId: string;
  /** The files that it reads. */
  dataId: string;
  files: readonly UsedFile[];
  /** Where the settings that reach it stand, by their name and value. */
  settings: ReadonlyMap<string, Place>;
}

/** What a hook is matched to: tools, or for some events agents. */
export type Matcher =
  { kind: 'all' } | { kind: 'names'; names: readonly string[] } | { kind: 'pattern'; text: string };

export type GuardLimit = { kind: 'allow-list'; entries: string[] } | { kind: 'deny-list' };

export interface Doubt {
  kind: 'setting' | 'rewriting-hook' | 'own-file' | 'timeout' | 'unnamed-agent';
  /** The setting's name, or the hook's command. */
  name: string;
  place: Place;
}

export interface Hook extends Program {
  /** Its name in a sentence, for a guard that is not a command. */
  title?: string;
  /** The host's name for the moment at which it runs. */
  event: string;
  /** Whether it stands in an agent's own file, or applies to a whole project. */
  owner: 'agent' | 'project';
  matcher: Matcher;
  /** Whether it sees some calls of a tool. */
  touches(tool: string): boolean;
  /** Whether it sees every call of a tool. */
  covers(tool: string): boolean;
  /** Whether it runs for this agent by name, rather than for every agent. */
  picksOut(agentName: string): boolean;
  /** False for a guard that is wired for other agents. */
  appliesTo(agentName: string): boolean;
  /** Whether its command or its scripts hold a word, such as an agent's name. */
  mentions(word: string): boolean;
  /** Whether it can stop a call that it sees. */
  blocking: Blocking;
  /** It runs at another moment than a guard, and might refuse a prompt, a permission or a new setting. */
  refusesOtherwise?: boolean;
  /** Set for a released copy of our guard. */
  ownGuard?: GuardLimit;
  /** What could defeat our guard, or stop it from running. */
  doubt?: Doubt;
  /** It can skip the permission prompt. */
  canApprove: boolean;
  /** It can replace the call after the guards have seen it. */
  canRewrite: boolean;
  /** When it crashes, the call is refused. */
  failsClosed: boolean;
  /** In seconds. A hook that times out lets the call through. */
  timeout: number;
  /** It still finds its script after the conversation changes folder. */
  isAnchored: boolean;
  /** It acts and decides only through the scripts that it runs. */
  isJustScripts: boolean;
}

/** Equal for two programs with the same code and the same data. */
export function contentIdOf({ codeId, dataId }: Program): string {
  return `${codeId} ${dataId}`;
}

export function mightBlock({ blocking }: Hook): boolean {
  return blocking.kind !== 'never';
}

/** A hook that can only refuse calls gives an agent nothing. */
export function onlyBlocks(hook: Hook): boolean {
  return mightBlock(hook) && !hook.canApprove && !hook.canRewrite;
}

function matcherIncludes(outer: Matcher, inner: Matcher): boolean {
  switch (outer.kind) {
    case 'all':
      return true;
    case 'names':
      return inner.kind === 'names' && inner.names.every((name) => outer.names.includes(name));
    case 'pattern':
      return inner.kind === 'pattern' && inner.text === outer.text;
  }
}

/** Equal for two hooks that are the same. The data files count only for a hook that decides. */
export function identityOfHook(hook: Hook): string {
  const decides = mightBlock(hook) || hook.canApprove || hook.canRewrite;
  return `${hook.event}\0${hook.codeId}\0${decides ? hook.dataId : ''}`;
}

/** Whether `hook` is `old`, and runs on no call that `old` did not. */
export function runsNoMoreThan(hook: Hook, old: Hook): boolean {
  return identityOfHook(hook) === identityOfHook(old) && matcherIncludes(old.matcher, hook.matcher);
}

/**
 * Whether `hook` is `old`, and still stops all that it did. A wider matcher counts as looser too:
 * under `Bash` a Monitor call is shown to the script as Bash, but under `Bash|Monitor` it arrives
 * as Monitor, which a script that checks the tool's name lets through.
 */
export function blocksNoLessThan(hook: Hook, old: Hook, tools: readonly string[]): boolean {
  return (
    runsNoMoreThan(hook, old) &&
    matcherIncludes(hook.matcher, old.matcher) &&
    tools.every((tool) => hook.covers(tool) || (!old.covers(tool) && hook.touches(tool))) &&
    mightBlock(hook) &&
    hook.timeout >= old.timeout &&
    (hook.failsClosed || !old.failsClosed) &&
    (hook.isAnchored || !old.isAnchored)
  );
}
