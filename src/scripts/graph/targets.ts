// Which files a reference leads to.
import { joinPath, parentOf } from '../../tree/tree.js';
import { hasUse, isJavaScriptOrTypeScript } from '../script.js';
import { isLiteral } from '../symbolic-path.js';
import { inRepository } from './locate.js';
import type { Location } from './locate.js';
import { nodeFilesFor } from './modules.js';
import { nodeTargets } from './node-targets.js';
import { entryPointTargets, pythonTargets } from './python-targets.js';
import { existing, soleExact, startsOfPackages, withPaths } from './search.js';
import type { Search, Targets } from './search.js';

// An installed program is mostly given a folder to work on, which is no part of the hook. One of these names is.
const RULES_FOLDER = /(^|\/)\.?(polic(y|ies)|rules|semgrep)$/;

/** Whether a path is below the script's own folder, where that is less than the whole project. */
function isNearby(path: string, { site, locator }: Search): boolean {
  const ownFolder = parentOf(site.selves.at(-1) ?? '');
  return path.startsWith(`${ownFolder}/`) && !locator.isProjectOrAbove(ownFolder);
}

/** The files behind a path that is no file itself: what an interpreter makes of it, or a folder that is handed over. */
function standingFor(location: Location, search: Search): Location[] {
  const { reference, revision, locator, site } = search;
  const { path } = location;
  const holdsRules =
    hasUse(reference, 'named', 'read') &&
    (RULES_FOLDER.test(path) || isNearby(path, search)) &&
    revision.tree.list(path).length > 0;
  if (reference.use === 'handed' || holdsRules) {
    const isOwn = location.certainty !== 'matched' && !locator.isProjectOrAbove(path);
    return isOwn
      ? withPaths({ ...location, certainty: 'matched' }, [...revision.tree.list(path)])
      : [];
  }
  const guess = { ...location, certainty: 'guessed' } as const;
  if (reference.use === 'run' && reference.language) {
    return withPaths(
      guess,
      reference.language === 'python'
        ? [joinPath(path, '__main__.py')]
        : isJavaScriptOrTypeScript(reference.language)
          ? nodeFilesFor(path)
          : [],
    );
  }
  // The script may have changed to its own folder in a way that was not seen.
  const beside = location.isAnchored ? [] : reference.values.filter(isLiteral);
  return site.selves
    .slice(0, 1)
    .flatMap((self) =>
      beside
        .flatMap((value) => locator.locate(value, inRepository(parentOf(self)), site))
        .flatMap((each) => withPaths(guess, [each.path])),
    );
}

async function plainTargets(search: Search): Promise<Targets> {
  const { reference, site, folder, locator, revision } = search;
  const located = reference.values.flatMap((value) => locator.locate(value, folder, site));
  // A pattern that is only assigned or tested, as in `SKIP=src/*`, does not use the files that it matches.
  const locations =
    reference.use === 'test' ? located.filter(({ certainty }) => certainty !== 'matched') : located;
  // Without a slash, `source` searches PATH.
  const isSearched = reference.use === 'source' && !reference.values[0]?.includes('/');
  const exact = isSearched ? undefined : soleExact(reference, locations);
  const found = await existing(
    reference.isNearbyOnly ? locations.filter(({ path }) => isNearby(path, search)) : locations,
    revision,
  );
  if (found.length > 0 || reference.isNearbyOnly) {
    return { found, exact, isUnseen: !exact };
  }
  const starts = reference.use === 'run' ? await startsOfPackages(locations, search) : [];
  const others = await existing(
    [...locations.flatMap((location) => standingFor(location, search)), ...starts],
    revision,
  );
  return {
    found: others,
    exact: others.length > 0 && reference.use !== 'handed' ? undefined : exact,
    isUnseen: true,
  };
}

export function targetsOf(search: Search): Promise<Targets> {
  const { use, project } = search.reference;
  switch (use) {
    case 'node-import':
      return nodeTargets(search);
    case 'python-import':
      return project === undefined ? pythonTargets(search) : entryPointTargets(search, project);
    default:
      return plainTargets(search);
  }
}
