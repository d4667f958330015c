import { posix } from 'node:path';
import { readPath, resolvePath } from '../tree/links.js';
import type { Content, Tree } from '../tree/tree.js';
import { getOrCreate, stringsIn, valueAt } from '../util/collections.js';
import type { KeyPath } from '../util/collections.js';
import { MAX_EXTENDS_DEPTH } from '../util/input-caps.js';
import type { Place } from '../util/source-file.js';
import { inlineCode, nearest } from '../util/text.js';
import { parsePolicy, PolicyError } from './parse.js';
import type { ParsedPolicy } from './parse.js';
import { POLICY_PATH, POLICY_PATHS } from './paths.js';
import { EMPTY_POLICY, layerOf, mergeLayers, withoutPresetShells } from './policy.js';
import type { Policy, PolicyLayer } from './policy.js';
import { PRESET_FILES } from './presets.js';

type Preset = keyof typeof PRESET_FILES;
const PRESETS = Object.keys(PRESET_FILES) as Preset[];

const MAX_POLICY_FILES = 100;

export interface RemoteFile {
  owner: string;
  repo: string;
  path: string;
  ref: string;
}

/** The policies of other repositories. */
export interface PolicyLibrary {
  /** Throws a CheckError when the file cannot be reached. */
  remote(file: RemoteFile): Promise<Content>;
}

export interface LoadedPolicy {
  policy: Policy;
  /** The root file's path, or the preset's name. */
  label: string;
  /** Where a key is set in the repository's own files. Undefined when it has none. */
  placeOf: (path: KeyPath) => Place | undefined;
  /** Whether the repository's own files set a key, rather than a preset or another repository. */
  setsItself: (path: KeyPath) => boolean;
}

interface FileLocation {
  kind: 'file';
  path: string;
  remote?: Omit<RemoteFile, 'path'>;
}

type Location = FileLocation | { kind: 'preset'; preset: Preset };

export function presetNamed(reference: string | undefined): Preset | undefined {
  return PRESETS.find((name) => name === reference);
}

export function parseRemote(reference: string): RemoteFile | undefined {
  const [, owner, repo, path, ref] = /^(\w[\w-]*)\/([\w.-]+)\/([^@]+)@(.+)$/.exec(reference) ?? [];
  return owner && repo && path && ref ? { owner, repo, path, ref } : undefined;
}

function labelOf(location: Location): string {
  if (location.kind === 'preset') {
    return location.preset;
  }
  const { path, remote } = location;
  return remote ? `${remote.owner}/${remote.repo}/${path}@${remote.ref}` : path;
}

function locate(reference: string, from: Location, place: Place): Location {
  const preset = presetNamed(reference);
  if (preset) {
    return { kind: 'preset', preset };
  }
  if (/^\.\.?\//.test(reference) && from.kind === 'file') {
    const path = posix.join(posix.dirname(from.path), reference);
    if (!path.startsWith('../')) {
      return { ...from, path };
    }
    throw new PolicyError(place, `${inlineCode(reference)} is outside the repository.`);
  }
  const remote = parseRemote(reference);
  if (remote) {
    return { kind: 'file', path: remote.path, remote };
  }
  const guess = /\.ya?ml/.test(reference)
    ? `\`./file.yml\` or \`owner/repo/file.yml@ref\``
    : inlineCode(nearest(reference, PRESETS) ?? '');
  throw new PolicyError(
    place,
    `\`extends\` does not know ${inlineCode(reference)}. Did you mean ${guess}?`,
  );
}

function parseAt(location: FileLocation, text: Content): ParsedPolicy {
  try {
    return parsePolicy(labelOf(location), text);
  } catch (error) {
    throw error instanceof PolicyError && location.remote
      ? new PolicyError(error.place, error.reason, true)
      : error;
  }
}

class PolicyLoader {
  /** The repository's own files, the root first. */
  readonly localFiles: ParsedPolicy[] = [];
  readonly presets: ParsedPolicy[] = [];
  private readonly layers = new Map<string, Promise<PolicyLayer>>();

  constructor(
    private readonly tree: Tree,
    private readonly library: PolicyLibrary,
  ) {}

  async layer(location: Location, chain: string[], namedAt: Place): Promise<PolicyLayer> {
    const label = labelOf(location);
    if (chain.includes(label)) {
      throw new PolicyError(
        namedAt,
        `\`extends\` runs in a circle: ${[...chain, label].join(', ')}.`,
      );
    }
    if (chain.length > MAX_EXTENDS_DEPTH || this.layers.size > MAX_POLICY_FILES) {
      const limits = `${MAX_EXTENDS_DEPTH} levels or ${MAX_POLICY_FILES} files`;
      throw new PolicyError(namedAt, `\`extends\` goes past the limit of ${limits}.`);
    }
    return getOrCreate(this.layers, label, () =>
      this.resolve(location, [...chain, label], namedAt),
    );
  }

