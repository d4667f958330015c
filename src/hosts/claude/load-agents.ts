import type { SkippedFile } from '../../model/snapshot.js';
import { MAX_AGENT_FILES } from '../../util/input-caps.js';
import { SourceFile } from '../../util/source-file.js';
import type { FileText, RevisionFiles } from '../revision-files.js';
import { pluginAgentName, whySkipped } from './agent-file.js';
import type { SkipReason } from './agent-file.js';
import type { ClaudeAgent, ClaudeProject } from './agent.js';
import { defineAgent, DefinitionCache } from './define-agent.js';
import { NO_FRONTMATTER } from './frontmatter/frontmatter.js';
import { isMeantAsAgent } from './misplaced.js';
import type { PluginParts } from './plugins/read-plugin.js';
import type { Reader } from './reader.js';

const TOO_LARGE = { reason: 'it is larger than the limit of 1 MiB', help: 'Shorten it.', line: 1 };

export async function readAgentFiles(
  paths: readonly string[],
  files: RevisionFiles,
): Promise<FileText[]> {
  const found = paths.map((path) =>
    files.readBelow(path, (file) => file.endsWith('.md'), { most: MAX_AGENT_FILES }),
  );
  return (await Promise.all(found)).flat();
}

/** The agents of one project, and the files that Claude Code passes over there. */
export function loadAgents(
  files: readonly FileText[],
  project: ClaudeProject,
  plugin: PluginParts | undefined,
  reader: Reader,
): { agents: ClaudeAgent[]; skipped: SkippedFile[] } {
  const agents: ClaudeAgent[] = [];
  const skipped: SkippedFile[] = [];
  const cache = new DefinitionCache();

  const load = (file: FileText): void => {
    const { path, entry, text } = file;
    const source = new SourceFile(entry.path, text ?? '');
    const skip = ({ reason, help, line }: SkipReason): void => {
      const isAgent = text === null ? 'surely' : isMeantAsAgent(path, text);
      skipped.push({ host: 'claude', path, place: source.line(line), reason, help, isAgent });
    };
    if (text === null) {
      return skip(TOO_LARGE);
    }
    const read = reader.frontmatter(file);
    const [frontmatter, unparsed] =
      read.kind === 'parsed' ? [read, undefined] : [NO_FRONTMATTER, read];
    // A plugin's agent is never skipped by itself: if it does not parse, it loads with every tool.
    const fault = plugin
      ? plugin.fault && { ...plugin.fault, line: 1 }
      : (unparsed ?? whySkipped(frontmatter));
    if (fault) {
      return skip(fault);
    }
    const written = frontmatter.fields.get('name')?.value;
    const name = plugin
      ? pluginAgentName(plugin.name, plugin.agentPaths, path, written)
      : (written as string);
    agents.push(
      defineAgent({ name, path, blobId: entry.id, source, project, frontmatter, unparsed }, cache),
    );
  };

  for (const file of files) {
    try {
      load(file);
    } catch (error) {
      reader.files.refuse(file.path, error);
    }
  }
  return { agents, skipped };
}
