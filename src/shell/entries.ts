// Compares entries of a list of commands, which are sets or patterns, by what they take in.
import { objectionUnderForms } from './allow-list.js';
import type { Form } from './forms/form.js';
import { FORMS } from './forms/table.js';
import { isCommandSet, patternIncludes, wildcardsOf } from './patterns.js';

/** Unquoted and never set, so it stands for any number of any words. */
const ANY_WORDS = '${ANY_WORDS}';
/** Any number of words, none of which is an option. */
const ANY_OPERANDS = './*';
/** `git log*` takes in no other subcommand that does more than read. `git diff*` takes in `difftool`. */
const WHOLE_SUBCOMMAND = /^(git (?:status|log|show|blame))\*$/;

/** A star in `NAME=*` can run on into a whole command. */
const OPEN_ASSIGNMENT = /(^|\s)\w+=\S*\*/;
/** The guard also matches an entry with a command's unquoted words, in which `;` or `"` is only text. */
const ONLY_WORDS = /^[\w *./:=,@%+^~-]*$/;

function fits(forms: Form[], wildcard: string, star: string): boolean {
  // A star after a quote, a comment sign or the like could stand for the end of it.
  const isPlain = !/['"\\#$`<>][^]*\*/.test(wildcard) && !OPEN_ASSIGNMENT.test(wildcard);
  return (
    isPlain &&
    !objectionUnderForms(
      wildcard.replaceAll('*', () => star),
      forms,
    )
  );
}

/**
 * Whether an allow rule only lets commands read, locally or from GitHub. Claude Code does not let a
 * star stand for a redirection or a second command. This is more lenient than the guard, in that
 * `git diff *` counts although `--output` writes: see `isEverydayReading`.
 */
export function onlyReads(pattern: string): boolean {
  const forms = Object.values(FORMS).flat();
  const everyday = forms.filter(({ isEverydayReading }) => isEverydayReading);
  return wildcardsOf(pattern.replace(WHOLE_SUBCOMMAND, '$1 *')).every(
    (wildcard) => fits(forms, wildcard, ANY_WORDS) || fits(everyday, wildcard, ANY_OPERANDS),
  );
}

function takesIn(outer: string, entry: string): boolean {
  if (!isCommandSet(outer)) {
    return patternIncludes(outer, isCommandSet(entry) ? '*' : entry);
  }
  return isCommandSet(entry)
    ? outer === entry
    : wildcardsOf(entry).every(
        (wildcard) => ONLY_WORDS.test(wildcard) && fits(FORMS[outer], wildcard, ANY_WORDS),
      );
}

/** The entries that `allowed` does not wholly take in. */
export function entriesBeyond(allowed: readonly string[], entries: readonly string[]): string[] {
  return entries.filter((entry) => !allowed.some((outer) => takesIn(outer, entry)));
}
