// The parts of a pointer, which language/pointer.h describes. JavaScript has no quick 64-bit
// number, so a pointer stays where it is in memory, and these take that place.
import { ADDRESS_BITS, ADDRESS_MASK, GENERATION_COUNT, MAX_EXTENTS, TAG_SHIFT } from '../from-c.js';
import { machine } from './machine.js';
import { int, setInt } from './slots.js';

const START_BITS_IN_LOW_HALF = 32 - ADDRESS_BITS;
const EXTENT_SHIFT = 2 * ADDRESS_BITS - 32;

/** The bit of a tag that says that no whole item is left. */
export const OUTSIDE = GENERATION_COUNT;

/** @type {(pointer: number) => boolean} */
export const isNull = (pointer) => (int(pointer) | int(pointer + 4)) === 0;

/** @type {(pointer: number, offset?: number) => number} */
export const addressOf = (pointer, offset = 0) => (int(pointer) + offset) & ADDRESS_MASK;

/** @type {(pointer: number) => number} */
export const startOf = (pointer) =>
  ((int(pointer) >>> ADDRESS_BITS) | (int(pointer + 4) << START_BITS_IN_LOW_HALF)) & ADDRESS_MASK;

/**
 * The size of the array that it may move in.
 * @type {(pointer: number) => number}
 */
export const extentOf = (pointer) =>
  machine.extents[(int(pointer + 4) >>> EXTENT_SHIFT) % MAX_EXTENTS] ?? 0;

/** @type {(pointer: number) => number} */
export const tagOf = (pointer) => int(pointer + 4) >>> (TAG_SHIFT - 32);

/** @type {(slot: number, address: number, extent: number, generation: number) => void} */
export function setNewPointer(slot, address, extent, generation) {
  const tag = generation << (TAG_SHIFT - 32);
  setInt(slot, (address << ADDRESS_BITS) | address);
  setInt(slot + 4, tag | (extent << EXTENT_SHIFT) | (address >>> START_BITS_IN_LOW_HALF));
}

/** @type {(slot: number, pointer: number, address: number, isOutside: boolean) => void} */
export function setMovedPointer(slot, pointer, address, isOutside) {
  const outside = 1 << 31;
  setInt(slot + 4, isOutside ? int(pointer + 4) | outside : int(pointer + 4) & ~outside);
  setInt(slot, (int(pointer) & ~ADDRESS_MASK) | (address & ADDRESS_MASK));
}
