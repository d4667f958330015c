import type { Argument, Objection } from '../argument.js';
import type { Value } from '../expansion.js';

/** Judges a command that another one runs, as `xargs` does. */
export type JudgeCommand = (words: Argument[]) => Objection;

/** A command's arguments, sorted by what its program takes them for. */
export interface Call {
  options: { name: string; value?: Argument }[];
  operands: Argument[];
  /** How many options stand before the first operand. All of them, unless set. */
  leadingOptions?: number;
}

/** One allowed way to call a program. A command is allowed when it fits any form of its name. */
export interface Form {
  /** Programs, or programs with their subcommands, between commas. */
  names: string;
  /**
   * The options that neither write nor run anything, between spaces. `-n=` takes a value, attached
   * or as the next word; `-U?` takes one only if it is attached, as any long option may. `-NUM` is
   * `-5` and the like. Left out, the program has no other kind, or `check` reads the arguments.
   */
  options?: string;
  /** One of these options must be there, as `--list` must in `git branch --list NAME`. */
  needs?: string;
  /** Arguments that are refused whatever else holds. */
  except?: RegExp;
  /** The program reads no options after its first operand, on at least one system. */
  optionsComeFirst?: true;
  /** How many words after `--` are sure not to be read as options. All of them, unless set. */
  safeAfterDashes?: number;
  maxOperands?: number;
  operandsMatch?: RegExp;
  /** For what the fields above cannot say. */
  check?: (call: Call, judgeCommand: JudgeCommand) => Objection;
  /**
   * People approve it with any arguments in order to read, and the options that are left out do no
   * more than save or show its output, as `git diff --output` does. Only `onlyReads` goes by this.
   */
  isEverydayReading?: true;
  /** What it prints, given arguments that match once each has a space before it. */
  prints?: [RegExp, Value][];
  /** Whole command lines. The tests hold the guard to them, and the fuzzer starts from them. */
  allows: string[];
  refuses?: string[];
}
