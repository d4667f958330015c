import { parseArgs } from 'node:util';
import { CheckError, messageOf } from '../util/errors.js';
import { inlineCode, listOf, nearest } from '../util/text.js';

export const USAGE = `Usage: subagent-policy COMMAND [OPTIONS]

  check                      Judge every agent in the working tree
    --base REF               ... only what the change since REF makes worse
    --head REF               ... up to REF instead of the working tree
    --staged                 ... up to what is staged (the base defaults to HEAD)
    --pr OWNER/REPO#N        ... a pull request, through the API, posting nothing
    --org NAME               ... every repository of an organisation, on its default branch
    --agents-dir DIR         ... a plain folder of agent files
    --verbose                List every finding, rather than group those that are alike
    --policy FILE            Use this file, preset or owner/repo/file.yml@ref
    --minimum-policy FILE    ... and this one too: a path on the base, a preset or a remote file
    --format FORMAT          text, json, markdown, sarif or github
  inventory                  List every agent with what it can really do
    --user                   ... and your own and the managed ones
    --agents JSON            ... and those given to Claude Code for one run
    --org NAME               ... in every repository of an organisation
    --policy FILE            Take roles from this policy
    --format FORMAT          text, json, markdown, csv or html
  history [RANGE]            Judge each past commit as if it were a pull request
    --since DATE             ... from this day on
    --agent NAME             ... as the audit trail of one agent
    --policy FILE            Use this policy rather than today's
    --minimum-policy FILE    ... and this one too
    --format FORMAT          text, json, markdown, csv or html
  usage [NAME]...            Show what agents really used, from Claude Code's transcripts
    --require NAME           Fail unless that agent ran in the latest conversation
    --format FORMAT          text or json
  probe [NAME]...            Run the repository's hooks on sample calls, to see what gets through
    --command TEXT           ... and on this command, which is never run
    --format FORMAT          text or json
  init [--guard] [--force]   Write a policy and the workflows, and wire the guard
    --action OWNER/REPO@SHA  Pin the Action to this commit
  guard NAME...              Limit these agents' shells to commands that only read
    --allow ENTRY            ... and to \`github-read\`, or a pattern such as 'npm test *'
  guard --all                Refuse destructive commands to every subagent
  fix [--dry-run]            Apply the safe fixes; takes --base, --policy and --minimum-policy
  explain [RULE]             Describe a rule, or list them all
  demo                       Check a sample pull request

Exit codes: 0 pass, 1 fail, 2 could not check.
--pr, --org and remote policies read GITHUB_TOKEN or GH_TOKEN, and GITHUB_API_URL.
`;

const OPTIONS = {
  base: { type: 'string' },
  head: { type: 'string' },
  staged: { type: 'boolean' },
  pr: { type: 'string' },
  policy: { type: 'string' },
  'minimum-policy': { type: 'string' },
  format: { type: 'string' },
  user: { type: 'boolean' },
  org: { type: 'string' },
  verbose: { type: 'boolean' },
  'agents-dir': { type: 'string' },
  agents: { type: 'string' },
  since: { type: 'string' },
  agent: { type: 'string' },
  require: { type: 'string', multiple: true },
  command: { type: 'string', multiple: true },
  action: { type: 'string' },
  guard: { type: 'boolean' },
  allow: { type: 'string', multiple: true },
  all: { type: 'boolean' },
  force: { type: 'boolean' },
  'dry-run': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

type OptionName = keyof typeof OPTIONS;
type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];
export type Arguments = Options & { operands?: string[] };

const COMMAND_OPTIONS = {
  check: [
    'base',
    'head',
    'staged',
    'pr',
    'org',
    'agents-dir',
    'verbose',
    'policy',
    'minimum-policy',
    'format',
  ],
  inventory: ['user', 'agents', 'org', 'policy', 'format'],
  history: ['since', 'agent', 'policy', 'minimum-policy', 'format'],
  usage: ['require', 'format'],
  probe: ['command', 'format'],
  init: ['guard', 'force', 'action'],
  guard: ['allow', 'all'],
  fix: ['base', 'policy', 'minimum-policy', 'dry-run'],
  explain: [],
  demo: [],
} satisfies Record<string, OptionName[]>;

