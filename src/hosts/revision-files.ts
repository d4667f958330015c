import type { Snapshot, UnreadablePath } from '../model/snapshot.js';
import { Attributes } from '../tree/attributes.js';
import { findLookalikes, isLfsPointer } from '../tree/checkout.js';
import { readPath, resolvePath, walk } from '../tree/links.js';
import type { Outside } from '../tree/links.js';
import type { Entry, Tree } from '../tree/tree.js';
import { LimitError } from '../util/errors.js';
import { formatNumber } from '../util/text.js';

export interface FileText {
  /** The path by which it was reached, links included. */
  path: string;
  entry: Entry;
  /** Null when the file is over the size limit. */
  text: string | null;
}

/** Reads one revision for the hosts, and keeps account of all that could not be read or judged. */
export class RevisionFiles {
  private readonly judgedPaths = new Set<string>();
  private readonly unreadableByPath = new Map<string, UnreadablePath>();
  private readonly refusals: Snapshot['refused'][number][] = [];

  private readonly attributes: Attributes;

  constructor(readonly tree: Tree) {
    this.attributes = new Attributes(tree);
    // Asked for now, it shares a request with the first files. A failure is reported by `account`.
    this.attributes.textIn('').catch(() => undefined);
  }

  async read(path: string): Promise<FileText | undefined> {
    this.judgedPaths.add(path);
    const [file, real] = await Promise.all([
      readPath(this.tree, path),
      resolvePath(this.tree, path),
    ]);
    if (real.kind === 'file' || real.kind === 'folder') {
      this.judgedPaths.add(real.kind === 'file' ? real.entry.path : real.path);
    }
    if (file?.kind === 'outside') {
      this.noteOutside(file.via.path, file);
    }
    return file?.kind === 'file' && this.isReal({ path, ...file }) ? { path, ...file } : undefined;
  }

  /** The wanted files at or below a path. With more than `most`, none is read and the path is refused. */
  async readBelow(
    start: string,
    wanted: (path: string) => boolean,
    { isSkill = false, most = Infinity } = {},
  ): Promise<FileText[]> {
    this.judgedPaths.add(start);
    const { files, externalPaths, folders } = await walk(this.tree, start, wanted);
    folders.forEach((folder) => this.judgedPaths.add(folder));
    for (const external of externalPaths) {
      this.noteOutside(external.path, external, isSkill);
    }
    if (files.length > most) {
      this.refusals.push({
        path: start,
        reason: `it holds more files than the limit of ${formatNumber(most)}`,
      });
      return [];
    }
    files.forEach(({ entry }) => this.judgedPaths.add(entry.path));
    const texts = await this.tree.read(files.map(({ entry }) => entry));
    return files
      .map(({ path, entry }, index) => ({ path, entry, text: texts[index] ?? null }))
      .filter((file) => this.isReal(file, isSkill));
  }

  /** Notes a file that was read some other way, such as a hook's script. */
  noteJudged(path: string, text: string | undefined): void {
    this.judgedPaths.add(path);
    const entry = this.tree.entry(path);
    if (entry && text) {
      this.isReal({ path, entry, text });
    }
  }

  /** Input past a cap is recorded, not thrown: on the base, it must not stop the change that removes it. */
  refuse(path: string, error: unknown): undefined {
    if (!(error instanceof LimitError)) {
      throw error;
    }
    this.refusals.push({ path, reason: error.message });
    return undefined;
  }

  /** Call it once every host has read what it needs. */
  async account(): Promise<Pick<Snapshot, 'unreadable' | 'refused'>> {
    const reencoded = (await this.attributes.reencoded([...this.judgedPaths])).map(
      ({ path, encoding }): UnreadablePath => ({
        path,
        via: path,
        kind: 'encoding',
        target: encoding,
        contentId: encoding,
      }),
    );
    const lookalikes = findLookalikes(this.tree, this.judgedPaths).map(
      ({ path, judged }): UnreadablePath => {
        const contentId = this.tree.entry(path)?.id ?? '';
        return { path, via: path, kind: 'other-case', target: judged, contentId };
      },
    );
    return {
      unreadable: [...this.unreadableByPath.values(), ...lookalikes, ...reencoded],
      refused: [...this.refusals],
    };
  }

  private noteOutside(path: string, { via, target }: Outside, isSkill = false): void {
    const kind = via.kind === 'submodule' ? 'submodule' : 'link';
    if (isSkill && this.unreadableByPath.has(via.path)) {
      return;
    }
    this.unreadableByPath.set(via.path, {
      path,
      via: via.path,
      kind,
      target,
      contentId: target,
      isSkill,
    });
  }

  private isReal({ path, entry, text }: FileText, isSkill = false): boolean {
    if (!text || !isLfsPointer(text)) {
      return true;
    }
    const via = entry.path;
    this.unreadableByPath.set(via, {
      path,
      via,
      kind: 'lfs',
      target: via,
      contentId: text,
      isSkill,
    });
    return false;
  }
}
