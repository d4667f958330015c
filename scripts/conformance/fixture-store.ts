import { readFileSync, writeFileSync } from 'node:fs';
import type { Fixture } from './fixture.js';

const STORE = new URL('../../__tests__/fixtures/claude-code.jsonl', import.meta.url);

export function loadFixtures(): Fixture[] {
  const lines = readFileSync(STORE, 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line) as Fixture);
}

export function saveFixtures(fixtures: Fixture[]): void {
  writeFileSync(STORE, fixtures.map((fixture) => `${JSON.stringify(fixture)}\n`).join(''));
}
