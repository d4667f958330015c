import { type Arbitrary, constant, constantFrom, oneof } from 'fast-check';

/** The usual value, except for one time in `odds`. */
export function mostly<T>(usual: Arbitrary<T>, odds: number, unusual: Arbitrary<T>): Arbitrary<T> {
  return oneof({ arbitrary: usual, weight: odds - 1 }, { arbitrary: unusual, weight: 1 });
}

/** Empty, except for one time in `odds`. */
export function rarely(odds: number, text: Arbitrary<string>): Arbitrary<string> {
  return mostly(constant(''), odds, text);
}

export function wordFrom(words: string): Arbitrary<string> {
  return constantFrom(...words.split(' '));
}
