import type { Command, ParsedScript, SyntaxNode } from 'unbash';
import type { Behaviour } from './behaviour.js';

export type Language = 'sh' | 'bash' | 'python' | 'javascript' | 'typescript' | 'other';

export function isShell(language: Language | undefined): language is 'sh' | 'bash' {
  return language === 'sh' || language === 'bash';
}

export function isJavaScriptOrTypeScript(language: Language | undefined): boolean {
  return language === 'javascript' || language === 'typescript';
}

export type Use =
  | 'run'
  | 'source'
  /** Handed to something that is not seen, which may run it or read it. */
  | 'named'
  /** An argument of one of the repository's scripts. */
  | 'handed'
  /** Read as text, so that its layout matters. */
  | 'read'
  /** Read by something that would parse JSON. */
  | 'parse'
  /** Only its presence is tested. */
  | 'test'
  /** The value is the code itself, as in `sh -c`. */
  | 'inline'
  | 'node-import'
  | 'python-import'
  | 'package-script'
  | 'make';

/** A place where a script may use another file. */
export interface Reference {
  use: Use;
  /** What the expression may come to, with the markers of symbolic-path.ts. */
  values: string[];
  /** The working folder at that place, if the script has changed it. */
  folder?: string;
  /** The interpreter that is named. A file that is run without one is run directly. */
  language?: Language;
  /** The script's arguments, or the targets of `make`. */
  operands?: string[];
  /** Finding nothing here is usual, as for `name` in `from package import name`. */
  isOptional?: boolean;
  hasBackslashes?: boolean;
  /** It is a guess, which holds only for files in the script's own folder or below. */
  isNearbyOnly?: boolean;
  /** The interpreter is given options, such as `-e` for a shell. */
  hasOptions?: boolean;
  /** The values are then commands, which the `pyproject.toml` in this folder may map to modules. */
  project?: string;
  /** A package script that may be looked up in any workspace. */
  inWorkspaces?: boolean;
}

export function hasUse({ use }: Reference, ...uses: Use[]): boolean {
  return uses.includes(use);
}

export function isImport(reference: Reference): boolean {
  return hasUse(reference, 'node-import', 'python-import');
}

/** An import that loads a module into this process. `python -m` has operands, and starts a new one. */
export function importsLibrary(reference: Reference): boolean {
  return isImport(reference) && !reference.operands;
}

/** As in `./guard.sh`, where the file's mode and `#!` line decide how it starts. */
export function runsDirectly({ use, language }: Reference): boolean {
  return use === 'run' && !language;
}

/** A script's structure, without its comments, layout and quote style. */
export type Outline =
  | string
  | Outline[]
  /** Literal text that is sent to standard error. */
  | { kind: 'message'; text: string }
  /** A statement that only sends literal text there, and that the script could do without. */
  | { kind: 'notice'; spelled: Outline }
  /** A path to another file. */
  | {
      kind: 'reference';
      reference: Reference;
      /** As it is written, which counts when its file is not known. */
      spelled: Outline;
      /** What still counts once its file is known: the steps that build the path, without its text. */
      rest: Outline;
      /** The `bash` of `bash g.sh`. */
      interpreter?: string;
    };

/** What one simple command of a shell script runs. */
export type ShellCall =
  { kind: 'program'; name: string | undefined } | { kind: 'code'; reference: Reference };

export interface ShellSyntax {
  kind: 'shell';
  root: ParsedScript;
  calls: ReadonlyMap<Command, ShellCall>;
  /** The scripts in each command's `$(...)` and their like. */
  substitutions: ReadonlyMap<Command, SyntaxNode[]>;
}

type Ending =
  | ShellSyntax
  /** Code that never runs in a script of its own may still be called once it is imported. */
  | { kind: 'known'; whenRun: Behaviour; whenImported: Behaviour };

/** All that a script's text tells, wherever the script lives. */
export interface Script {
  outline: Outline;
  /** Its names and strings, without comments. */
  text: string;
  references: Reference[];
  ending: Ending;
  /** Where it surely fails to parse. */
  syntaxError?: { line: number };
  mayReadStdin: boolean;
  readsArguments?: boolean;
  /** It may look at what it, or a script that it runs, sends to standard error. */
  capturesStderr?: boolean;
  /** It writes a file, or changes what its scripts are given or how they start. */
  interferes?: boolean;
  /** It starts installed programs, which may be written in any language. */
  startsPrograms?: boolean;
  /** It opens or starts a file whose path could not be worked out. */
  usesUnknownFile?: boolean;
  /** Folders that it adds to Python's module path. */
  moduleFolders?: string[];
  /** It surely reaches a `require` that it does not define. */
  needsRequire?: boolean;
  hasModuleSyntax?: boolean;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