  private async resolve(location: Location, chain: string[], namedAt: Place): Promise<PolicyLayer> {
    const parsed: ParsedPolicy =
      location.kind === 'preset'
        ? { content: PRESET_FILES[location.preset], placeOf: () => namedAt }
        : parseAt(location, await this.read(location, namedAt));
    if (location.kind === 'preset') {
      this.presets.push(parsed);
    } else if (!location.remote) {
      this.localFiles.push(parsed);
    }
    const isRootFile = chain.length === 1 && location.kind === 'file';

    let merged: PolicyLayer = {};
    for (const [index, reference] of stringsIn(
      parsed.content.extends ?? (isRootFile ? 'recommended' : []),
    ).entries()) {
      const place = parsed.placeOf(['extends', index]);
      merged = mergeLayers(
        merged,
        await this.layer(locate(reference, location, place), chain, place),
      );
    }
    return mergeLayers(merged, layerOf(parsed.content));
  }

  private async read(location: FileLocation, namedAt: Place): Promise<Content> {
    if (location.remote) {
      return this.library.remote({ ...location.remote, path: location.path });
    }
    const file = await readPath(this.tree, location.path);
    if (file?.kind === 'file') {
      return file.text;
    }
    throw new PolicyError(
      namedAt,
      `The policy file ${inlineCode(location.path)} is not in the repository.`,
    );
  }
}

async function findRoot(tree: Tree): Promise<Location> {
  // A path counts if it is a link, or lies behind one, even when that leads nowhere: reading it then fails.
  const github = await resolvePath(tree, '.github');
  if (github.kind === 'outside') {
    throw new PolicyError(
      { path: github.via.path, line: 1 },
      '`.github` leads out of the repository, so its policy cannot be read.',
    );
  }
  const folder = github.kind === 'folder' ? github.path : '.github';
  const [path, second] = POLICY_PATHS.filter((candidate) =>
    tree.entry(candidate.replace('.github', () => folder).replace(/^\//, '')),
  );
  if (second) {
    throw new PolicyError(
      { path: second, line: 1 },
      `${inlineCode(POLICY_PATH)} exists too. Keep one of the two.`,
    );
  }
  if (path) {
    return { kind: 'file', path };
  }
  // Falling back to the default here would drop the team's limits without a word.
  const misnamed = tree
    .list(folder)
    .find((file) =>
      /^\.?sub[-_ ]?agents?[-_. ]?polic(y|ies)\.ya?ml(\.txt)?$/i.test(
        file.slice(folder.length + 1),
      ),
    );
  if (misnamed) {
    throw new PolicyError(
      { path: misnamed, line: 1 },
      `This file is not read. Rename it to ${inlineCode(POLICY_PATH)}.`,
    );
  }
  return { kind: 'preset', preset: 'recommended' };
}

function assertRolesHaveMembers({ policy, placeOf, label }: LoadedPolicy): void {
  const isEmpty = (name: string): boolean =>
    !policy.roles[name]?.names && !policy.roles[name]?.paths;
  const names = Object.keys(policy.roles);
  const empty = names.find(isEmpty);
  if (empty === undefined) {
    return;
  }
  const similar = nearest(
    empty,
    names.filter((name) => !isEmpty(name)),
    2,
  );
  const hint = similar ? ` Did you mean ${inlineCode(similar)}?` : '';
  const place = placeOf(['roles', empty]) ?? { path: label, line: 1 };
  throw new PolicyError(
    place,
    `The role ${inlineCode(empty)} needs \`names\` or \`paths\`.${hint}`,
  );
}

/** Loads a revision's policy. `reference` names a preset, a path or a remote file to use instead of the usual one. */
export async function loadPolicy(
  tree: Tree,
  library: PolicyLibrary,
  reference?: string,
): Promise<LoadedPolicy> {
  const preset = presetNamed(reference);
  const remote = parseRemote(reference ?? '');
  const named: Location | undefined = reference
    ? { kind: 'file', path: remote?.path ?? posix.normalize(reference), remote }
    : undefined;
  const root: Location = preset ? { kind: 'preset', preset } : (named ?? (await findRoot(tree)));
  const label = labelOf(root);

  const loader = new PolicyLoader(tree, library);
  const merged = mergeLayers(EMPTY_POLICY, await loader.layer(root, [], { path: label, line: 1 }));
  const { localFiles, presets } = loader;
  const fileSetting = (path: KeyPath): ParsedPolicy | undefined =>
    localFiles.find(({ content }) => valueAt(content, path) !== undefined);
  const loaded: LoadedPolicy = {
    policy: withoutPresetShells(merged, (bash) =>
      presets.some(({ content }) => content.roles?.reviewer?.bash === bash),
    ),
    label,
    placeOf: (path) => (fileSetting(path) ?? localFiles[0])?.placeOf(path),
    setsItself: (path) => fileSetting(path) !== undefined,
  };
  assertRolesHaveMembers(loaded);
  return loaded;
}
