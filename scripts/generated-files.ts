import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { parsePolicy } from '../src/policy/parse.js';
import { policyFileSchema } from '../src/policy/schema.js';
import { renderRulesPage } from '../src/report/rule-docs.js';

const PRESETS = ['recommended', 'strict', 'none'];

/** Nearly every policy builds on a preset, and parsing that would be a tenth of a small check. */
function presetsModule(): string {
  const entries = PRESETS.map((name) => {
    const { content } = parsePolicy(name, readFileSync(`policies/${name}.yml`, 'utf8'));
    return `  ${name}: ${JSON.stringify(content)},`;
  });
  return [
    '// `npm run generate` makes this from the files in policies/. Edit those.',
    "import type { PolicyFile } from './schema.js';",
    '',
    `export const PRESET_FILES: Record<${PRESETS.map((name) => `'${name}'`).join(' | ')}, PolicyFile> = {`,
    ...entries,
    '};',
    '',
  ].join('\n');
}

/** The files that are made from the source, by path. */
export function generatedFiles(): Record<string, string> {
  // JSON Schema cannot say that a date exists; its `date` format comes closest.
  const schema = toJsonSchema(policyFileSchema, { ignoreActions: ['check'] });
  return {
    'policies/schema.json': `${JSON.stringify({ title: 'subagent-policy', ...schema }, null, 2)}\n`,
    'src/policy/presets.ts': presetsModule(),
    'docs/rules.md': renderRulesPage(),
  };
}
