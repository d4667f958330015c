import type { HostId } from '../../../src/model/project.js';
import type { Files } from '../fixture.js';
import { readJsonLines, writeJsonLines } from '../json-lines.js';
import type { Abilities } from './driver.js';

export interface HostFixture {
  id: string;
  host: HostId;
  files: Files;
  /** For OpenCode, what either release offered. */
  agents: Abilities[];
}

const STORE = new URL('../../../__tests__/fixtures/hosts.jsonl', import.meta.url);

export function loadHostFixtures(): HostFixture[] {
  return readJsonLines(STORE);
}

export function saveHostFixtures(fixtures: HostFixture[]): void {
  writeJsonLines(STORE, fixtures);
}
