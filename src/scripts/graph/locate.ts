// From the paths that a script spells out to paths of the repository.
import { foldersUpFrom, joinPath, parentOf } from '../../tree/tree.js';
import type { Tree } from '../../tree/tree.js';
import { getOrCreate, unique } from '../../util/collections.js';
import { matchesWildcard } from '../../util/wildcard.js';
import type { CommandLine } from '../analysis.js';
import type { Reference } from '../script.js';
import {
  asWildcard,
  cutExtensions,
  DRIFTING_ROOT,
  ENTRY,
  GIT_ROOT,
  GLOB,
  isLiteral,
  PLUGIN_ROOT,
  PLUGIN_ROOT_OR_START,
  ROOT,
  ROOTED,
  seenFrom,
  SELF,
  START,
  UNKNOWN,
  VARIABLE,
  WILD,
} from '../symbolic-path.js';
import type { Site } from './unit.js';

/** All of a command but its text that decides where its paths lead. */
export type StartingPlace = Pick<CommandLine, 'projectFolder' | 'folders' | 'env'>;

export interface Location {
  path: string;
  /**
   * - `exact`: the text leads here and nowhere else.
   * - `guessed`: a part of the text is only known when the script runs.
   * - `matched`: it is one of the files that a pattern takes in.
   */
  certainty: 'exact' | 'guessed' | 'matched';
  isAnchored: boolean;
}

const MAX_PATH_LENGTH = 1024;

export const inRepository = (path: string): string => `${ROOT}/${path}`;

export class Locator {
  private readonly folders: Map<string, string>;
  private readonly matches = new Map<string, string[]>();

  constructor(
    private readonly tree: Tree,
    private readonly place: StartingPlace,
  ) {
    const { projectFolder, folders } = place;
    const project: Record<string, string> =
      projectFolder === undefined ? {} : { CLAUDE_PROJECT_DIR: projectFolder };
    this.folders = new Map(Object.entries({ ...project, ...folders }));
  }

  /** A plugin's commands start in whichever project uses it. */
  get start(): string {
    const { projectFolder } = this.place;
    return projectFolder === undefined ? UNKNOWN : `${DRIFTING_ROOT}/${projectFolder}`;
  }

  isSet(name: string): boolean {
    return this.folders.has(name) || Boolean(this.place.env?.has(name));
  }

  isProjectOrAbove(folder: string): boolean {
    return [...this.folders.values()].some((each) => foldersUpFrom(each).includes(folder));
  }

  /** A value with its variables filled in. A script that is reached by a link may be at either end of it. */
  private filled(value: string, site: Site): string[] {
    const fillWith = (pick: (paths: string[]) => string | undefined): string =>
      value.replace(VARIABLE, (marker, name: string) => {
        if (marker === START || marker === PLUGIN_ROOT_OR_START) {
          const plugin = marker === START ? undefined : this.folders.get(PLUGIN_ROOT);
          return plugin === undefined ? site.start : inRepository(plugin);
        }
        const gitRoot =
          marker === GIT_ROOT && this.place.projectFolder !== undefined ? '' : undefined;
        const file =
          marker === SELF ? pick(site.selves) : marker === ENTRY ? pick(site.entries) : undefined;
        const path = file ?? gitRoot ?? this.folders.get(name);
        return path === undefined ? (this.place.env?.get(name) ?? UNKNOWN) : inRepository(path);
      });
    const filled = [fillWith((paths) => paths[0]), fillWith((paths) => paths.at(-1))];
    return unique(filled.map(cutExtensions));
  }

  /** The working folder at a reference. */
  folderAt({ folder = START }: Pick<Reference, 'folder'>, site: Site): string {
    const seen = seenFrom(site.start, this.filled(folder, site)[0] ?? UNKNOWN);
    // One spelling for each folder, so that a script that runs itself ends up where it has been.
    const path = ROOTED.test(seen) ? this.normalised(seen.slice(2), site)?.path : undefined;
    if (path === undefined || !isLiteral(path)) {
      return UNKNOWN;
    }
    return `${seen.charAt(0)}/${path}`;
  }

