// The table of agents against what they can do, and its filters.
import type { InventoryAgent } from '../../check/inventory.js';
import { HOST_TITLES } from '../../model/project.js';
import type { ToolClass } from '../../model/tools.js';
import { EXPOSURES, exposureOf, hasShell, isExposedReviewer, worstFirst } from './exposure.js';
import type { Exposure } from './exposure.js';
import { distinctAgents } from '../../model/names.js';
import { bullets, code, joined, markup } from '../html/markup.js';
import type { Child, Markup } from '../html/markup.js';
import { choice, switches, tagged } from '../html/filters.js';
import { mark, table } from '../html/page.js';
import type { Column, Tone } from '../html/page.js';

type Label = readonly [tone: Tone, text: string, meaning: string];

export const EXPOSURE_LABELS: Record<Exposure, Label> = {
  'can-write': [
    'bad',
    'Can write',
    'It holds a tool that writes, delegates or calls an MCP server, or a shell with no guard.',
  ],
  'may-write': [
    'doubt',
    'May write',
    'It has a shell, or a command that runs on its behalf, that is not known to only read.',
  ],
  'cannot-write': [
    'good',
    'Cannot write',
    'No tool, shell or command of its own can change anything. It may still reach the network.',
  ],
};

const SHELL_LABELS = {
  none: ['bad', 'No guard', 'Its shell runs any command that the session permits.'],
  unverified: [
    'doubt',
    'Unverified',
    'A hook might block some commands, but nobody has vouched for it, so it counts for nothing.',
  ],
  'deny-list': [
    'doubt',
    'Deny list',
    'Destructive commands are refused. That stops accidents, not intent.',
  ],
  'listed-script': [
    'plain',
    'Guarded',
    'A script that the policy vouches for sees each command, or a sandbox holds it.',
  ],
  'allow-list': ['plain', 'Allow list', 'Its shell runs only the commands on a list.'],
} satisfies Record<string, Label>;

const CLASSES: [string, ToolClass][] = [
  ['Write', 'write'],
  ['Delegate', 'delegate'],
  ['Network', 'network'],
  ['MCP', 'mcp'],
];

const markOf = ([tone, text]: Label): Markup => mark(tone, text);
const YES = markup`<span role="img" aria-label="yes">&#9679;</span>`;

function shellLabelOf(agent: InventoryAgent): Label | undefined {
  const { bashGuard, bashGuardKind = 'listed-script' } = agent;
  const kind = bashGuard === 'effective' ? bashGuardKind : bashGuard;
  return hasShell(agent) ? SHELL_LABELS[kind] : undefined;
}

function tagsOf(
  agent: InventoryAgent,
): Record<'status' | 'shell' | 'role' | 'holds', readonly string[]> {
  const shell = shellLabelOf(agent);
  return {
    status: [EXPOSURE_LABELS[exposureOf(agent)][1]],
    shell: [shell?.[1] ?? 'No shell'],
    role: agent.roles,
    holds: [
      ...CLASSES.flatMap(([title, one]) => (agent.capabilities.includes(one) ? title : [])),
      ...(agent.commands.length > 0 ? ['Commands'] : []),
    ],
  };
}

/** Nothing for the default mode. */
export function modeMark(mode: string): Child {
  return mode !== 'default' && mark(mode === 'bypassPermissions' ? 'bad' : 'plain', mode);
}

function nameCell(agent: InventoryAgent): Markup {
  const {
    name,
    path,
    repository,
    tools,
    exceptTools,
    bashAllows = [],
    commands,
    overriddenBy,
    permissionMode,
  } = agent;
  const fact = (title: string, value: Child): Child =>
    value && markup`<dt>${title}</dt> <dd>${value}</dd> `;
  const words = (items: readonly string[]): Child => items.length > 0 && code(items.join(', '));
  const facts = [
    fact('File', code(path)),
    fact('Overridden by', overriddenBy && code(overriddenBy)),
    fact(agent.inheritsAll ? 'Tools, inherited' : 'Tools', words(tools) || 'None'),
    fact('Except', words(exceptTools)),
    fact('Its shell may run', bullets(bashAllows.map(code))),
    fact('Commands that run on its behalf', bullets(commands.map(code))),
    fact('Model', code(agent.model)),
  ];
  const asides = [repository, overriddenBy && 'overridden'].filter(Boolean).join(', ');
  const mode = modeMark(permissionMode);
  return markup`<details><summary><b><bdi>${name}</bdi></b> ${asides && markup`<span class="dim">${asides}</span>`}${mode && [' ', mode]}</summary> <dl>${facts}</dl></details>`;
}

const COLUMNS: Column<InventoryAgent>[] = [
  { title: 'Agent', of: nameCell },
  { title: 'Status', width: 'word', of: (agent) => markOf(EXPOSURE_LABELS[exposureOf(agent)]) },
  {
    title: 'Roles',
    width: 'word',
    of: (agent) =>
      joined(
        agent.roles.map((role) =>
          role === 'reviewer' && isExposedReviewer(agent) ? mark('bad', role) : role,
        ),
        ' ',
      ),
  },
  {
    title: 'Shell',
    width: 'word',
    of: (agent) => {
      const label = shellLabelOf(agent);
      return label && markOf(label);
    },
  },
  ...CLASSES.map(([title, one]): Column<InventoryAgent> => ({
    title,
    width: 'tick',
    of: ({ capabilities }) => capabilities.includes(one) && YES,
  })),
  { title: 'Commands', width: 'tick', of: ({ commands }) => commands.length || undefined },
  { title: 'Host', width: 'word', of: ({ host }) => HOST_TITLES[host] },
];

export function agentFilters(agents: readonly InventoryAgent[]): Child {
  const tags = agents.map(tagsOf);
  return [
    choice(
      'status',
      'Status',
      tags.map(({ status }) => status),
      EXPOSURES.map((one) => EXPOSURE_LABELS[one][1]),
    ),
    choice(
      'role',
      'Role',
      tags.map(({ role }) => role),
    ),
    choice(
      'shell',
      'Shell',
      tags.map(({ shell }) => shell),
      [...Object.values(SHELL_LABELS).map(([, text]) => text), 'No shell'],
    ),
    switches('holds', 'Only agents with', [...CLASSES.map(([title]) => title), 'Commands']),
  ];
}

export function agentMatrix(agents: readonly InventoryAgent[]): Child {
  const key = [...Object.values(EXPOSURE_LABELS), ...Object.values(SHELL_LABELS)].map(
    (label) => markup`<dt>${markOf(label)}</dt><dd>${label[2]}</dd>`,
  );
  const numbers = new Map(
    distinctAgents(agents).flatMap((inHosts, number) => inHosts.map((agent) => [agent, number])),
  );
  return [
    markup`<details><summary class="dim">Worst first, with a row for each host that loads an agent. What the labels mean</summary><dl class="key">${key}</dl></details>`,
    table(COLUMNS, worstFirst(agents), (agent) =>
      tagged(
        { ...tagsOf(agent), host: HOST_TITLES[agent.host], repository: agent.repository },
        numbers.get(agent),
      ),
    ),
  ];
}
