import { normalizeName } from '../claude/agent.js';
import type { Agent } from '../claude/agent.js';
import { AgentIndex } from '../claude/chains.js';
import { groupBy, unique } from '../shared/collections.js';

export interface Pairing {
  /** For each agent after the change, what it was before. New agents have no entry. */
  formerOf: Map<Agent, Agent>;
  removed: Agent[];
}

// As git: half the content in common makes a rename.
const MIN_SIMILARITY = 0.5;
// A line that many files share says nothing about which is which, and would make the search quadratic.
const MAX_FILES_PER_LINE = 20;

const KEYS: ((agent: Agent) => string)[] = [
  ({ path, name }) => `${path}\0${name}`,
  (agent) => AgentIndex.keyOf(agent),
  ({ path }) => path,
  ({ path, name }) => `${path.slice(path.lastIndexOf('/'))}\0${normalizeName(name)}`,
  ({ name }) => normalizeName(name),
];

function linesOf({ source }: Agent): Set<string> {
  return new Set(source.lines.map((line) => line.trim()).filter(Boolean));
}

function similarity(a: Set<string>, b: Set<string>): number {
  const size = (lines: Iterable<string>): number => [...lines].reduce((sum, line) => sum + line.length, 0);
  return size([...a].filter((line) => b.has(line))) / Math.max(size(a), size(b), 1);
}

function similarPairs(before: Agent[], after: Agent[]): [Agent, Agent][] {
  if (before.length === 0 || after.length === 0) return [];
  const old = before.map((agent) => ({ agent, lines: linesOf(agent) }));
  const byLine = groupBy(
    old.flatMap((file) => [...file.lines].map((line) => ({ line, file }))),
    ({ line }) => line,
  );
  const scored = after.flatMap((agent) => {
    const lines = linesOf(agent);
    const telling = [...lines]
      .map((line) => byLine.get(line) ?? [])
      .filter(({ length }) => length <= MAX_FILES_PER_LINE);
    const candidates = unique(telling.flat().map(({ file }) => file));
    return candidates.map((file) => ({ agent, former: file.agent, score: similarity(file.lines, lines) }));
  });
  const alike = scored.filter(({ score }) => score >= MIN_SIMILARITY).sort((a, b) => b.score - a.score);
  return alike.map(({ former, agent }) => [former, agent]);
}

/** Finds each agent's earlier self: by name in its folder, by path, by name anywhere, and last by content. */
export function pairAgents(before: readonly Agent[], after: readonly Agent[]): Pairing {
  const formerOf = new Map<Agent, Agent>();
  const unpaired = new Set(before);
  const pair = (former: Agent | undefined, agent: Agent): void => {
    if (former && !formerOf.has(agent) && unpaired.delete(former)) formerOf.set(agent, former);
  };
  const newcomers = (): Agent[] => after.filter((agent) => !formerOf.has(agent));

  for (const keyOf of KEYS) {
    const candidates = groupBy([...unpaired].reverse(), keyOf);
    for (const agent of candidates.size > 0 ? newcomers() : []) pair(candidates.get(keyOf(agent))?.pop(), agent);
  }
  for (const [former, agent] of similarPairs([...unpaired], newcomers())) pair(former, agent);
  return { formerOf, removed: [...unpaired] };
}
