// What `.gitattributes` does to a file as it is checked out.
import { getOrCreate, unique } from '../util/collections.js';
import { bytesOf, readAttributeLines } from './attributes-file.js';
import type { AttributeLine, AttributeValue } from './attributes-file.js';
import { mayMatch, matchesGitPattern } from './git-pattern.js';
import type { MatchOptions } from './git-pattern.js';
import { resolvePath } from './links.js';
import { foldersUpFrom, joinPath, parentOf } from './tree.js';
import type { Content, Tree } from './tree.js';

/** One way in which somebody's git may read the lines. What any of them does to a file counts. */
type Reading = MatchOptions & { skipsOddLines: boolean };
type Values = Map<string, AttributeValue>;
type QuickLine = AttributeLine & { mayMatch: (path: string) => boolean };

const EITHER = [false, true];
const READINGS: Reading[] = EITHER.flatMap((ignoresCase) =>
  EITHER.flatMap((splitsAfterPrefix) =>
    EITHER.map((skipsOddLines) => ({ ignoresCase, splitsAfterPrefix, skipsOddLines })),
  ),
);
const ENCODING = 'working-tree-encoding';
const UNREAD = 'unknown (.gitattributes is over 1 MiB)';

/** `lines` come with the path as their own file sees it, the one that wins last. */
function valuesUnder(
  reading: Reading,
  lines: { line: AttributeLine; path: string }[],
  macroLines: AttributeLine[],
): Values {
  const counts = ({ isOdd }: AttributeLine): boolean => !(isOdd && reading.skipsOddLines);
  const macros = new Map<string, AttributeLine['attributes']>([
    ['binary', [['text', false]]],
    ...macroLines.filter(counts).map(({ subject, attributes }) => [subject, attributes] as const),
  ]);
  const pending = lines
    .filter(({ line, path }) => counts(line) && matchesGitPattern(line.subject, path, reading))
    .flatMap(({ line }) => line.attributes);
  const values: Values = new Map();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [name, value] = next;
    if (!values.has(name)) {
      values.set(name, value);
      if (value === true) {
        macros.get(name)?.forEach((attribute) => pending.push(attribute));
      }
    }
  }
  return values;
}

function convertsToCrlf(values: Values): boolean {
  // `crlf` is the old name of `text`.
  const text = [values.get('text'), values.get('crlf')].find(
    (value) => typeof value === 'boolean' || value === 'auto' || value === 'input',
  );
  return values.get('eol') === 'crlf' && text !== false;
}

/** The attributes of one revision's files. The last line that sets one wins, and the nearest file. */
export class Attributes {
  private readonly texts = new Map<string, Promise<Content>>();
  private readonly lines = new Map<string, Promise<QuickLine[]>>();

  constructor(private readonly tree: Tree) {}

  async getsCrlf(path: string): Promise<boolean> {
    return (await this.valuesOf(path)).some(convertsToCrlf);
  }

  /** The files behind these paths that are checked out in another encoding than UTF-8, each with that encoding. */
  async reencoded(paths: readonly string[]): Promise<{ path: string; encoding: string }[]> {
    const files = unique(await Promise.all(paths.map((path) => this.fileBehind(path)))).filter(
      (path) => path !== undefined,
    );
    const texts = await this.textsAbove(files);
    if (!texts.some((text) => text === null || text.includes(ENCODING))) {
      return [];
    }
    const found = files.map(async (path) => {
      const encoding = await this.encodingOf(path);
      return encoding ? [{ path, encoding }] : [];
    });
    return (await Promise.all(found)).flat();
  }

  /** Empty where there is no such file, and null where it is too large to read. */
  textIn(folder: string): Promise<Content> {
    return getOrCreate(this.texts, folder, async () => {
      const entry = this.tree.entry(joinPath(folder, '.gitattributes'));
      return entry && entry.kind !== 'submodule'
        ? ((await this.tree.read([entry]))[0] ?? null)
        : '';
    });
  }

  private async fileBehind(path: string): Promise<string | undefined> {
    const resolved = await resolvePath(this.tree, path);
    return resolved.kind === 'file' ? resolved.entry.path : undefined;
  }

  private textsAbove(paths: string[]): Promise<Content[]> {
    const folders = unique(unique(paths.map(parentOf)).flatMap(foldersUpFrom));
    return Promise.all(folders.map((folder) => this.textIn(folder)));
  }

  private async encodingOf(path: string): Promise<string | undefined> {
    if ((await this.textsAbove([path])).includes(null)) {
      return UNREAD;
    }
    return (await this.valuesOf(path))
      .map((values) => values.get(ENCODING))
      .filter((value) => typeof value === 'string')
      .find((encoding) => !/^(utf-?8)?$/i.test(encoding));
  }

  private linesIn(folder: string): Promise<QuickLine[]> {
    return getOrCreate(this.lines, folder, async () =>
      readAttributeLines((await this.textIn(folder)) ?? '').map((line) => ({
        ...line,
        mayMatch: mayMatch(line.subject),
      })),
    );
  }

  /** A file's attributes under each reading. */
  private async valuesOf(file: string): Promise<Values[]> {
    const levels = foldersUpFrom(parentOf(file))
      .reverse()
      .map(async (folder) => {
        const path = bytesOf(folder ? file.slice(folder.length + 1) : file);
        return (await this.linesIn(folder))
          .filter((line) => line.kind === 'pattern' && line.mayMatch(path))
          .map((line) => ({ line, path }));
      });
    const lines = (await Promise.all(levels)).flat();
    // Only the top file may define macros.
    const macros = (await this.linesIn('')).filter(({ kind }) => kind === 'macro');
    return READINGS.map((reading) => valuesUnder(reading, lines, macros));
  }
}
