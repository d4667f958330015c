// The half of another host's run that needs no network. main.ts starts it with the programs that it installed.
import { delimiter } from 'node:path';
import { sample } from 'fast-check';
import { chunks } from '../../../src/util/collections.js';
import type { Files } from '../fixture.js';
import { parseOptions } from '../options.js';
import { compareWithHost } from './compare.js';
import { NAME } from './driver.js';
import type { Abilities } from './driver.js';
import { DRIVERS } from './drivers.js';
import { loadHostFixtures, saveHostFixtures } from './fixtures.js';
import type { HostFixture } from './fixtures.js';

const [programs, ...args] = process.argv.slice(2);
const { host, generate, seed, only, record } = parseOptions(args);
if (!programs || host === 'claude') {
  throw new Error('Start this with `npm run conformance -- --host NAME`.');
}
const driver = DRIVERS[host];

async function observe(repositories: Files[]): Promise<Abilities[][]> {
  const observed = await driver.observe(programs!.split(delimiter), repositories);
  return observed.map((agents) =>
    agents
      .map(({ name, write, execute }) => ({ name, write, execute }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
  );
}

async function observeFixtures(): Promise<HostFixture[]> {
  const recorded = loadHostFixtures();
  const chosen = recorded.filter((fixture) => fixture.host === host && only.test(fixture.id));
  const agents = await observe(chosen.map(({ files }) => files));
  const observed = chosen.map((fixture, index) => ({ ...fixture, agents: agents[index]! }));
  for (const [index, { id }] of observed.entries()) {
    if (JSON.stringify(agents[index]) !== JSON.stringify(chosen[index]?.agents)) {
      console.log(
        `${record ? 'recorded anew' : 'changed since recorded'} ${id}: ${JSON.stringify(agents[index])}`,
      );
    }
  }
  if (record) {
    saveHostFixtures(
      recorded.map((fixture) => observed.find(({ id }) => id === fixture.id) ?? fixture),
    );
  }
  return observed;
}

/** Cases share a repository when every path is their own, and are told apart by their names. */
async function observeGenerated(count: number): Promise<HostFixture[]> {
  const cases = sample(driver.generated, { numRuns: count, seed, unbiased: true })
    .map((files, index) => {
      const name = `case${index}x`;
      return {
        id: `generated/${index}`,
        name,
        files: JSON.parse(JSON.stringify(files).replaceAll(NAME, name)) as Files,
      };
    })
    .filter(({ id }) => only.test(id));
  const canShare = ({ name, files }: (typeof cases)[number]): boolean =>
    Object.keys(files).every((path) => path.includes(name));
  const batches = [
    ...chunks(cases.filter(canShare), driver.batchSize),
    ...chunks(
      cases.filter((one) => !canShare(one)),
      1,
    ),
  ];
  const observed = await observe(
    batches.map((batch) => Object.assign({}, ...batch.map(({ files }) => files)) as Files),
  );
  return batches.flatMap((batch, index) =>
    batch.map(({ id, name, files }) => {
      const others = batch.map((one) => one.name).filter((other) => other !== name);
      const agents = observed[index]!.filter(
        (agent) => !others.some((other) => agent.name.includes(other)),
      );
      return { id, host, files, agents };
    }),
  );
}

const cases = generate === undefined ? await observeFixtures() : await observeGenerated(generate);
const totals = { unsafe: 0, wider: 0 };
for (const fixture of cases) {
  const differences = await compareWithHost(fixture);
  if (differences.length) {
    const kind = differences.some((one) => one.kind === 'unsafe') ? 'unsafe' : 'wider';
    totals[kind]++;
    // As JSON, so that tabs, carriage returns and trailing spaces show.
    console.log(
      `${kind} ${fixture.id}: ${differences.map(({ message }) => message).join('; ')}\n  ${JSON.stringify(fixture.files)}`,
    );
  }
}

const { unsafe, wider } = totals;
const passed = cases.length > 0 && unsafe === 0 && (generate !== undefined || wider === 0);
const agents = cases.flatMap((fixture) => fixture.agents);
const label = generate === undefined ? 'fixtures' : `generated (seed ${seed})`;
console.log(
  `${passed ? 'pass' : 'FAIL'}  ${label}: ${cases.length - unsafe - wider}/${cases.length} agree, ${unsafe} unsafe, ${wider} wider; ` +
    `${agents.length} agents loaded, ${agents.filter(({ write }) => write).length} could write, ${agents.filter(({ execute }) => execute).length} had a shell`,
);
process.exitCode = passed ? 0 : 1;
