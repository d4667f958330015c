import { joinPath, parentOf } from '../../tree/tree.js';
import { getOrCreate, unique } from '../../util/collections.js';
import { isTooDeep } from '../../util/input-caps.js';
import { digest } from '../digest.js';
import { valueOfData } from '../formats/data-file.js';
import { readMakefile } from '../formats/makefile.js';
import { readOpaque } from '../opaque.js';
import { extensionOf, languageOf, looksLikeScript } from '../read/language.js';
import type { ParseCache } from '../read/parse-cache.js';
import { contentIdOf } from '../read/script-file.js';
import { hasUse, importsLibrary, isImport, isJavaScriptOrTypeScript, isShell } from '../script.js';
import type { Language, Reference, Script } from '../script.js';
import { ENTRY, UNKNOWN } from '../symbolic-path.js';
import type { Locator } from './locate.js';
import type { Revision } from './revision.js';
import type { Target } from './search.js';
import type { DataFile, RepositoryFile, Site, Unit } from './unit.js';

/** A reference, with the script that it stands in and the working folder there. */
export interface Origin {
  reference: Reference;
  from: Unit;
  folder: string;
}

const MAX_MODULE_FOLDERS = 16;
const BUILT = /(^|\/)(dist|build)\//;

/** Reads what a reference leads to. A script that is reached twice in the same way gives the same unit. */
export class UnitLoader {
  private readonly units = new Map<string, Promise<Unit>>();
  private readonly dataIds = new Map<string, Promise<string>>();

  constructor(
    private readonly revision: Revision,
    private readonly parsed: ParseCache,
    private readonly locator: Locator,
  ) {}

  withModuleFolders(site: Site, values: string[] = []): Site {
    const folders = values.map((folder) => this.locator.folderAt({ folder }, site));
    return {
      ...site,
      modulePath: unique([...site.modulePath, ...folders]).slice(0, MAX_MODULE_FOLDERS),
    };
  }

  inlineUnit(text: string, language: Language, { from, folder }: Origin): Promise<Unit> {
    const site = { ...from.site, start: folder };
    const key = JSON.stringify([text, language, site, from.isLine]);
    return getOrCreate(this.units, key, async (): Promise<Unit> => {
      const script = await this.parsed.ofText({ text, language });
      return {
        kind: 'unit',
        script,
        language,
        site: this.withModuleFolders(site, script.moduleFolders),
        isLine: from.isLine,
        header: [language],
      };
    });
  }

  /** The part of a `package.json` or a Makefile that runs the tasks with these names. */
  taskUnit(
    file: RepositoryFile,
    names: string[],
    start: string,
    read: () => Script,
  ): Promise<Unit> {
    return getOrCreate(this.units, JSON.stringify([file.path, names, start]), () => {
      const script = read();
      const site = { selves: [], entries: [], start, modulePath: [] };
      const contentId = contentIdOf([], script);
      return Promise.resolve({
        kind: 'unit',
        script,
        language: 'other',
        site,
        isLine: false,
        file: { ...file, contentId },
        header: [],
      });
    });
  }

  /** With `isSweep`, the file is one of too many to read, and counts by its bytes. */
  async load(target: Target, origin: Origin, isSweep: boolean): Promise<Unit | DataFile> {
    const { path, entry, outside, certainty } = target;
    const { use } = origin.reference;
    if (use === 'test') {
      return { kind: 'data', path, entry, contentId: entry.kind };
    }
    const isCode =
      hasUse(origin.reference, 'run', 'source', 'make') ||
      (isImport(origin.reference) && !path.endsWith('.json'));
    if (outside !== undefined || isSweep) {
      const contentId = outside ?? entry.id;
      return isCode && !isSweep
        ? this.unreadUnit({ path, entry }, contentId)
        : { kind: 'data', path, entry, contentId };
    }
    const mayRun = use === 'named' || use === 'handed';
    if (
      !isCode &&
      certainty === 'matched' &&
      !(mayRun && (looksLikeScript(path) || entry.kind === 'executable'))
    ) {
      return { kind: 'data', path, entry, contentId: entry.id };
    }
    // Asked for together, so that the tree fetches them in one batch.
    const [source, getsCrlf, moduleType] = await Promise.all([
      this.revision.read(entry),
      (isCode || mayRun) && this.revision.attributes.getsCrlf(entry.path),
      isCode || mayRun ? this.moduleTypeOf(entry.path, origin) : undefined,
    ]);
    const file = { path, entry, source };
    if (!isCode && !(mayRun && looksLikeScript(path, source?.text))) {
      return {
        kind: 'data',
        ...file,
        contentId: use === 'parse' || use === 'node-import' ? await this.dataIdOf(file) : entry.id,
      };
    }
    if (!source) {
      return this.unreadUnit(file, entry.id);
    }
    if (use === 'make') {
      const targets = origin.reference.operands ?? [];
      return this.taskUnit(file, targets, origin.folder, () => readMakefile(source.text, targets));
    }
    const crlf = source.text.includes('\r\n') ? 'blob' : getsCrlf ? 'attributes' : undefined;
    return this.scriptUnit(file, source.text, origin, { crlf, moduleType });
  }

