import type { Loaded, SkippedFile } from '../../model/snapshot.js';
import { THE_TOOLS } from '../../model/violation.js';
import type { Lint } from '../../model/violation.js';
import { stemOf } from '../../tree/tree.js';
import { inlineCode, squash } from '../../util/text.js';
import { isMeantAsAgent } from '../claude/misplaced.js';
import { below, idOfSpot, placeAt } from '../shared/config-file.js';
import type { Fault, Spot } from '../shared/config-file.js';
import { mapAt } from '../shared/shapes.js';
import { globalAccess, textOf } from './access.js';
import type { OpenCodeAgent } from './agent.js';
import { ACTIONS, IGNORED_LIMITS, RENAMED_ACTIONS } from './catalog.js';
import { whyDenialFails } from './causes.js';
import type { MarkdownFile } from './files.js';
import type { ProjectFiles, Reading } from './reading.js';
import { flattened, listedRules, ownRuleMap } from './rules.js';

const rule = 'ineffective-restriction';

function ineffective(spot: Spot, text: string, reason: string, help: string): Lint {
  return {
    rule,
    subject: text,
    effect: `is not limited by ${inlineCode(text)}`,
    cause: { place: placeAt(spot), reason, help },
  };
}

function lintIgnoredLimits(spot: Spot): Lint[] {
  return Object.keys(mapAt(spot))
    .filter(
      (key) =>
        IGNORED_LIMITS.includes(squash(key)) ||
        (key === 'permissions' && !Array.isArray(mapAt(spot)[key])),
    )
    .map((key) =>
      ineffective(
        below(spot, key),
        key,
        'OpenCode ignores that key',
        'Deny tools under `permission`.',
      ),
    );
}

/** A denial that is spelled so that neither release takes it for the tool that it means. */
function lintMisspeltActions(spot: Spot): Lint[] {
  const isReal = (action: string): boolean =>
    ACTIONS.some((names) => names[1] === action || names[2] === action);
  const old = flattened(ownRuleMap(spot)).flatMap((denial) => {
    const lower = denial.action.toLowerCase();
    const meant = lower === 'write' ? 'edit' : lower;
    return lower !== denial.action && isReal(meant) ? { denial, meant } : [];
  });
  const listed = listedRules(below(spot, 'permissions')).flatMap((denial) => {
    const meant = RENAMED_ACTIONS.get(denial.action);
    return meant ? { denial, meant } : [];
  });
  return [...old, ...listed]
    .filter(({ denial }) => denial.effect !== 'allow')
    .map(({ denial, meant }) =>
      ineffective(
        denial.spot ?? spot,
        textOf(denial),
        `no action is named ${inlineCode(denial.action)}`,
        `Write ${inlineCode(meant)}.`,
      ),
    );
}

function lintFailedDenials(agent: OpenCodeAgent): Lint[] {
  return agent.grant.tools.flatMap((tool) => {
    const cause = whyDenialFails(agent, tool);
    return cause ? { rule, subject: tool, tool, effect: ['still holds ', THE_TOOLS], cause } : [];
  });
}

function lintFrontmatter({ source, unread, repairedAt }: Partial<MarkdownFile>): Lint[] {
  if (unread) {
    return [
      {
        rule: 'ignored-field',
        subject: 'frontmatter',
        effect: 'loads with every tool',
        cause: unread,
      },
    ];
  }
  if (!source || repairedAt === undefined) {
    return [];
  }
  const cause = {
    place: source.line(repairedAt),
    reason: 'this line is not valid YAML, and only a repair lets OpenCode read the limits',
    help: 'Put the value in quotes.',
  };
  return [
    {
      rule: 'ambiguous-frontmatter',
      severity: 'warning',
      subject: 'repair',
      effect: 'depends on a repair of its frontmatter',
      cause,
    },
  ];
}

export function lintAgent(agent: OpenCodeAgent): Lint[] {
  const { spots } = agent;
  return [
    ...spots.flatMap(({ file }) => lintFrontmatter(file)),
    ...spots.flatMap(lintIgnoredLimits),
    ...spots.flatMap(lintMisspeltActions),
    ...lintFailedDenials(agent),
  ];
}

/** The project's rules come after those of the built-in agents. */
function lintBuiltIns(reading: Reading): Loaded['lints'] {
  const editing = globalAccess(reading, []).find(({ tool }) => tool === 'Edit');
  const { deciding } = editing ?? {};
  if (!deciding?.spot || deciding.effect !== 'allow') {
    return [];
  }
  const cause = {
    place: placeAt(deciding.spot),
    reason: `${inlineCode(textOf(deciding))} for the whole project overrides their own rules`,
    help: 'Remove it. Editing is allowed by default to the agents that are meant to edit.',
  };
  return [
    {
      rule,
      host: 'opencode',
      agent: deciding.spot.file.path,
      subject: 'built-in agents',
      effect: 'lets the built-in `plan` and `explore` agents write',
      cause,
    },
  ];
}

function lintNotes(markdown: readonly MarkdownFile[]): Loaded['lints'] {
  return markdown
    .filter(
      ({ path, source, promptOffset, unread }) =>
        promptOffset === 0 && !unread && isMeantAsAgent(path, source.text) === 'no',
    )
    .map(({ stem, source }) => ({
      ...({ rule, host: 'opencode' } as const),
      agent: stem,
      subject: 'file',
      effect: 'loads as an agent',
      cause: {
        place: source.line(1),
        reason: 'OpenCode takes every Markdown file in this folder for one',
        help: 'Move it out of the folder.',
      },
    }));
}

export function lintProject(
  files: ProjectFiles,
  [first, second]: [Reading, Reading],
  agents: readonly OpenCodeAgent[],
): Pick<Loaded, 'skipped' | 'lints'> {
  const loaded = new Set(agents.flatMap(({ spots }) => spots.map(idOfSpot)));
  const skip = (path: string, fault: Fault): SkippedFile => ({
    host: 'opencode',
    path,
    ...fault,
    isAgent: 'surely',
  });
  const stopping = new Set(first.faults.map(({ spot }) => idOfSpot(spot)));
  const passedOver = second.faults.filter(({ spot }) => !loaded.has(idOfSpot(spot)));
  const skipped = new Set(passedOver.map(({ spot }) => idOfSpot(spot)));
  const stopsAll = (fault: Fault): Fault => ({
    ...fault,
    reason: `${fault.reason}, and release 1 then loads no agent at all`,
  });
  return {
    skipped: [
      ...(files.brokenConfig ? [skip(files.brokenConfig.place.path, files.brokenConfig)] : []),
      ...passedOver.map(({ spot, fault }) =>
        skip(spot.file.path, stopping.has(idOfSpot(spot)) ? stopsAll(fault) : fault),
      ),
    ],
    lints: [
      ...first.faults
        .filter(({ spot }) => !skipped.has(idOfSpot(spot)))
        .map(({ spot, fault }) => ({
          ...({ rule: 'invalid-value', host: 'opencode' } as const),
          agent: String(spot.keys.at(-1) ?? stemOf(spot.file.path)),
          subject: 'release 1',
          effect: 'has an invalid value',
          cause: stopsAll(fault),
        })),
      ...lintBuiltIns(second),
      ...lintNotes(files.markdown),
    ],
  };
}
