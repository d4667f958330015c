import { matchesName, matchesTool } from '../policy/limits.js';
import type { Policy } from '../policy/policy.js';
import type { Finding } from './finding.js';

/** Marks the findings that an exception excuses, or used to. `today` is a UTC date. */
export function applyExceptions(findings: Finding[], { exceptions }: Policy, today: string): void {
  for (const finding of exceptions.length > 0 ? findings : []) {
    const { status, rule, agent, tool } = finding;
    const matching = exceptions.filter(
      (exception) =>
        exception.rules.includes(rule) &&
        (!exception.tools || (tool !== undefined && matchesTool(exception.tools, tool))) &&
        agent !== '' &&
        matchesName([exception.agent], agent),
    );
    const isExcused = matching.some(({ expires }) => !expires || today <= expires);
    if (!isExcused) finding.expired = matching[0]?.expires;
    else if (status === 'new') finding.status = 'excepted';
  }
}
