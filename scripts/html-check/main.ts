// Tries the HTML pages in Chromium, mostly by keyboard, and saves screenshots of them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import type { Page } from 'playwright-core';
import { readArguments } from '../script-arguments.js';
import { MARKUP_NAME, samplePages } from './pages.js';

const USAGE = `Usage: npm run test:html -- [PAGE.html]...

Tries the sample pages, and any that are given. Set CHROMIUM if \`chromium\` is not on the PATH.`;

const shownAgents = (page: Page): Promise<string[]> =>
  page.locator('#agents tbody tr:visible summary b').allTextContents();

/** Presses Tab until the focus is on the element. */
async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press('Tab');
    if ((await page.locator(`${selector}:focus`).count()) > 0) {
      return;
    }
  }
  assert.fail(`Tab does not reach ${selector}`);
}

const CHECKS: Record<string, (page: Page) => Promise<void>> = {
  async five(page) {
    const all = ['code-reviewer', 'release-manager', 'migrator', 'researcher', 'docs-reader'];
    assert.deepEqual(await shownAgents(page), all);
    await page.keyboard.press('/');
    await page.keyboard.type('guard.SH');
    assert.deepEqual(await shownAgents(page), ['code-reviewer']);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    assert.deepEqual(await shownAgents(page), all);

    await tabTo(page, '[name=status]');
    await page.keyboard.press('End');
    assert.deepEqual(await shownAgents(page), ['researcher', 'docs-reader']);
    await tabTo(page, '[value="holds=Network"]');
    await page.keyboard.press('Space');
    assert.deepEqual(await shownAgents(page), ['researcher']);
    assert.equal(await page.locator('#agents .count').textContent(), '1 of 5');
    assert.equal(await page.locator('#projects tbody tr:visible').count(), 1);
    await tabTo(page, '[type=reset]');
    await page.keyboard.press('Enter');
    assert.deepEqual(await shownAgents(page), all);

    await tabTo(page, 'tbody summary');
    await page.keyboard.press('Enter');
    assert.ok(await page.getByText('.claude/agents/code-reviewer.md').isVisible());
  },

  async organisation(page) {
    assert.equal((await shownAgents(page)).length, 2000);
    assert.match(await page.locator('.notice').innerText(), /not complete: acme\/locked/);
    assert.equal(await page.locator('tr:has(td:has-text("Unverified")) .good').count(), 0);
    await page.selectOption('[name=repository]', 'repository=acme/service-3');
    assert.equal((await shownAgents(page)).length, 50);
    assert.equal(await page.locator('#repositories tbody tr:visible').count(), 1);
    await page.fill('[name=search]', 'no such agent');
    assert.ok(await page.locator('#agents .nothing').isVisible());
    await page.click('[type=reset]');
    await page.mouse.wheel(0, 20_000);
  },

  async hosts(page) {
    await page.fill('[name=search]', 'agents/a.md');
    assert.deepEqual(await shownAgents(page), ['a', 'a']);
    assert.equal(await page.locator('#agents .count').textContent(), '1 of 2');
  },

  async markup(page) {
    assert.deepEqual(await shownAgents(page), [MARKUP_NAME]);
  },

  async history(page) {
    const commits = page.locator('.timeline > li:visible');
    assert.equal(await commits.first().locator('bdi').first().textContent(), MARKUP_NAME);
    await tabTo(page, '[name=verdict]');
    await page.keyboard.press('End');
    assert.deepEqual(await commits.locator('> p').allInnerTexts(), ['Passed']);
    // The link leads to a commit that the filter hides.
    await page.locator('.ids a').last().focus();
    await page.keyboard.press('Enter');
    assert.match(await page.locator('li:target:focus').innerText(), /Blocked[^]*gains Write/);
  },
};

const givenPages = readArguments(USAGE, (files) =>
  Object.fromEntries(
    files.map((file) => [`given-${basename(file, '.html')}`, readFileSync(file, 'utf8')]),
  ),
);
const folder = mkdtempSync(join(tmpdir(), 'subagent-policy-html-'));
const pages = { ...(await samplePages()), ...givenPages };
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
try {
  for (const [name, text] of Object.entries(pages)) {
    const file = join(folder, `${name}.html`);
    writeFileSync(file, text);
    const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
    const faults: string[] = [];
    // A style or script that the page's policy refuses is reported on the console.
    page.on('console', (message) => faults.push(message.text()));
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on(
      'request',
      (request) => request.url() === pathToFileURL(file).href || faults.push(request.url()),
    );
    await page.goto(pathToFileURL(file).href);
    const shoot = (view: string): Promise<Buffer> =>
      page.screenshot({ path: join(folder, `${name}-${view}.png`) });

    await shoot('light');
    await (CHECKS[name]?.(page) ?? page.evaluate('scrollBy(0, innerHeight)'));
    await page.emulateMedia({ colorScheme: 'dark' });
    await shoot('dark');
    await page.setViewportSize({ width: 390, height: 1000 });
    await shoot('narrow');
    assert.ok(
      await page.evaluate('document.documentElement.scrollWidth <= innerWidth'),
      `${name} is too wide`,
    );
    assert.equal(await page.locator('img, script').count(), 1);
    assert.deepEqual(faults, []);
    console.log(`ok ${name} (${Math.ceil(text.length / 1000)} kB)`);
    await page.close();
  }
} finally {
  await browser.close();
  console.log(`The pages and their screenshots are in ${folder}`);
}
