import { POLICY_PATH } from '../policy/paths.js';

/** Files by path. Null deletes one. */
export type ExampleFiles = Record<string, string | null | { symlink: string }>;

/** Two changes to the same base: one that the rule catches, and one that it lets through. */
export interface Example {
  base?: ExampleFiles;
  fails: ExampleFiles;
  passes: ExampleFiles;
}

export function agentText(name: string, ...lines: string[]): string {
  const description = lines.some((line) => line.startsWith('description:'))
    ? []
    : ['description: Does one job.'];
  return ['---', `name: ${name}`, ...description, ...lines, '---', ''].join('\n');
}

export function agentFile(name: string, ...lines: string[]): ExampleFiles {
  return { [`.claude/agents/${name}.md`]: agentText(name, ...lines) };
}

export function policyFile(...lines: string[]): ExampleFiles {
  return { [POLICY_PATH]: ['version: 1', ...lines, ''].join('\n') };
}

export function settingsFile(settings: object): ExampleFiles {
  return { '.claude/settings.json': `${JSON.stringify(settings)}\n` };
}
