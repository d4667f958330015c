// Which files a Python import, or a command of a Python project, leads to.
import { joinPath, parentOf } from '../../tree/tree.js';
import { unique } from '../../util/collections.js';
import { modulesStartedBy } from '../formats/pyproject.js';
import { isLiteral, SELF, UNKNOWN } from '../symbolic-path.js';
import { inRepository } from './locate.js';
import type { Location } from './locate.js';
import { isPlainPythonModule, packagesAbove, pythonFilesFor } from './modules.js';
import { existing } from './search.js';
import type { Search, Targets } from './search.js';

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

export async function pythonTargets(search: Search): Promise<Targets> {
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

export async function entryPointTargets(search: Search, project: string): Promise<Targets> {
  const { reference, site, folder, locator, revision } = search;
  const [home] = locator.locate(`${project}/.`, folder, site);
  const manifest = home && (await revision.file(joinPath(home.path, 'pyproject.toml')));
  const values = modulesStartedBy(reference.values, manifest?.source?.text ?? '');
  const roots = ['', 'src'].map((root) => inRepository(joinPath(home?.path ?? '', root)));
  return pythonTargets({
    ...search,
    reference: { ...reference, values },
    site: { ...site, modulePath: [...site.modulePath, ...roots] },
  });
}