export type CommandName = keyof typeof COMMAND_OPTIONS;

const MOST_OPERANDS: Record<string, number> = {
  explain: 1,
  history: 1,
  guard: Infinity,
  usage: Infinity,
  probe: Infinity,
};

const EXCLUSIVE: [OptionName, OptionName][] = [
  ['head', 'staged'],
  ['pr', 'base'],
  ['pr', 'head'],
  ['pr', 'staged'],
  ...(['base', 'staged', 'pr'] as const).flatMap((option): [OptionName, OptionName][] => [
    ['org', option],
    ['agents-dir', option],
  ]),
  ['org', 'agents-dir'],
  ['user', 'org'],
  ['agents', 'org'],
  ['all', 'allow'],
];

function usageError(message: string): CheckError {
  return new CheckError(`${message} See \`subagent-policy --help\`.`);
}

/** Picks a named thing, or says which name was probably meant. */
export function choose<Value>(kind: string, name: string, choices: Record<string, Value>): Value {
  if (Object.hasOwn(choices, name)) {
    return choices[name] as Value;
  }
  const names = Object.keys(choices);
  const guess = nearest(name, names, 3);
  throw new CheckError(
    `There is no ${kind} ${inlineCode(name)}. ${guess ? `Did you mean ${inlineCode(guess)}?` : `Use ${listOf(names.map(inlineCode), 'or', 30)}.`}`,
  );
}

function parseWords(argv: string[]): {
  values: Options;
  positionals: string[];
  /** The name of each option, as often as it was given. */
  given: OptionName[];
} {
  try {
    const { tokens, ...parsed } = parseArgs({
      args: argv,
      options: OPTIONS,
      allowPositionals: true,
      tokens: true,
    });
    return { ...parsed, given: tokens.flatMap((one) => (one.kind === 'option' ? one.name : [])) };
  } catch (error) {
    throw usageError(`${messageOf(error).split(/\.?\n|\. /, 1)[0]}.`);
  }
}

export function parseCommandLine(argv: string[]): { command?: CommandName; args: Arguments } {
  const { values, positionals, given } = parseWords(argv);
  const [name, ...operands] = positionals;
  if (values.help || values.version || name === 'help') {
    return { args: { ...values, operands } };
  }
  if (name === undefined) {
    throw usageError(`Name a command: ${listOf(Object.keys(COMMAND_OPTIONS), 'or')}.`);
  }

  const allowed: string[] = choose<string[]>('command', name, COMMAND_OPTIONS);
  const [foreign] = Object.keys(values).filter((option) => !allowed.includes(option));
  const [empty] = Object.entries(values).filter(([, value]) => [value].flat().includes(''));
  const [extra] = operands.slice(MOST_OPERANDS[name] ?? 0);
  const clash = EXCLUSIVE.find((pair) => pair.every((option) => option in values));
  // The last would win, and a policy or a folder would go unchecked in silence. Another format loses nothing.
  const repeated = given.find(
    (option, index) =>
      typeof values[option] === 'string' && option !== 'format' && given.indexOf(option) < index,
  );
  if (foreign) {
    throw usageError(`${inlineCode(name)} has no option --${foreign}.`);
  }
  if (empty) {
    throw usageError(`--${empty[0]} needs a value.`);
  }
  if (repeated) {
    throw usageError(`--${repeated} takes one value, and was given twice.`);
  }
  if (extra !== undefined) {
    throw usageError(`${inlineCode(name)} does not take ${inlineCode(extra)}.`);
  }
  if (clash) {
    throw usageError(`Use --${clash[0]} or --${clash[1]}, not both.`);
  }
  if (values.head && !values.base) {
    throw usageError('--head needs --base.');
  }
  return { command: name as CommandName, args: { ...values, operands } };
}
