import type { Tree } from '../repo/tree.js';
import { SourceFile } from '../shared/source.js';
import type { Place } from '../shared/source.js';
import type { Comparison } from './comparison.js';
import type { Finding } from './finding.js';

async function relocate(place: Place, from: Tree, to: Tree): Promise<Place> {
  const [source, target] = [from.entry(place.path), to.entry(place.path)];
  if (!source || !target || source.id === target.id || [source.kind, target.kind].includes('submodule')) return place;
  const [[fromText], [toText], { mapLine }] = await Promise.all([
    from.read([source]),
    to.read([target]),
    import('../repo/lines.js'),
  ]);
  const file = new SourceFile(place.path, toText ?? '');
  const moved = file.line(mapLine(new SourceFile(place.path, fromText ?? '').lines, file.lines, place.line));
  return moved.source === place.source ? { ...place, line: moved.line } : moved;
}

/**
 * Rules see the merge result and the base's tip, but people see the head commit and its diff from the merge base.
 * Where those differ, lines are renumbered, and mends, which were made for other text, are dropped.
 */
export async function relocateFindings(findings: Finding[], { tree, revisions }: Comparison): Promise<Finding[]> {
  const { tip, ancestor, head } = revisions;
  if (tip === ancestor) return findings;
  const differs = (path: string, a: Tree, b: Tree): boolean => a.entry(path)?.id !== b.entry(path)?.id;
  const relocated = findings.map(async (finding) => {
    const { place, deleted, mends } = finding.cause;
    const isMerged = differs(place.path, tree, head);
    if (!isMerged && !(deleted && differs(deleted.path, tip, ancestor))) return finding;
    const cause = {
      ...finding.cause,
      place: await relocate(place, tree, head),
      deleted: deleted && (await relocate(deleted, tip, ancestor)),
      mends: isMerged ? undefined : mends,
    };
    return { ...finding, cause };
  });
  return Promise.all(relocated);
}
