import { isRecord } from './collections.js';
import { withoutBom } from './text.js';

/** Undefined for text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined for anything but an object in strict JSON. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  const value = parseJson(withoutBom(text));
  return isRecord(value) ? value : undefined;
}
