// What one release makes of a project's files.
import type { Fault, Spot } from '../shared/config-file.js';
import type { Release } from './catalog.js';
import type { MarkdownFile, OpenCodeFile } from './files.js';
import type { Rule } from './rules.js';

export interface ProjectFiles {
  /** In the order in which they apply. */
  configs: readonly OpenCodeFile[];
  markdown: readonly MarkdownFile[];
  /** Set when one of the JSON files does not parse. */
  brokenConfig?: Fault;
}

export interface Definition {
  name: string;
  release: Release;
  /** Each map that adds to it, in the order in which they apply. */
  spots: readonly Spot[];
  /** OpenCode's rules and the project's. Every agent but a built-in one has the same list. */
  inheritedRules: readonly Rule[];
  /** These come after them. */
  ownRules: readonly Rule[];
  /** It can be the main conversation, whose children are not held to its rules. */
  canBePrimary: boolean;
}

export interface Reading {
  release: Release;
  /** Where the files leave it open what a name means, each possibility. */
  agents: readonly Definition[];
  /** OpenCode's default, and then the project's rules. */
  globalRules: readonly Rule[];
  /** The agents that it passes over, and why. */
  faults: readonly { spot: Spot; fault: Fault }[];
}