  private dataIdOf({ path, entry, source }: RepositoryFile): Promise<string> {
    return getOrCreate(this.dataIds, `${extensionOf(path)} ${entry.id}`, async () => {
      const value = source && (await valueOfData(extensionOf(path), source.text));
      return value === undefined || isTooDeep(value) ? entry.id : digest(value);
    });
  }

  private unreadUnit(file: RepositoryFile, contentId: string): Promise<Unit> {
    return this.taskUnit(file, [], UNKNOWN, () => ({ ...readOpaque(''), outline: contentId }));
  }

  private async moduleTypeOf(path: string, { reference }: Origin): Promise<string | undefined> {
    const [, letter] = /\.([cm]?)[jt]sx?$/.exec(path) ?? [];
    if (letter) {
      return letter === 'm' ? 'module' : 'commonjs';
    }
    if (letter === undefined && (/\.\w+$/.test(path) || isShell(reference.language))) {
      return undefined;
    }
    const manifest = await this.revision.nearestManifest(parentOf(path));
    const type = manifest?.fields?.type;
    return manifest && !manifest.fields ? 'invalid' : typeof type === 'string' ? type : undefined;
  }

  private async scriptUnit(
    file: RepositoryFile,
    text: string,
    { reference, from, folder }: Origin,
    traits: Pick<Unit, 'crlf' | 'moduleType'>,
  ): Promise<Unit> {
    const { path, entry } = file;
    const language = languageOf(entry.path, text, languageNamedBy(reference, from));
    // A Node program can reach megabytes of code through what was compiled, or what it only names.
    const isSkimmed =
      isJavaScriptOrTypeScript(language) &&
      (from.isSkimmed === true ||
        BUILT.test(path) ||
        (reference.use === 'named' && !from.isLine && !isShell(from.language)));
    const { script, header, contentId } = await this.parsed.ofFile(entry.id, {
      text,
      language,
      extension: extensionOf(path, text),
      isSkimmed,
    });
    const selves = unique([path, entry.path]);
    const isLibrary = reference.use === 'source' || importsLibrary(reference);
    // `python -m` puts the working folder on the module path.
    const added = isImport(reference) && !isLibrary ? [folder] : [];
    const site = {
      selves,
      entries: isLibrary ? entriesSeenBy(script, from.site) : selves,
      start: folder,
      modulePath: unique([...from.site.modulePath, ...added]),
    };
    // Without a type, Node goes by the syntax.
    const moduleType = traits.moduleType ?? (script.hasModuleSyntax ? 'module' : 'commonjs');
    const startsAs = [
      isJavaScriptOrTypeScript(language) ? moduleType : '',
      traits.crlf && isShell(language) ? 'crlf' : '',
    ];
    return getOrCreate(this.units, JSON.stringify([language, site, isSkimmed]), () =>
      Promise.resolve({
        kind: 'unit',
        ...traits,
        isSkimmed,
        script,
        language,
        site: this.withModuleFolders(site, script.moduleFolders),
        isLine: false,
        file: { ...file, contentId },
        header: [...header, ...startsAs],
      }),
    );
  }
}

/** Most libraries need only the folder of the script that loads them, so all the scripts there can share one unit. */
function entriesSeenBy({ references }: Script, { entries }: Site): string[] {
  const needsName = references.some(
    ({ use, values }) => use === 'source' || values.includes(ENTRY),
  );
  return needsName ? entries : entries.map((path) => joinPath(parentOf(path), UNKNOWN));
}

function languageNamedBy({ use, language }: Reference, from: Unit): Language | undefined {
  switch (use) {
    case 'source':
      return isShell(from.language) ? from.language : 'sh';
    case 'python-import':
      return 'python';
    case 'node-import':
      return from.language === 'javascript' ? 'javascript' : 'typescript';
    default:
      return language;
  }
}
