import type { CommandAnalysis, CommandLine } from '../../scripts/analysis.js';
import { getOrCreate } from '../../util/collections.js';
import type { LoadCache } from '../load-cache.js';
import type { FileText, RevisionFiles } from '../revision-files.js';
import { readFrontmatter } from './frontmatter/frontmatter.js';
import type { Frontmatter, Unparsed } from './frontmatter/frontmatter.js';
import type { FieldCache } from './frontmatter/yaml-fields.js';
import { compileMatcher } from './hooks/matcher.js';
import type { CompiledMatcher } from './hooks/matcher.js';

class ClaudeCache {
  readonly frontmatterByBlob = new Map<string, Frontmatter | Unparsed>();
  readonly fields: FieldCache = new Map();
  readonly matchers = new Map<string, CompiledMatcher>();
}

/**
 * Whose scripts are read. What a project's formatter, server or start-up hook runs matters only when
 * it changes, so a revision that is compared with no other needs just those that bear on an agent.
 */
export type ScriptScope = 'all' | 'guards';

/** One revision, with what has been worked out from it so far. */
export class Reader {
  private readonly parsed: ClaudeCache;
  private readonly commands = new Map<string, Promise<CommandAnalysis>>();

  constructor(
    readonly files: RevisionFiles,
    private readonly cache: LoadCache,
    readonly scope: ScriptScope = 'all',
  ) {
    this.parsed = cache.part(ClaudeCache);
  }

  frontmatter({ entry, text }: FileText): Frontmatter | Unparsed {
    const { frontmatterByBlob, fields } = this.parsed;
    return getOrCreate(frontmatterByBlob, entry.id, () => readFrontmatter(text ?? '', fields));
  }

  matcher(text: string): CompiledMatcher {
    return getOrCreate(this.parsed.matchers, text, () => compileMatcher(text));
  }

  /** Lines with the same project folder have the same `env`, so that is no part of the key. */
  analyse(line: CommandLine): Promise<CommandAnalysis> {
    return getOrCreate(this.commands, JSON.stringify(line), async () => {
      // The parsers are large, and most repositories have no hooks.
      const { analyseCommand, ScriptCache } = await import('../../scripts/analyse.js');
      const analysis = await analyseCommand(line, this.files.tree, this.cache.part(ScriptCache));
      for (const { path, source } of analysis.files) {
        this.files.noteJudged(path, source?.text);
      }
      return analysis;
    });
  }
}
