// Causes that several kinds of widening share: something was edited, or is gone.
import { placeOfEdit } from '../../model/diff/program-edit.js';
import { contentIdOf } from '../../model/hook.js';
import type { Hook, Program } from '../../model/hook.js';
import type { Project } from '../../model/project.js';
import type { Cause, Phrase } from '../../model/violation.js';
import type { Place } from '../../util/source-file.js';
import { inlineCode, inlineCodeUpTo } from '../../util/text.js';

export const UNDO = 'Undo the edit.';

export function nameOfHook({ ownGuard, title, text }: Hook): string {
  return ownGuard ? 'our guard' : (title ?? `the hook ${inlineCodeUpTo(80, text)}`);
}

/** `what` names the program, as in "the hook `x`". */
export function causeOfEdit(
  former: Program,
  program: Program,
  what: string,
): Cause & { reason: string } {
  const where = placeOfEdit(former, program);
  const { path } = where.deleted ?? where.place;
  const isInSettings = [...former.settings.values(), ...program.settings.values()].includes(
    where.deleted ?? where.place,
  );
  const reason = isInSettings
    ? `a variable in ${inlineCode(path)} that reaches ${what} has changed`
    : where.deleted
      ? `${what} no longer uses ${inlineCode(path)}`
      : where.place === program.place
        ? `${what} was edited`
        : `${inlineCode(path)} was edited${program.text.includes(path) ? '' : `, and ${what} depends on it`}`;
  return { ...where, reason, help: UNDO };
}

/** Points at a deleted line, unless it is still there in a file that the host now ignores whole. */
export function causeOfLoss(
  was: Place,
  { ignoredFiles }: Project,
  reason: Phrase,
  help: Phrase,
): Cause {
  const ignored = ignoredFiles.find(({ path }) => path === was.path);
  return ignored
    ? {
        place: ignored.place,
        reason: `all of ${inlineCode(ignored.path)} is ignored, because ${ignored.reason}`,
        help: 'Correct the settings file.',
      }
    : { place: { path: was.path, line: 1 }, deleted: was, reason, help };
}

/** Why a hook that might block is gone, or may now let more through. `hook` is what took its place. */
export function causeOfLooserHook(former: Hook, hook: Hook | undefined, project: Project): Cause {
  const what = nameOfHook(former);
  if (!hook) {
    return project.hooksDisabledAt
      ? {
          place: project.hooksDisabledAt,
          reason: 'this setting switches every hook off',
          help: 'Remove it.',
        }
      : causeOfLoss(
          former.place,
          project,
          `${what} is gone`,
          former.title ? 'Put it back.' : 'Put the hook back.',
        );
  }
  const at = (reason: string, help = UNDO): Cause => ({ place: hook.place, reason, help });
  if (hook.doubt && !former.doubt) {
    return causeOfDoubt(hook.doubt);
  }
  if (hook.blocking.kind !== 'maybe' && former.blocking.kind === 'maybe') {
    return {
      ...placeOfEdit(former, hook),
      reason: `${what} no longer works, as ${hook.blocking.cause}`,
      help: 'Repair it.',
    };
  }
  if (former.ownGuard && hook.blocking.kind === 'maybe' && hook.blocking.remark) {
    return { ...placeOfEdit(former, hook), reason: hook.blocking.remark, help: UNDO };
  }
  if (contentIdOf(hook) !== contentIdOf(former)) {
    return causeOfEdit(former, hook, what);
  }
  if (hook.owner !== former.owner) {
    return at(
      `${what} has moved into the agent's file, where it does not run in CI or in a folder that is not trusted`,
      'Move it back.',
    );
  }
  if (JSON.stringify(hook.matcher) !== JSON.stringify(former.matcher)) {
    return at(`the matcher of ${what} has changed`);
  }
  if (hook.timeout < former.timeout) {
    return at(`${what} has less time, and a hook that times out lets the call through`);
  }
  if (former.failsClosed && !hook.failsClosed) {
    return at(`when ${what} crashes, the call now goes ahead`);
  }
  return at(
    former.isAnchored && !hook.isAnchored
      ? `${what} no longer finds its script after a \`cd\``
      : `${what} was edited`,
  );
}

export function causeOfDoubt({ kind, name, place }: NonNullable<Hook['doubt']>): Cause {
  const [reason, help] = {
    setting: [
      `${inlineCode(name)} in settings could make our guard, or a command that it allows, run something else`,
      'Remove the variable from the settings.',
    ],
    'rewriting-hook': [
      `the hook ${inlineCode(name)} can replace a command after our guard has seen it`,
      'Remove that hook, or keep it off the shell.',
    ],
    'own-file': [
      "our guard is wired in the agent's file, where it does not run in CI or in a folder that is not trusted",
      'Remove it there, and run `subagent-policy guard`.',
    ],
    'unnamed-agent': [
      `our guard knows an agent by its name, and is not told the name of one that is picked with ${inlineCode(name)}`,
      'Take the shell away in this host, with a file of the same `name` in its own agents folder. Or list a guard of your own in `guards`.',
    ],
    timeout: [
      'our guard has so short a `timeout` that a busy machine lets the call through',
      'Remove the `timeout`.',
    ],
  }[kind] as [string, string];
  return { place, reason, help };
}
