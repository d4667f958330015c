// Which files an import in JavaScript or TypeScript leads to.
import { joinPath, parentOf } from '../../tree/tree.js';
import { pathsMappedFrom } from '../formats/package-json.js';
import { UNKNOWN } from '../symbolic-path.js';
import { inRepository } from './locate.js';
import type { Location } from './locate.js';
import { isPlainNodeModule, nodeFilesFor } from './modules.js';
import { existing, soleExact, startsOfPackages, withPaths } from './search.js';
import type { Search, Targets } from './search.js';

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

export async function nodeTargets(search: Search): Promise<Targets> {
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
  const mains = await startsOfPackages(locations, search);
  const candidates = [...locations, ...mains].flatMap((location) =>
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
