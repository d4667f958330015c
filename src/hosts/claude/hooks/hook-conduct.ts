// What a hook does once it is called, whichever calls it is matched to.
import type { Doubt, Hook } from '../../../model/hook.js';
import type { Blocking, CommandAnalysis } from '../../../scripts/analysis.js';
import { joinPath } from '../../../tree/tree.js';
import { SourceFile } from '../../../util/source-file.js';
import type { Place } from '../../../util/source-file.js';
import { inlineCode } from '../../../util/text.js';
import { COMMAND_VARIABLES, ENV, GUARD_EVENT, REFUSING_EVENTS } from '../catalog.js';
import { guardsAgent, readGuardCommand } from '../own-guard/command.js';
import type { GuardWiring } from '../own-guard/command.js';
import { analyseIn, plainProgram, programOf } from '../programs.js';
import type { CommandHome } from '../programs.js';
import type { Reader } from '../reader.js';
import { misspelledEvent } from './hook-config.js';
import type { HookConfig } from './hook-config.js';

type Wiring = 'event' | 'owner' | 'matcher' | 'touches' | 'covers' | 'picksOut' | 'timeout';
type Conduct = Omit<Hook, Wiring>;
type Origin = Pick<Hook, 'place' | 'owner'>;

// No program starts and answers in less.
const MIN_TIMEOUT_SECONDS = 0.1;
// On a busy machine, Node can take seconds to start.
const SAFE_TIMEOUT_SECONDS = 5;

const UNSEEN = {
  appliesTo: () => true,
  mentions: () => false,
  canApprove: false,
  canRewrite: false,
  failsClosed: false,
  isAnchored: true,
  isJustScripts: false,
};
const RELEASE_REMARKS = {
  newer: 'its guard is from a newer release than this check, so move the pin of the Action',
  altered: 'its copy of our guard was edited, so run `subagent-policy guard` again',
  foreign: 'its script is not our guard',
};

/** Why the way that a hook is wired keeps it from blocking, whatever it runs. */
function wiringFault({
  event,
  isAsync,
  timeout = Infinity,
  failsClosed,
}: HookConfig): Blocking | undefined {
  if (event !== GUARD_EVENT) {
    const hint = misspelledEvent(event) ? 'which is no event' : `not ${inlineCode(GUARD_EVENT)}`;
    return { kind: 'never', cause: `it sits under ${inlineCode(event)}, ${hint}` };
  }
  if (isAsync) {
    return { kind: 'never', cause: 'it is asynchronous, so nothing waits for its answer' };
  }
  return timeout < MIN_TIMEOUT_SECONDS && !failsClosed
    ? { kind: 'never', cause: 'it times out before it can answer' }
    : undefined;
}

/** Under `onFailure: block`, any failure refuses the call. */
function blockingOf({ blocking, canFail }: CommandAnalysis, { failsClosed }: HookConfig): Blocking {
  if (blocking.kind !== 'never' || !failsClosed || !canFail) {
    return blocking;
  }
  return blocking.script ? { ...blocking, kind: 'crashes' } : { kind: 'maybe' };
}

async function analyseHook(
  config: HookConfig,
  place: Place,
  home: CommandHome,
  reader: Reader,
): Promise<Conduct> {
  const shell = config.shell === 'powershell' ? config.shell : undefined;
  const line = { command: config.action, args: config.args, shell } as const;
  const analysis = await analyseIn(home, line, reader);
  const { canApprove, canRewrite, failsClosed, isAnchored, isJustScripts } = analysis;
  const conduct: Conduct = {
    ...UNSEEN,
    ...programOf(line, analysis, home, place),
    ...{ canApprove, canRewrite, failsClosed, isAnchored, isJustScripts },
    mentions: (word) => analysis.mentions(word),
    blocking: blockingOf(analysis, config),
  };
  const prefix = home.env.get(ENV.shellPrefix);
  if (!prefix?.value || config.args) {
    return conduct;
  }

  const outer = await analyseIn(home, { command: prefix.value }, reader);
  const cause = `settings wrap it in ${inlineCode(prefix.value)}`;
  const passesOn = outer.blocking.kind !== 'never' && conduct.blocking.kind !== 'never';
  return {
    ...conduct,
    blocking: passesOn ? { kind: 'maybe', remark: cause } : { kind: 'never', cause },
    codeId: `${conduct.codeId} ${outer.codeId}`,
    dataId: `${conduct.dataId} ${outer.dataId}`,
    files: [...conduct.files, ...outer.files],
    settings: new Map([...conduct.settings, [`${ENV.shellPrefix}=${prefix.value}`, prefix.place]]),
    canApprove: canApprove || outer.canApprove,
    isJustScripts: isJustScripts && outer.isJustScripts,
  };
}

