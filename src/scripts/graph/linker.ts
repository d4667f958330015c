import { parentOf } from '../../tree/tree.js';
import { getOrCreate } from '../../util/collections.js';
import { readPackageScripts } from '../formats/package-json.js';
import type { ParseCache } from '../read/parse-cache.js';
import { spelledFiles } from '../read/spelled-files.js';
import { isShell } from '../script.js';
import type { Language, Reference, Script } from '../script.js';
import { isLiteral, UNKNOWN } from '../symbolic-path.js';
import { failureToFind, failureToStart } from './failures.js';
import { inRepository, Locator } from './locate.js';
import type { StartingPlace } from './locate.js';
import type { Revision } from './revision.js';
import { targetsOf } from './targets.js';
import { UnitLoader } from './unit-loader.js';
import type { Origin } from './unit-loader.js';
import type { Link, Site, Unit } from './unit.js';

// A pattern that takes in more is a sweep over the project. Its files count by their bytes, and are not read.
const MAX_FOLLOWED_MATCHES = 100;

/** Adds the files of `spelled` that nothing else leads to. The others already count, each in its own way. */
function withOtherFiles(links: Link[], spelled: Link, { site }: Unit): Link[] {
  const reached = new Set([
    ...site.selves,
    ...site.entries,
    ...links.flatMap(({ units, data }) => [
      ...units.map(({ file }) => file?.path),
      ...data.map(({ path }) => path),
    ]),
  ]);
  const data = spelled.data.filter(({ path }) => !reached.has(path));
  return data.length > 0 ? [...links, { ...spelled, data }] : links;
}

/** Follows references, for the commands that start in one place with one `env`. */
export class Linker {
  private readonly locator: Locator;
  private readonly loader: UnitLoader;
  private readonly links = new Map<Unit, Promise<Link[]>>();

  constructor(
    private readonly revision: Revision,
    parsed: ParseCache,
    private readonly startingPlace: StartingPlace,
    /** False when Claude Code starts the command's program itself. */
    private readonly hasShell: boolean,
  ) {
    this.locator = new Locator(revision.tree, startingPlace);
    this.loader = new UnitLoader(revision, parsed, this.locator);
  }

  lineUnit(script: Script, language: Language): Unit {
    const site: Site = { selves: [], entries: [], start: this.locator.start, modulePath: [] };
    const folders = this.startingPlace.env?.get('PYTHONPATH')?.split(':') ?? [];
    return {
      kind: 'unit',
      script,
      language,
      site: this.loader.withModuleFolders(site, [...folders, ...(script.moduleFolders ?? [])]),
      isLine: true,
      header: [language, String(this.hasShell)],
    };
  }

  linksOf(from: Unit): Promise<Link[]> {
    return getOrCreate(this.links, from, async () => {
      const linkOf = (reference: Reference): Promise<Link> =>
        this.link({ reference, from, folder: this.locator.folderAt(reference, from.site) });
      const { script, file, isSkimmed } = from;
      const linking = Promise.all(script.references.map(linkOf));
      if (!file || isSkimmed) {
        return linking;
      }
      const [links, spelled] = await Promise.all([
        linking,
        linkOf(spelledFiles(script.text, script)),
      ]);
      // What it runs may be listed in a file that it reads.
      const listing = (script.usesUnknownFile ? [...links, spelled] : [])
        .flatMap(({ data }) => data.flatMap(({ source }) => source?.text ?? []))
        .join('\n');
      const listed = listing ? [await linkOf(spelledFiles(listing, script))] : [];
      return [spelled, ...listed].reduce((all, more) => withOtherFiles(all, more, from), links);
    });
  }

  private link(origin: Origin): Promise<Link> {
    switch (origin.reference.use) {
      case 'inline':
        return this.inlineLink(origin);
      case 'package-script':
        return this.packageLink(origin);
      default:
        return this.fileLink(origin);
    }
  }

  private async inlineLink(origin: Origin): Promise<Link> {
    const { reference } = origin;
    const { values, language = 'sh' } = reference;
    const units = await Promise.all(
      values
        .filter((text) => /\w/.test(text))
        .map((text) => this.loader.inlineUnit(text, language, origin)),
    );
    const [only] = units;
    const isCertain = only && values.length === 1 && values.every(isLiteral);
    const isPlain = isShell(language) && values.length === 1 && !values[0]?.includes(UNKNOWN);
    const failure = isCertain ? failureToStart(reference, only, true) : undefined;
    return {
      reference,
      units,
      data: [],
      isAnchored: true,
      isUnseen: !only || !(isCertain || isPlain),
      failure,
    };
  }

  private async packageLink({ reference, from, folder }: Origin): Promise<Link> {
    const [place] = this.locator.locate('.', folder, from.site);
    const manifests = reference.inWorkspaces
      ? await this.revision.everyManifest()
      : [place && (await this.revision.nearestManifest(place.path))];
    const units = manifests.flatMap((manifest) => {
      const script = manifest && readPackageScripts(manifest.fields, reference.values);
      const start = inRepository(parentOf(manifest?.path ?? ''));
      return script ? [this.loader.taskUnit(manifest, reference.values, start, () => script)] : [];
    });
    return {
      reference,
      units: await Promise.all(units),
      data: [],
      isAnchored: place?.isAnchored ?? true,
      isUnseen: units.length === 0,
    };
  }

  private async fileLink(origin: Origin): Promise<Link> {
    const { reference, from, folder } = origin;
    const { locator, revision } = this;
    const { found, exact, isUnseen } = await targetsOf({
      reference,
      site: from.site,
      folder,
      locator,
      revision,
    });
    const isSweep = found.length > MAX_FOLLOWED_MATCHES;
    const loaded = await Promise.all(
      found.map((target) => this.loader.load(target, origin, isSweep)),
    );
    const units = loaded.filter((each) => each.kind === 'unit');
    const isRun = reference.use === 'run' && !reference.isOptional;
    let failure: Link['failure'];
    if (isRun && exact && units[0]) {
      failure = failureToStart(reference, units[0], this.hasShell || !from.isLine);
    } else if (isRun && from.isLine && !(exact && found.length > 0)) {
      // A script may build or fetch what it runs, and a folder may be a package.
      const path = exact && revision.tree.list(exact.path).length === 0 ? exact.path : undefined;
      failure = failureToFind(reference, path, (name) => locator.isSet(name));
    }
    return {
      reference,
      units,
      data: loaded.filter((each) => each.kind === 'data'),
      exactPath: exact?.path,
      isAnchored:
        reference.use === 'python-import' && !reference.operands
          ? true
          : (found.length > 0 ? found : isRun && exact ? [exact] : []).every(
              ({ isAnchored }) => isAnchored,
            ),
      isUnseen: isUnseen || isSweep || found.some(({ outside }) => outside !== undefined),
      failure,
    };
  }
}
