import type {
  Inventory,
  InventoryAgent,
  InventoryProject,
  InventorySkill,
  RepositoryOutcome,
} from '../../check/inventory.js';
import { HOST_TITLES } from '../../model/project.js';
import type { HostId } from '../../model/project.js';
import { count, formatNumber, inlineCode, listOf } from '../../util/text.js';
import { agentFilters, agentMatrix, EXPOSURE_LABELS, modeMark } from './agent-matrix.js';
import { EXPOSURES, exposureOf, isExposedReviewer, worstFirst } from './exposure.js';
import { distinctAgents } from '../../model/names.js';
import { code, markup, prose, someBullets } from '../html/markup.js';
import type { Child } from '../html/markup.js';
import { choice, filters, listSection, tagged } from '../html/filters.js';
import { mark, notice, page, table, tiles } from '../html/page.js';
import type { Column, Figure } from '../html/page.js';

interface Section {
  id: string;
  title: string;
  size: number;
  body: Child;
}

interface Row {
  repository?: string;
  host?: HostId;
}

const MOST_LINES = 4;

const tagsOf = ({ repository, host }: Row): Record<keyof Row, string[]> => ({
  repository: repository ? [repository] : [],
  host: host ? [HOST_TITLES[host]] : [],
});
const listed = (texts: readonly string[]): Child => someBullets(texts.map(code), MOST_LINES);
const named = (name: Child, ...asides: (string | undefined)[]): Child =>
  markup`${name} <div class="dim">${asides.filter(Boolean).join(', ')}</div>`;

const PROJECT_COLUMNS: Column<InventoryProject>[] = [
  {
    title: 'Project',
    of: ({ path, repository, host, plugin, mainAgent, permissionMode }) => [
      named(
        code(path),
        repository,
        HOST_TITLES[host],
        plugin && `plugin ${plugin}`,
        mainAgent && `runs as ${mainAgent}`,
      ),
      modeMark(permissionMode),
    ],
  },
  { title: 'Allowed unasked', of: ({ rules }) => listed(rules.allow) },
  {
    title: 'Held back',
    of: ({ rules: { deny, ask }, restrictions }) =>
      someBullets(
        [
          ...deny.map((rule) => ['deny ', code(rule)]),
          ...ask.map((rule) => ['ask ', code(rule)]),
          ...restrictions.map(code),
        ],
        MOST_LINES,
      ),
  },
  {
    title: 'Hooks',
    width: 'wide',
    of: ({ hooks }) =>
      someBullets(
        hooks.map(({ event, command }) => [`${event} `, code(command)]),
        MOST_LINES,
      ),
  },
  {
    title: 'Also loads or opens',
    of: ({ openings }) =>
      someBullets(
        openings.map(({ kind, name }) => [`${kind} `, code(name)]),
        MOST_LINES,
      ),
  },
];

const SKILL_COLUMNS: Column<InventorySkill>[] = [
  {
    title: 'Skill',
    of: ({ name, repository, path }) => named(markup`<b><bdi>${name}</bdi></b>`, repository, path),
  },
  { title: 'Allowed unasked', width: 'wide', of: ({ preapproved }) => listed(preapproved) },
  { title: 'Commands that it runs', width: 'wide', of: ({ commands }) => listed(commands) },
  { title: 'Runs as', width: 'word', of: ({ runsAs }) => runsAs },
];

const SKIPPED_COLUMNS: Column<Inventory['skipped'][number]>[] = [
  { title: 'File', of: ({ path, repository }) => named(code(path), repository) },
  { title: 'Why', of: ({ reason }) => prose(reason) },
];

const EXCEPTION_COLUMNS: Column<Inventory['exceptions'][number]>[] = [
  { title: 'Agent', width: 'wide', of: ({ agent, repository }) => named(code(agent), repository) },
  { title: 'Rules', width: 'name', of: ({ rules }) => listed(rules) },
  { title: 'Tools', width: 'name', of: ({ tools = [] }) => listed(tools) },
  { title: 'Reason', of: ({ reason }) => reason },
  { title: 'Expires', width: 'word', of: ({ expires = 'Never' }) => expires },
];

