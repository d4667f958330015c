// The entries of `exceptions` that would excuse some findings, ready to paste.
import type { Finding } from '../check/finding.js';
import type { FindingGroup } from '../check/groups.js';
import { parseRemote, presetNamed } from '../policy/load.js';
import { POLICY_PATH } from '../policy/paths.js';
import { groupBy, unique } from '../util/collections.js';
import { escapeCharacter, formatNumber, inlineCode } from '../util/text.js';

export interface ExceptionAdvice {
  /** A sentence that says where the lines go. */
  where: string;
  /** YAML. Empty where the policy can take no exception. */
  lines: string[];
}

/** A YAML value that matches this text alone, although the policy reads it as a glob. */
function literal(text: string): string {
  if (/^[A-Za-z][\w-]*$/.test(text) && !/^(null|true|false)$/i.test(text)) {
    return text;
  }
  return JSON.stringify(text.replace(/[*?[\]{}()\\]/g, '\\$&')).replace(
    /[^ -~]|[<#]/g,
    escapeCharacter,
  );
}

// Any other tool, such as a permission rule, is not a name that `tools` takes.
const isToolName = (tool: string | undefined): tool is string => /^[\w*.-]+$/.test(tool ?? '');

function entryOf(agent: string, findings: readonly Finding[]): string[] {
  const tools = unique(findings.map(({ tool }) => tool)).filter(isToolName);
  const asValue = (tool: string): string => (/^[A-Z]\w+$/.test(tool) ? tool : `'${tool}'`);
  return [
    `  - agent: ${literal(agent)}`,
    `    rules: [${unique(findings.map(({ rule }) => rule)).join(', ')}]`,
    ...(tools.length > 0 ? [`    tools: [${tools.map(asValue).join(', ')}]`] : []),
    '    reason: Say here why it needs this.',
  ];
}

/** As narrow as the policy allows. A renamed agent needs the exception under both of its names. */
function entriesOf(findings: readonly Finding[]): string[] {
  const named = findings.flatMap((finding) =>
    [finding.agent, finding.formerName ?? []].flat().map((name) => ({ name, finding })),
  );
  const entries = groupBy(named, ({ name, finding }) => `${isToolName(finding.tool)} ${name}`);
  return [...entries.values()].flatMap((same) =>
    entryOf(
      same[0].name,
      same.map(({ finding }) => finding),
    ),
  );
}

function adviceFor(policy: string, findings: readonly [Finding, ...Finding[]]): ExceptionAdvice {
  const [{ isFromMinimum }] = findings;
  const lines = ['exceptions:', ...entriesOf(findings)];
  const name = `${isFromMinimum ? 'the minimum policy ' : ''}${inlineCode(policy)}`;
  if (parseRemote(policy)) {
    return { where: `Ask the owners of ${name} to add this to it.`, lines };
  }
  if (!presetNamed(policy)) {
    return {
      where: `Add this to ${name}. If that has \`exceptions\` already, leave out the first line.`,
      lines,
    };
  }
  if (isFromMinimum) {
    const where = `The minimum policy is the preset ${inlineCode(policy)}, which takes no exceptions. Its owners can put a file that extends it in its place.`;
    return { where, lines: [] };
  }
  const file = inlineCode(POLICY_PATH);
  return policy === 'recommended'
    ? { where: `Save this as ${file}.`, lines: ['version: 1', ...lines] }
    : {
        where: `Save this as ${file}, and have the check use that in place of ${name}.`,
        lines: ['version: 1', `extends: ${policy}`, ...lines],
      };
}

/**
 * One piece of advice for each policy that needs an exception. The agent's other errors of the same
 * cause go in too, so that the exception is all that is left to approve.
 */
export function exceptionsFor(groups: readonly FindingGroup[]): ExceptionAdvice[] {
  const keyOf = ({ agent, isFromMinimum }: Finding): string => `${isFromMinimum} ${agent}`;
  const wanted = groups.flatMap(({ findings }) => {
    const policies = new Map(
      findings.flatMap((finding) =>
        finding.wayThrough?.kind === 'exception'
          ? [[keyOf(finding), finding.wayThrough.policy]]
          : [],
      ),
    );
    return findings.flatMap((finding) => {
      const policy = finding.wayThrough && policies.get(keyOf(finding));
      return policy ? { policy, finding } : [];
    });
  });
  return [...groupBy(wanted, ({ policy }) => policy)].map(([policy, [first, ...rest]]) =>
    adviceFor(policy, [first.finding, ...rest.map(({ finding }) => finding)]),
  );
}

/** In place of a long exception, where to get it. */
export function abridged(advice: ExceptionAdvice, mostLines: number): ExceptionAdvice {
  const { length } = advice.lines;
  const where = `The exception has ${formatNumber(length)} lines. \`subagent-policy check --base BRANCH --verbose\` prints it, as does the Action's log.`;
  return length > mostLines ? { where, lines: [] } : advice;
}
