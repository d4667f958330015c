// YAML, JSON and TOML alike: a value, and where each of its keys was written.
import type { KeyPath } from '../../util/collections.js';
import type { Place, SourceFile } from '../../util/source-file.js';

export interface Span {
  line: number;
  endLine: number;
}

export interface ConfigFile {
  /** The path by which the host finds it. */
  path: string;
  id: string;
  source: SourceFile;
  value: Record<string, unknown>;
  /** The lines of the key or list item at a path, with its value. */
  spanOf(keys: KeyPath): Span | undefined;
}

/** A key in a file. */
export interface Spot {
  file: ConfigFile;
  keys: KeyPath;
}

/** Why a host cannot use a file. */
export interface Fault {
  place: Place;
  reason: string;
  help: string;
}

export function spotAt(file: ConfigFile, ...keys: KeyPath): Spot {
  return { file, keys };
}

export function below({ file, keys }: Spot, ...more: KeyPath): Spot {
  return { file, keys: [...keys, ...more] };
}

export function idOfSpot({ file, keys }: Spot): string {
  return [file.path, ...keys].join('\0');
}

/** Where a key stands, or `needle` within its value. For an absent key, the nearest one above it. */
export function placeAt({ file, keys }: Spot, needle?: string): Place {
  const { source } = file;
  const span = keys.length > 0 ? file.spanOf(keys) : { line: 1, endLine: 1 };
  if (!span) {
    return placeAt({ file, keys: keys.slice(0, -1) });
  }
  return (needle && source.find(needle, span.line, span.endLine)) || source.line(span.line);
}
