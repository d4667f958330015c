// Codex calls an agent a role. One is a file under `.codex/agents`, or a table in `config.toml`.
import { posix } from 'node:path';
import { isRecord } from '../../util/collections.js';
import { inlineCode } from '../../util/text.js';
import type { FileText, RevisionFiles } from '../revision-files.js';
import { below, placeAt, spotAt } from '../shared/config-file.js';
import type { ConfigFile, Fault, Spot } from '../shared/config-file.js';
import { isFault, parseEach, readFolder } from '../shared/files.js';
import { entriesAt, firstMisfit, textAt, valueOf } from '../shared/shapes.js';
import type { Role } from './agent.js';
import { AGENT_KEYS, AGENT_SHAPES } from './catalog.js';
import { parseToml } from './toml-file.js';

export interface FoundRole {
  path: string;
  role: Role | Fault;
}

function lacks(spot: Spot, key: string): Fault {
  return {
    place: placeAt(spot),
    reason: `it has no ${inlineCode(key)}`,
    help: `Add ${inlineCode(key)}.`,
  };
}

function parseRoleFile(found: FileText): ConfigFile | Fault {
  const file = parseToml(found);
  if (isFault(file)) {
    return file;
  }
  const unknown = Object.keys(file.value).find(
    (key) => !AGENT_KEYS.has(key) || (key === 'tools' && !isRecord(file.value.tools)),
  );
  if (unknown === undefined) {
    return firstMisfit(spotAt(file), AGENT_SHAPES) ?? file;
  }
  const help =
    'Remove it. Codex has no list of tools, and only the sandbox in `.codex/config.toml` limits an agent.';
  return {
    place: placeAt(spotAt(file, unknown)),
    reason: `Codex has no setting such as this ${inlineCode(unknown)}`,
    help,
  };
}

function standaloneRole(found: FileText): Role | Fault {
  const file = parseRoleFile(found);
  if (isFault(file)) {
    return file;
  }
  const definition = spotAt(file);
  const textOf = (key: string): string => textAt(below(definition, key))?.trim() ?? '';
  const missing = ['name', 'description', 'developer_instructions'].find((key) => !textOf(key));
  return missing
    ? lacks(definition, missing)
    : { name: textOf('name'), description: textOf('description'), definition };
}

function pathOfRoleFile(table: Spot): string | undefined {
  const written = textAt(below(table, 'config_file'));
  return written === undefined
    ? undefined
    : posix.join(written.startsWith('/') ? '' : posix.dirname(table.file.path), written);
}

async function declaredRole(table: Spot, files: RevisionFiles): Promise<Role | Fault> {
  const path = pathOfRoleFile(table);
  // A file outside the repository is not seen, so the agent has all that the project gives.
  const isInside = path !== undefined && !/^(\/|\.\.\/)|(^|\/)~\//.test(path);
  const found = isInside ? await files.read(path) : undefined;
  if (isInside && !found) {
    return {
      place: placeAt(below(table, 'config_file')),
      reason: `${inlineCode(path)} is missing`,
      help: 'Correct `config_file`.',
    };
  }
  const file = found && parseRoleFile(found);
  if (file && isFault(file)) {
    return file;
  }
  const definition = file ? spotAt(file) : table;
  const description = (
    textAt(below(definition, 'description')) ?? textAt(below(table, 'description'))
  )?.trim();
  const name = (file && textAt(below(definition, 'name'))?.trim()) || String(table.keys.at(-1));
  return description || (path !== undefined && !isInside)
    ? { name, description: description ?? '', definition }
    : lacks(table, 'description');
}

/** The tables come first, as they win a name. */
export async function findRoles(
  home: string,
  config: ConfigFile | undefined,
  files: RevisionFiles,
): Promise<FoundRole[]> {
  const tables = config ? entriesAt(spotAt(config, 'agents')).map(([, table]) => table) : [];
  const declaring = tables.filter((table) => isRecord(valueOf(table)));
  const declaredPaths = new Set(declaring.map(pathOfRoleFile));
  const [declared, standalone] = await Promise.all([
    Promise.all(
      declaring.map(async (table) => ({
        path: pathOfRoleFile(table) ?? table.file.path,
        role: await declaredRole(table, files),
      })),
    ),
    readFolder(
      files,
      `${home}/agents`,
      (path) => path.endsWith('.toml') && !declaredPaths.has(path),
    ),
  ]);
  return [
    ...declared,
    ...parseEach(standalone, files, (found) => ({ path: found.path, role: standaloneRole(found) })),
  ];
}
