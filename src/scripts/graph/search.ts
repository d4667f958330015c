// What the searches for a reference's files have in common.
import type { Entry } from '../../tree/tree.js';
import { isRecord, stringsIn, unique } from '../../util/collections.js';
import type { Reference } from '../script.js';
import { inRepository } from './locate.js';
import type { Location, Locator } from './locate.js';
import type { Revision } from './revision.js';
import type { Site } from './unit.js';

export interface Target extends Location {
  entry: Entry;
  /** Where the path leaves the repository: a link's target, or a submodule's commit. */
  outside?: string;
}

export interface Targets {
  found: Target[];
  /** The one place that it names, if that is certain. */
  exact?: Location;
  isUnseen: boolean;
}

export interface Search {
  reference: Reference;
  site: Site;
  folder: string;
  locator: Locator;
  revision: Revision;
}

export async function existing(locations: Location[], revision: Revision): Promise<Target[]> {
  const byPath = new Map([...locations].reverse().map((location) => [location.path, location]));
  const found = await Promise.all(
    unique(locations.map(({ path }) => path)).map(async (path): Promise<Target[]> => {
      const location = byPath.get(path) as Location;
      const resolved = await revision.resolve(path);
      if (resolved.kind === 'outside') {
        return [{ ...location, entry: resolved.via, outside: resolved.target }];
      }
      return resolved.kind === 'file' ? [{ ...location, entry: resolved.entry }] : [];
    }),
  );
  return found.flat();
}

export function withPaths(location: Location, paths: string[]): Location[] {
  return paths.map((path) => ({ ...location, path }));
}

export function soleExact(reference: Reference, locations: Location[]): Location | undefined {
  const [only, another] = locations;
  return reference.values.length === 1 && only?.certainty === 'exact' && !another
    ? only
    : undefined;
}

/** The files that the `package.json` in each of some folders names as its `main`, or when it is run, its `bin`. */
export async function startsOfPackages(folders: Location[], search: Search): Promise<Location[]> {
  const { reference, site, locator, revision } = search;
  const starts = folders.map(async ({ path }) => {
    const { main, bin } = (await revision.manifestIn(path))?.fields ?? {};
    const programs = reference.use === 'run' ? (isRecord(bin) ? Object.values(bin) : [bin]) : [];
    return stringsIn([main, ...programs]).flatMap((file) =>
      locator.locate(file, inRepository(path), site),
    );
  });
  return (await Promise.all(starts)).flat();
}