const REPOSITORY_COLUMNS: Column<RepositoryOutcome & Row>[] = [
  {
    title: 'Repository',
    width: 'wide',
    of: ({ name, archived }) => [name, archived && ' (archived)'],
  },
  {
    title: 'Status',
    width: 'word',
    of: ({ status }) => (status === 'failed' ? mark('bad', status) : status),
  },
  { title: 'Note', of: ({ reason = '' }) => prose(reason) },
];

function sectionOf<Item extends Row>(
  title: string,
  columns: Column<Item>[],
  rows: readonly Item[],
): Section {
  const body = table(columns, rows, (row) => tagged(tagsOf(row)));
  return { id: title.toLowerCase().replaceAll(' ', '-'), title, size: rows.length, body };
}

function sectionsOf({
  agents,
  projects,
  skills,
  skipped,
  exceptions,
  repositories = [],
}: Inventory): Section[] {
  const powerOf = ({ commands, preapproved }: InventorySkill): number =>
    2 * Math.sign(commands.length) + Math.sign(preapproved.length);
  const outcomes = repositories
    .map((outcome) => ({ ...outcome, repository: outcome.name }))
    .sort((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  return [
    {
      id: 'agents',
      title: 'Agents',
      size: distinctAgents(agents).length,
      body: agentMatrix(agents),
    },
    sectionOf('Projects', PROJECT_COLUMNS, projects),
    sectionOf(
      'Skills',
      SKILL_COLUMNS,
      skills.toSorted((a, b) => powerOf(b) - powerOf(a)),
    ),
    sectionOf('Not loaded', SKIPPED_COLUMNS, skipped),
    sectionOf('Exceptions', EXCEPTION_COLUMNS, exceptions),
    sectionOf('Repositories', REPOSITORY_COLUMNS, outcomes),
  ].filter(({ size }) => size > 0);
}

function figuresOf(agents: readonly InventoryAgent[]): Figure[] {
  const reviewers = agents.filter(({ roles }) => roles.includes('reviewer'));
  const ofReviewers: Figure = [
    reviewers.filter(isExposedReviewer).length,
    `of ${count(reviewers.length, 'reviewer')} can or may write`,
    'bad',
  ];
  const byExposure = EXPOSURES.map((exposure): Figure => {
    const [tone, text] = EXPOSURE_LABELS[exposure];
    const { length } = agents.filter((agent) => exposureOf(agent) === exposure);
    return [length, text.toLowerCase(), tone];
  });
  return reviewers.length > 0 ? [ofReviewers, ...byExposure] : byExposure;
}

export function renderInventoryHtml(inventory: Inventory): string {
  const { agents, projects, skills, repositories } = inventory;
  const sections = sectionsOf(inventory);
  // An agent counts once, as in the host where it can do the most.
  const counted = distinctAgents(worstFirst(agents)).map(([worst]) => worst);
  const failed = (repositories ?? []).filter(({ status }) => status === 'failed');
  const where = repositories
    ? ` in ${count(repositories.length, 'repository', 'repositories')}`
    : '';
  const rows: Row[] = [...agents, ...projects, ...skills];
  const pick = (key: keyof Row, label: string): Child =>
    choice(
      key,
      label,
      rows.map((row) => tagsOf(row)[key]).filter(({ length }) => length > 0),
    );
  const links = sections.map(
    ({ id, title, size }) => markup`<a href="#${id}">${title} (${formatNumber(size)})</a>`,
  );
  return page(
    'What our agents can do',
    markup`<p class="lead">${count(counted.length, 'agent')}${where}, with the tools and guards that each really gets.</p>`,
    failed.length > 0 &&
      notice(
        `This list is not complete: ${listOf(failed.map(({ name }) => inlineCode(name)))} could not be read.`,
      ),
    agents.length > 0 && tiles(figuresOf(counted)),
    sections.length > 1 && markup`<nav aria-label="Sections">${links}</nav>`,
    sections.length > 0 &&
      filters(
        'Name, tool, command or path',
        pick('repository', 'Repository'),
        pick('host', 'Host'),
        agents.length > 0 && agentFilters(agents),
      ),
    sections.map(({ id, title, size, body }) => listSection(id, title, size, body)),
  );
}
