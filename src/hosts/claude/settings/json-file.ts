import { isRecord } from '../../../util/collections.js';
import type { KeyPath } from '../../../util/collections.js';
import { LimitError, messageOf } from '../../../util/errors.js';
import { withinDepthLimit } from '../../../util/input-caps.js';
import { SourceFile } from '../../../util/source-file.js';
import type { Place } from '../../../util/source-file.js';
import { looksLikeUtf16, withoutBom } from '../../../util/text.js';
import type { RevisionFiles } from '../../revision-files.js';

export interface JsonFile {
  id: string;
  source: SourceFile;
  /** Empty when the file is ignored. */
  value: Record<string, unknown>;
  /** Where the key or list item at a path stands, or else the nearest one above it. */
  placeOf: (path: KeyPath) => Place;
  /** Why Claude Code ignores the whole file. `fault` follows "it" or "the manifest". */
  ignoredBecause?: { fault: string; place: Place };
}

export function ignored(file: JsonFile, fault: string, place = file.source.line(1)): JsonFile {
  return { ...file, value: {}, ignoredBecause: { fault, place } };
}

/** Reads one of Claude Code's configuration files, which are strict JSON. */
export async function readJsonFile(
  files: RevisionFiles,
  path: string,
): Promise<JsonFile | undefined> {
  const read = await files.read(path);
  if (!read) {
    return undefined;
  }
  if (read.text === null) {
    throw new LimitError(`${path} is larger than the limit of 1 MiB`);
  }
  const source = new SourceFile(read.entry.path, withoutBom(read.text));
  // Many repositories have no such file, and never load the parser.
  const { locatorOf } = await import('./json-places.js');
  const file = { id: read.entry.id, source, value: {}, placeOf: locatorOf(source) };
  if (looksLikeUtf16(read.text)) {
    return ignored(file, 'is saved as UTF-16, not UTF-8');
  }
  let value: unknown;
  try {
    value = JSON.parse(source.text.trim() || '{}');
  } catch (error) {
    const offset = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? 0);
    const fault = 'is not strict JSON, which has no comments or trailing commas';
    return ignored(file, fault, source.atOffset(offset));
  }
  return isRecord(value)
    ? { ...file, value: withinDepthLimit(value, path) }
    : ignored(file, 'is not a JSON object');
}
