import { toJsonSchema } from '@valibot/to-json-schema';
import { policyFileSchema } from '../src/policy/schema.js';
import { renderRulesPage } from '../src/report/rule-docs.js';

/** The files that are made from the source, by path. */
export function generatedFiles(): Record<string, string> {
  // JSON Schema cannot say that a date exists; its `date` format comes closest.
  const schema = toJsonSchema(policyFileSchema, { ignoreActions: ['check'] });
  return {
    'policies/schema.json': `${JSON.stringify({ title: 'subagent-policy', ...schema }, null, 2)}\n`,
    'docs/rules.md': renderRulesPage(),
  };
}