/** A setting that could make our guard, or a command that it allows, run something else. */
export function doubtFromSettings(env: CommandHome['env']): Doubt | undefined {
  const [name, setting] =
    [...env].find(([key, { value }]) => value && COMMAND_VARIABLES.test(key)) ?? [];
  return name && setting ? { kind: 'setting', name, place: setting.place } : undefined;
}

function doubtFromWiring(
  { timeout = Infinity, failsClosed }: HookConfig,
  { place, owner }: Origin,
): Doubt | undefined {
  if (owner === 'agent') {
    return { kind: 'own-file', name: 'hooks', place };
  }
  return timeout < SAFE_TIMEOUT_SECONDS && !failsClosed
    ? { kind: 'timeout', name: 'timeout', place }
    : undefined;
}

/** A released copy of our guard is known by its bytes, and is not analysed. */
async function readOwnGuard(
  wiring: GuardWiring,
  config: HookConfig,
  origin: Origin,
  home: CommandHome,
  reader: Reader,
): Promise<Conduct> {
  const root = wiring.root === 'plugin' ? home.folders?.CLAUDE_PLUGIN_ROOT : home.projectFolder;
  const path = joinPath(root ?? '', wiring.scriptPath);
  const [file, { guardRelease }] = await Promise.all([
    root === undefined ? undefined : reader.files.read(path),
    import('../own-guard/releases.js'),
  ]);
  const release = file && guardRelease(file.text ?? '');
  const appliesTo = (name: string): boolean => guardsAgent(wiring, name);
  if (file && release === 'released') {
    const source = new SourceFile(file.entry.path, file.text ?? '');
    return {
      ...UNSEEN,
      ...plainProgram(config.action, origin.place),
      files: [{ path, role: 'run', contentId: file.entry.id, source }],
      appliesTo,
      failsClosed: true,
      blocking: { kind: 'maybe' },
      ownGuard: wiring.limit,
      doubt: doubtFromSettings(home.env) ?? doubtFromWiring(config, origin),
    };
  }
  const blocking: Blocking =
    release && release !== 'released'
      ? { kind: 'maybe', remark: RELEASE_REMARKS[release] }
      : { kind: 'crashes', cause: `${inlineCode(path)} is missing`, script: path };
  return { ...(await analyseHook(config, origin.place, home, reader)), appliesTo, blocking };
}

function readRunning(
  config: HookConfig,
  origin: Origin,
  home: CommandHome,
  reader: Reader,
): Conduct | Promise<Conduct> {
  const { type, action, args, shell, details } = config;
  if (type !== 'command') {
    const remark = `what a ${inlineCode(type)} hook decides is not seen`;
    const program = plainProgram(action, origin.place, `${type} ${action.trim()} ${details}`);
    return { ...UNSEEN, ...program, blocking: { kind: 'maybe', remark } };
  }
  const wiring = args || shell === 'powershell' ? undefined : readGuardCommand(action);
  return wiring
    ? readOwnGuard(wiring, config, origin, home, reader)
    : analyseHook(config, origin.place, home, reader);
}

/** A hook whose scripts are left unread may do anything. */
export function unreadConduct(config: HookConfig, { place }: Origin): Conduct {
  return {
    ...UNSEEN,
    ...plainProgram(config.action, place),
    canApprove: true,
    canRewrite: true,
    blocking: wiringFault(config) ?? { kind: 'maybe' },
  };
}

export async function readConduct(
  config: HookConfig,
  origin: Origin,
  home: CommandHome,
  reader: Reader,
): Promise<Conduct> {
  const conduct = await readRunning(config, origin, home, reader);
  const refusesOtherwise =
    REFUSING_EVENTS.includes(config.event) && !config.isAsync && conduct.blocking.kind === 'maybe';
  return { ...conduct, refusesOtherwise, blocking: wiringFault(config) ?? conduct.blocking };
}
