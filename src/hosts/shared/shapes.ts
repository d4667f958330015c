// The types that a host demands of its keys.
import { isRecord, valueAt } from '../../util/collections.js';
import { inlineCode, listOf } from '../../util/text.js';
import { below, placeAt } from './config-file.js';
import type { Fault, Spot } from './config-file.js';

export interface Shape {
  /** Finishes "must be ...". */
  wanted: string;
  fits: (value: unknown) => boolean;
}

export type Shapes = Readonly<Record<string, Shape>>;

export const TEXT: Shape = { wanted: 'text', fits: (value) => typeof value === 'string' };
export const SWITCH: Shape = {
  wanted: '`true` or `false`',
  fits: (value) => typeof value === 'boolean',
};
export const NUMBER: Shape = { wanted: 'a number', fits: Number.isFinite };
export const COUNT: Shape = {
  wanted: 'a whole number above 0',
  fits: (value) => Number.isInteger(value) && Number(value) > 0,
};
export const MAP: Shape = { wanted: 'a map', fits: isRecord };
export const BLANK: Shape = { wanted: 'blank', fits: (value) => value === null };

export function oneOf(...words: string[]): Shape {
  return {
    wanted: listOf(words.map(inlineCode), 'or'),
    fits: (value) => words.includes(value as string),
  };
}

export function matching(pattern: RegExp, wanted: string): Shape {
  return { wanted, fits: (value) => typeof value === 'string' && pattern.test(value) };
}

export function either(...shapes: Shape[]): Shape {
  return {
    wanted: shapes.map(({ wanted }) => wanted).join(', or '),
    fits: (value) => shapes.some(({ fits }) => fits(value)),
  };
}

export function listOfEach({ wanted, fits }: Shape): Shape {
  return {
    wanted: `a list of ${wanted}`,
    fits: (value) => Array.isArray(value) && value.every(fits),
  };
}

export function mapOfEach({ wanted, fits }: Shape): Shape {
  return {
    wanted: `a map whose values are ${wanted}`,
    fits: (value) => isRecord(value) && Object.values(value).every(fits),
  };
}

export function valueOf({ file, keys }: Spot): unknown {
  return valueAt(file.value, keys);
}

/** The map at a spot. Anything else is an empty one. */
export function mapAt(spot: Spot): Record<string, unknown> {
  const value = valueOf(spot);
  return isRecord(value) ? value : {};
}

/** Each key of the map at a spot, with its own spot. */
export function entriesAt(spot: Spot): [name: string, spot: Spot][] {
  return Object.keys(mapAt(spot)).map((name) => [name, below(spot, name)]);
}

export function textAt(spot: Spot): string | undefined {
  const value = valueOf(spot);
  return typeof value === 'string' ? value : undefined;
}

export function misfit(spot: Spot, { wanted, fits }: Shape): Fault | undefined {
  if (fits(valueOf(spot))) {
    return undefined;
  }
  const key = inlineCode(String(spot.keys.at(-1)));
  return {
    place: placeAt(spot),
    reason: `${key} must be ${wanted}`,
    help: `Correct or remove ${key}.`,
  };
}

/** The first key of a map whose value has the wrong type. */
export function firstMisfit(spot: Spot, shapes: Shapes): Fault | undefined {
  const map = mapAt(spot);
  const [key, shape] =
    Object.entries(shapes).find(([key, { fits }]) => Object.hasOwn(map, key) && !fits(map[key])) ??
    [];
  return key && shape ? misfit(below(spot, key), shape) : undefined;
}