  /** Where a value may lead, from `folder`. Nothing need be there. */
  locate(value: string, folder: string, site: Site): Location[] {
    if (value.length > MAX_PATH_LENGTH || value.includes('\n') || value === '') {
      return [];
    }
    return this.filled(value, site).flatMap((text) =>
      this.locateFilled(seenFrom(folder, text), site),
    );
  }

  private locateFilled(text: string, site: Site): Location[] {
    // As in `resolve(cwd, absolutePath)`, a later root starts afresh.
    const rootAt = Math.max(text.lastIndexOf(ROOT), text.lastIndexOf(DRIFTING_ROOT));
    if (rootAt < 0) {
      return /^[/~]/.test(text) ? [] : this.guessed(text, site);
    }
    const found = this.normalised(text.slice(rootAt + 1), site);
    if (!found) {
      return [];
    }
    const isAnchored = text[rootAt] === ROOT;
    if (WILD.test(found.path)) {
      return this.matching(found.path).map((path) => ({ path, certainty: 'matched', isAnchored }));
    }
    const isExact = rootAt === 0 && found.isSound && !/\/\.?$/.test(text);
    return [{ path: found.path, certainty: isExact ? 'exact' : 'guessed', isAnchored }];
  }

  /** A path whose start is not known may start at any folder that the script could have worked out. */
  private guessed(text: string, site: Site): Location[] {
    const segments = text.split('/');
    const tail = segments.slice(
      segments.findLastIndex((name, at) => at === 0 || name === UNKNOWN || name === '..') + 1,
    );
    if (!tail.some((name) => /\w/.test(name))) {
      return [];
    }
    // With neither its folder nor its name known, it is only looked for beside the script.
    const folders = WILD.test(tail[0] ?? '') ? site.selves.map(parentOf) : this.likelyFolders(site);
    return folders
      .flatMap((folder) => this.locateFilled(inRepository(joinPath(folder, tail.join('/'))), site))
      .map((location) => ({
        ...location,
        certainty: location.certainty === 'matched' ? 'matched' : 'guessed',
      }));
  }

  likelyFolders({ selves, entries }: Site): string[] {
    const above = [...selves, ...entries].flatMap((path) => foldersUpFrom(parentOf(path)));
    return unique([...above, ...this.folders.values()]);
  }

  /** Without `.` and `..`. It is not sound if it steps back out of something that is no folder. */
  private normalised(text: string, site: Site): { path: string; isSound: boolean } | undefined {
    const names: string[] = [];
    let isSound = true;
    for (const name of text.split('/')) {
      if (name === '..') {
        const left = names.join('/');
        if (names.pop() === undefined) {
          return undefined;
        }
        const own = [...site.selves, ...site.entries];
        isSound &&=
          own.some((path) => `${path}/`.startsWith(`${left}/`)) || this.tree.list(left).length > 0;
      } else if (name !== '' && name !== '.') {
        names.push(name);
      }
    }
    return { path: names.join('/'), isSound };
  }

  /**
   * The files that a pattern takes in. A name that is computed counts as `*`, except at the top of a project, where
   * it is mostly the file that the call is about.
   */
  private matching(pattern: string): string[] {
    return getOrCreate(this.matches, pattern, () => {
      const folder = parentOf(pattern.slice(0, pattern.search(WILD) + 1));
      const isTop = folder === '' || folder === this.place.projectFolder;
      if (isTop && (pattern.includes(UNKNOWN) || !/\w/.test(pattern.slice(folder.length)))) {
        return [];
      }
      const wildcard = asWildcard(pattern.replaceAll(`${GLOB}${GLOB}/`, GLOB));
      const depth = isTop && !pattern.includes(GLOB + GLOB) ? pattern.split('/').length : undefined;
      return this.tree
        .list(folder)
        .filter(
          (path) => matchesWildcard(wildcard, path) && (!depth || path.split('/').length === depth),
        );
    });
  }
}
