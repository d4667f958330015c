import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { generatedFiles } from '../scripts/generated-files.js';
import { CHECKED_RELEASE } from '../src/hosts/claude/catalog.js';
import { loadPolicy } from '../src/policy/load.js';
import { POLICY_PATH } from '../src/policy/paths.js';
import { renderSummary } from '../src/report/summary.js';
import { agentFile, checkChange, contextOf, treeOf } from './support/in-memory.js';

const read = (path: string) => readFileSync(path, 'utf8');
const block = (path: string, language: string) =>
  new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(read(path))![1]!;

test.each(Object.entries(generatedFiles()))(
  '%s is what `npm run generate` writes',
  (path, text) => {
    expect(read(path)).toBe(text);
  },
);

test('the README shows a real comment, and the workflow that `init` writes', async () => {
  const reviewer = (...lines: string[]) =>
    agentFile('code-reviewer', 'tools: Read, Grep, Glob', ...lines);
  const comment = renderSummary(await checkChange(reviewer(), reviewer('memory: project')));
  const quoted = read('README.md').match(/(?<=^> ).+/gm)!;
  expect(quoted.filter((line) => !comment.includes(line))).toEqual([]);
  expect(block('README.md', 'yaml')).toBe(read('src/cli/templates/workflow.yml'));
});

test('the documented policy loads', async () => {
  const { policy } = await loadPolicy(
    treeOf({ [POLICY_PATH]: block('docs/policy.md', 'yaml') }),
    contextOf().library,
  );
  expect(policy.roles.reviewer).toMatchObject({ readOnly: true, bash: ['read', 'npm test'] });
});

test('the docs name every input and output, and the release that was checked', () => {
  const { inputs, outputs } = parse(read('action.yml'));
  for (const name of Object.keys({ ...inputs, ...outputs })) {
    expect(read('docs/github.md')).toContain(`\`${name}\``);
  }
  expect(read('docs/grants.md')).toContain(`Claude Code ${CHECKED_RELEASE}`);
});

test('every link between pages leads somewhere', () => {
  const anchorsOf = (path: string) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    ...readdirSync('docs').map((name) => `docs/${name}`),
  ];
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
          ? []
          : `${page} ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
