import type { PolicyError } from '../policy/parse.js';
import { policyFile } from './support/example.js';
import type { NamedViolation, Rule } from './support/rule.js';

export const policyInvalid: Rule = {
  id: 'policy-invalid',
  severity: 'error',
  catches: 'A change that leaves the policy unable to load.',
  why: 'Once it is merged, no later pull request can be checked until the policy is repaired.',
  mend: 'Correct the line that the finding names. `subagent-policy check --policy FILE` tries a policy before you commit it.',
  example: {
    fails: policyFile('defaults:', '  modles: [haiku]'),
    passes: policyFile('defaults:', '  models: [haiku]'),
  },
};

export function invalidPolicy({ place, reason }: PolicyError): NamedViolation {
  const cause = { place, reason, help: 'Correct it before merging, or every later check fails.' };
  return { agent: '', subject: 'policy', effect: 'The policy does not load', cause };
}
