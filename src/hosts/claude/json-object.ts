import { isRecord } from '../../util/collections.js';
import { withoutBom } from '../../util/text.js';

/** Undefined for anything but an object in strict JSON. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(withoutBom(text));
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
