import { Attributes } from '../../tree/attributes.js';
import { resolvePath } from '../../tree/links.js';
import type { Resolved } from '../../tree/links.js';
import { findPaths, foldersUpFrom, joinPath, nameOf, parentOf } from '../../tree/tree.js';
import type { Entry, Tree } from '../../tree/tree.js';
import { getOrCreate } from '../../util/collections.js';
import { SourceFile } from '../../util/source-file.js';
import { digest } from '../digest.js';
import { parseManifest } from '../formats/package-json.js';
import { SCRIPT_NAME } from '../symbolic-path.js';
import type { RepositoryFile } from './unit.js';

interface Manifest extends RepositoryFile {
  fields: Record<string, unknown> | undefined;
}

/** The files of one revision, each read once. */
export class Revision {
  private readonly resolved = new Map<string, Promise<Resolved>>();
  private readonly sources = new Map<string, Promise<SourceFile | undefined>>();
  private readonly manifests = new Map<string, Promise<Manifest | undefined>>();
  private readonly packages = new Map<string, Promise<Manifest | undefined>>();
  private readonly aliases = new Map<string, Promise<(specifier: string) => string[]>>();
  private foundPackages?: string[];
  private allCodeId?: string;

  readonly attributes: Attributes;

  constructor(readonly tree: Tree) {
    this.attributes = new Attributes(tree);
  }

  resolve(path: string): Promise<Resolved> {
    return getOrCreate(this.resolved, path, () => resolvePath(this.tree, path));
  }

  /** Undefined for a file over the size limit. */
  read(entry: Entry): Promise<SourceFile | undefined> {
    return getOrCreate(this.sources, entry.path, async () => {
      const [text] = await this.tree.read([entry]);
      return typeof text === 'string' ? new SourceFile(entry.path, text) : undefined;
    });
  }

  async file(path: string): Promise<RepositoryFile | undefined> {
    const found = await this.resolve(path);
    return found.kind === 'file'
      ? { path, entry: found.entry, source: await this.read(found.entry) }
      : undefined;
  }

  manifestIn(folder: string): Promise<Manifest | undefined> {
    return getOrCreate(this.manifests, folder, async () => {
      const file = await this.file(joinPath(folder, 'package.json'));
      return file && { ...file, fields: parseManifest(file.source?.text ?? '') };
    });
  }

  /** The `package.json` in a folder, or the nearest above it. */
  async nearestManifest(folder: string): Promise<Manifest | undefined> {
    const holder = foldersUpFrom(folder).find((above) =>
      this.tree.entry(joinPath(above, 'package.json')),
    );
    return holder === undefined ? undefined : this.manifestIn(holder);
  }

  private get packageFolders(): string[] {
    return (this.foundPackages ??= findPaths(
      this.tree,
      (path) => /(^|\/)package\.json$/.test(path) && !path.includes('node_modules/'),
    ).map(parentOf));
  }

  everyManifest(): Promise<(Manifest | undefined)[]> {
    return Promise.all(this.packageFolders.map((folder) => this.manifestIn(folder)));
  }

  /** A package of this repository. A monorepo has too many to read, so its folder must end as its name does. */
  packageNamed(name: string): Promise<Manifest | undefined> {
    return getOrCreate(this.packages, name, async () => {
      const folders = this.packageFolders.filter(
        (folder) => folder !== '' && name.endsWith(nameOf(folder)),
      );
      const manifests = await Promise.all(folders.map((folder) => this.manifestIn(folder)));
      return manifests.find((manifest) => manifest?.fields?.name === name);
    });
  }

  /** Where the nearest `tsconfig.json` may send an import that is made in `folder`. */
  async aliasesOf(specifier: string, folder: string): Promise<string[]> {
    const pathIn = (above: string): string => joinPath(above, 'tsconfig.json');
    const holder = foldersUpFrom(folder).find((above) => this.tree.entry(pathIn(above)));
    if (holder === undefined) {
      return [];
    }
    const aliases = await getOrCreate(this.aliases, holder, async () => {
      const [file, { aliasesIn }] = await Promise.all([
        this.file(pathIn(holder)),
        import('../formats/tsconfig.js'),
      ]);
      return aliasesIn(file?.source?.text ?? '');
    });
    return aliases(specifier).map((path) => joinPath(holder, path));
  }

  /** Stands for all the scripts that there are, when a command reaches too many to follow. */
  get codeId(): string {
    return (this.allCodeId ??= digest(
      this.tree.list('').flatMap((path) => {
        const entry = this.tree.entry(path);
        return entry?.kind !== 'file' || SCRIPT_NAME.test(path) ? [[path, entry?.id]] : [];
      }),
    ));
  }
}
