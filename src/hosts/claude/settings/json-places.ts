import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import type { KeyPath } from '../../../util/collections.js';
import type { Place, SourceFile } from '../../../util/source-file.js';

/** Finds where the key or list item at a path stands in a JSON file, or else the nearest one above it. */
export function locatorOf(source: SourceFile): (path: KeyPath) => Place {
  let root: Node | undefined;
  const placeOf = (path: KeyPath): Place => {
    root ??= parseTree(source.text);
    const node = root && findNodeAtLocation(root, [...path]);
    if (!node) {
      return path.length > 0 ? placeOf(path.slice(0, -1)) : source.line(1);
    }
    const start = node.parent?.type === 'property' ? node.parent.offset : node.offset;
    const end = node.children
      ? start + JSON.stringify(path.at(-1) ?? '').length
      : node.offset + node.length;
    return { ...source.atOffset(start), length: end - start };
  };
  return placeOf;
}
