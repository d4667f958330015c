import { HOST_TITLES } from '../model/project.js';
import type { HostId } from '../model/project.js';
import { groupBy, unique } from '../util/collections.js';
import { listOf } from '../util/text.js';

/**
 * Says once what is the same in several hosts. `hosts` names them where it matters: when Claude Code
 * is not among them, or when something else is true of the same subject in another host.
 */
export function mergeHosts<Item extends { host?: HostId }>(
  items: readonly Item[],
  subjectOf: (item: Item) => string,
  contentOf: (item: Item) => string,
): { item: Item; hosts: string }[] {
  const hostsOf = (some: readonly Item[]): HostId[] =>
    unique(some.map(({ host = 'claude' }) => host));
  return [...groupBy(items, subjectOf).values()].flatMap((ofSubject) => {
    const all = hostsOf(ofSubject);
    return [...groupBy(ofSubject, contentOf).values()].map((same) => {
      const hosts = hostsOf(same);
      const goesWithoutSaying = hosts.includes('claude') && hosts.length === all.length;
      return {
        item: same[0],
        hosts: goesWithoutSaying ? '' : listOf(hosts.map((host) => HOST_TITLES[host])),
      };
    });
  });
}
