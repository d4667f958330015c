// Which files a reference leads to.
import { joinPath, parentOf } from '../../tree/tree.js';
import type { Entry } from '../../tree/tree.js';
import { unique } from '../../util/collections.js';
import { pathsMappedFrom } from '../formats/package-json.js';
import { hasUse, isJavaScriptOrTypeScript } from '../script.js';
import type { Reference } from '../script.js';
import { isLiteral, SELF, UNKNOWN } from '../symbolic-path.js';
import { inRepository } from './locate.js';
import type { Location, Locator } from './locate.js';
import {
  isPlainNodeModule,
  isPlainPythonModule,
  nodeFilesFor,
  packagesAbove,
  pythonFilesFor,
} from './modules.js';
import type { Revision } from './revision.js';
import type { Site } from './unit.js';

export interface Target extends Location {
  entry: Entry;
  /** Where the path leaves the repository: a link's target, or a submodule's commit. */
  outside?: string;
}

interface Targets {
  found: Target[];
  /** The one place that it names, if that is certain. */
  exact?: Location;
  isUnseen: boolean;
}

// An installed program is mostly given a folder to work on, which is no part of the hook. One of these names is.
const RULES_FOLDER = /(^|\/)\.?(polic(y|ies)|rules|semgrep)$/;

interface Search {
  reference: Reference;
  site: Site;
  folder: string;
  locator: Locator;
  revision: Revision;
}

async function existing(locations: Location[], revision: Revision): Promise<Target[]> {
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

function withPaths(location: Location, paths: string[]): Location[] {
  return paths.map((path) => ({ ...location, path }));
}

function soleExact(reference: Reference, locations: Location[]): Location | undefined {
  const [only, another] = locations;
  return reference.values.length === 1 && only?.certainty === 'exact' && !another
    ? only
    : undefined;
}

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
  const others = await existing(
    locations.flatMap((location) => standingFor(location, search)),
    revision,
  );
  return {
    found: others,
    exact: others.length > 0 && reference.use !== 'handed' ? undefined : exact,
    isUnseen: true,
  };
}

/** Where a `package.json` of the repository says that `#rules` or `@team/rules` is. */
async function declaredFor(specifier: string, { site, revision }: Search): Promise<string[]> {
  if (specifier.startsWith('#')) {
    const manifest = await revision.nearestManifest(parentOf(site.selves.at(-1) ?? ''));
    const paths = pathsMappedFrom(specifier, manifest?.fields?.imports);
    return paths.map((path) => inRepository(joinPath(parentOf(manifest?.path ?? ''), path)));
  }
  const [, name, rest = ''] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/.exec(specifier) ?? [];
  const manifest = name ? await revision.packageNamed(name) : undefined;
  const paths = manifest
    ? [`.${rest}`, ...pathsMappedFrom(`.${rest}`, manifest.fields?.exports)]
    : [];
  return paths.map((path) => inRepository(joinPath(parentOf(manifest?.path ?? ''), path)));
}

async function aliasedFor(specifier: string, { site, revision }: Search): Promise<string[]> {
  const self = site.selves.at(-1) ?? '';
  const mayBeAlias = /\.[cm]?tsx?$/.test(self) && /^[\w@~#$]/.test(specifier);
  return mayBeAlias ? (await revision.aliasesOf(specifier, parentOf(self))).map(inRepository) : [];
}

async function nodeTargets(search: Search): Promise<Targets> {
  const { reference, site, folder, locator, revision } = search;
  const specifiers = reference.values.filter((value) => !isPlainNodeModule(value));
  const self = site.selves.at(-1);
  const from = self === undefined ? folder : inRepository(parentOf(self));
  const declared = await Promise.all(
    specifiers.map(async (specifier) =>
      (await Promise.all([declaredFor(specifier, search), aliasedFor(specifier, search)])).flat(),
    ),
  );
  const locations = specifiers.flatMap((specifier, index) => {
    // An alias such as `@/rules` or `#lib/rules` starts at some folder of the project.
    const aliased = /^(?:[@~]\/|#)(.*)/.exec(specifier)?.[1];
    const values = aliased
      ? [`${UNKNOWN}/${aliased}`, `${UNKNOWN}/src/${aliased}`]
      : /^[\w@]/.test(specifier)
        ? []
        : [specifier];
    const guesses = (declared[index] ?? [])
      .flatMap((value) => locator.locate(value, from, site))
      .map((location): Location => ({ ...location, certainty: 'guessed' }));
    return [...values.flatMap((value) => locator.locate(value, from, site)), ...guesses];
  });
  const mains = await Promise.all(
    locations.map(async (location) => {
      const main = (await revision.manifestIn(location.path))?.fields?.main;
      return typeof main === 'string'
        ? locator.locate(main, inRepository(location.path), site)
        : [];
    }),
  );
  const candidates = [...locations, ...mains.flat()].flatMap((location) =>
    withPaths(location, nodeFilesFor(location.path)),
  );
  const found = await existing(candidates, revision);
  const exact = soleExact(reference, locations);
  // An ES module must name its file in full, so leaving the extension out is more than a respelling.
  const isSpelledOut = found.length === 1 && found[0]?.path === exact?.path;
  return {
    found,
    exact: isSpelledOut ? exact : undefined,
    isUnseen: specifiers.length > 0 && !(exact && found.length > 0),
  };
}

/** The folders in which Python may look for a module that is not its own. */
function moduleFolders(module: string, { reference, site, folder, locator }: Search): string[] {
  const starts =
    site.entries.length > 0 && !reference.operands
      ? site.entries.map((entry) => inRepository(parentOf(entry)))
      : [folder];
  // The project may be installed, or put on the path in a way that was not seen.
  const likely = isPlainPythonModule(module)
    ? []
    : locator.likelyFolders(site).flatMap((each) => [each, joinPath(each, 'src')]);
  const located = [...starts, ...site.modulePath].flatMap((each) =>
    locator.locate('.', each, site),
  );
  return unique([...located.map(({ path }) => path), ...likely]);
}

async function pythonTargets(search: Search): Promise<Targets> {
  const { reference, site, locator, revision } = search;
  const filesOf = (value: string, folder: string): Location[] =>
    [...pythonFilesFor(value), ...(reference.operands ? [`${value}/__main__.py`] : [])].flatMap(
      (file) => locator.locate(file, folder, site),
    );
  const locations = reference.values.flatMap((module) => {
    if (module.startsWith(SELF)) {
      return filesOf(module, UNKNOWN);
    }
    return moduleFolders(module, search).flatMap((base) => [
      ...filesOf(module, inRepository(base)),
      ...packagesAbove(base, module).flatMap((path) =>
        locator.locate(path, inRepository(''), site),
      ),
    ]);
  });
  const found = await existing(locations, revision);
  const isKnown = reference.isOptional || reference.values.every(isPlainPythonModule);
  const isComputed = reference.values.some((module) => !isLiteral(module.replace(SELF, '')));
  return { found, isUnseen: isComputed || (found.length === 0 && !isKnown) };
}

export function targetsOf(search: Search): Promise<Targets> {
  switch (search.reference.use) {
    case 'node-import':
      return nodeTargets(search);
    case 'python-import':
      return pythonTargets(search);
    default:
      return plainTargets(search);
  }
}
