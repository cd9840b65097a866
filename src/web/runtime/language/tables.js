import { fromBase64 } from './bytes.js';

/**
 * A table of translated C. `build` gives it its shape, and asks for each number in turn.
 * @type {(base64: string, build: (next: () => number) => unknown) => unknown}
 */
export function unpackTable(base64, build) {
  const numbers = new Float64Array(fromBase64(base64).buffer);
  let taken = 0;
  return build(() => numbers[taken++]);
}
